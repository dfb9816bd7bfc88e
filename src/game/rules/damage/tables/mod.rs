//! What each ability, item, move and condition of the field does: one row for each.
//!
//! A multiplier is in 4096ths. Where two that look alike differ by one, as 5324 and 5325 do, the
//! games do too.

pub(super) mod abilities;
pub(super) mod conditions;
pub(super) mod items;
pub(super) mod moves;
mod words;
