//! Pokémon GO's stats, combat power and weather.

use super::kinds::GoWeather;
use super::tables::{CP_MULTIPLIERS, WEATHER_BOOSTS};
use crate::game::pokemon::{Element, Level};

const MIN_CP: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GoStats {
    pub(crate) attack: u16,
    pub(crate) defense: u16,
    pub(crate) stamina: u16,
}

/// The CPM of a level, from the published decimals. The catch formula uses it.
pub(crate) fn cp_multiplier(level: Level) -> f64 {
    at_level(level, |whole| CP_MULTIPLIERS[whole - 1])
}

/// The CPM as the game holds it, in single precision. Whatever is rounded down, as CP is, must use
/// this one, or it is now and then off by one.
pub(crate) fn game_cp_multiplier(level: Level) -> f64 {
    at_level(level, |whole| f64::from(CP_MULTIPLIERS[whole - 1] as f32))
}

/// A half level lies between two whole ones. GO has no level below 1, so those count as 1.
fn at_level(level: Level, of_whole: impl Fn(usize) -> f64) -> f64 {
    let halves = usize::from(level.halves().max(2));
    let below = of_whole(halves / 2);
    if halves % 2 == 0 {
        return below;
    }
    let above = of_whole(halves / 2 + 1);
    f64::midpoint(below * below, above * above).sqrt()
}

impl GoStats {
    /// Attack, defense and stamina with the IVs added.
    pub(crate) fn with_ivs(self, [attack, defense, stamina]: [f64; 3]) -> [f64; 3] {
        [
            f64::from(self.attack) + attack,
            f64::from(self.defense) + defense,
            f64::from(self.stamina) + stamina,
        ]
    }

    pub(crate) fn cp(self, level: Level, ivs: [u8; 3]) -> u16 {
        combat_power(self.with_ivs(ivs.map(f64::from)), level)
    }
}

/// The CP of an attack, a defense and a stamina that include their IVs.
pub(crate) fn combat_power([attack, defense, stamina]: [f64; 3], level: Level) -> u16 {
    let cpm = game_cp_multiplier(level);
    (attack * defense.sqrt() * stamina.sqrt() * cpm * cpm / 10.0).floor().max(MIN_CP) as u16
}

impl GoWeather {
    pub(crate) fn boosts(self, element: Element) -> bool {
        WEATHER_BOOSTS.contains(&(self, element))
    }
}
