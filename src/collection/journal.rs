//! The journal holds the running command's changes, until they are kept or rolled back.

use super::change::{self, Action, Change, Item};
use super::{SaveResult, State};
use crate::game::catalog::NameKey;
use crate::game::rules::catch::Tier;

/// A step keeps this much of its line.
const MAX_LINE_BYTES: usize = 200;

impl State {
    /// Remembers the running line, which names the step that its changes will become.
    #[inline]
    pub(crate) fn start_line(&mut self, line: &str) {
        line[..line.floor_char_boundary(MAX_LINE_BYTES)].clone_into(&mut self.line);
    }

    /// Keeps the running command's changes. They are a step unless they touch only the encounter.
    #[inline]
    pub(crate) fn finish_command(&mut self) -> SaveResult {
        if self.journal.iter().all(|change| matches!(change.item, Item::Encounter(_))) {
            self.journal.clear();
            return Ok(());
        }
        let (line, mut changes) =
            (std::mem::take(&mut self.line), std::mem::take(&mut self.journal));
        let kept = self.keep_step(&line, &mut changes);
        (self.line, self.journal) = (line, changes);
        kept
    }

    /// Takes back the running command's changes.
    pub(crate) fn revert_command(&mut self) -> SaveResult {
        let changes = std::mem::take(&mut self.journal);
        self.apply(change::inverse(changes))?;
        self.journal.clear();
        Ok(())
    }

    /// Applies and journals `changes`, skipping any that no longer fits the state.
    pub(super) fn apply(&mut self, changes: impl IntoIterator<Item = Change>) -> SaveResult {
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
