//! The user's Pokémon in memory. A hash table leads from each name to its `namesakes`, a heap with
//! the best on top, in which each Pokémon is packed into a `row` of 32 bytes.

mod namesakes;
mod row;
mod scan;

use std::num::NonZeroU32;

use namesakes::Namesakes;
use prefetch_index::prefetch_index;
use row::{PackedRow, Packer};

use crate::game::catalog::{NameKey, Species};
use crate::game::pokemon::{Name, Pokemon};
use crate::store::{FastMap, GroupVisit, ProbeCounts};

/// Counts up as Pokémon are added, so it is also their order. It survives saving.
pub(crate) type EntryId = u32;

/// A Pokémon in a collection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) id: EntryId,
    pub(crate) pokemon: Pokemon,
}

/// A collection of Pokémon, by name.
///
/// Any number may share a name, but no two are equal in every attribute. Names match without regard
/// to case, accents, spaces and punctuation, and all the spellings of a form are one name.
///
/// The **best** of a name has the highest total, then level, then IVs, and then was added first.
/// Adding and removing take time in the logarithm of the number of namesakes.
///
/// ```
/// use pdx::{Pokedex, Pokemon, Type};
///
/// let fire: Type = "fire".parse()?;
/// let charmeleon = Pokemon::new("Charmeleon", fire.into(), [58, 64, 58, 80, 65, 80].into())?;
///
/// let mut pokedex = Pokedex::new();
/// assert!(pokedex.add(&charmeleon));
/// assert!(!pokedex.add(&charmeleon));
/// assert!(pokedex.add(&charmeleon.with_total(411)?));
///
/// assert_eq!(pokedex.count("CHARMELEON"), 2);
/// assert_eq!(pokedex.remove("charmeleon").map(|best| best.total()), Some(411));
/// # Ok::<(), pdx::InvalidPokemon>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Pokedex {
    /// A name is dropped with its last Pokémon, so each has at least one row.
    names: FastMap<NameKey, Namesakes>,
    packer: Packer,
    len: usize,
    last_id: EntryId,
}

impl Pokedex {
    /// An empty collection.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of Pokémon.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no Pokémon.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Adds `pokemon` unless an equal one is there, and says whether it did.
    ///
    /// # Panics
    ///
    /// After `u32::MAX` Pokémon have been added to one collection.
    pub fn add(&mut self, pokemon: &Pokemon) -> bool {
        let id = self.next_id().expect("a Pokedex numbers at most u32::MAX Pokémon");
        self.insert(NameKey::new(pokemon.name()), id, pokemon)
    }

    /// The number of Pokémon called `name`.
    pub fn count(&self, name: &str) -> usize {
        self.count_of(&NameKey::new(name))
    }

    /// The best Pokémon called `name`.
    pub fn best(&self, name: &str) -> Option<Pokemon> {
        self.best_of(&NameKey::new(name)).map(|entry| entry.pokemon)
    }

    /// Takes out the best Pokémon called `name`.
    pub fn remove(&mut self, name: &str) -> Option<Pokemon> {
        self.remove_best(&NameKey::new(name)).map(|entry| entry.pokemon)
    }

    /// Every Pokémon, by name and best first.
    pub fn iter(&self) -> impl Iterator<Item = Pokemon> {
        self.by_name().flatten().map(|entry| entry.pokemon)
    }
}

/// The same operations by key and id, for the rest of the crate.
impl Pokedex {
    pub(crate) fn last_id(&self) -> EntryId {
        self.last_id
    }

    pub(crate) fn next_id(&self) -> Option<EntryId> {
        self.last_id.checked_add(1)
    }

    /// Keeps new ids above `id`, which may belong to a Pokémon that is not loaded.
    pub(crate) fn reserve_ids_through(&mut self, id: EntryId) {
        self.last_id = self.last_id.max(id);
    }

    pub(crate) fn insert(&mut self, key: NameKey, id: EntryId, pokemon: &Pokemon) -> bool {
        let row = self.packer.pack(&key, id, pokemon);
        let is_new = self.names.get_or_insert_with(key, Namesakes::new).insert(row, &self.packer);
        if is_new {
            self.len += 1;
            self.reserve_ids_through(id);
        }
        is_new
    }

    /// Adds `pokemon` with the lowest copy number that makes it new. Returns that number, and how
    /// many Pokémon now have its name.
    pub(crate) fn insert_twin(
        &mut self,
        key: NameKey,
        id: EntryId,
        pokemon: &Pokemon,
    ) -> (NonZeroU32, usize) {
        self.len += 1;
        self.reserve_ids_through(id);
        let mut row = self.packer.pack(&key, id, pokemon);
        let namesakes = self.names.get_or_insert_with(key, Namesakes::new);
        row.attributes.copy = NonZeroU32::MIN;
        if !namesakes.insert(row, &self.packer) {
            row.attributes.copy = namesakes.free_copy(row.attributes);
            namesakes.insert(row, &self.packer);
        }
        (row.attributes.copy, namesakes.len())
    }

    /// Adds an entry from a saved file. Two that were saved under different names may have one name
    /// by now, since the catalog learns spellings, and then a copy number keeps both.
    pub(crate) fn insert_saved(&mut self, key: NameKey, Entry { id, pokemon }: &Entry) {
        if !self.insert(key.clone(), *id, pokemon) {
            self.insert_twin(key, *id, pokemon);
        }
    }

