//! Pokémon GO's leagues, costs and raids.

mod cost;
mod growth;
mod keepsake;
mod ladder;
mod league;
pub(crate) mod raid;
mod search;
mod sighting;
mod surplus;

pub(crate) use cost::Cost;
pub(crate) use growth::{HIGHEST_POWERED, futures, possible_levels};
pub(crate) use keepsake::{Keepsake, Named};
pub(crate) use ladder::{Bounds, Standing};
pub(crate) use league::{League, Prospect, Unranked, best_prospect, best_rank_as_anything};
pub(crate) use raid::picked_against_legendaries;
pub(crate) use search::{Guards, Search};
pub(crate) use sighting::{Candidate, Sighting};
pub(crate) use surplus::{Reason, reasons_to_keep};
