//! Ending a command, and taking one back.

use super::{Action, Change, Item, State, Stored};
use crate::catalog::{Definition, NameKey};
use crate::rules::catch::Tier;
use crate::store::FastSet;

impl State {
    /// Keeps the running command's changes.
    pub(crate) fn finish_command(&mut self) {
        if self.journal.iter().any(|change| change.entry().is_some()) {
            std::mem::swap(&mut self.journal, self.last_step.get_or_insert_default());
            self.mark_last_step_unsaved();
        }
        self.journal.clear();
    }

    /// Keeps the running command's changes as part of the last step, so that one `undo` takes back
    /// both.
    pub(crate) fn join_last_step(&mut self) {
        if let Some(step) = &mut self.last_step {
            step.append(&mut self.journal);
            self.mark_last_step_unsaved();
        }
    }

    /// Takes back the running command's changes.
    pub(crate) fn revert_command(&mut self) -> Stored {
        let journal = std::mem::take(&mut self.journal);
        self.take_back(journal).map(drop)
    }

    /// Takes back the last command that changed the collection, and returns the changes that did
    /// so.
    pub(crate) fn undo(&mut self) -> Stored<Vec<Change>> {
        let step = self.take_last_step()?;
        self.take_back(step)
    }

    fn take_back(&mut self, changes: Vec<Change>) -> Stored<Vec<Change>> {
        self.apply(changes.into_iter().rev().map(Change::inverse).collect())?;
        // Taking back is not itself a step to take back.
        Ok(std::mem::take(&mut self.journal))
    }

    pub(super) fn apply(&mut self, changes: Vec<Change>) -> Stored {
        for entry in changes.iter().filter_map(Change::entry) {
            self.load(&NameKey::new(entry.pokemon.name()))?;
        }
        self.apply_in_memory(changes).into_iter().try_for_each(|change| self.log(change))
    }

    /// Returns the changes that took effect. One does not where a later command has overtaken it:
    /// undoing a catch reopens its encounter only if no other is open.
    pub(super) fn apply_in_memory(&mut self, changes: Vec<Change>) -> Vec<Change> {
        let alike = |a: &Change, b: &Change| {
            a.action == b.action
                && std::mem::discriminant(&a.item) == std::mem::discriminant(&b.item)
        };
        let mut applied = Vec::with_capacity(changes.len());
        // Removing Pokémon and editing definitions are far cheaper in bulk.
        for run in changes.chunk_by(alike) {
            match (&run[0].item, run[0].action) {
                (Item::Pokemon(_), Action::Delete) => {
                    self.pokedex.remove_entries(run.iter().filter_map(Change::entry));
                    applied.resize(applied.len() + run.len(), true);
                }
                (Item::Definition(..), _) => {
                    self.definitions.rewrite(|log| applied.extend(edit_log(log, run)))
                }
                _ => applied.extend(run.iter().map(|change| self.apply_one(change))),
            }
        }
        changes
            .into_iter()
            .zip(applied)
            .filter_map(|(change, applied)| applied.then_some(change))
            .collect()
    }

    fn apply_one(&mut self, change: &Change) -> bool {
        match (&change.item, change.action) {
            (Item::Pokemon(entry), Action::Insert) => {
                return self.pokedex.insert(
                    NameKey::new(entry.pokemon.name()),
                    entry.id,
                    &entry.pokemon,
                );
            }
            (&Item::Medal(element, tier), Action::Insert)
                if self.medals.tier(element) == Tier::None =>
            {
                self.medals.set(element, tier)
            }
            (&Item::Medal(element, tier), Action::Delete) if self.medals.tier(element) == tier => {
                self.medals.set(element, Tier::None)
            }
            (&Item::Encounter(encounter), Action::Insert) if self.encounter.is_none() => {
                self.encounter = Some(encounter)
            }
            (&Item::Encounter(encounter), Action::Delete) if self.encounter == Some(encounter) => {
                self.encounter = None
            }
            _ => return false,
        }
        true
    }
}

/// Applies a run of insertions, or of deletions, to the log, and says which took effect.
fn edit_log(log: &mut Vec<(u32, Definition)>, run: &[Change]) -> Vec<bool> {
    let (mut inserted, mut deleted) = (Vec::new(), FastSet::new());
    let mut apply = |change: &Change| {
        let Item::Definition(id, definition) = &change.item else { return false };
        let held = log.binary_search_by_key(id, |&(id, _)| id).ok().map(|index| &log[index].1);
        match change.action {
            Action::Insert if held.is_none() => inserted.push((*id, definition.clone())),
            Action::Delete if held == Some(definition) => drop(deleted.insert(*id, ())),
            _ => return false,
        }
        true
    };
    let applied = run.iter().map(&mut apply).collect();
    log.retain(|(id, _)| !deleted.contains_key(id));
    log.append(&mut inserted);
    applied
}
