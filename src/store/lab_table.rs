//! The hash table of the data-structures lab, whose slots users can see.

use std::fmt;
use std::num::NonZeroUsize;

/// The lab's hash: `h = h * 3 + byte`, in wrapping 64 bits.
///
/// It is easy to work out by hand and collides readily, which suits a lesson and nothing else.
///
/// ```
/// assert_eq!(pdx::store::lab_hash("fire"), 4142);
/// ```
pub fn lab_hash(key: impl AsRef<[u8]>) -> u64 {
    key.as_ref().iter().fold(0, |hash: u64, &byte| hash.wrapping_mul(3).wrapping_add(byte.into()))
}

/// A hash map with [`lab_hash`] and quadratic probing, whose every slot is predictable.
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
pub struct LabTable<K, V> {
    slots: Vec<Option<(K, V)>>,
    len: usize,
}

impl<K, V> LabTable<K, V> {
    /// The number of slots that [`new`](Self::new) starts with.
    pub const DEFAULT_CAPACITY: NonZeroUsize = NonZeroUsize::new(31).unwrap();

    /// An empty table of 31 slots.
    pub fn new() -> Self {
        Self::with_capacity(Self::DEFAULT_CAPACITY)
    }

    /// An empty table of exactly `slots` slots.
    pub fn with_capacity(slots: NonZeroUsize) -> Self {
        Self { slots: empty_slots(slots.get()), len: 0 }
    }

    /// The number of keys.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no key.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The number of slots.
    pub fn capacity(&self) -> usize {
        self.slots.len()
    }

    /// Drops every key and keeps the capacity.
    pub fn clear(&mut self) {
        self.slots.fill_with(|| None);
        self.len = 0;
    }

    /// The slot number, key and value of each used slot, in ascending order.
    pub fn iter(&self) -> impl Iterator<Item = (usize, &K, &V)> {
        (0..self.capacity())
            .filter_map(|index| self.slot(index).map(|(key, value)| (index, key, value)))
    }

    /// What slot `index` holds.
    pub fn slot(&self, index: usize) -> Option<(&K, &V)> {
        self.slots.get(index)?.as_ref().map(|(key, value)| (key, value))
    }

    fn probe_sequence(&self, key: &[u8]) -> impl Iterator<Item = usize> + use<K, V> {
        let capacity = self.capacity();
        let home = (lab_hash(key) % capacity as u64) as usize;
        // Squares differ by the odd numbers; adding those avoids an overflow in `i * i`.
        (0..capacity).scan(home, move |slot, i| {
            Some(std::mem::replace(slot, (*slot + 2 * i + 1) % capacity))
        })
    }
}

impl<K: AsRef<[u8]>, V> LabTable<K, V> {
    /// The value for `key`. A look-up never adds a key.
    pub fn get(&self, key: impl AsRef<[u8]>) -> Option<&V> {
        self.slot(self.search(key.as_ref())?).map(|(_, value)| value)
    }

    /// The value for `key`, to change in place.
    pub fn get_mut(&mut self, key: impl AsRef<[u8]>) -> Option<&mut V> {
        let index = self.search(key.as_ref())?;
        self.slots[index].as_mut().map(|(_, value)| value)
    }

    /// 1 if `key` is there, or else 0.
    pub fn count(&self, key: impl AsRef<[u8]>) -> usize {
        usize::from(self.get(key).is_some())
    }

    /// Sets the value for `key`, and returns the one that it replaces.
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        if let Some(old) = self.get_mut(&key) {
            return Some(std::mem::replace(old, value));
        }
        self.add(key, value);
        None
    }

    /// The value for `key`, which `make` supplies if the key is new.
    pub fn get_or_insert_with(&mut self, key: K, make: impl FnOnce() -> V) -> &mut V {
        let bytes = key.as_ref().to_vec();
        if self.count(&bytes) == 0 {
            self.add(key, make());
        }
        self.get_mut(bytes).expect("the key was there or has just been added")
    }

    /// Takes `key` out, and returns its value.
    ///
    /// The other keys are re-inserted in ascending slot order, so that no probe stops early at the
    /// gap and no tombstone shows. That takes time in proportion to the capacity.
    pub fn remove(&mut self, key: impl AsRef<[u8]>) -> Option<V> {
        let index = self.search(key.as_ref())?;
        let (_, value) = self.slots[index].take()?;
        self.len -= 1;
        self.reinsert(self.capacity());
        Some(value)
    }

    /// The slots that a look-up of `key` visits, ending with the key's own or a free one.
    pub fn probes(&self, key: impl AsRef<[u8]>) -> Vec<usize> {
        let key = key.as_ref();
        let mut visited = Vec::new();
        for index in self.probe_sequence(key) {
            visited.push(index);
            if self.ends_search(index, key) {
                break;
            }
        }
        visited
    }

    fn ends_search(&self, index: usize, key: &[u8]) -> bool {
        self.slot(index).is_none_or(|(held, _)| held.as_ref() == key)
    }

    /// The slot that holds `key` or would take it.
    fn search(&self, key: &[u8]) -> Option<usize> {
        self.probe_sequence(key).find(|&index| self.ends_search(index, key))
    }

    fn add(&mut self, key: K, value: V) {
        self.place(key, value);
        self.len += 1;
        if self.len * 4 > self.capacity() * 3 {
            self.reinsert(self.capacity() * 2);
        }
    }

    fn place(&mut self, key: K, value: V) {
        // This loop ends: the first sqrt(capacity) probes are all different slots, so in a large
        // enough table they outnumber the keys.
        loop {
            if let Some(index) = self.search(key.as_ref()) {
                self.slots[index] = Some((key, value));
                return;
            }
            self.reinsert(self.capacity() * 2);
        }
    }

    fn reinsert(&mut self, capacity: usize) {
        let old = std::mem::replace(&mut self.slots, empty_slots(capacity));
        for (key, value) in old.into_iter().flatten() {
            self.place(key, value);
        }
    }
}

fn empty_slots<T>(count: usize) -> Vec<Option<T>> {
    std::iter::repeat_with(|| None).take(count).collect()
}

impl<K, V> Default for LabTable<K, V> {
    fn default() -> Self {
        Self::new()
    }
}

/// The load as `2/31`, then a line such as `  [0:Squirtle->water]` for each used slot.
impl<K: fmt::Display, V: fmt::Display> fmt::Display for LabTable<K, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.len, self.capacity())?;
        self.iter().try_for_each(|(index, key, value)| write!(f, "\n  [{index}:{key}->{value}]"))
    }
}
