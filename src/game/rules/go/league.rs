//! The battle leagues, and what a Pokémon can do in each.

use super::growth::{futures, possible_levels};
use super::ladder::{Bounds, Contest, Standing};
use crate::game::catalog::{Evolution, LeagueEntry, LeagueTable, Species};
use crate::game::pokemon::{Ivs, Level, Mark, Pokemon};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum League {
    Little,
    Great,
    Ultra,
    Master,
}

impl League {
    pub(crate) const ALL: [Self; 4] = [Self::Little, Self::Great, Self::Ultra, Self::Master];
    pub(crate) const NAMES: [&str; 4] = ["little", "great", "ultra", "master"];

    pub(crate) const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(crate) fn title(self) -> &'static str {
        ["Little", "Great", "Ultra", "Master"][self as usize]
    }

    pub(crate) fn cp_limit(self) -> Option<u16> {
        [Some(500), Some(1500), Some(2500), None][self as usize]
    }

    pub(crate) fn allows(self, cp: u16) -> bool {
        self.cp_limit().is_none_or(|limit| cp <= limit)
    }

    /// Little League has none.
    pub(crate) fn table(self) -> Option<LeagueTable> {
        LeagueTable::ALL.into_iter().find(|&table| Self::from(table) == self)
    }

    pub(crate) fn entry_of(self, species: Species, is_shadow: bool) -> Option<LeagueEntry> {
        self.table()?.entry_of(species, is_shadow)
    }

    /// Below this CP a Pokémon is outclassed, whatever its rank.
    pub(crate) fn useful_cp(self) -> u16 {
        self.cp_limit().map_or(3000, |limit| limit / 10 * 9)
    }

    /// `None` if the species has no GO stats.
    pub(crate) fn standing(
        self,
        species: Species,
        ivs: [u8; 3],
        bounds: Bounds,
    ) -> Option<Standing> {
        Contest { species, cp_limit: self.cp_limit(), bounds }.standing(ivs)
    }

    /// The IVs of rank 1, and their best level that fits. `None` if the species has no GO stats.
    pub(crate) fn best_ivs(self, species: Species) -> Option<([u8; 3], Level)> {
        Contest { species, cp_limit: self.cp_limit(), bounds: Bounds::USUAL }.best_ivs()
    }

    /// Whether one at `level` is past `standing` for good, since nothing lowers a level.
    pub(crate) fn is_outgrown(self, standing: &Standing, level: Level) -> bool {
        self.cp_limit().is_some() && level > standing.level
    }
}

impl From<LeagueTable> for League {
    fn from(table: LeagueTable) -> Self {
        match table {
            LeagueTable::Great => Self::Great,
            LeagueTable::Ultra => Self::Ultra,
            LeagueTable::Master => Self::Master,
        }
    }
}

/// One thing that a Pokémon can enter a league as.
pub(crate) struct Prospect {
    pub(crate) evolution: Evolution,
    pub(crate) standing: Standing,
    /// Where that species stands in the league's table, if it is in one.
    pub(crate) entry: Option<LeagueEntry>,
}

/// Why a Pokémon has no place in a league.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RankingError {
    NoGoStats,
    InexactIvs,
    /// Whatever would be strong enough is over the limit already.
    OverLimit,
    TooWeak,
    /// Nothing that it can become is in the league's table.
    NoPlace,
}

/// All that `pokemon` can become and that is `wanted`, given its entry in the league's table.
fn prospects(
    pokemon: &Pokemon,
    league: League,
    wanted: impl Fn(Option<LeagueEntry>) -> bool,
) -> Result<Vec<Prospect>, RankingError> {
    let species = Species::exactly_behind(pokemon).filter(|species| species.go_stats().is_some());
    let species = species.ok_or(RankingError::NoGoStats)?;
    let ivs = pokemon.details.ivs.and_then(Ivs::values).ok_or(RankingError::InexactIvs)?;
    let rate = |evolution: Evolution| {
        let entry = league.entry_of(evolution.into, pokemon.is(Mark::Shadow));
        let standing =
            wanted(entry).then(|| league.standing(evolution.into, ivs, Bounds::USUAL))??;
        Some(Prospect { evolution, standing, entry })
    };
    Ok(futures(species, pokemon.gender(), Some(ivs)).into_iter().filter_map(rate).collect())
}

/// Those of `prospects` that `pokemon` is not over the limit for already. There is at least one.
fn within_limit(
    mut prospects: Vec<Prospect>,
    pokemon: &Pokemon,
    league: League,
) -> Result<Vec<Prospect>, RankingError> {
    if let Some(levels) = possible_levels(pokemon) {
        prospects.retain(|prospect| !league.is_outgrown(&prospect.standing, levels.min()));
    } else if pokemon.cp().zip(league.cp_limit()).is_some_and(|(cp, limit)| cp > limit) {
        prospects.clear();
    }
    if prospects.is_empty() { Err(RankingError::OverLimit) } else { Ok(prospects) }
}

/// The best ranked of what it can become that is strong enough for the league, and not over its
/// limit. Between equal ranks it is the stronger.
pub(crate) fn best_prospect(pokemon: &Pokemon, league: League) -> Result<Prospect, RankingError> {
    let mut prospects = prospects(pokemon, league, |_| true)?;
    prospects.retain(|prospect| prospect.standing.cp >= league.useful_cp());
    if prospects.is_empty() {
        return Err(RankingError::TooWeak);
    }
    let best = within_limit(prospects, pokemon, league)?.into_iter().min_by(|a, b| {
        let (a, b) = (a.standing, b.standing);
        a.rank.cmp(&b.rank).then(b.product.total_cmp(&a.product))
    });
    best.ok_or(RankingError::OverLimit)
}

/// All that it can become that has an entry in `table` which is `wanted`, and that is not over the
/// limit. There is at least one.
pub(crate) fn placed_prospects(
    pokemon: &Pokemon,
    table: LeagueTable,
    wanted: impl Fn(LeagueEntry) -> bool,
) -> Result<Vec<Prospect>, RankingError> {
    let prospects = prospects(pokemon, table.into(), |entry| entry.is_some_and(&wanted))?;
    if prospects.is_empty() {
        return Err(RankingError::NoPlace);
    }
    within_limit(prospects, pokemon, table.into())
}

/// Its best rank as itself or as anything that it can still become, however weak that is and
/// whatever its level. `None` without exact IVs or GO stats.
pub(crate) fn best_rank_as_anything(pokemon: &Pokemon, league: League) -> Option<u16> {
    prospects(pokemon, league, |_| true).ok()?.iter().map(|prospect| prospect.standing.rank).min()
}
