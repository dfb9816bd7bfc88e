//! The static arrays that `build.rs` writes, and the shapes of their rows.

use super::index::Slot;
use super::{Category, Class, Rate};
use crate::pokemon::Element;

/// Where a string starts and ends within `TEXT`.
#[derive(Clone, Copy)]
pub(super) struct Text(u32, u32);

impl Text {
    #[inline]
    pub(super) fn get(self) -> &'static str {
        &TEXT[self.0 as usize..self.1 as usize]
    }
}

/// In dex order, each species before its forms.
pub(super) struct SpeciesRow {
    pub(super) number: u16,
    pub(super) name: Text,
    /// Empty, or the name as it is said: "Alolan Raichu".
    pub(super) spoken: Text,
    pub(super) generation: u8,
    pub(super) class: Class,
    /// A single type is there twice.
    pub(super) types: [Element; 2],
    pub(super) stats: [u16; 6],
    /// With commas between them.
    pub(super) abilities: Text,
    pub(super) hidden_ability: Text,
    pub(super) evolves_from: Option<u16>,
    pub(super) go_stats: Option<[u16; 3]>,
    pub(super) catch_rate: Rate,
    pub(super) flee_rate: Rate,
}

/// In alphabetical order. A power or accuracy of 0 means that the move has none.
pub(super) struct MoveRow {
    pub(super) name: Text,
    pub(super) element: Element,
    pub(super) category: Category,
    pub(super) power: u8,
    pub(super) accuracy: u8,
    pub(super) pp: u8,
}

include!(concat!(env!("OUT_DIR"), "/catalog.rs"));
