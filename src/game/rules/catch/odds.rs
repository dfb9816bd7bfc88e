//! The chances of one encounter, as ranges where a rate or the level is not known.

use super::{Figure, Throw};
use crate::game::catalog::Rate;
use crate::game::pokemon::Level;

/// Everything in the catch formula but the throw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Odds {
    pub(crate) catch_rate: Rate,
    pub(crate) flee_rate: Rate,
    pub(crate) cp_multiplier: Figure,
    pub(crate) medal: f64,
}

impl Odds {
    /// Under GO's rules.
    pub(crate) fn at(level: Level, [catch_rate, flee_rate]: [Rate; 2], medal: f64) -> Self {
        let cp_multiplier = Figure::exactly(super::cp_multiplier(level));
        Self { catch_rate, flee_rate, cp_multiplier, medal }
    }

    /// Widens the odds to hold those at another level that the Pokémon may have.
    pub(crate) fn or_at(self, level: Level) -> Self {
        Self { cp_multiplier: self.cp_multiplier.including(super::cp_multiplier(level)), ..self }
    }

    /// The `value` of [`chance`](Self::chance), for a throw that is made.
    pub(crate) fn played_chance(&self, throw: Throw) -> f64 {
        super::chance(self.catch_rate.value, self.cp_multiplier.value, throw, self.medal)
    }

    /// The chance that one throw catches.
    pub(crate) fn chance(&self, throw: Throw) -> Figure {
        if throw.factor().is_none() {
            return Figure::exactly(1.0);
        }
        Figure::from(self.catch_rate)
            .combine(self.cp_multiplier, |rate, cpm| super::chance(rate, cpm, throw, self.medal))
    }

    /// The chance of a catch within so many throws, if it cannot flee.
    pub(crate) fn within(&self, throw: Throw, balls: u32) -> Figure {
        self.chance(throw).map(|chance| super::within(chance, balls))
    }

    /// The mean number of throws up to a catch, if it cannot flee.
    pub(crate) fn expected_balls(&self, throw: Throw) -> Figure {
        self.chance(throw).map(f64::recip)
    }

    pub(crate) fn before_fleeing(&self, throw: Throw) -> Figure {
        self.with_flee_rate(throw, super::before_fleeing)
    }

    /// The chance that one throw ends the encounter, by a catch or a flight.
    pub(crate) fn ending(&self, throw: Throw) -> Figure {
        self.with_flee_rate(throw, |chance, flee_rate| chance + (1.0 - chance) * flee_rate)
    }

    /// `function` of a throw's chance and the flee rate, which a sure catch makes irrelevant.
    fn with_flee_rate(&self, throw: Throw, function: impl Fn(f64, f64) -> f64) -> Figure {
        let chance = self.chance(throw);
        if chance.min == 1.0 { chance } else { chance.combine(self.flee_rate.into(), function) }
    }
}
