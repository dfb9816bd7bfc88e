//! The levels and IVs that fit a CP.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::growth::{HIGHEST_POWERED, LevelStep};
use crate::game::catalog::GoStats;
use crate::game::pokemon::Level;

/// What the game shows of a Pokémon, and what is known of where it came from.
#[derive(Clone)]
pub(crate) struct Sighting {
    pub(crate) cp: u16,
    pub(crate) hp: Option<u32>,
    /// `None` is any that powering up can reach.
    pub(crate) levels: Option<Vec<Level>>,
    /// What each IV may be.
    pub(crate) ivs: RangeInclusive<u8>,
}

pub(crate) struct Candidate {
    pub(crate) level: Level,
    pub(crate) ivs: [u8; 3],
    pub(crate) hp: u32,
}

impl Sighting {
    /// All that would look like this, by level and then with the best IVs first.
    pub(crate) fn candidates(&self, stats: GoStats) -> Vec<Candidate> {
        let mut found = Vec::new();
        for step in self.steps().filter(|step| self.cps_at(stats, step.level).contains(&self.cp)) {
            let fitting = self.every_ivs().filter(|&ivs| stats.cp(step.level, ivs) == self.cp);
            found.extend(fitting.map(|ivs| Candidate {
                level: step.level,
                ivs,
                hp: step.hp(u32::from(stats.stamina) + u32::from(ivs[2])),
            }));
        }
        found.retain(|candidate| self.hp.is_none_or(|hp| hp == candidate.hp));
        found.sort_by_key(|it| (it.level, Reverse((it.ivs.iter().sum::<u8>(), it.ivs))));
        found
    }

    /// From the worst IVs to the best.
    pub(crate) fn cps_at(&self, stats: GoStats, level: Level) -> RangeInclusive<u16> {
        stats.cp(level, [*self.ivs.start(); 3])..=stats.cp(level, [*self.ivs.end(); 3])
    }

    fn steps(&self) -> impl Iterator<Item = &LevelStep> {
        let is_possible = |level| self.levels.as_ref().is_none_or(|levels| levels.contains(&level));
        LevelStep::up_to(HIGHEST_POWERED).iter().filter(move |step| is_possible(step.level))
    }

    fn every_ivs(&self) -> impl Iterator<Item = [u8; 3]> {
        let ivs = || self.ivs.clone();
        ivs().flat_map(move |a| ivs().flat_map(move |d| ivs().map(move |s| [a, d, s])))
    }
}
