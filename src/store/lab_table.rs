//! The hash table of the data-structures lab, whose slots users can see.

use std::fmt;
use std::num::NonZeroUsize;

use super::scheme::Scheme;
use super::slot_table::{DEFAULT_SLOTS, SlotTable};

/// A hash map with [`lab_hash`](super::lab_hash) and quadratic probing, whose slots are
/// predictable.
///
/// Probe *i* is slot `(hash % capacity + i * i) % capacity`. The table doubles, re-inserting in
/// ascending slot order, after an insert leaves it over 75% full. The probes reach only some of
/// the slots, so it also doubles when `capacity` probes find no free one.
///
/// Keys are compared by their bytes.
///
/// ```
/// use pdx::store::LabTable;
///
/// let mut types = LabTable::new();
/// types.insert("Charmander", "fire");
/// types.insert("Squirtle", "water");
/// assert_eq!(types.get("Squirtle"), Some(&"water"));
/// assert_eq!(types.to_string(), "2/31\n  [0:Squirtle->water]\n  [30:Charmander->fire]");
/// ```
#[derive(Clone, Debug)]
pub struct LabTable<K, V>(SlotTable<K, V>);

impl<K, V> LabTable<K, V> {
    /// The number of slots that [`new`](Self::new) starts with.
    pub const DEFAULT_CAPACITY: NonZeroUsize = DEFAULT_SLOTS;

    /// An empty table of 31 slots.
    pub fn new() -> Self {
        Self::with_capacity(Self::DEFAULT_CAPACITY)
    }

    /// An empty table of exactly `slots` slots.
    pub fn with_capacity(slots: NonZeroUsize) -> Self {
        Self(SlotTable::new(slots, Scheme::default()))
    }

    /// The number of keys.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there is no key.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The number of slots.
    pub fn capacity(&self) -> usize {
        self.0.capacity()
    }

    /// Drops every key and keeps the capacity.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// The slot number, key and value of each used slot, in ascending order.
    pub fn iter(&self) -> impl Iterator<Item = (usize, &K, &V)> {
        self.0.iter()
    }

    /// What slot `index` holds.
    pub fn slot(&self, index: usize) -> Option<(&K, &V)> {
        self.0.slot(index)
    }
}

impl<K: AsRef<[u8]>, V> LabTable<K, V> {
    /// The value for `key`. A look-up never adds a key.
    pub fn get(&self, key: impl AsRef<[u8]>) -> Option<&V> {
        self.0.get(key)
    }

    /// The value for `key`, to change in place.
    pub fn get_mut(&mut self, key: impl AsRef<[u8]>) -> Option<&mut V> {
        self.0.get_mut(key)
    }

    /// 1 if `key` is there, or else 0.
    pub fn count(&self, key: impl AsRef<[u8]>) -> usize {
        usize::from(self.get(key).is_some())
    }

    /// Sets the value for `key`, and returns the one that it replaces.
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        self.0.insert(key, value).expect("a table that doubles has room").replaced
    }

    /// The value for `key`, which `make` supplies if the key is new.
    pub fn get_or_insert_with(&mut self, key: K, make: impl FnOnce() -> V) -> &mut V {
        let bytes = key.as_ref().to_vec();
        if self.count(&bytes) == 0 {
            self.insert(key, make());
        }
        self.get_mut(bytes).expect("the key was there or has just been added")
    }

    /// Takes `key` out, and returns its value.
    ///
    /// The other keys are re-inserted in ascending slot order, so that no probe stops early at the
    /// gap and no tombstone shows. That takes time in proportion to the capacity.
    pub fn remove(&mut self, key: impl AsRef<[u8]>) -> Option<V> {
        self.0.remove(key)
    }

    /// The slots that a look-up of `key` visits, ending with the key's own or a free one.
    pub fn probes(&self, key: impl AsRef<[u8]>) -> Vec<usize> {
        self.0.probes(key)
    }
}

impl<K, V> Default for LabTable<K, V> {
    fn default() -> Self {
        Self::new()
    }
}

/// The load as `2/31`, then a line such as `  [0:Squirtle->water]` for each used slot.
impl<K: fmt::Display, V: fmt::Display> fmt::Display for LabTable<K, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
