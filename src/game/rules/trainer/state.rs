//! A battle at one moment, and what can be chosen there.

use crate::game::rules::battle::Side;

/// The most shields that a side may start with.
pub const MAX_SHIELDS: u8 = 2;
pub(super) const MAX_STAGE: i8 = 4;
pub(super) const MAX_ENERGY: u8 = 100;

/// A battle at a moment when somebody has a choice, or at its end.
///
/// See the [module](super) for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BattleState {
    pub(super) sides: [SideState; 2],
    pub(super) phase: Phase,
    /// Which sides have declared a throw in this turn.
    pub(super) throws: [bool; 2],
    /// Counted from 1.
    pub(super) turn: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(8))]
pub(crate) struct SideState {
    pub(crate) hp: u16,
    pub(crate) energy: u8,
    pub(crate) shields: u8,
    /// Attack, then Defense.
    pub(crate) stages: [i8; 2],
    /// The turns that are left of its fast move, or 0 if none is under way.
    pub(crate) wait: u8,
    /// Whether Mimikyu has lost its disguise, or Morpeko is hangry.
    pub(crate) has_changed_form: bool,
}

/// Who is to choose what. Sides and charged moves are indexes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// The first choice of a turn, or the answer to it.
    Declare {
        side: u8,
        opens_turn: bool,
    },
    /// The defender is to say whether it shields.
    Shield {
        thrower: u8,
        picked: Option<u8>,
    },
    /// The thrower is to pick its move.
    Pick {
        thrower: u8,
        is_shielded: Option<bool>,
    },
    Over,
}

/// What a side can choose. Each moment of choice has two, in this order.
///
/// See the [module](super) for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Throw a charged move in this turn.
    Throw,
    /// Use the fast move, though there is the energy to throw.
    Fast,
    /// Spend a shield on the other side's throw.
    Shield,
    /// Take the throw.
    NoShield,
    /// Make the throw with the first charged move.
    FirstMove,
    /// Make the throw with the second charged move.
    SecondMove,
}

impl Choice {
    /// The choices of a charged move, by its index.
    pub(crate) const MOVES: [Self; 2] = [Self::FirstMove, Self::SecondMove];
}

impl BattleState {
    /// Who is to choose, and between what. `None` at the end.
    #[inline]
    pub fn choices(&self) -> Option<(Side, [Choice; 2])> {
        let (side, choices) = match self.phase {
            Phase::Declare { side, .. } => (side, [Choice::Throw, Choice::Fast]),
            Phase::Shield { thrower, .. } => (1 - thrower, [Choice::Shield, Choice::NoShield]),
            Phase::Pick { thrower, .. } => (thrower, Choice::MOVES),
            Phase::Over => return None,
        };
        Some((Side::BOTH[usize::from(side)], choices))
    }

    /// The HP of the first side and of the second.
    pub fn hp(&self) -> [u16; 2] {
        self.sides.map(|side| side.hp)
    }

    /// The side that is left standing. `None` for a tie, and before the end.
    pub fn winner(&self) -> Option<Side> {
        Side::ahead_by(self.value()).filter(|_| self.phase == Phase::Over)
    }

    /// The first side's HP less the second's.
    pub(crate) fn value(&self) -> i32 {
        i32::from(self.sides[0].hp) - i32::from(self.sides[1].hp)
    }

    pub(crate) fn side(&self, side: Side) -> SideState {
        self.sides[side as usize]
    }

    pub(crate) fn turn(&self) -> u32 {
        self.turn
    }
}

impl SideState {
    #[inline]
    pub(super) fn change_stages(&mut self, changes: [i8; 2]) {
        self.stages = [0, 1].map(|at| (self.stages[at] + changes[at]).clamp(-MAX_STAGE, MAX_STAGE));
    }
}
