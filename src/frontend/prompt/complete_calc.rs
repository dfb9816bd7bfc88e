//! The names that may come next in a calc.

use crate::catalog::{Ability, Item, Move, Species};
use crate::rules::damage::{Technique, Tera};
use crate::syntax::calc::{Expecting, clause_phrases};
use crate::syntax::{Attempt, NameKind, Names};

/// Lists to offer from: the first that has a name that fits.
pub(super) fn options(expecting: Expecting, names: &mut Names<'_>) -> Attempt<Vec<Vec<String>>> {
    let attacks = |moves: &mut dyn Iterator<Item = Move>| {
        moves.filter(|&it| Technique::from(it).is_attack()).map(|it| it.name().to_owned()).collect()
    };
    Ok(match expecting {
        Expecting::Name => {
            let items = Item::all().filter(|item| item.is_current()).map(Item::name);
            let effects = items.chain(Ability::all().map(Ability::name)).map(str::to_owned);
            vec![names.all(NameKind::Pokemon)?.into_iter().chain(effects).collect()]
        }
        Expecting::TeraType => vec![Tera::all().map(Tera::name).collect()],
        Expecting::Move(user) => {
            vec![attacks(&mut user.into_iter().flat_map(Species::moves)), attacks(&mut Move::all())]
        }
        Expecting::Versus => vec![vec!["vs.".to_owned()]],
        Expecting::Clause => vec![clause_phrases().collect()],
    })
}
