//! The user's data: Pokémon, definitions, medals and the open encounter. Commands read and change
//! it through [`State`], whether it lives only in memory or in a saved file.
//!
//! Each [`Change`] that a command makes goes into a `journal`. If the command fails, the journal is
//! inverted; otherwise it becomes a `step` of the `history`, for `undo`. `storage` writes the same
//! changes to the saved file, and loads Pokémon from it on demand.

pub(crate) mod attribute;
mod backing;
mod change;
mod history;
mod journal;
mod made_up;
mod memory_log;
pub(crate) mod pokedex;
mod scans;
mod step;
mod storage;
mod undo;

pub(crate) use backing::{
    Access, Backing, Counters, Rescued, SaveError, SaveErrorKind, SaveResult, StepLog,
};
pub(crate) use change::{Action, Change, Item, ItemKey, inverse};
pub(crate) use made_up::{MadeUp, MadeUpError};
use scans::EarlierScans;
pub(crate) use step::{STEPS_KEPT, Stack, Step, StepEffect, StepNumber, StepSummary, Undoing};
pub(crate) use undo::Redone;

use crate::collection::pokedex::{Entry, Pokedex};
use crate::game::catalog::{Definition, DefinitionKind, Definitions, LAB_KEY_LIMIT, NameKey};
use crate::game::pokemon::{Element, Folded, Pokemon};
use crate::game::rules::catch::{Encounter, Medals, Tier};

#[derive(Default)]
pub(crate) struct State {
    pokedex: Pokedex,
    definitions: Definitions,
    medals: Medals,
    encounter: Option<Encounter>,
    /// The changes of the command that is running.
    journal: Vec<Change>,
    /// The line that is running.
    line: String,
    history: history::History,
    /// The numbers of the steps that other processes have made since `mark_steps_seen`.
    unseen: Option<Vec<std::ops::RangeInclusive<StepNumber>>>,
    storage: Option<storage::Storage>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum StateError {
    #[error(transparent)]
    Save(#[from] SaveError),
    #[error(
        "the collection has used up its 4,294,967,295 sequence numbers; \
         export it and import it into a new one"
    )]
    OutOfIds,
    #[error("the {} table is full: the limit is {},000 keys", .0.name(), LAB_KEY_LIMIT / 1000)]
    TableFull(DefinitionKind),
}

impl State {
    /// A state in memory that has only these definitions.
    pub(crate) fn defining(definitions: Definitions) -> Self {
        Self { definitions, ..Self::default() }
    }
}

/// Reading. With a saved file, call [`State::begin`] first, or the answers may be out of date.
impl State {
    pub(crate) fn definitions(&self) -> &Definitions {
        &self.definitions
    }

    pub(crate) fn medals(&self) -> &Medals {
        &self.medals
    }

    pub(crate) fn encounter(&self) -> Option<Encounter> {
        self.encounter.clone()
    }

    /// The whole collection.
    pub(crate) fn pokedex(&mut self) -> SaveResult<&Pokedex> {
        self.load_all().map(|()| &self.pokedex)
    }

    /// As much of the collection as is in memory.
    pub(crate) fn cached_pokedex(&self) -> &Pokedex {
        &self.pokedex
    }

    pub(crate) fn count(&mut self, key: &NameKey) -> SaveResult<usize> {
        self.load(key).map(|()| self.pokedex.count_of(key))
    }

    pub(crate) fn best(&mut self, key: &NameKey) -> SaveResult<Option<Pokemon>> {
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

    /// Whether a script is adding a `scan` that the collection had before the script began. Running
    /// a backup would otherwise duplicate each Pokémon whose details have been updated since.
    pub(crate) fn holds_scan_of_script(
        &mut self,
        key: &NameKey,
        scan: &Pokemon,
    ) -> SaveResult<bool> {
        if !self.history.is_in_group() {
            return Ok(false);
        }
        self.load(key)?;
        let last_id = self.pokedex.last_id();
        let earlier =
            self.history.earlier_scans.get_or_insert_with(|| EarlierScans::up_to(last_id));
        Ok(earlier.may_be_any() && earlier.pair(scan, self.pokedex.entries_of(key)))
    }

    /// Adds `pokemon` with the lowest copy number that is free, which it sets. Returns how many
    /// Pokémon now have its name.
    pub(crate) fn add_even_a_twin(&mut self, pokemon: &mut Pokemon) -> Result<usize, StateError> {
        let key = NameKey::new(pokemon.name());
        self.load(&key)?;
        let id = self.pokedex.next_id().ok_or(StateError::OutOfIds)?;
        let (copy, namesakes) = self.pokedex.insert_twin(key, id, pokemon);
        pokemon.details.copy = copy;
        self.log(Change::insert(Item::Pokemon(Entry { id, pokemon: pokemon.clone() })))?;
        Ok(namesakes)
    }

    pub(crate) fn remove_best(&mut self, key: &NameKey) -> SaveResult<Option<Pokemon>> {
        self.load(key)?;
        let Some(entry) = self.pokedex.remove_best(key) else { return Ok(None) };
        let pokemon = entry.pokemon.clone();
        self.log(Change::delete(Item::Pokemon(entry))).map(|()| Some(pokemon))
    }

    pub(crate) fn remove_equal(&mut self, pokemon: &Pokemon) -> SaveResult<Option<Pokemon>> {
        let key = NameKey::new(pokemon.name());
        self.load(&key)?;
        let found = self.pokedex.find_equal(&key, pokemon);
        self.remove_entries(found.clone()).map(|()| found.map(|entry| entry.pokemon))
    }

    pub(crate) fn remove_entries(
        &mut self,
        entries: impl IntoIterator<Item = Entry>,
    ) -> SaveResult {
        self.apply(entries.into_iter().map(|entry| Change::delete(Item::Pokemon(entry))))
    }

    pub(crate) fn define(&mut self, definition: Definition) -> Result<(), StateError> {
        if self.definitions.implies(&definition) {
            return Ok(());
        }
        if !self.definitions.has_room_for(&definition) {
            return Err(StateError::TableFull(definition.kind));
        }
        let id = self.definitions.last_id.checked_add(1).ok_or(StateError::OutOfIds)?;
        self.definitions.insert(id, definition.clone());
        Ok(self.log(Change::insert(Item::Definition(id, definition)))?)
    }

    pub(crate) fn forget(&mut self, kind: DefinitionKind, key: &Folded) -> SaveResult {
        let newest_first = self.definitions.of(kind, key).to_vec().into_iter().rev();
        self.apply(newest_first.map(|(id, made)| Change::delete(Item::Definition(id, made))))
    }

    pub(crate) fn set_medal(&mut self, element: Element, tier: Tier) -> SaveResult {
        let item = |tier| (tier != Tier::None).then_some(Item::Medal(element, tier));
        let old = item(self.medals.tier(element));
        self.medals.set(element, tier);
        self.log_replacement(old, item(tier))
    }

    pub(crate) fn set_encounter(&mut self, encounter: Option<Encounter>) -> SaveResult {
        let old = std::mem::replace(&mut self.encounter, encounter.clone());
        self.log_replacement(old.map(Item::Encounter), encounter.map(Item::Encounter))
    }

    fn log_replacement(&mut self, old: Option<Item>, new: Option<Item>) -> SaveResult {
        if old == new {
            return Ok(());
        }
        old.map_or(Ok(()), |old| self.log(Change::delete(old)))?;
        new.map_or(Ok(()), |new| self.log(Change::insert(new)))
    }
}
