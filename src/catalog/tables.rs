//! The static arrays that the build script writes, and the shapes of their rows.

use crate::pokemon::{Element, Gender};
use crate::store::group::{Group, WIDTH};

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

/// In alphabetical order.
pub(super) struct GoMoveRow {
    pub(super) name: Text,
    pub(super) family: Text,
    pub(super) element: Element,
    pub(super) is_fast: bool,
    pub(super) power: u16,
    pub(super) energy: u8,
    /// Of half a second each.
    pub(super) turns: u8,
}

/// In the order of `SPECIES`.
pub(super) struct BodyRow {
    pub(super) weight: u16,
    /// Whether it can be male, and whether female.
    pub(super) genders: [bool; 2],
    pub(super) can_evolve: bool,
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
    pub(super) name: Text,
    pub(super) is_breakable: bool,
    pub(super) is_fixed: bool,
}

pub(super) struct ItemRow {
    pub(super) name: Text,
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

/// The list of one row, out of an array that holds those of all the rows one after another.
pub(super) fn list_of<T>(row: u16, items: &'static [T], starts: &[u16]) -> &'static [T] {
    let start = |row: u16| usize::from(starts[usize::from(row)]);
    &items[start(row)..start(row + 1)]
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

/// What may be true of a move in the main series.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flag {
    Contact,
    Punch,
    Bite,
    Bullet,
    Sound,
    Pulse,
    Slicing,
    Wind,
    /// It hits both foes in Doubles.
    Spread,
    /// It has an added effect, which Sheer Force trades for power.
    Secondary,
    Recoil,
    Drain,
    Priority,
    AlwaysCritical,
    /// The target's stages do not count.
    IgnoresStages,
    IgnoresAbility,
    /// It is special, but meets Defense.
    AgainstDefense,
    Binds,
    /// It charges, recharges, or cannot be chosen twice running.
    TwoTurns,
    /// Its user faints.
    Sacrifice,
}

/// For each tag of a group, where its key is in the array of keys.
pub(super) type Positions = [u16; WIDTH];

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

/// How a Pokémon comes by a move in GO.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// From a catch, an evolution or an ordinary TM.
    Tm,
    Elite,
    /// It comes with the form, as Necrozma's do when it fuses.
    FormChange,
    /// From an event or an item, and no TM.
    Event,
    Shadow,
    Purified,
}

impl Source {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Tm => "TM",
            Self::Elite => "elite",
            Self::FormChange => "form change",
            Self::Event => "event",
            Self::Shadow => "shadow",
            Self::Purified => "purified",
        }
    }
}

/// The price of half a level, before any discount.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PowerUp {
    pub(crate) dust: u32,
    pub(crate) candy: u32,
    pub(crate) xl: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weather {
    Clear,
    Rain,
    PartlyCloudy,
    Cloudy,
    Windy,
    Snow,
    Fog,
}

impl Weather {
    pub(crate) const ALL: [Self; 7] = [
        Self::Clear,
        Self::Rain,
        Self::PartlyCloudy,
        Self::Cloudy,
        Self::Windy,
        Self::Snow,
        Self::Fog,
    ];
    pub(crate) const NAMES: [&str; 7] =
        ["clear", "rain", "partly-cloudy", "cloudy", "windy", "snow", "fog"];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(crate) fn boosts(self, element: Element) -> bool {
        WEATHER_BOOSTS.contains(&(self, element))
    }
}

include!(concat!(env!("OUT_DIR"), "/catalog.rs"));
