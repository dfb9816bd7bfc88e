//! Spawning, throwing, and the odds.

use std::sync::LazyLock;

use super::reply::OddsReply;
use super::{Interpreter, Ran, Reply, RunError};
use crate::catalog::{Class, Rate, Species};
use crate::command::filter::Test;
use crate::command::{Filter, Located, OddsQuery, Spawn};
use crate::pokemon::Level;
use crate::rules::catch::{Encounter, Outcome, Rules, Throw, WildPool};

static EVERYDAY_POOL: LazyLock<Option<WildPool>> = LazyLock::new(|| {
    WildPool::new(Species::all().filter(|species| !species.is_form() && is_ordinary(species)))
});

fn is_ordinary(species: &Species) -> bool {
    species.class() == Class::Ordinary
}

impl Interpreter {
    pub(super) fn spawn(&mut self, spawn: &Spawn) -> Ran<Reply> {
        let encounter = match spawn {
            Spawn::Classic => Encounter::classic(&mut self.dice),
            Spawn::Exactly(encounter) => *encounter,
            Spawn::Wild(filter) => match &*EVERYDAY_POOL {
                Some(pool) if !filter.narrows() => Encounter::wild(pool, &mut self.dice),
                _ => Encounter::wild(&self.wild_pool(filter)?, &mut self.dice),
            },
        };
        self.state.set_encounter(Some(encounter))?;
        Ok(Reply::Spawned(encounter))
    }

    /// The rare classes take part only if the filter asks: by class, by species, or by a name that
    /// only they have.
    fn wild_pool(&mut self, filter: &Filter) -> Ran<WildPool> {
        let has = |wanted: fn(&Test) -> bool| {
            filter.terms.iter().any(|term| !term.negated && wanted(&term.test))
        };
        let mut species = self.select_species(&Filter { limit: None, ..filter.clone() })?;
        let rare_ones_fit = !species.iter().all(is_ordinary);
        let asks_by_name =
            has(|test| matches!(test, Test::NameContains(_))) && !species.iter().any(is_ordinary);
        if !asks_by_name && !has(|test| matches!(test, Test::Class(_) | Test::Species(_))) {
            species.retain(is_ordinary);
        }
        species.truncate(filter.limit.unwrap_or(usize::MAX));
        WildPool::new(species)
            .ok_or_else(|| Located::nowhere(RunError::NoWildSpecies { rare_ones_fit }))
    }

    pub(super) fn throw(&mut self, throw: Throw) -> Ran<Reply> {
        let encounter = self.open_encounter()?;
        let chance = encounter.odds(self.state.medals()).chance(throw);
        let mut outcome = encounter.throw(chance, &mut self.dice);
        if let Outcome::Caught(pokemon) = &mut outcome {
            self.state.add_even_a_twin(pokemon)?;
        }
        if outcome != Outcome::Escaped {
            self.state.set_encounter(None)?;
        }
        Ok(Reply::Thrown { encounter, chance, outcome })
    }

    pub(super) fn leave(&mut self) -> Ran<Reply> {
        let left = self.state.encounter();
        self.state.set_encounter(None)?;
        Ok(Reply::Left(left))
    }

    pub(super) fn odds(&self, query: &OddsQuery) -> Ran<Reply> {
        let encounter = match (query.species, query.level) {
            (Some(species), level) => {
                Encounter { species, level: level.unwrap_or(Level::RAID), rules: Rules::Go }
            }
            (None, Some(_)) => return Err(Located::nowhere(RunError::LevelWithoutSpecies)),
            (None, None) => self.open_encounter()?,
        };
        let mut odds = encounter.odds(self.state.medals());
        if let Some(value) = query.rate {
            odds.catch_rate = Rate { value, estimated: false };
        }
        let &OddsQuery { throw, balls, rate, .. } = query;
        Ok(Reply::Odds(Box::new(OddsReply {
            encounter,
            odds,
            rate_is_given: rate.is_some(),
            throw,
            balls,
        })))
    }

    fn open_encounter(&self) -> Ran<Encounter> {
        self.state.encounter().ok_or_else(|| Located::nowhere(RunError::NoEncounter))
    }
}
