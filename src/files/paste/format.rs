//! What the name of a Showdown format, such as `gen9vgc2025regi`, says about its teams.

use crate::game::pokemon::Folded;
use crate::game::rules::damage::MAX_LEVEL;

/// That of Scarlet and Violet, whose types and stats the catalog has.
pub(super) const GENERATION: u8 = 9;
/// The level of the games' own competitions.
pub(crate) const OFFICIAL_LEVEL: u8 = 50;
pub(super) const LITTLE_CUP_LEVEL: u8 = 5;

const OFFICIAL_TIERS: [&str; 4] = ["vgc", "bss", "battlestadium", "battlespot"];

pub(super) struct BattleFormat {
    pub(super) generation: Option<u8>,
    /// The rest of the name, folded: `ou`, `vgc2025regi`.
    tier: String,
}

/// What a format makes of a set's level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LevelRule {
    /// Every set battles at this level, whatever it says.
    Fixed(u8),
    /// A set that gives no level has this one.
    Default(u8),
    /// The paste names no tier.
    Unknown,
}

impl BattleFormat {
    pub(super) fn named(name: &str) -> Self {
        let name = Folded::new(name).to_string();
        // A tier may start with a digit, as in `gen91v1`, but none starts with 0.
        let length = if name.starts_with("gen10") { 2 } else { 1 };
        let parts = name.strip_prefix("gen").and_then(|rest| rest.split_at_checked(length));
        match parts.map(|(number, tier)| (number.parse(), tier)) {
            Some((Ok(number), tier)) => Self { generation: Some(number), tier: tier.to_owned() },
            _ => Self { generation: None, tier: name },
        }
    }

    pub(super) fn is_of_champions(&self) -> bool {
        self.tier.contains("champions")
    }

    pub(super) fn level_rule(&self) -> LevelRule {
        let tier = &self.tier;
        if OFFICIAL_TIERS.iter().any(|official| tier.contains(official)) {
            LevelRule::Fixed(OFFICIAL_LEVEL)
        } else if tier.starts_with("lc") || tier.ends_with("lc") || tier.contains("littlecup") {
            LevelRule::Default(LITTLE_CUP_LEVEL)
        } else if tier.is_empty() {
            LevelRule::Unknown
        } else {
            LevelRule::Default(MAX_LEVEL)
        }
    }
}
