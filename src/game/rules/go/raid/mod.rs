//! Which of a player's Pokémon do best against a raid boss, with their real moves.
//!
//! The formulas are the community's, as `DialgaDex` applies them. `docs/raids.md` has them in full.

mod assumption;
mod attacker;
mod boss;
mod fighter;
mod form;
mod moves;
mod party;
mod picks;
mod tier;

pub(crate) use assumption::Assumption;
pub(crate) use attacker::{Outlook, RatingError, assumption_of_ivs, likely_level};
pub(crate) use boss::{Boss, Raid, is_max_form};
pub(crate) use fighter::fixed_element;
pub(crate) use form::{PARTY, RaidFigures, Rated, Upgrade};
pub(crate) use moves::{assumptions_of_moves, hidden_power_of, meanings, read_moves};
pub(crate) use party::{Lineup, Players, Unknowable};
pub(crate) use picks::picked_against_legendaries;
pub(crate) use tier::RaidTier;
