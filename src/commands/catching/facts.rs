//! What a throw needs to know of a species: from the user's definitions, or else the catalog.

use crate::collection::{MadeUp, SaveResult, State};
use crate::commands::context::{CommandError, RunResult};
use crate::game::catalog::{AnySpecies, Definition, DefinitionKind, Rate, RateSource, Rates};
use crate::game::pokemon::{Name, Pokemon};
use crate::game::rules::catch::{Encounter, Odds, Rules};
use crate::syntax::arguments::print;

/// The open encounter, or else an error with this advice.
pub(super) fn open_encounter(state: &State, advice: &str) -> Result<Encounter, CommandError> {
    state.encounter().ok_or_else(|| CommandError::new("there is no encounter").advising(advice))
}

/// The rates that a line gives, which come before any others.
#[derive(Clone, Copy, Default)]
pub(super) struct GivenRates {
    pub(super) catch: Option<f64>,
    pub(super) flee: Option<f64>,
}

pub(super) fn odds(encounter: &Encounter, given: GivenRates, state: &mut State) -> RunResult<Odds> {
    let defined = state.definitions().latest(DefinitionKind::Rate, encounter.species.name());
    let defined = defined.and_then(Definition::rates).filter(|_| encounter.rules == Rules::Go);
    let users_rate = |given: Option<f64>, defined: Option<f64>| {
        let given = given.map(|rate| Rate::new(rate, RateSource::Given));
        given.or(defined.map(|rate| Rate::new(rate, RateSource::Defined)))
    };
    let catch_rate = users_rate(given.catch, defined.map(Rates::catch));
    let flee_rate = users_rate(given.flee, defined.and_then(Rates::flee));
    let odds = match &encounter.species {
        &AnySpecies::Catalog(species) => encounter.odds_of(species, state.medals()),
        AnySpecies::MadeUp(name) => {
            let made_up = made_up(name, state)?;
            let Some(catch_rate) = catch_rate else {
                let advice =
                    format!("`define rate {} 20%` gives it one", print::word(name.as_str()));
                return Err(made_up.lacks("catch rate", advice).into());
            };
            let medal = made_up.types.map_or(1.0, |types| state.medals().factor(&types));
            Odds::at(encounter.level, [catch_rate, Rate::new(0.0, RateSource::Undefined)], medal)
        }
    };
    Ok(Odds {
        catch_rate: catch_rate.unwrap_or(odds.catch_rate),
        flee_rate: flee_rate.unwrap_or(odds.flee_rate),
        ..odds
    })
}

/// What a catch of `species` starts from.
pub(crate) fn specimen(species: &AnySpecies, state: &mut State) -> RunResult<Pokemon> {
    Ok(match species {
        AnySpecies::Catalog(species) => species.pokemon(),
        AnySpecies::MadeUp(name) => made_up(name, state)?.pokemon()?,
    })
}

fn made_up(name: &Name, state: &mut State) -> SaveResult<MadeUp> {
    Ok(state.made_up(name.as_str())?.unwrap_or_else(|| MadeUp::blank(name.clone())))
}
