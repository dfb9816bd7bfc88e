//! Keeping the state in memory equal to the saved file: transactions, and loading on demand.

use super::{Access, Backing, Change, Counters, Item, SaveResult, State};
use crate::game::catalog::NameKey;
use crate::store::FastSet;

pub(super) struct Storage {
    pub(super) backing: Box<dyn Backing>,
    /// What the open transaction allows.
    held: Access,
    /// The names whose Pokémon are in memory, or `None` once all are.
    loaded: Option<FastSet<NameKey>>,
    /// Loading this many names one by one costs about as much as loading all.
    loads_before_all: usize,
    /// Whether the next `begin` must read the file again, even if no other process has changed it.
    is_stale: bool,
    /// The counters as they were last read or written, so that a commit can skip unchanged ones.
    counters: Counters,
    reloads: u64,
}

impl State {
    /// A state that lives in `backing`. Nothing is read until it is needed.
    pub(crate) fn backed_by(backing: Box<dyn Backing>) -> Self {
        let storage = Storage {
            backing,
            held: Access::None,
            loaded: None,
            loads_before_all: 0,
            is_stale: true,
            counters: Counters::default(),
            reloads: 0,
        };
        Self { storage: Some(storage), ..Self::default() }
    }

    pub(crate) fn is_saved(&self) -> bool {
        self.storage.is_some()
    }

    /// What the open transaction allows; `None` outside one, and in memory.
    pub(crate) fn held(&self) -> Access {
        self.storage.as_ref().map_or(Access::None, |storage| storage.held)
    }

    /// Goes up whenever the state may have been changed from outside.
    pub(crate) fn reloads(&self) -> u64 {
        self.storage.as_ref().map_or(0, |storage| storage.reloads)
    }

    /// Starts a transaction that allows `access`, unless one is open. The definitions, the medals
    /// and the encounter are then up to date.
    pub(crate) fn begin(&mut self, access: Access) -> SaveResult {
        if self.storage.as_ref().is_some_and(|storage| storage.held < access) {
            self.begin_anew(access)
        } else {
            Ok(())
        }
    }

    fn begin_anew(&mut self, access: Access) -> SaveResult {
        // Upgrading a read transaction could deadlock with another process, so end it first.
        self.commit()?;
        let Some(storage) = &mut self.storage else { return Ok(()) };
        storage.is_stale |= storage.backing.begin(access)?;
        storage.held = access;
        if !storage.is_stale {
            return Ok(());
        }
        let (settings, counters) = (storage.backing.settings()?, storage.backing.counters()?);
        let last_id = counters.pokemon;
        storage.loaded = (last_id > 0).then(FastSet::new);
        storage.loads_before_all = 32.max(last_id as usize / 4);
        storage.is_stale = false;
        storage.counters = counters;
        storage.reloads += 1;
        if let Some(unseen) = &mut self.unseen {
            unseen.push(self.history.last_number + 1..=counters.step);
        }
        *self = Self {
            storage: self.storage.take(),
            line: std::mem::take(&mut self.line),
            history: std::mem::take(&mut self.history),
            unseen: self.unseen.take(),
            ..Self::default()
        };
        self.pokedex.reserve_ids_through(last_id);
        self.definitions.last_id = counters.definition;
        self.history.last_number = counters.step;
        self.history.close_open_step();
        for item in settings {
            self.apply_in_memory(&Change::insert(item));
        }
        Ok(())
    }

    /// Makes the changes since `begin` durable, and lets other processes in.
    pub(crate) fn commit(&mut self) -> SaveResult {
        let Some(storage) = self.storage.as_mut().filter(|storage| storage.held > Access::None)
        else {
            return Ok(());
        };
        let counters = Counters {
            pokemon: self.pokedex.last_id(),
            definition: self.definitions.last_id,
            step: self.history.last_number,
        };
        if counters != storage.counters {
            storage.backing.write_counters(counters)?;
            storage.counters = counters;
        }
        storage.backing.commit()?;
        storage.held = Access::None;
        Ok(())
    }

    /// Drops the changes since `begin`. Memory is read again at the next `begin`.
    pub(crate) fn abandon(&mut self) {
        if let Some(storage) = &mut self.storage {
            storage.backing.roll_back();
            storage.held = Access::None;
            storage.is_stale = true;
            self.journal.clear();
            self.encounter = None;
        }
    }

    /// A state in memory with all of the saved file that can be read, and what was left out.
    /// `None` if nothing is saved. No transaction may be open.
    pub(crate) fn rescue(&mut self) -> SaveResult<Option<(Self, Vec<String>)>> {
        let Some(storage) = &mut self.storage else { return Ok(None) };
        let (rescued, mut state) = (storage.backing.rescue()?, Self::default());
        for item in rescued.items {
            match item {
                Item::Pokemon(entry) => {
                    state.pokedex.insert_saved(NameKey::new(entry.pokemon.name()), &entry)
                }
                setting => _ = state.apply_in_memory(&Change::insert(setting)),
            }
        }
        Ok(Some((state, rescued.skipped)))
    }

    /// Brings the Pokémon of one name into memory.
    pub(super) fn load(&mut self, key: &NameKey) -> SaveResult {
        let Some(Storage { backing, loaded: Some(loaded), loads_before_all, .. }) =
            &mut self.storage
        else {
            return Ok(());
        };
        if loaded.contains_key(key) {
            return Ok(());
        }
        if loaded.len() >= *loads_before_all {
            return self.load_all();
        }
        let mut entries = Vec::new();
        backing.pokemon(Some(key), &mut |entry| entries.push(entry))?;
        entries.sort_unstable_by_key(|entry| entry.id);
        entries.iter().for_each(|entry| self.pokedex.insert_saved(key.clone(), entry));
        loaded.insert(key.clone(), ());
        Ok(())
    }

    pub(super) fn load_all(&mut self) -> SaveResult {
        let Some(storage) = &mut self.storage else { return Ok(()) };
        let Some(loaded) = storage.loaded.take() else { return Ok(()) };
        storage.backing.pokemon(None, &mut |entry| {
            let key = NameKey::new(entry.pokemon.name());
            if !loaded.contains_key(&key) {
                self.pokedex.insert_saved(key, &entry);
            }
        })
    }

    /// Journals a change that has been made in memory, and writes it to the saved file.
    #[inline(always)]
    pub(super) fn log(&mut self, change: Change) -> SaveResult {
        if let Some(storage) = &mut self.storage {
            storage.backing.write(&change)?;
        }
        self.journal.push(change);
        Ok(())
    }
}
