//! How strong each species is in a league, by simulation with the quick policy.
//!
//! Every [`contender`] plays a [`bout`] against every other, and [`table`] turns the results into
//! places. That takes seconds, so the tables are made ahead of time and shipped in the catalog.
//! `docs/leagues.md` has the method.

mod bout;
mod contender;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use bout::{EVEN, bout};
pub(crate) use contender::{combatant_as, combatant_of};
pub(crate) use table::table_as_tsv;
