//! What powering up and evolving cost.

use super::growth::{HIGHEST_POWERED, LevelStep, possible_levels};
use crate::game::catalog::Evolution;
use crate::game::pokemon::{Level, Mark, Pokemon};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cost {
    pub(crate) dust: u32,
    pub(crate) candy: u32,
    pub(crate) xl: u32,
}

impl Cost {
    /// To evolve `pokemon` and power it up to `level`, from the lowest level that it may have.
    /// `None` if its level is unknown. One that is already there pays only to evolve.
    pub(crate) fn to_reach(pokemon: &Pokemon, evolution: &Evolution, level: Level) -> Option<Self> {
        let from = possible_levels(pokemon)?.min();
        let (percent, evolving) = if pokemon.is(Mark::Shadow) {
            (120, evolution.candy)
        } else if pokemon.is(Mark::Purified) {
            (90, evolution.purified_candy)
        } else {
            (100, evolution.candy)
        };
        let dust_percent = if pokemon.is(Mark::Lucky) { percent / 2 } else { percent };
        let share = |amount: u32, percent: u32| (amount * percent).div_ceil(100);

        // Above 50, the last whole level is a best buddy's boost, which is free.
        let powered_to = level.get() - f64::from(level > HIGHEST_POWERED);
        let levels = LevelStep::up_to(level).iter().map(|step| step.level);
        let mut cost = Self { candy: evolving.into(), ..Self::default() };
        for level in levels.filter(|level| (from.get()..powered_to).contains(&level.get())) {
            let step = evolution.into.power_up(level);
            cost.dust += share(step.dust, dust_percent);
            cost.candy += share(step.candy, percent);
            cost.xl += share(step.xl, percent);
        }
        Some(cost)
    }
}
