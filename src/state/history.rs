//! The steps that can be taken back: the commands that changed Pokémon, definitions or medals.
//!
//! Steps are only ever added. Taking one back is a step too, so it can be taken back in its turn.

use super::change::{Action, Change, Item};
use crate::store::FastSet;

/// How many steps are kept. So is the newest step before them that changed the collection, which
/// a plain `undo` reaches however many definitions came after it.
pub(crate) const STEPS_KEPT: usize = 100;

/// Counts up from 1 over the life of a collection.
pub(crate) type StepNumber = i64;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) number: StepNumber,
    pub(crate) kind: StepKind,
    /// The line that made it.
    pub(crate) line: String,
    pub(crate) changes: Vec<Change>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum StepKind {
    #[default]
    Command,
    Undo,
    /// It took back the undo with this number.
    Redo(StepNumber),
}

/// A step without its changes, which may be many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StepSummary {
    pub(crate) number: StepNumber,
    pub(crate) kind: StepKind,
    pub(crate) line: String,
    pub(crate) effect: Effect,
}

/// How many things of each kind some changes touch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Effect {
    pub(crate) added: u32,
    pub(crate) removed: u32,
    pub(crate) defined: u32,
    pub(crate) forgotten: u32,
    pub(crate) medals: u32,
}

impl Effect {
    pub(crate) fn of(changes: &[Change]) -> Self {
        let (mut effect, mut medals) = (Self::default(), FastSet::new());
        for Change { action, item } in changes {
            match (item, action) {
                (Item::Pokemon(_), Action::Insert) => effect.added += 1,
                (Item::Pokemon(_), Action::Delete) => effect.removed += 1,
                (Item::Definition(..), Action::Insert) => effect.defined += 1,
                (Item::Definition(..), Action::Delete) => effect.forgotten += 1,
                (&Item::Medal(element, _), _) => _ = medals.insert(element, ()),
                (Item::Encounter(_), _) => {}
            }
        }
        Self { medals: medals.len() as u32, ..effect }
    }

    pub(crate) fn changes_collection(self) -> bool {
        self.added > 0 || self.removed > 0
    }
}

impl Step {
    pub(crate) fn summary(&self) -> StepSummary {
        let Self { number, kind, .. } = *self;
        StepSummary { number, kind, line: self.line.clone(), effect: Effect::of(&self.changes) }
    }
}

/// The steps that are in memory: all of them, or with a saved file those not yet written to it.
#[derive(Default)]
pub(super) struct History {
    /// A ring, in which a new step takes the place and the memory of the oldest.
    recent: Vec<Step>,
    /// Where the ring starts.
    oldest: usize,
    /// The newest step before those that changed the collection.
    earlier: Option<Step>,
    /// The number of the newest step, wherever that is kept.
    pub(super) last_number: StepNumber,
}

impl History {
    /// Makes a step of `changes`, which is left empty.
    pub(super) fn push(&mut self, kind: StepKind, line: &str, changes: &mut Vec<Change>) {
        self.last_number += 1;
        let number = self.last_number;
        let step = self.make_room();
        (step.number, step.kind) = (number, kind);
        line.clone_into(&mut step.line);
        step.changes.clear();
        step.changes.shrink_to(4);
        std::mem::swap(&mut step.changes, changes);
    }

    /// The place of the next step, which may still hold one that is no longer kept.
    fn make_room(&mut self) -> &mut Step {
        if self.recent.len() < STEPS_KEPT {
            return self.recent.push_mut(Step::default());
        }
        let step = &mut self.recent[self.oldest];
        self.oldest = (self.oldest + 1) % STEPS_KEPT;
        if step.changes.iter().any(|change| change.entry().is_some()) {
            std::mem::swap(step, self.earlier.get_or_insert_default());
        }
        step
    }

    /// Oldest first.
    pub(super) fn steps(&self) -> impl DoubleEndedIterator<Item = &Step> {
        let (newer, older) = self.recent.split_at(self.oldest);
        self.earlier.iter().chain(older).chain(newer)
    }

    /// The newest step, which `fetch` supplies if none is in memory.
    pub(super) fn newest_or<E>(
        &mut self,
        fetch: impl FnOnce() -> Result<Option<Step>, E>,
    ) -> Result<Option<&mut Step>, E> {
        if self.recent.is_empty() {
            self.recent.extend(fetch()?);
        }
        let (newer, older) = self.recent.split_at_mut(self.oldest);
        Ok(newer.last_mut().or(older.last_mut()))
    }

    /// Drops the steps in memory, now that the saved file has them.
    pub(super) fn clear(&mut self) {
        *self = Self { last_number: self.last_number, ..Self::default() };
    }
}
