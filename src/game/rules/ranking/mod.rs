//! How strong each species is in a league, by simulation with the quick policy.
//!
//! Every [`contender`] plays a [`bout`] against every other, and [`table`] turns the results into
//! places. That takes seconds, so the tables are made ahead of time and shipped in the catalog.
//! A player's best [`team`] is played when it is asked for. `docs/leagues.md` has the method.

mod bout;
mod contender;
mod table;
mod team;
#[cfg(test)]
mod tests;

pub(crate) use table::table_as_tsv;
pub(crate) use team::{BestTeam, TEAM_POOL, best_team};
