//! The static arrays that `build.rs` writes, and the shapes of their rows.

use crate::pokemon::Element;

/// Where a string starts and ends within `TEXT`.
#[derive(Clone, Copy)]
pub(super) struct Text(u32, u32);

impl Text {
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
    /// A form that the main series lacks.
    pub(super) is_go_only: bool,
}

/// In alphabetical order. A power or accuracy of 0 means that the move has none.
pub(super) struct MoveRow {
    pub(super) name: Text,
    pub(super) element: Element,
    pub(super) category: Category,
    pub(super) power: u8,
    pub(super) accuracy: u8,
    pub(super) pp: u8,
    pub(super) damage: Damage,
}

/// How a move's damage depends on the target's types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Damage {
    ByChart,
    /// By the chart, but no type is immune.
    PastImmunity,
    /// An amount that no weakness or resistance changes.
    Fixed,
    /// A one-hit KO, which may spare a type that the chart does not.
    Knockout {
        spares: Option<Element>,
    },
    Typeless,
}

/// Sixteen bits of a key's hash, and the key's position in the array of keys.
#[derive(Clone, Copy)]
pub(super) struct Slot(pub(super) u16, pub(super) u16);

impl Slot {
    pub(super) const FREE: Self = Self(0, u16::MAX);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Category {
    Physical,
    Special,
    Status,
}

impl Category {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Physical => "physical",
            Self::Special => "special",
            Self::Status => "status",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    Ordinary,
    Legendary,
    Mythical,
    UltraBeast,
    Paradox,
}

impl Class {
    pub(crate) fn label(self) -> Option<&'static str> {
        match self {
            Self::Ordinary => None,
            Self::Legendary => Some("legendary"),
            Self::Mythical => Some("mythical"),
            Self::UltraBeast => Some("Ultra Beast"),
            Self::Paradox => Some("Paradox"),
        }
    }
}

/// A catch or flee rate: the last published one, or an estimate where none was published for
/// this very form.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rate {
    pub(crate) value: f64,
    pub(crate) estimated: bool,
}

impl Rate {
    pub(crate) fn exactly(value: f64) -> Self {
        Self { value, estimated: false }
    }
}

include!(concat!(env!("OUT_DIR"), "/catalog.rs"));
