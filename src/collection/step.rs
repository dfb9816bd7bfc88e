//! A step is what one `undo` takes back.

use std::ops::{AddAssign, SubAssign};

use super::change::{Action, Change, Item};
use crate::collection::pokedex::EntryId;

/// How many steps are kept for `undo`, and again for `redo`.
pub(crate) const STEPS_KEPT: usize = 100;

/// Counts up from 1 over the life of a collection. A step gets a new number each time that it is
/// undone or redone, so the top of a stack has the highest number.
pub(crate) type StepNumber = i64;

/// The two stacks that a step moves between.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stack {
    #[default]
    Done,
    Undone(Undoing),
}

/// The `undo` that took a step back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Undoing {
    /// The same for all the steps of one `undo N`, which one `redo` brings back together.
    pub(crate) number: StepNumber,
    /// The highest id that a Pokémon had been given by then. Any above it came after the `undo`.
    pub(crate) last_id: EntryId,
}

/// A step without its changes, which may be many.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct StepSummary {
    pub(crate) number: StepNumber,
    pub(crate) stack: Stack,
    /// The line that made the step.
    pub(crate) line: String,
    pub(crate) effect: StepEffect,
}

/// A step with its changes. They are stored as the line made them, and not inverted by an `undo`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) summary: StepSummary,
    pub(crate) changes: Vec<Change>,
}

impl Step {
    pub(crate) fn new(number: StepNumber, stack: Stack, line: &str, changes: Vec<Change>) -> Self {
        let (line, effect) = (line.to_owned(), StepEffect::of(&changes));
        Self { summary: StepSummary { number, stack, line, effect }, changes }
    }
}

/// How many things of each kind some changes touch. The open encounter does not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct StepEffect {
    pub(crate) added: u32,
    pub(crate) removed: u32,
    pub(crate) defined: u32,
    pub(crate) forgotten: u32,
    pub(crate) medals: u32,
}

impl StepEffect {
    pub(crate) fn of(changes: &[Change]) -> Self {
        // A new tier is a deletion and an insertion, so medals are counted by a bit for each type.
        let (mut effect, mut medals) = (Self::default(), 0u32);
        for Change { action, item } in changes {
            match (item, action) {
                (Item::Pokemon(_), Action::Insert) => effect.added += 1,
                (Item::Pokemon(_), Action::Delete) => effect.removed += 1,
                (Item::Definition(..), Action::Insert) => effect.defined += 1,
                (Item::Definition(..), Action::Delete) => effect.forgotten += 1,
                (&Item::Medal(element, _), _) => medals |= 1 << element as u32,
                (Item::Encounter(_), _) => {}
            }
        }
        Self { medals: medals.count_ones(), ..effect }
    }

    pub(crate) fn is_none(self) -> bool {
        self == Self::default()
    }

    fn combine(&mut self, other: Self, operation: fn(u32, u32) -> u32) {
        *self = Self {
            added: operation(self.added, other.added),
            removed: operation(self.removed, other.removed),
            defined: operation(self.defined, other.defined),
            forgotten: operation(self.forgotten, other.forgotten),
            medals: operation(self.medals, other.medals),
        };
    }
}

impl AddAssign for StepEffect {
    fn add_assign(&mut self, other: Self) {
        self.combine(other, u32::saturating_add);
    }
}

impl SubAssign for StepEffect {
    fn sub_assign(&mut self, other: Self) {
        self.combine(other, u32::saturating_sub);
    }
}
