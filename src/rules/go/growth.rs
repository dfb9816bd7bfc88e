//! The levels that the game has, and those that a Pokémon may be at.

use std::sync::LazyLock;

use crate::catalog::{Species, game_cp_multiplier};
use crate::pokemon::{Ivs, Level, LevelRange, Pokemon};

/// No power-up goes further. Only a best buddy's boost does, by one level.
pub(crate) const HIGHEST_POWERED: Level = Level::whole(50);

const MIN_HP: u32 = 10;

/// A level that the game has, with its CPM.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) level: Level,
    pub(super) cpm: f64,
}

impl Step {
    /// From level 1 to `last`. There is always one, since a level below 1 counts as 1.
    pub(super) fn up_to(last: Level) -> &'static [Self] {
        static ALL: LazyLock<Vec<Step>> = LazyLock::new(|| {
            let levels = (2..).map_while(|halves| Level::new(f64::from(halves) / 2.0));
            levels.map(|level| Step { level, cpm: game_cp_multiplier(level) }).collect()
        });
        &ALL[..ALL.partition_point(|step| step.level <= last).max(1)]
    }

    /// `stamina` includes its IV.
    pub(super) fn hp(self, stamina: u32) -> u32 {
        ((f64::from(stamina) * self.cpm) as u32).max(MIN_HP)
    }
}

/// The levels that a Pokémon may have. Where its record gives a range or none, its CP and exact
/// IVs may narrow them down.
pub(crate) fn possible_levels(pokemon: &Pokemon) -> Option<LevelRange> {
    let stated = pokemon.details.level;
    let by_cp = || {
        let (cp, ivs) = (pokemon.cp()?, pokemon.details.ivs.and_then(Ivs::values)?);
        let stats = Species::exactly_behind(pokemon)?.go_stats()?;
        let is_stated = |level| stated.is_none_or(|it| (it.min()..=it.max()).contains(&level));
        let levels = Step::up_to(Level::MAX).iter().map(|step| step.level);
        let mut fitting = levels.filter(|&level| is_stated(level) && stats.cp(level, ivs) == cp);
        let lowest = fitting.next()?;
        LevelRange::new(lowest, fitting.next_back().unwrap_or(lowest))
    };
    stated.filter(|levels| levels.max_if_unsure().is_none()).or_else(by_cp).or(stated)
}
