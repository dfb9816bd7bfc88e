//! Whether one Pokémon fits a filter's terms.

use std::ops::RangeBounds;

use crate::game::catalog::{AnySpecies, Definitions, GoMove, Species};
use crate::game::pokemon::{Folded, Pokemon, Type};
use crate::game::rules::battle::Attack;
use crate::syntax::arguments::filter::{FilterTerm, MoveSlot, Predicate};

/// A Pokémon under test.
pub(super) struct Subject<'a> {
    pub(super) pokemon: &'a Pokemon,
    pub(super) is_surplus: bool,
    /// Whether the user holds one of its species.
    pub(super) is_held: bool,
}

impl Subject<'_> {
    /// What is unknown fits neither a test nor its negation.
    pub(super) fn fits(&self, terms: &[FilterTerm], chart: &Definitions) -> bool {
        terms.iter().all(|term| self.passes(&term.test, chart) == Some(!term.negated))
    }

    fn passes(&self, test: &Predicate, chart: &Definitions) -> Option<bool> {
        let pokemon = self.pokemon;
        let species = || Species::behind(pokemon.name());
        let multiplier =
            |attack: &Type| Attack::from(attack.clone()).multiplier(&pokemon.types, chart);
        let is_of = |wanted: &AnySpecies| match wanted {
            AnySpecies::Catalog(it) => species().is_some_and(|own| own == *it || own.base() == *it),
            AnySpecies::MadeUp(name) => name.folded() == pokemon.name.folded(),
        };
        Some(match test {
            Predicate::HasType(types) => types.iter().any(|kind| pokemon.types.contains(kind)),
            Predicate::WeakTo(types) => types.iter().any(|attack| multiplier(attack) > 1.0),
            Predicate::Resists(types) => types.iter().any(|attack| multiplier(attack) < 1.0),
            Predicate::NameContains(parts) => {
                let catalog_names = Species::named(pokemon.name())
                    .into_iter()
                    .flat_map(Species::names)
                    .map(Folded::new);
                let mut names = catalog_names.chain([pokemon.name.folded()]);
                names.any(|name| parts.iter().any(|part| name.as_str().contains(part.as_str())))
            }
            Predicate::Learns(moves) => {
                species().map(|own| moves.iter().any(|&wanted| own.learns(wanted)))?
            }
            Predicate::Ability(abilities) => {
                species()?.abilities().any(|ability| abilities.contains(&ability))
            }
            Predicate::Species(wanted) => wanted.iter().any(is_of),
            Predicate::Named(wanted) => is_of(wanted),
            Predicate::Is(own) => {
                (own.total, own.stats, &own.details)
                    == (pokemon.total, pokemon.stats, &pokemon.details)
                    && own.types == pokemon.types
                    && own.name.folded() == pokemon.name.folded()
            }
            Predicate::Family(members) => {
                species().is_some_and(|own| members.iter().any(|&member| own.is_related_to(member)))
            }
            Predicate::Knows(slot, moves) => knows(pokemon, *slot, moves)?,
            Predicate::Tagged(tags) => pokemon
                .tag()
                .map(Folded::new)
                .is_some_and(|own| tags.is_empty() || tags.contains(&own)),
            Predicate::NicknameContains(parts) => {
                pokemon.nickname().map(Folded::new).is_some_and(|own| {
                    parts.is_empty()
                        || parts.iter().any(|part| own.as_str().contains(part.as_str()))
                })
            }
            Predicate::Surplus => self.is_surplus,
            Predicate::Held(wanted) => self.is_held == *wanted,
            Predicate::Either(tests) => either(tests.iter().map(|test| self.passes(test, chart)))?,
            Predicate::Class(class) => species().is_some_and(|own| own.class() == *class),
            Predicate::Marked(mark) => pokemon.is(*mark),
            Predicate::Flag(holds) => holds(pokemon),
            Predicate::Within(measure, intervals) => (measure.of)(pokemon)
                .map(|value| intervals.iter().any(|range| range.contains(&value)))?,
        })
    }
}

/// Unknown, unless it has one of the moves or all of those slots are known.
fn knows(pokemon: &Pokemon, slot: MoveSlot, wanted: &[Folded]) -> Option<bool> {
    let any_of = |moves: &[&str]| {
        let spellings = moves.iter().flat_map(|&own| [own, family_of(own)]);
        (!moves.is_empty()).then(|| spellings.map(Folded::new).any(|own| wanted.contains(&own)))
    };
    let fast = any_of(pokemon.fast_move().as_slice());
    let charged = any_of(&pokemon.charged_moves().collect::<Vec<_>>());
    match slot {
        MoveSlot::Fast => fast,
        MoveSlot::Charged => charged,
        MoveSlot::Any => either([fast, charged]),
    }
}

/// The move's name without its type.
fn family_of(name: &str) -> &str {
    match GoMove::named(name) {
        Some(known) => known.family_name(),
        None if GoMove::type_of_hidden_power(name).is_some() => GoMove::HIDDEN_POWER,
        None => name,
    }
}

/// True if one is, and otherwise unknown if one is.
fn either(answers: impl IntoIterator<Item = Option<bool>>) -> Option<bool> {
    let mut otherwise = Some(false);
    for answer in answers {
        match answer {
            Some(true) => return answer,
            Some(false) => {}
            None => otherwise = None,
        }
    }
    otherwise
}
