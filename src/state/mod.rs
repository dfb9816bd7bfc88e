//! The collection, the definitions, the medals and the open encounter.
//!
//! Every change goes into a journal. When a command ends the journal is either inverted, if the
//! command failed, or kept as the step that `undo` takes back.

mod backing;
mod change;
mod link;
pub(crate) mod script;

pub(crate) use backing::{Backing, Cause, StorageError, Stored};
pub(crate) use change::{Action, Change, Item};

use crate::catalog::{Definition, Definitions, LAB_KEY_LIMIT, NameKey, Table};
use crate::catch::{Encounter, Medals, Tier};
use crate::pokedex::{Entry, Pokedex};
use crate::pokemon::{Element, Folded, Pokemon};
use crate::store::FastSet;

#[derive(Default)]
pub(crate) struct State {
    pokedex: Pokedex,
    definitions: Definitions,
    medals: Medals,
    encounter: Option<Encounter>,
    /// The changes of the command that is running.
    journal: Vec<Change>,
    /// The changes of the last command that changed the collection; `None` if not yet read.
    last_step: Option<Vec<Change>>,
    link: Option<link::Link>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum StateError {
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[error(
        "the collection has used up its 4,294,967,295 sequence numbers; export it and import it into a new one"
    )]
    OutOfIds,
    #[error("the {} table is full: the limit is {},000 keys", .0.name(), LAB_KEY_LIMIT / 1000)]
    TableFull(Table),
}

/// Reading. With a backing, these are current after [`State::begin`].
impl State {
    #[inline]
    pub(crate) fn definitions(&self) -> &Definitions {
        &self.definitions
    }

    pub(crate) fn medals(&self) -> &Medals {
        &self.medals
    }

    pub(crate) fn encounter(&self) -> Option<Encounter> {
        self.encounter
    }

    /// The whole collection.
    pub(crate) fn pokedex(&mut self) -> Stored<&Pokedex> {
        self.load_all().map(|()| &self.pokedex)
    }

    /// As much of the collection as is in memory.
    pub(crate) fn cached_pokedex(&self) -> &Pokedex {
        &self.pokedex
    }

    #[inline]
    pub(crate) fn count(&mut self, key: &NameKey) -> Stored<usize> {
        self.load(key).map(|()| self.pokedex.count_of(key))
    }

    pub(crate) fn best(&mut self, key: &NameKey) -> Stored<Option<Pokemon>> {
        self.load(key).map(|()| self.pokedex.best_of(key).map(|entry| entry.pokemon))
    }
}

/// Changing.
impl State {
    /// Adds `pokemon`, whose name has `key`, unless an equal one is there. Says whether it did.
    #[inline(always)]
    pub(crate) fn add(&mut self, key: NameKey, pokemon: Pokemon) -> Result<bool, StateError> {
        self.load(&key)?;
        let id = self.pokedex.next_id().ok_or(StateError::OutOfIds)?;
        let is_new = self.pokedex.insert(key, id, &pokemon);
        if is_new {
            self.log(Change::insert(Item::Pokemon(Entry { id, pokemon })))?;
        }
        Ok(is_new)
    }

    /// Adds `pokemon` with the lowest copy number that is free, which it sets.
    pub(crate) fn add_even_a_twin(&mut self, pokemon: &mut Pokemon) -> Result<(), StateError> {
        let key = NameKey::new(pokemon.name());
        self.load(&key)?;
        pokemon.details.copy = self.pokedex.free_copy(&key, pokemon);
        self.add(key, pokemon.clone()).map(drop)
    }

    #[inline]
    pub(crate) fn remove_best(&mut self, key: &NameKey) -> Stored<Option<Pokemon>> {
        self.load(key)?;
        let Some(entry) = self.pokedex.remove_best(key) else { return Ok(None) };
        let pokemon = entry.pokemon.clone();
        self.log(Change::delete(Item::Pokemon(entry))).map(|()| Some(pokemon))
    }

    pub(crate) fn remove_equal(&mut self, pokemon: &Pokemon) -> Stored<Option<Pokemon>> {
        let key = NameKey::new(pokemon.name());
        self.load(&key)?;
        let found = self.pokedex.find_equal(&key, pokemon);
        self.remove_entries(found.clone()).map(|()| found.map(|entry| entry.pokemon))
    }

