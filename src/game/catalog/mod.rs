//! The built-in facts about species, moves and types, and the user's definitions on top of them.
//! The build script turns the files in `data` into static arrays, so nothing is parsed at startup.

mod aliases;
mod battle;
mod definition;
mod definitions;
mod go;
mod go_growth;
mod go_moves;
mod index;
mod kinds;
mod leagues;
mod moves;
mod name_key;
mod rate;
mod slots;
mod species;
mod tables;

pub(crate) use aliases::unaliased;
pub(crate) use battle::{Ability, HeldItem};
pub(crate) use definition::{Definition, DefinitionKind, Numbers, Rates};
pub(crate) use definitions::{DefinitionId, Definitions, LAB_KEY_LIMIT};
pub(crate) use go::{GoStats, combat_power, cp_multiplier, game_cp_multiplier};
pub(crate) use go_growth::Evolution;
pub(crate) use go_moves::GoMove;
pub(crate) use kinds::{Category, Class, DamageRule, Flag, GoWeather, MoveSource, TrainerFigures};
pub(crate) use leagues::{LeagueEntry, LeagueTable};
pub(crate) use moves::Move;
pub(crate) use name_key::NameKey;
pub(crate) use rate::{Rate, RateSource};
pub(crate) use slots::SlotView;
pub(crate) use species::{AnySpecies, Species};

use crate::game::pokemon::Element;

/// Names the game data. A seed repeats its GO results for as long as this stays the same, so it
/// must change with any change to the tables that gives a seed other spawns or catches.
pub(crate) const DATA_VERSION: &str = "3";

/// The main series' multiplier for one type against one type.
pub(crate) fn chart(attack: Element, defense: Element) -> f64 {
    tables::CHART[attack as usize][defense as usize].into()
}
