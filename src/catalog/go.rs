//! Pokémon GO's stats and combat power.

use super::tables::CP_MULTIPLIERS;
use crate::pokemon::Level;

const MIN_CP: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GoStats {
    pub(crate) attack: u16,
    pub(crate) defense: u16,
    pub(crate) stamina: u16,
}

/// The CPM of a level. GO has no level below 1, so those count as 1.
pub(crate) fn cp_multiplier(level: Level) -> f64 {
    let halves = usize::from(level.halves().max(2));
    let below = CP_MULTIPLIERS[halves / 2 - 1];
    if halves % 2 == 0 {
        return below;
    }
    let above = CP_MULTIPLIERS[halves / 2];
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
        let [attack, defense, stamina] = self.with_ivs(ivs.map(f64::from));
        let cpm = cp_multiplier(level);
        (attack * defense.sqrt() * stamina.sqrt() * cpm * cpm / 10.0).floor().max(MIN_CP) as u16
    }
}
