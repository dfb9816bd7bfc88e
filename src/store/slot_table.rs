//! A hash table with a choice of hash, probing and growth, which reports what it does.

use std::fmt;
use std::num::NonZeroUsize;

use super::scheme::{Growing, Scheme};

/// The capacity that the lab starts with.
pub(crate) const DEFAULT_SLOTS: NonZeroUsize = NonZeroUsize::new(31).unwrap();

/// An open-addressed table whose every slot follows from its [`Scheme`]. Keys are compared by their
/// bytes.
///
/// Unless the scheme forbids it, the table grows after an insert leaves it over 75% full, and when
/// `capacity` probes find no free slot. Growing re-inserts the keys in ascending slot order.
#[derive(Clone, Debug)]
pub(crate) struct SlotTable<K, V> {
    slots: Vec<Option<(K, V)>>,
    len: usize,
    scheme: Scheme,
}

/// What an insert did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Insertion<V> {
    pub(crate) growths: Vec<Growth>,
    /// Where the key is now, after any growth.
    pub(crate) slot: usize,
    pub(crate) replaced: Option<V>,
}

/// One change of capacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Growth {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) cause: GrowthCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GrowthCause {
    /// The table was over 75% full.
    Load,
    /// Some key's probes reached no free slot.
    NoFreeProbe,
}

/// Why a table that never grows refused a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum InsertError {
    #[error("the table is full ({capacity}/{capacity}) and never grows")]
    Full { capacity: usize },
    #[error("the key's probes reach no free slot ({len}/{capacity}), and the table never grows")]
    OutOfReach { len: usize, capacity: usize },
}

impl<K, V> SlotTable<K, V> {
    pub(crate) fn new(slots: NonZeroUsize, scheme: Scheme) -> Self {
        Self { slots: empty_slots(slots.get()), len: 0, scheme }
    }

    pub(crate) fn scheme(&self) -> Scheme {
        self.scheme
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn capacity(&self) -> usize {
        self.slots.len()
    }

    /// Drops every key and keeps the capacity.
    pub(crate) fn clear(&mut self) {
        self.slots.fill_with(|| None);
        self.len = 0;
    }

    /// The slot number, key and value of each used slot, in ascending order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (usize, &K, &V)> {
        (0..self.capacity())
            .filter_map(|index| self.slot(index).map(|(key, value)| (index, key, value)))
    }

    pub(crate) fn slot(&self, index: usize) -> Option<(&K, &V)> {
        self.slots.get(index)?.as_ref().map(|(key, value)| (key, value))
    }

    /// The slot at which the probes for `key` start.
    pub(crate) fn home(&self, key: impl AsRef<[u8]>) -> usize {
        (self.scheme.hash.of(key.as_ref()) % self.capacity() as u64) as usize
    }

    fn probe_sequence(&self, key: &[u8]) -> impl Iterator<Item = usize> + use<K, V> {
        self.scheme.probe.sequence(self.home(key), self.capacity())
    }
}

impl<K: AsRef<[u8]>, V> SlotTable<K, V> {
    pub(crate) fn get(&self, key: impl AsRef<[u8]>) -> Option<&V> {
        self.slot(self.search(key.as_ref())?).map(|(_, value)| value)
    }

    pub(crate) fn get_mut(&mut self, key: impl AsRef<[u8]>) -> Option<&mut V> {
        let index = self.search(key.as_ref())?;
        self.slots[index].as_mut().map(|(_, value)| value)
    }

    /// Sets the value for `key`. A refusal changes nothing.
    pub(crate) fn insert(&mut self, key: K, value: V) -> Result<Insertion<V>, InsertError> {
        let bytes = key.as_ref().to_vec();
        let mut growths = Vec::new();
        let mut replaced = None;
        if let Some(old) = self.get_mut(&bytes) {
            replaced = Some(std::mem::replace(old, value));
        } else {
            self.place(key, value, &mut growths)?;
            self.len += 1;
            if self.len * 4 > self.capacity() * 3 && self.scheme.grow != Growing::Never {
                self.grow(GrowthCause::Load, &mut growths)?;
            }
        }
        let slot = self.search(&bytes).expect("the key was there or has just been placed");
        Ok(Insertion { growths, slot, replaced })
    }

