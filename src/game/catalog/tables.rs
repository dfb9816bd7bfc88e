//! The static arrays that the build script writes, and the shapes of their rows.

use super::kinds::{
    Category, Class, DamageRule, Flag, GoWeather, MoveSource, PowerUp, TrainerFigures,
};
use super::rate::{Rate, RateSource};
use crate::game::pokemon::{Element, Gender};
use crate::store::group::{Group, WIDTH};

/// Where a string starts and ends within `TEXT`.
#[derive(Clone, Copy)]
pub(super) struct TextRange(u32, u32);

impl TextRange {
    pub(super) fn get(self) -> &'static str {
        &TEXT[self.0 as usize..self.1 as usize]
    }
}

/// In dex order, each species before its forms.
pub(super) struct SpeciesRow {
    pub(super) number: u16,
    pub(super) name: TextRange,
    /// Empty, or the name as it is said: "Alolan Raichu".
    pub(super) spoken: TextRange,
    pub(super) generation: u8,
    pub(super) class: Class,
    /// A single type is there twice.
    pub(super) types: [Element; 2],
    pub(super) stats: [u16; 6],
    /// With commas between them.
    pub(super) abilities: TextRange,
    pub(super) hidden_ability: TextRange,
    pub(super) evolves_from: Option<u16>,
    pub(super) go_stats: Option<[u16; 3]>,
    /// A form that the main series lacks.
    pub(super) is_go_only: bool,
}

/// In alphabetical order. A power or accuracy of 0 means that the move has none.
pub(super) struct MoveRow {
    pub(super) name: TextRange,
    pub(super) element: Element,
    pub(super) category: Category,
    pub(super) power: u8,
    pub(super) accuracy: u8,
    pub(super) pp: u8,
    pub(super) damage: DamageRule,
}

/// In alphabetical order.
pub(super) struct GoMoveRow {
    pub(super) name: TextRange,
    pub(super) family: TextRange,
    pub(super) element: Element,
    pub(super) is_fast: bool,
    pub(super) power: u16,
    pub(super) energy: u8,
    /// Of half a second each.
    pub(super) turns: u8,
    pub(super) trainer: Option<TrainerFigures>,
}

/// In the order of `SPECIES`.
pub(super) struct BodyRow {
    pub(super) weight: u16,
    /// Whether it can be male, and whether female.
    pub(super) genders: [bool; 2],
    pub(super) can_evolve: bool,
}

/// In the order of `SPECIES`.
pub(super) struct RatesRow {
    pub(super) catch: Rate,
    pub(super) flee: Rate,
    pub(super) shadow_catch: Option<f64>,
    /// In millionths.
    pub(super) spawn_weight: u32,
}

/// In the order of `MOVES`.
pub(super) struct MoveFactsRow {
    /// A bit for each [`Flag`].
    pub(super) flags: u32,
    pub(super) hits: [u8; 2],
    pub(super) user_stages: [i8; 6],
    pub(super) target_stages: [i8; 6],
}

pub(super) struct AbilityRow {
    pub(super) name: TextRange,
    pub(super) is_breakable: bool,
    pub(super) is_fixed: bool,
}

pub(super) struct ItemRow {
    pub(super) name: TextRange,
    pub(super) is_current: bool,
    pub(super) is_berry: bool,
    pub(super) fling_power: u8,
}

/// One step of evolution in GO.
pub(super) struct BranchRow {
    pub(super) into: u16,
    pub(super) candy: u16,
    pub(super) purified_candy: u16,
    pub(super) needs: Option<Gender>,
}

/// One place in a league's table.
pub(super) struct LeagueRow {
    pub(super) species: u16,
    pub(super) is_shadow: bool,
    pub(super) ivs: [u8; 3],
    /// The fast move and the charged moves.
    pub(super) moves: (u16, u16, Option<u16>),
    pub(super) score: f64,
    pub(super) weight: f64,
}

/// The list of one row, out of an array that holds those of all the rows one after another.
pub(super) fn list_of<T>(row: u16, items: &'static [T], starts: &[u16]) -> &'static [T] {
    let start = |row: u16| usize::from(starts[usize::from(row)]);
    &items[start(row)..start(row + 1)]
}

/// For each tag of a group, where its key is in the array of keys.
pub(super) type Positions = [u16; WIDTH];

include!(concat!(env!("OUT_DIR"), "/catalog.rs"));
