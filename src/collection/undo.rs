//! `undo` and `redo`, which move steps between a stack of done steps and a stack of undone ones.
//!
//! Unlike in an editor, a new command does not empty the second stack, so nothing that was undone
//! is lost. Redoing a step after other commands applies only those of its changes that still fit.

use super::change::{self, Action, Change, Item};
use super::scans::Scans;
use super::step::{Stack, StepEffect, StepNumber, StepSummary, Undoing};
use super::{SaveResult, State};
use crate::collection::pokedex::EntryId;
use crate::game::catalog::NameKey;
use crate::game::pokemon::{Mark, Name};
use crate::store::FastSet;

/// What a `redo` did.
#[derive(Default)]
pub(crate) struct Redone {
    pub(crate) effect: StepEffect,
    /// The Pokémon that were skipped, since later steps have added, changed or removed them.
    pub(crate) overtaken: Vec<Name>,
    /// Whether a definition or a medal was skipped for the same reason.
    pub(crate) has_overtaken_settings: bool,
}

impl State {
    /// The steps that the next `redo` would bring back, oldest first.
    pub(crate) fn redoable_steps(&mut self) -> SaveResult<Vec<StepSummary>> {
        let mut steps = self.step_log().steps()?;
        let top = steps.iter().map(|step| step.stack).rfind(|&stack| stack != Stack::Done);
        steps.retain(|step| Some(step.stack) == top);
        steps.reverse();
        Ok(steps)
    }

    /// Takes back `steps`, which are the first of [`done_steps`](Self::done_steps).
    pub(crate) fn undo(&mut self, steps: &[StepSummary]) -> SaveResult<StepEffect> {
        let (number, last_id) = (self.next_step_number(), self.pokedex.last_id());
        let mut all_made = Vec::new();
        for step in steps {
            let changes = change::net(self.pop_done(step)?);
            self.apply(change::inverse(changes))?;
            let made = std::mem::take(&mut self.journal);
            all_made.extend(made.iter().cloned());
            let mut undone: Vec<Change> = change::inverse(made).collect();
            if !undone.is_empty() {
                let (stack, new) =
                    (Stack::Undone(Undoing { number, last_id }), self.next_step_number());
                self.step_log().push(new, stack, &step.line, &mut undone)?;
            }
        }
        Ok(StepEffect::of(&change::net(all_made)))
    }

    /// Brings back `steps`, which are the [`redoable_steps`](Self::redoable_steps).
    pub(crate) fn redo(&mut self, steps: &[StepSummary]) -> SaveResult<Redone> {
        // A `redo` that changes nothing still moves steps, and other processes must notice that.
        self.next_step_number();
        let (mut all_made, mut redone) = (Vec::new(), Redone::default());
        for step in steps {
            let Stack::Undone(Undoing { last_id, .. }) = step.stack else { continue };
            let changes = self.step_log().split_off(step.number, 0)?;
            self.apply_again(changes, last_id, &mut redone)?;
            let mut made = std::mem::take(&mut self.journal);
            all_made.extend(made.iter().cloned());
            if !StepEffect::of(&made).is_none() {
                self.keep_step(&step.line, &mut made)?;
            }
        }
        Ok(Redone { effect: StepEffect::of(&change::net(all_made)), ..redone })
    }

    /// Makes those of `changes` that still fit, and notes the others in `redone`. Pokémon with an
    /// id above `last_id` have been added since the changes were undone.
    fn apply_again(
        &mut self,
        changes: Vec<Change>,
        last_id: EntryId,
        redone: &mut Redone,
    ) -> SaveResult {
        let mut later = self.scans_since(last_id, &changes)?;
        // An update is a deletion and then an insertion. If the first finds nothing, the scan has
        // been released or updated since, and the second must not bring it back.
        let mut missed = Scans::default();
        for change in changes {
            let added = change.entry().filter(|_| change.action == Action::Insert);
            let is_overtaken =
                added.is_some_and(|entry| missed.pair(&entry.pokemon) | later.pair(&entry.pokemon));
            let made_before = self.journal.len();
            if !is_overtaken {
                self.apply([change.clone()])?;
            }
            match change.item {
                _ if self.journal.len() > made_before => {}
                Item::Pokemon(entry)
                    if change.action == Action::Delete && entry.pokemon.is(Mark::Scanned) =>
                {
                    missed.push(entry.pokemon);
                }
                Item::Pokemon(entry) => redone.overtaken.push(entry.pokemon.name),
                Item::Definition(..) | Item::Medal(..) => redone.has_overtaken_settings = true,
                Item::Encounter(_) => {}
            }
        }
        redone.overtaken.extend(missed.names());
        Ok(())
    }

    /// The scans with an id above `last_id` that share a name with a scan in `changes`.
    fn scans_since(&mut self, last_id: EntryId, changes: &[Change]) -> SaveResult<Scans> {
        let (mut scans, mut seen) = (Scans::default(), FastSet::new());
        let entries = changes.iter().filter_map(Change::entry);
        for entry in entries.filter(|entry| entry.pokemon.is(Mark::Scanned)) {
            let key = NameKey::new(entry.pokemon.name());
            if seen.insert(key.clone(), ()).is_none() {
                self.load(&key)?;
                let held = self.pokedex.entries_of(&key).into_iter();
                held.filter(|held| held.id > last_id).for_each(|held| scans.push(held.pokemon));
            }
        }
        Ok(scans)
    }

    /// Treats every step so far as known to the user, and starts to note those of other processes.
    pub(crate) fn mark_steps_seen(&mut self) {
        self.unseen = Some(Vec::new());
    }

    /// Whether another process has made or moved this step since
    /// [`mark_steps_seen`](Self::mark_steps_seen).
    pub(crate) fn is_unseen(&self, step: StepNumber) -> bool {
        self.unseen.iter().flatten().any(|steps| steps.contains(&step))
    }
}
