//! The levels that the game has, those that a Pokémon may be at, and what it can become.

use std::sync::LazyLock;

use crate::game::catalog::{Evolution, Species, game_cp_multiplier};
use crate::game::pokemon::{Gender, Ivs, Level, LevelRange, Pokemon};

/// No power-up goes further. Only a best buddy's boost does, by one level.
pub(crate) const HIGHEST_POWERED: Level = Level::whole(50);

pub(super) const MIN_HP: u32 = 10;

/// A level that the game has, with its CPM.
#[derive(Clone, Copy)]
pub(super) struct LevelStep {
    pub(super) level: Level,
    pub(super) cpm: f64,
}

impl LevelStep {
    /// From level 1 to `last`. There is always one, since a level below 1 counts as 1.
    pub(super) fn up_to(last: Level) -> &'static [Self] {
        static ALL: LazyLock<Vec<LevelStep>> = LazyLock::new(|| {
            let levels = (2..).map_while(|halves| Level::new(f64::from(halves) / 2.0));
            levels.map(|level| LevelStep { level, cpm: game_cp_multiplier(level) }).collect()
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
        let fits_cp = cp_test(pokemon)?;
        let is_stated = |level| stated.is_none_or(|it| (it.min()..=it.max()).contains(&level));
        let levels = LevelStep::up_to(Level::MAX).iter().map(|step| step.level);
        let mut fitting = levels.filter(|&level| is_stated(level) && fits_cp(level));
        let lowest = fitting.next()?;
        LevelRange::new(lowest, fitting.next_back().unwrap_or(lowest))
    };
    stated.filter(|levels| levels.max_if_unsure().is_none()).or_else(by_cp).or(stated)
}

/// Tells whether a level gives a Pokémon its CP. `None` without a CP, exact IVs or GO stats.
pub(super) fn cp_test(pokemon: &Pokemon) -> Option<impl Fn(Level) -> bool> {
    let (cp, ivs) = (pokemon.cp()?, pokemon.details.ivs.and_then(Ivs::values)?);
    let stats = Species::exactly_behind(pokemon)?.go_stats()?;
    Some(move |level| stats.cp(level, ivs) == cp)
}

/// The species itself, and then all that one with this gender and these IVs can become. What is
/// not known rules nothing out.
pub(crate) fn futures(
    species: Species,
    gender: Option<Gender>,
    ivs: Option<[u8; 3]>,
) -> Vec<Evolution> {
    /// Tyrogue's highest IV decides: attack, defense or stamina.
    const BY_HIGHEST_IV: [&str; 3] = ["Hitmonlee", "Hitmonchan", "Hitmontop"];
    let mut futures = species.go_futures(gender);
    futures.retain(|future| {
        let decider = BY_HIGHEST_IV.iter().position(|&name| name == future.into.name());
        future.into == species
            || decider.zip(ivs).is_none_or(|(at, ivs)| ivs.iter().all(|&iv| iv <= ivs[at]))
    });
    futures
}
