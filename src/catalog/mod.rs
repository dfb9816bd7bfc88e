//! The built-in facts about species, moves and types, and the user's definitions on top of them.

mod definitions;
mod go;
mod index;
mod moves;
mod species;
mod tables;

pub(crate) use definitions::{Defined, Definition, Definitions, LAB_KEY_LIMIT, Table, TableView};
pub(crate) use go::{GoStats, cp_multiplier};
pub(crate) use index::NameKey;
pub(crate) use moves::{Category, Move};
pub(crate) use species::{Class, Rate, Species};

use crate::pokemon::Element;

/// Names the game data. A seed repeats its GO results for as long as this stays the same, so it
/// must change whenever the tables do.
pub(crate) const DATA_VERSION: &str = "1";

/// The main series' multiplier for one type against one type.
pub(crate) fn chart(attack: Element, defense: Element) -> f64 {
    tables::CHART[attack as usize][defense as usize].into()
}
