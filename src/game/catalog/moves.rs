//! The built-in moves.

use super::index;
use super::kinds::{Category, DamageRule};
use super::tables::{MOVES, MoveRow};
use crate::game::pokemon::{Element, Folded};

/// A move of the catalog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move(u16);

impl Move {
    /// Every move, in alphabetical order.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..MOVES.len() as u16).map(Self)
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        index::move_id(&Folded::new(name)).map(Self)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    fn row(self) -> &'static MoveRow {
        &MOVES[self.index()]
    }

    pub(crate) fn name(self) -> &'static str {
        self.row().name.get()
    }

    pub(crate) fn element(self) -> Element {
        self.row().element
    }

    pub(crate) fn category(self) -> Category {
        self.row().category
    }

    /// `None` where it varies or the move does no damage.
    pub(crate) fn power(self) -> Option<u8> {
        Some(self.row().power).filter(|&power| power > 0)
    }

    /// A percentage, or `None` where the move cannot miss.
    pub(crate) fn accuracy(self) -> Option<u8> {
        Some(self.row().accuracy).filter(|&accuracy| accuracy > 0)
    }

    pub(crate) fn pp(self) -> u8 {
        self.row().pp
    }

    pub(crate) fn damage(self) -> DamageRule {
        self.row().damage
    }
}
