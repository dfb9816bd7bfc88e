//! What an ally's ability does for one side.

use super::role::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aid {
    // For the attacker.
    FlowerGift,
    SteelySpirit,
    Battery,
    PowerSpot,
    // For the defender.
    GuardingFlowerGift,
    FriendGuard,
}

impl Aid {
    /// In the order in which the standard calculator prints them.
    #[rustfmt::skip]
    const ALL: [Self; 6] = [
        Self::FlowerGift, Self::SteelySpirit, Self::Battery, Self::PowerSpot,
        Self::GuardingFlowerGift, Self::FriendGuard,
    ];

    /// Those that stand before the move.
    pub(crate) fn for_attacker() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|aid| aid.role() == Role::Attacker)
    }

    /// Those that stand after the defender.
    pub(crate) fn for_defender() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|aid| aid.role() == Role::Defender)
    }

    pub(super) fn role(self) -> Role {
        match self {
            Self::GuardingFlowerGift | Self::FriendGuard => Role::Defender,
            _ => Role::Attacker,
        }
    }

    /// As a calc writes it.
    pub(crate) fn phrase(self) -> &'static str {
        match self {
            Self::FlowerGift | Self::GuardingFlowerGift => "with an ally's Flower Gift",
            Self::SteelySpirit => "with an ally's Steely Spirit",
            Self::Battery => "Battery boosted",
            Self::PowerSpot => "Power Spot boosted",
            Self::FriendGuard => "with an ally's Friend Guard",
        }
    }
}

/// A set of [`Aid`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Aids(u8);

impl Aids {
    /// Says whether it is new.
    pub(crate) fn insert(&mut self, aid: Aid) -> bool {
        let is_new = !self.contains(aid);
        self.0 |= 1 << aid as u8;
        is_new
    }

    pub(super) fn contains(self, aid: Aid) -> bool {
        self.0 & 1 << aid as u8 != 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Aid> {
        Aid::ALL.into_iter().filter(move |&aid| self.contains(aid))
    }
}
