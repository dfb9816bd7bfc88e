//! Ending a command, and taking changes back.

use super::change::{self, Action, Change, Item};
use super::history::{Effect, Step, StepKind, StepNumber, StepSummary};
use super::{State, Stored};
use crate::catalog::NameKey;
use crate::rules::catch::Tier;

/// A step keeps this much of its line.
const MAX_LINE_BYTES: usize = 200;

impl State {
    /// Says which line the changes to come are made by.
    #[inline]
    pub(crate) fn start_line(&mut self, line: &str) {
        line[..line.floor_char_boundary(MAX_LINE_BYTES)].clone_into(&mut self.line);
    }

    /// Keeps the running command's changes. They are a step unless they touch only the encounter.
    #[inline]
    pub(crate) fn finish_command(&mut self) {
        if self.journal.iter().any(|change| !matches!(change.item, Item::Encounter(_))) {
            self.history.push(StepKind::Command, &self.line, &mut self.journal);
        }
        self.journal.clear();
    }

    /// Keeps the running command's changes as part of the last step, so that they go back together.
    pub(crate) fn join_last_step(&mut self) -> Stored {
        let fetch = || {
            let Some(storage) = &mut self.storage else { return Ok(None) };
            let Some(newest) = storage.backing.steps()?.pop() else { return Ok(None) };
            let StepSummary { number, kind, line, .. } = newest;
            Ok(Some(Step { number, kind, line, changes: storage.backing.changes(number)? }))
        };
        if let Some(step) = self.history.newest_or(fetch)? {
            step.changes.append(&mut self.journal);
        }
        Ok(())
    }

    /// Takes back the running command's changes.
    pub(crate) fn revert_command(&mut self) -> Stored {
        let changes = std::mem::take(&mut self.journal);
        self.apply(changes.into_iter().rev().map(Change::inverse))?;
        self.journal.clear();
        Ok(())
    }

    /// Takes it that the user knows of every step so far, and starts to watch for those that other
    /// processes make.
    pub(crate) fn mark_steps_seen(&mut self) {
        self.unseen = Some(Vec::new());
    }

    /// Whether another process has made this step since [`mark_steps_seen`](Self::mark_steps_seen).
    pub(crate) fn is_unseen(&self, step: StepNumber) -> bool {
        self.unseen.iter().flatten().any(|steps| steps.contains(&step))
    }

    /// The steps that are kept, newest first.
    pub(crate) fn steps(&mut self) -> Stored<Vec<StepSummary>> {
        let mut steps: Vec<_> = self.history.steps().rev().map(Step::summary).collect();
        if let Some(storage) = &mut self.storage {
            let oldest_in_memory = steps.last().map_or(StepNumber::MAX, |step| step.number);
            let saved = storage.backing.steps()?.into_iter().rev();
            steps.extend(saved.filter(|step| step.number < oldest_in_memory));
        }
        Ok(steps)
    }

    /// Takes back `steps`, which come newest first, as one new step. Returns what that did.
    pub(crate) fn take_back(&mut self, steps: &[StepSummary], kind: StepKind) -> Stored<Effect> {
        for &StepSummary { number, .. } in steps {
            let in_memory = self.history.steps().find(|step| step.number == number);
            let changes = match (in_memory, &mut self.storage) {
                (None, Some(storage)) => storage.backing.changes(number)?,
                (step, _) => step.map(|step| step.changes.clone()).unwrap_or_default(),
            };
            self.apply(changes.into_iter().rev().map(Change::inverse))?;
        }
        if steps.len() > 1 {
            self.journal = change::net(std::mem::take(&mut self.journal));
        }
        let effect = Effect::of(&self.journal);
        self.history.push(kind, &self.line, &mut self.journal);
        Ok(effect)
    }

    /// Makes each change that a later command has not overtaken.
    pub(super) fn apply(&mut self, changes: impl IntoIterator<Item = Change>) -> Stored {
        for change in changes {
            if let Some(entry) = change.entry() {
                self.load(&NameKey::new(entry.pokemon.name()))?;
            }
            if self.apply_in_memory(&change) {
                self.log(change)?;
            }
        }
        Ok(())
    }

    /// Says whether the change took effect. A Pokémon does not come back beside its equal, for
    /// example, and undoing a catch reopens its encounter only if no other is open.
    pub(super) fn apply_in_memory(&mut self, change: &Change) -> bool {
        match (&change.item, change.action) {
            (Item::Pokemon(entry), Action::Insert) => {
                let key = NameKey::new(entry.pokemon.name());
                return self.pokedex.insert(key, entry.id, &entry.pokemon);
            }
            (Item::Pokemon(entry), Action::Delete) => return self.pokedex.remove_entry(entry),
            (Item::Definition(id, definition), Action::Insert) => {
                return self.definitions.insert(*id, definition.clone());
            }
            (Item::Definition(id, definition), Action::Delete) => {
                return self.definitions.remove(*id, definition);
            }
            (&Item::Medal(element, tier), Action::Insert)
                if self.medals.tier(element) == Tier::None =>
            {
                self.medals.set(element, tier);
            }
            (&Item::Medal(element, tier), Action::Delete) if self.medals.tier(element) == tier => {
                self.medals.set(element, Tier::None);
            }
            (Item::Encounter(encounter), Action::Insert) if self.encounter.is_none() => {
                self.encounter = Some(encounter.clone());
            }
            (Item::Encounter(encounter), Action::Delete)
                if self.encounter.as_ref() == Some(encounter) =>
            {
                self.encounter = None;
            }
            _ => return false,
        }
        true
    }
}
