//! The names that may come next in a calc.

use rustyline::completion::Pair;

use super::matching::starting_with;
use crate::game::catalog::{Ability, HeldItem, Move, Species};
use crate::game::rules::damage::{Technique, Tera};
use crate::syntax::arguments::calc::{Expecting, clause_phrases, openings};
use crate::syntax::{NameKind, Names, ParseResult, Words};

/// `partial` is where in `line` the word being typed starts.
pub(super) fn candidates(
    line: &str,
    partial: usize,
    finished: Words<'_>,
    names: &mut Names<'_>,
) -> ParseResult<(usize, Vec<Pair>)> {
    for (rest, expecting) in openings(finished, names) {
        let start = if rest.is_empty() { partial } else { rest.start() };
        for offered in options(expecting, names)? {
            let found = starting_with(&line[start..], offered);
            if !found.is_empty() {
                return Ok((start, found));
            }
        }
    }
    Ok((partial, Vec::new()))
}

/// Lists to offer from: the first that has a name that fits.
fn options(expecting: Expecting, names: &mut Names<'_>) -> ParseResult<Vec<Vec<String>>> {
    let attacks = |moves: &mut dyn Iterator<Item = Move>| {
        moves.filter(|&it| Technique::from(it).is_attack()).map(|it| it.name().to_owned()).collect()
    };
    Ok(match expecting {
        Expecting::Name => {
            let items = HeldItem::all().filter(|item| item.is_current()).map(HeldItem::name);
            let effects = items.chain(Ability::all().map(Ability::name)).map(str::to_owned);
            vec![
                names
                    .all(NameKind::Pokemon)?
                    .into_iter()
                    .map(String::from)
                    .chain(effects)
                    .collect(),
            ]
        }
        Expecting::TeraType => vec![Tera::all().map(Tera::name).collect()],
        Expecting::Move(user) => {
            vec![attacks(&mut user.into_iter().flat_map(Species::moves)), attacks(&mut Move::all())]
        }
        Expecting::Versus => vec![vec!["vs.".to_owned()]],
        Expecting::Clause => vec![clause_phrases().collect()],
    })
}
