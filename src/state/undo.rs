//! Moving steps between the stack of those that are done and the stack of those that are undone.
//!
//! A new command does not empty the second stack, so nothing that an `undo` took out is lost. A
//! step that is redone after other changes makes only those of its own that still fit.

use super::change::{self, Action, Change};
use super::step::{Effect, Stack, StepNumber, StepSummary, Undoing};
use super::{State, Stored};
use crate::catalog::NameKey;
use crate::pokedex::{Entry, EntryId};
use crate::pokemon::{Mark, Name};
use crate::store::FastMap;

/// What a `redo` did.
#[derive(Default)]
pub(crate) struct Redone {
    pub(crate) effect: Effect,
    /// The Pokémon that it did not add, since later steps have brought them already.
    pub(crate) overtaken: Vec<Name>,
}

impl State {
    /// The steps that the next `redo` would bring back, oldest first.
    pub(crate) fn redoable_steps(&mut self) -> Stored<Vec<StepSummary>> {
        let mut steps = self.step_log().steps()?;
        let top = steps.iter().map(|step| step.stack).rfind(|&stack| stack != Stack::Done);
        steps.retain(|step| Some(step.stack) == top);
        steps.reverse();
        Ok(steps)
    }

    /// Takes back `steps`, which are the first of [`done_steps`](Self::done_steps).
    pub(crate) fn undo(&mut self, steps: &[StepSummary]) -> Stored<Effect> {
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
        Ok(Effect::of(&change::net(all_made)))
    }

    /// Brings back `steps`, which are the [`redoable_steps`](Self::redoable_steps).
    pub(crate) fn redo(&mut self, steps: &[StepSummary]) -> Stored<Redone> {
        // A `redo` that changes nothing still moves steps, and other processes must notice that.
        self.next_step_number();
        let (mut all_made, mut overtaken) = (Vec::new(), Vec::new());
        for step in steps {
            let Stack::Undone(Undoing { last_id, .. }) = step.stack else { continue };
            let changes = self.step_log().split_off(step.number, 0)?;
            let mut later = self.scans_since(last_id, &changes)?;
            for change in changes {
                let added = change.entry().filter(|_| change.action == Action::Insert).cloned();
                let made_before = self.journal.len();
                if !added.as_ref().is_some_and(|entry| later.take_same_scan(entry)) {
                    self.apply([change])?;
                }
                let is_left_out = self.journal.len() == made_before;
                overtaken.extend(added.filter(|_| is_left_out).map(|entry| entry.pokemon.name));
            }
            let mut made = std::mem::take(&mut self.journal);
            all_made.extend(made.iter().cloned());
            if !Effect::of(&made).is_none() {
                self.keep_step(&step.line, &mut made)?;
            }
        }
        Ok(Redone { effect: Effect::of(&change::net(all_made)), overtaken })
    }

    /// The scans with an id above `last_id` that share a name with one that `changes` would add.
    fn scans_since(&mut self, last_id: EntryId, changes: &[Change]) -> Stored<LaterScans> {
        let mut by_name = FastMap::new();
        let is_scan = |entry: &Entry| entry.pokemon.is(Mark::Scanned);
        let added = changes.iter().filter(|change| change.action == Action::Insert);
        for entry in added.filter_map(Change::entry).filter(|entry| is_scan(entry)) {
            let key = NameKey::new(entry.pokemon.name());
            if !by_name.contains_key(&key) {
                self.load(&key)?;
                let mut held = self.pokedex.entries_of(&key);
                held.retain(|held| held.id > last_id && is_scan(held));
                by_name.insert(key, held);
            }
        }
        Ok(LaterScans(by_name))
    }

    /// Takes it that the user knows of every step so far, and starts to watch for those that other
    /// processes make.
    pub(crate) fn mark_steps_seen(&mut self) {
        self.unseen = Some(Vec::new());
    }

    /// Whether another process has made or moved this step since
    /// [`mark_steps_seen`](Self::mark_steps_seen).
    pub(crate) fn is_unseen(&self, step: StepNumber) -> bool {
        self.unseen.iter().flatten().any(|steps| steps.contains(&step))
    }
}

/// Scans that an import has brought since a step was undone, by name. Their details may be newer
/// than those in the step, so equality alone would not find them.
struct LaterScans(FastMap<NameKey, Vec<Entry>>);

impl LaterScans {
    /// Whether one of them is the same Pokémon as `entry`. Each stands for one, since twins exist.
    fn take_same_scan(&mut self, Entry { pokemon, .. }: &Entry) -> bool {
        let Some(held) = self.0.get_mut(&NameKey::new(pokemon.name())) else { return false };
        // An equal one must not be left to stand for a twin of `entry` as well.
        let equal = held.iter().position(|held| held.pokemon == *pokemon);
        let same =
            equal.or_else(|| held.iter().position(|held| held.pokemon.is_same_scan(pokemon)));
        same.map(|index| held.swap_remove(index)).is_some()
    }
}