    pub(crate) fn count_of(&self, key: &NameKey) -> usize {
        self.names.get(key).map_or(0, Namesakes::len)
    }

    pub(crate) fn best_of(&self, key: &NameKey) -> Option<Entry> {
        Some(self.packer.unpack(key, self.names.get(key)?.heap().first()?))
    }

    pub(crate) fn remove_best(&mut self, key: &NameKey) -> Option<Entry> {
        let row = self.remove_row(key, |namesakes| namesakes.heap().first().copied())?;
        Some(self.packer.unpack(key, &row))
    }

    /// The entry that is equal to `pokemon` in every attribute.
    pub(crate) fn find_equal(&mut self, key: &NameKey, pokemon: &Pokemon) -> Option<Entry> {
        let attributes = self.packer.attributes(pokemon);
        let row = self.names.get(key)?.find(attributes)?;
        Some(self.packer.unpack(key, &row))
    }

    /// Takes out the entry with this id and these attributes, and says whether it was there.
    pub(crate) fn remove_entry(&mut self, Entry { id, pokemon }: &Entry) -> bool {
        let attributes = self.packer.attributes(pokemon);
        let pick =
            |namesakes: &Namesakes| namesakes.find(attributes).filter(|row| row.identity.id == *id);
        self.remove_row(&NameKey::new(pokemon.name()), pick).is_some()
    }

    /// Each name's entries, best first, with the names in order.
    pub(crate) fn by_name(&self) -> impl Iterator<Item = Vec<Entry>> {
        let mut names: Vec<_> = self.names.iter().collect();
        names.sort_unstable_by_key(|&(key, _)| key);
        names.into_iter().map(|(key, namesakes)| self.best_first(key, namesakes))
    }

    /// The Pokémon of one name, best first.
    pub(crate) fn namesakes(&self, key: &NameKey) -> Vec<Pokemon> {
        self.entries_of(key).into_iter().map(|entry| entry.pokemon).collect()
    }

    /// The entries of one name, best first.
    pub(crate) fn entries_of(&self, key: &NameKey) -> Vec<Entry> {
        self.names.get(key).map_or_else(Vec::new, |namesakes| self.best_first(key, namesakes))
    }

    fn best_first(&self, key: &NameKey, namesakes: &Namesakes) -> Vec<Entry> {
        let mut rows: Vec<PackedRow> = namesakes.rows().collect();
        rows.sort_unstable_by(|a, b| self.packer.beats(b, a).cmp(&self.packer.beats(a, b)));
        rows.iter().map(|row| self.packer.unpack(key, row)).collect()
    }

    /// The number of slots in the table of names.
    pub(crate) fn capacity(&self) -> usize {
        self.names.capacity()
    }

    pub(crate) fn probe_counts(&self) -> ProbeCounts {
        self.names.probe_counts()
    }

    /// The groups of slots that a look-up of `key` visits.
    pub(crate) fn visits(&self, key: &NameKey) -> Vec<GroupVisit> {
        self.names.visits(key)
    }

    /// Every entry, in the order of adding.
    pub(crate) fn in_order(&self) -> impl Iterator<Item = Entry> {
        let rows = self
            .names
            .iter()
            .flat_map(|(key, namesakes)| namesakes.rows().map(move |row| (key, row)));
        let mut rows: Vec<_> = rows.collect();
        rows.sort_unstable_by_key(|(_, row)| row.identity.id);
        rows.into_iter().map(|(key, row)| self.packer.unpack(key, &row))
    }

    /// One spelling of each name, in no particular order.
    pub(crate) fn names(&self) -> impl Iterator<Item = Name> {
        self.names.iter().filter_map(|(key, namesakes)| {
            Some(self.packer.spelling(key, namesakes.heap().first()?))
        })
    }

    /// The catalog's entry behind each name that has one, in no particular order.
    pub(crate) fn species(&self) -> impl Iterator<Item = Species> {
        self.names.iter().filter_map(|(key, namesakes)| {
            Species::with_key(key.folded()).or_else(|| {
                Species::behind(self.packer.spelling(key, namesakes.heap().first()?).as_str())
            })
        })
    }

    /// Starts to fetch the memory that commands on these names will need.
    ///
    /// In a large collection each would otherwise wait for three cache misses in turn: its tags,
    /// its slot and its rows. Taking each step for all the names lets their misses overlap.
    pub(crate) fn prefetch<'a>(&'a self, keys: impl Iterator<Item = &'a NameKey> + Clone) {
        self.names.prefetch(keys.clone());
        for namesakes in keys.filter_map(|key| self.names.get(key)) {
            // Two rows fill a cache line, so every other row is enough. A fixed number of steps,
            // however many rows there are, leaves no branch to mispredict.
            let rows = namesakes.heap();
            for index in [0, 2, 4, 6, 8] {
                prefetch_index(rows, index.min(rows.len()));
            }
        }
    }

    /// Takes out the row that `pick` chooses among one name's.
    fn remove_row(
        &mut self,
        key: &NameKey,
        pick: impl FnOnce(&Namesakes) -> Option<PackedRow>,
    ) -> Option<PackedRow> {
        let namesakes = self.names.get_mut(key)?;
        let row = pick(namesakes)?;
        namesakes.remove(row.attributes, &self.packer);
        self.len -= 1;
        if namesakes.len() == 0 {
            self.names.remove(key);
        }
        Some(row)
    }
}
