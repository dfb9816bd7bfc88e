//! The names that may come next in a calc.

use rustyline::completion::Pair;

use super::matching::starting_with;
use crate::game::catalog::{Ability, HeldItem, Move, Species};
use crate::game::rules::damage::{Aid, Status, Technique, Tera};
use crate::syntax::arguments::calc::{Expecting, clause_phrases, openings};
use crate::syntax::{NameKind, Names, ParseResult, Words};
use crate::text::has_value;

/// `partial` is where in `line` the word being typed starts.
pub(super) fn candidates(
    line: &str,
    partial: usize,
    finished: Words<'_>,
    names: &mut Names<'_>,
) -> ParseResult<(usize, Vec<Pair>)> {
    let last_value = finished.iter().enumerate().filter(|(_, word)| has_value(word.raw())).last();
    let places = match last_value {
        // A value may stand for any part of a calc, so any part may follow it.
        Some((index, _)) => {
            let parts =
                [Expecting::Move(None), Expecting::Name, Expecting::Versus, Expecting::Clause];
            tails(finished.skip(index + 1)).flat_map(|rest| parts.map(|it| (rest, it))).collect()
        }
        None => openings(finished, names),
    };
    first_that_fits(line, partial, places, names)
}

/// As [`candidates`], for conditions with no calc before them.
pub(super) fn conditions(
    line: &str,
    partial: usize,
    finished: Words<'_>,
    names: &mut Names<'_>,
) -> ParseResult<(usize, Vec<Pair>)> {
    let places = tails(finished).map(|rest| (rest, Expecting::Clause));
    first_that_fits(line, partial, places.collect(), names)
}

/// The words from each one on, and lastly none.
fn tails(words: Words<'_>) -> impl Iterator<Item = Words<'_>> {
    (0..=words.len()).map(move |count| words.skip(count))
}

fn first_that_fits(
    line: &str,
    partial: usize,
    places: Vec<(Words<'_>, Expecting)>,
    names: &mut Names<'_>,
) -> ParseResult<(usize, Vec<Pair>)> {
    for (rest, expecting) in places {
        let start = if rest.is_empty() { partial } else { rest.start() };
        for offered in options(expecting, names)? {
            let found = starting_with(&line[start..], offered);
            // After a whole phrase and a space, the phrase itself is no completion.
            let is_typed = |pair: &Pair| pair.replacement.eq_ignore_ascii_case(&line[start..]);
            if !found.iter().all(is_typed) {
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
            let effects = effects.chain(Status::ALL.map(|status| status.name().to_owned()));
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
            let aids = Aid::for_attacker().map(|aid| aid.phrase().to_owned()).collect();
            let own = attacks(&mut user.into_iter().flat_map(Species::moves));
            vec![own, attacks(&mut Move::all()), aids]
        }
        Expecting::Versus => vec![vec!["vs.".to_owned()]],
        Expecting::Clause => vec![clause_phrases().collect()],
    })
}