    /// Takes `key` out, and returns its value.
    ///
    /// The other keys are re-inserted in ascending slot order, so that no probe stops early at the
    /// gap and no tombstone shows. That may leave a key with no free probe, so a table that never
    /// grows uses its placing order, in which no key lands further from home than it was.
    pub(crate) fn remove(&mut self, key: impl AsRef<[u8]>) -> Option<V> {
        let index = self.search(key.as_ref())?;
        let (_, value) = self.slots[index].take()?;
        self.len -= 1;
        if self.scheme.grow == Growing::Never {
            let order = self.placing_order();
            let keys: Vec<_> = order.iter().filter_map(|&slot| self.slots[slot].take()).collect();
            for (key, value) in keys {
                self.place(key, value, &mut Vec::new()).expect("its old slot is still free");
            }
        } else {
            self.reinsert(self.capacity(), &mut Vec::new()).expect("a table that grows has room");
        }
        Some(value)
    }

    /// The slots that a look-up of `key` visits, ending with the key's own or a free one if it
    /// reaches either.
    pub(crate) fn probes(&self, key: impl AsRef<[u8]>) -> Vec<usize> {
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

    /// The used slots, in an order in which inserting their keys into an empty table of this
    /// capacity gives each the same slot again.
    pub(crate) fn placing_order(&self) -> Vec<usize> {
        let (mut is_added, mut order) = (vec![false; self.capacity()], Vec::new());
        for slot in 0..self.capacity() {
            self.add_after_obstacles(slot, &mut is_added, &mut order);
        }
        order
    }

    fn ends_search(&self, index: usize, key: &[u8]) -> bool {
        self.slot(index).is_none_or(|(held, _)| held.as_ref() == key)
    }

    /// The slot that holds `key` or would take it.
    pub(crate) fn search(&self, key: &[u8]) -> Option<usize> {
        self.probe_sequence(key).find(|&index| self.ends_search(index, key))
    }

    fn place(&mut self, key: K, value: V, growths: &mut Vec<Growth>) -> Result<(), InsertError> {
        // This loop ends: the first sqrt(capacity) probes are all different slots, so in a large
        // enough table they outnumber the keys.
        loop {
            if let Some(index) = self.search(key.as_ref()) {
                self.slots[index] = Some((key, value));
                return Ok(());
            }
            self.grow(GrowthCause::NoFreeProbe, growths)?;
        }
    }

    fn grow(&mut self, cause: GrowthCause, growths: &mut Vec<Growth>) -> Result<(), InsertError> {
        let (len, capacity) = (self.len, self.capacity());
        let to = self.scheme.grow.after(capacity).ok_or(if len == capacity {
            InsertError::Full { capacity }
        } else {
            InsertError::OutOfReach { len, capacity }
        })?;
        growths.push(Growth { from: capacity, to, cause });
        self.reinsert(to, growths)
    }

    fn reinsert(&mut self, capacity: usize, growths: &mut Vec<Growth>) -> Result<(), InsertError> {
        let old = std::mem::replace(&mut self.slots, empty_slots(capacity));
        old.into_iter().flatten().try_for_each(|(key, value)| self.place(key, value, growths))
    }

    /// Adds `slot` to `order`, after the slots that its key had to pass.
    fn add_after_obstacles(&self, slot: usize, is_added: &mut [bool], order: &mut Vec<usize>) {
        if let Some((key, _)) = self.slot(slot)
            && !std::mem::replace(&mut is_added[slot], true)
        {
            for passed in self.probe_sequence(key.as_ref()).take_while(|&index| index != slot) {
                self.add_after_obstacles(passed, is_added, order);
            }
            order.push(slot);
        }
    }
}

fn empty_slots<T>(count: usize) -> Vec<Option<T>> {
    std::iter::repeat_with(|| None).take(count).collect()
}

/// The load as `2/31`, then a line such as `  [0:Squirtle->water]` for each used slot.
impl<K: fmt::Display, V: fmt::Display> fmt::Display for SlotTable<K, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.len, self.capacity())?;
        self.iter().try_for_each(|(index, key, value)| write!(f, "\n  [{index}:{key}->{value}]"))
    }
}
