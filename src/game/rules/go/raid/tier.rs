//! The tiers of raids, each of which sets its boss's HP and strength.

use crate::game::catalog::Species;

/// The Megas that are fought in Super Mega raids. `DialgaDex` lists all but Staraptor, for which
/// the game's data has a Super Mega Raid Day.
const SUPER_MEGAS: [&str; 8] = [
    "Dragonite-Mega",
    "Falinks-Mega",
    "Malamar-Mega",
    "Raichu-Mega-X",
    "Raichu-Mega-Y",
    "Skarmory-Mega",
    "Staraptor-Mega",
    "Victreebel-Mega",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RaidTier {
    One,
    Three,
    Mega,
    Five,
    Elite,
    /// Also that of a legendary Mega.
    Primal,
    SuperMega,
}

impl RaidTier {
    pub(crate) const ALL: [Self; 7] = [
        Self::One,
        Self::Three,
        Self::Mega,
        Self::Five,
        Self::Elite,
        Self::Primal,
        Self::SuperMega,
    ];
    pub(crate) const NAMES: [&str; 7] = ["1", "3", "mega", "5", "elite", "primal", "super-mega"];

    pub(crate) fn usual_for(species: Species) -> Self {
        match (species.is_rare(), species.is_mega()) {
            _ if SUPER_MEGAS.contains(&species.name()) => Self::SuperMega,
            (true, true) => Self::Primal,
            (true, false) => Self::Five,
            (false, true) => Self::Mega,
            (false, false) => Self::Three,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(crate) fn hp(self) -> u16 {
        match self {
            Self::One => 600,
            Self::Three => 3_600,
            Self::Mega => 9_000,
            Self::Five => 15_000,
            Self::Elite => 20_000,
            Self::Primal => 22_500,
            Self::SuperMega => 25_000,
        }
    }

    /// The time in which the boss must fall, where our sources give it.
    pub(crate) fn seconds(self) -> Option<u16> {
        match self {
            Self::One | Self::Three => Some(180),
            Self::Mega | Self::Five | Self::Primal => Some(300),
            Self::Elite | Self::SuperMega => None,
        }
    }

    /// Our sources give none for a Super Mega, which is taken to be as strong as any other Mega.
    pub(super) fn cp_multiplier(self) -> f32 {
        match self {
            Self::One => 0.6,
            Self::Three => 0.73,
            Self::Mega | Self::Five | Self::Primal | Self::SuperMega => 0.79,
            Self::Elite => 1.0,
        }
    }
}