    pub(crate) fn remove_entries(&mut self, entries: impl IntoIterator<Item = Entry>) -> Stored {
        self.apply(entries.into_iter().map(|entry| Change::delete(Item::Pokemon(entry))).collect())
    }

    pub(crate) fn define(&mut self, definition: Definition) -> Result<(), StateError> {
        if self.definitions.implies(&definition) {
            return Ok(());
        }
        if !self.definitions.has_room_for(&definition) {
            return Err(StateError::TableFull(definition.table));
        }
        let id = self.definitions.next_id();
        self.definitions.push(id, definition.clone());
        Ok(self.log(Change::insert(Item::Definition(id, definition)))?)
    }

    pub(crate) fn forget(&mut self, table: Table, key: &Folded) -> Stored {
        let made =
            self.definitions.log().iter().filter(|(_, made)| made.table == table && made.key() == *key);
        self.apply(made.map(|(id, made)| Change::delete(Item::Definition(*id, made.clone()))).collect())
    }

    pub(crate) fn set_medal(&mut self, element: Element, tier: Tier) -> Stored {
        let item = |tier| (tier != Tier::None).then_some(Item::Medal(element, tier));
        let old = item(self.medals.tier(element));
        self.medals.set(element, tier);
        self.log_replacement(old, item(tier))
    }

    pub(crate) fn set_encounter(&mut self, encounter: Option<Encounter>) -> Stored {
        let old = std::mem::replace(&mut self.encounter, encounter);
        self.log_replacement(old.map(Item::Encounter), encounter.map(Item::Encounter))
    }

    fn log_replacement(&mut self, old: Option<Item>, new: Option<Item>) -> Stored {
        if old == new {
            return Ok(());
        }
        old.map(Change::delete)
            .into_iter()
            .chain(new.map(Change::insert))
            .try_for_each(|change| self.log(change))
    }
}

/// Ending a command, and taking one back.
impl State {
    /// Keeps the running command's changes.
    #[inline]
    pub(crate) fn finish_command(&mut self) {
        if self.journal.iter().any(|change| change.entry().is_some()) {
            std::mem::swap(&mut self.journal, self.last_step.get_or_insert_default());
            self.mark_last_step_unsaved();
        }
        self.journal.clear();
    }

    /// Keeps the running command's changes as part of the last step, so that one `undo` takes back both.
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

    /// Takes back the last command that changed the collection, and returns the changes that did so.
    pub(crate) fn undo(&mut self) -> Stored<Vec<Change>> {
        let step = self.take_last_step()?;
        self.take_back(step)
    }

    fn take_back(&mut self, changes: Vec<Change>) -> Stored<Vec<Change>> {
        self.apply(changes.into_iter().rev().map(Change::inverse).collect())?;
        // Taking back is not itself a step to take back.
        Ok(std::mem::take(&mut self.journal))
    }

    fn apply(&mut self, changes: Vec<Change>) -> Stored {
        for entry in changes.iter().filter_map(Change::entry) {
            self.load(&NameKey::new(entry.pokemon.name()))?;
        }
        self.apply_in_memory(changes).into_iter().try_for_each(|change| self.log(change))
    }

    /// Returns the changes that took effect. One does not where a later command has overtaken it:
    /// undoing a catch reopens its encounter only if no other is open.
    fn apply_in_memory(&mut self, changes: Vec<Change>) -> Vec<Change> {
        let alike = |a: &Change, b: &Change| {
            a.action == b.action && std::mem::discriminant(&a.item) == std::mem::discriminant(&b.item)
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
        changes.into_iter().zip(applied).filter_map(|(change, applied)| applied.then_some(change)).collect()
    }

    fn apply_one(&mut self, change: &Change) -> bool {
        match (&change.item, change.action) {
            (Item::Pokemon(entry), Action::Insert) => {
                return self.pokedex.insert(NameKey::new(entry.pokemon.name()), entry.id, &entry.pokemon);
            }
            (&Item::Medal(element, tier), Action::Insert) if self.medals.tier(element) == Tier::None => {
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
