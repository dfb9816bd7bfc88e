//! The levels that a CP leaves open.

use crate::commands::context::CommandError;
use crate::game::catalog::{AnySpecies, Species};
use crate::game::pokemon::{Level, MAX_IV};
use crate::game::rules::go::Sighting;

const HIGHEST_LEVEL: u8 = 50;

/// The levels at which a species can be met with one CP.
#[derive(Clone, Copy)]
pub(super) struct FittingLevels {
    pub(super) cp: u16,
    pub(super) lowest: Level,
    /// The median over all the IVs that fit.
    pub(super) middle: Level,
    pub(super) highest: Level,
}

impl FittingLevels {
    pub(super) fn new(species: &AnySpecies, cp: u16) -> Result<Self, CommandError> {
        let name = species.name();
        let Some(stats) = species.in_catalog().and_then(Species::go_stats) else {
            let refusal = format!("{name} has no GO stats, so a CP does not tell its level");
            return Err(CommandError::new(refusal).advising("give `level N` instead"));
        };
        // Only powering up leads to a half level, so a Pokémon that is yet to be caught has none.
        let levels = Some((1..=HIGHEST_LEVEL).map(Level::whole).collect());
        let candidates = Sighting { cp, hp: None, levels, ivs: 0..=MAX_IV }.candidates(stats);
        if let (Some(first), Some(last)) = (candidates.first(), candidates.last()) {
            let middle = candidates[candidates.len() / 2].level;
            return Ok(Self { cp, lowest: first.level, middle, highest: last.level });
        }
        let least = stats.cp(Level::whole(1), [0; 3]);
        let most = stats.cp(Level::whole(HIGHEST_LEVEL), [MAX_IV; 3]);
        let range = format!("its CP goes from {least} to {most}");
        let advice = if cp < least {
            range
        } else if cp > most {
            format!("{range}; after a raid, give the CP on the catch screen")
        } else {
            "no whole level and IVs give that CP, so check the number and the form".to_owned()
        };
        Err(CommandError::new(format!("{name} cannot be met with CP {cp}")).advising(advice))
    }
}
