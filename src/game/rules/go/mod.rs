//! Pokémon GO's rules for the Pokémon that a player owns: their rank in each league, the cost of
//! powering up, their strength in raids, and which of them are safe to transfer.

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
pub(crate) use keepsake::{Keepsake, NamedKeepsakes};
pub(crate) use ladder::{Bounds, Standing};
pub(crate) use league::{
    League, Prospect, RankingError, best_prospect, best_rank_as_anything, placed_prospects,
};
pub(crate) use raid::picked_against_legendaries;
pub(crate) use search::{Search, SearchGuards};
pub(crate) use sighting::{Candidate, Sighting};
pub(crate) use surplus::{Reason, reasons_to_keep};
