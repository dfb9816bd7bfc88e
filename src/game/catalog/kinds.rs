//! The small types that the tables' cells hold.

use crate::game::pokemon::Element;

/// How a move's damage depends on the target's types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DamageRule {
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

/// How a Pokémon comes by a move in GO.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveSource {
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

impl MoveSource {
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
pub(crate) enum GoWeather {
    Clear,
    Rain,
    PartlyCloudy,
    Cloudy,
    Windy,
    Snow,
    Fog,
}

impl GoWeather {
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
}

/// What a move does in GO's trainer battles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TrainerFigures {
    pub(crate) power: u16,
    /// What a fast move gains, or a charged one costs.
    pub(crate) energy: u8,
    /// How long a fast move takes.
    pub(crate) turns: u8,
    /// Its certain changes to Attack and Defense: its user's, and then the target's.
    pub(crate) stages: [[i8; 2]; 2],
}

impl TrainerFigures {
    /// Those of a move that changes no stage.
    pub(crate) const fn plain(power: u16, energy: u8, turns: u8) -> Self {
        Self { power, energy, turns, stages: [[0; 2]; 2] }
    }
}
