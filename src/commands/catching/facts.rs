//! What a throw needs to know of a species: from the user's definitions, or else the catalog.

use crate::catalog::{AnySpecies, Definition, DefinitionKind, Rate};
use crate::interpreter::{Refusal, RunResult};
use crate::pokemon::{Name, Pokemon};
use crate::rules::catch::{Encounter, Odds, Rules};
use crate::state::{MadeUp, State, Stored};
use crate::syntax::print;

/// Who says what the rates are, where the catalog does not.
#[derive(Clone, Copy, Default)]
pub(super) struct Sources {
    pub(super) catch_rate: Option<&'static str>,
    pub(super) flee_rate: Option<&'static str>,
}

/// The open encounter, or else an error with this advice.
pub(super) fn open_encounter(state: &State, advice: &str) -> Result<Encounter, Refusal> {
    state.encounter().ok_or_else(|| Refusal::new("there is no encounter").advising(advice))
}

/// The odds of `encounter`. A catch rate that is `given` comes before any other.
pub(super) fn odds(
    encounter: &Encounter,
    given: Option<f64>,
    state: &mut State,
) -> RunResult<(Odds, Sources)> {
    const DEFINED: &str = "defined by you";
    let defined = state.definitions().latest(DefinitionKind::Rate, encounter.species.name());
    let defined = defined.and_then(Definition::rates).filter(|_| encounter.rules == Rules::Go);
    let catch_rate =
        given.map(|rate| (rate, "as given")).or(defined.map(|it| (it.catch(), DEFINED)));
    let mut flee_rate = defined.and_then(|rates| Some((rates.flee()?, DEFINED)));
    let mut odds = match &encounter.species {
        &AnySpecies::Catalog(species) => encounter.odds_of(species, state.medals()),
        AnySpecies::MadeUp(name) => {
            let made_up = made_up(name, state)?;
            if catch_rate.is_none() {
                let advice =
                    format!("`define rate {} 20%` gives it one", print::word(name.as_str()));
                return Err(made_up.lacks("catch rate", advice).into());
            }
            flee_rate.get_or_insert((0.0, "none is defined"));
            let medal = made_up.types.map_or(1.0, |types| state.medals().factor(&types));
            Odds::at(encounter.level, [Rate::exactly(0.0); 2], medal)
        }
    };
    odds.catch_rate = catch_rate.map_or(odds.catch_rate, |(rate, _)| Rate::exactly(rate));
    odds.flee_rate = flee_rate.map_or(odds.flee_rate, |(rate, _)| Rate::exactly(rate));
    Ok((odds, Sources { catch_rate: catch_rate.unzip().1, flee_rate: flee_rate.unzip().1 }))
}

/// What a catch of `species` starts from.
pub(super) fn specimen(species: &AnySpecies, state: &mut State) -> RunResult<Pokemon> {
    Ok(match species {
        AnySpecies::Catalog(species) => species.pokemon(),
        AnySpecies::MadeUp(name) => made_up(name, state)?.pokemon()?,
    })
}

fn made_up(name: &Name, state: &mut State) -> Stored<MadeUp> {
    Ok(state.made_up(name.as_str())?.unwrap_or_else(|| MadeUp::blank(name.clone())))
}
