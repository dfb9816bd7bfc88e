//! [`FastMap`], the hash table that the collection and the rest of the crate use in place of std's.

mod census;

use std::borrow::Borrow;
use std::fmt;
use std::hash::{BuildHasher, Hash};

pub(crate) use census::{GroupVisit, Lane};
use foldhash::fast::RandomState;
use prefetch_index::prefetch_index;

use super::group::{self, EMPTY, Group, Lanes, TOMBSTONE, WIDTH};

/// How many slots of each group may be in use, on average, before the table is rebuilt.
const MAX_USED_PER_GROUP: usize = WIDTH * 7 / 8;

/// A hash map built for speed, in safe Rust.
///
/// Slots come in groups of sixteen, and each slot has a one-byte tag taken from its key's hash. A
/// look-up compares a group's sixteen tags at once and reads only the slots whose tag matches, so
/// it usually reads one key on a hit and none on a miss.
///
/// The default hasher is seeded anew for each map, so the order of iteration differs between runs.
///
/// ```
/// use pdx::store::FastMap;
///
/// let mut seen = FastMap::new();
/// for name in ["Zubat", "Onix", "Zubat"] {
///     *seen.get_or_insert_with(name, || 0) += 1;
/// }
/// assert_eq!(seen.get("Zubat"), Some(&2));
/// assert_eq!(seen.remove("Onix"), Some(1));
/// assert_eq!(seen.len(), 1);
/// ```
#[derive(Clone)]
pub struct FastMap<K, V, S = RandomState> {
    /// The slots' tags. The number of groups is 0 or a power of two.
    groups: Vec<Group>,
    slots: Vec<[Option<(K, V)>; WIDTH]>,
    len: usize,
    /// How many more `EMPTY` slots may be taken before a rebuild. That always leaves an eighth of
    /// all slots empty.
    room: usize,
    hasher: S,
}

/// A slot: its group, and its position within the group.
#[derive(Clone, Copy)]
struct SlotPosition {
    group: usize,
    lane: usize,
}

/// The groups that a hash visits: its own, then 1, 2, 3... further on.
///
/// Those triangular steps reach every group of a power-of-two table, and some group always has an
/// `EMPTY` slot (see `room`), so every search ends.
struct Probe {
    group: usize,
    step: usize,
    mask: usize,
}

impl Probe {
    #[inline]
    fn new(hash: u64, groups: usize) -> Self {
        let mask = groups.wrapping_sub(1);
        Self { group: hash as usize & mask, step: 0, mask }
    }

    #[inline]
    fn advance(&mut self) {
        self.step += 1;
        self.group = (self.group + self.step) & self.mask;
    }
}

impl<K, V> FastMap<K, V> {
    /// An empty map. It allocates at the first insert.
    pub fn new() -> Self {
        Self::default()
    }
}

impl<K, V, S> FastMap<K, V, S> {
    /// An empty map that hashes with `hasher`.
    pub fn with_hasher(hasher: S) -> Self {
        Self { groups: Vec::new(), slots: Vec::new(), len: 0, room: 0, hasher }
    }

    /// The number of keys.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no key.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Drops every key and frees the table.
    pub fn clear(&mut self) {
        self.groups = Vec::new();
        self.slots = Vec::new();
        self.len = 0;
        self.room = 0;
    }

    /// The keys and values, in no particular order.
    pub fn iter(&self) -> impl Iterator<Item = (&K, &V)> {
        self.slots.iter().flatten().flatten().map(|(key, value)| (key, value))
    }

    #[inline]
    fn first_free(&self, hash: u64) -> SlotPosition {
        let mut probe = Probe::new(hash, self.groups.len());
        loop {
            if let Some(lane) = self.groups[probe.group].free().next() {
                return SlotPosition { group: probe.group, lane };
            }
            probe.advance();
        }
    }
}

impl<K: Hash + Eq, V, S: BuildHasher> FastMap<K, V, S> {
    /// The value for `key`.
    #[inline]
    pub fn get<Q: Hash + Eq + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        self.find(self.hash_of(key), key).map(|(_, value)| value)
    }

    /// The value for `key`, to change in place.
    #[inline]
    pub fn get_mut<Q: Hash + Eq + ?Sized>(&mut self, key: &Q) -> Option<&mut V>
    where
        K: Borrow<Q>,
    {
        let (place, _) = self.find(self.hash_of(key), key)?;
        self.slots[place.group][place.lane].as_mut().map(|(_, value)| value)
    }

    /// Whether `key` is there.
    #[inline]
    pub fn contains_key<Q: Hash + Eq + ?Sized>(&self, key: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        self.get(key).is_some()
    }

    /// Sets the value for `key`, and returns the one that it replaces.
    #[inline]
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        let hash = self.hash_of(&key);
        if let Some((place, _)) = self.find(hash, &key) {
            let (_, old) = self.slots[place.group][place.lane].as_mut()?;
            return Some(std::mem::replace(old, value));
        }
        let place = self.claim(hash);
        self.slots[place.group][place.lane] = Some((key, value));
        None
    }

    /// The value for `key`, which `make` supplies if the key is new.
    #[inline]
    pub fn get_or_insert_with(&mut self, key: K, make: impl FnOnce() -> V) -> &mut V {
        let hash = self.hash_of(&key);
        if let Some((place, _)) = self.find(hash, &key) {
            let slot = &mut self.slots[place.group][place.lane];
            return &mut slot.as_mut().expect("a found slot holds its entry").1;
        }
        // Made first, so that a panic in `make` leaves no claimed slot without an entry.
        let value = make();
        let place = self.claim(hash);
        &mut self.slots[place.group][place.lane].insert((key, value)).1
    }

    /// Takes `key` out, and returns its value.
    #[inline]
    pub fn remove<Q: Hash + Eq + ?Sized>(&mut self, key: &Q) -> Option<V>
    where
        K: Borrow<Q>,
    {
        let (place, _) = self.find(self.hash_of(key), key)?;
        let group = &mut self.groups[place.group];
        // No search has ever passed a group that still has an empty slot, so it needs no tombstone.
        let reusable = group.has_empty();
        group.0[place.lane] = if reusable { EMPTY } else { TOMBSTONE };
        self.room += usize::from(reusable);
        self.len -= 1;
        self.slots[place.group][place.lane].take().map(|(_, value)| value)
    }

    /// Starts to fetch the slots that `keys` are likely to have or to get.
    #[inline]
    pub(crate) fn prefetch<'a>(&'a self, keys: impl Iterator<Item = &'a K> + Clone) {
        let hashes = keys.map(|key| self.hash_of(key));
        let home = |hash| Probe::new(hash, self.groups.len()).group;
        hashes.clone().for_each(|hash| prefetch_index(&self.groups, home(hash)));
        for hash in hashes {
            if let Some(group) = self.groups.get(home(hash))
                && let Some(lane) = group.matching(group::tag(hash)).next().or(group.free().next())
            {
                // A slot may end in the cache line in which the next one starts.
                prefetch_index(&self.slots[home(hash)], lane);
                prefetch_index(&self.slots[home(hash)], lane + 1);
            }
        }
    }

    #[inline]
    fn hash_of<Q: Hash + ?Sized>(&self, key: &Q) -> u64 {
        self.hasher.hash_one(key)
    }

    // Left to itself the compiler makes this a call, and inserting a name then takes 40% longer.
    #[inline(always)]
    fn find<Q: Eq + ?Sized>(&self, hash: u64, key: &Q) -> Option<(SlotPosition, &V)>
    where
        K: Borrow<Q>,
    {
        let mut probe = Probe::new(hash, self.groups.len());
        loop {
            let group = self.groups.get(probe.group)?;
            for lane in group.matching(group::tag(hash)) {
                if let Some((held, value)) = &self.slots[probe.group][lane]
                    && held.borrow() == key
                {
                    return Some((SlotPosition { group: probe.group, lane }, value));
                }
            }
            if group.has_empty() {
                return None;
            }
            probe.advance();
        }
    }

    /// Marks a free slot as used by `hash`. The caller fills it.
    #[inline]
    fn claim(&mut self, hash: u64) -> SlotPosition {
        if self.room == 0 {
            self.rebuild();
        }
        let place = self.first_free(hash);
        let tag = &mut self.groups[place.group].0[place.lane];
        self.room -= usize::from(*tag == EMPTY);
        *tag = group::tag(hash);
        self.len += 1;
        place
    }

    /// Clears the tombstones, and doubles the table in place unless they took most of the room.
    #[cold]
    fn rebuild(&mut self) {
        let mostly_tombstones = self.len < self.groups.len() * MAX_USED_PER_GROUP / 2;
        let count =
            if mostly_tombstones { self.groups.len() } else { (self.groups.len() * 2).max(1) };
        self.room = count * MAX_USED_PER_GROUP - self.len;
        let old_groups = std::mem::replace(&mut self.groups, vec![Group::UNUSED; count]);
        self.slots.reserve_exact(count - self.slots.len());
        self.slots.resize_with(count, || [const { None }; WIDTH]);

        // Doubling adds one bit to the mask, so a key that was in its home group either stays there
        // or moves to the group at the same place in the new half, which is still empty. Only the
        // keys that had overflowed from their home group need a search.
        let mut overflowed = Vec::new();
        for (index, old) in old_groups.iter().enumerate() {
            let new_half_index = index + old_groups.len();
            // The keys are sorted into bit masks first, because the processor could not predict a
            // branch on each key's hash.
            let (mut moving, mut overflowing) = (Lanes::NONE, Lanes::NONE);
            for lane in old.used() {
                let Some((key, _)) = &self.slots[index][lane] else { continue };
                let home = Probe::new(self.hash_of(key), count).group;
                self.groups[index].0[lane] =
                    std::hint::select_unpredictable(home == index, old.0[lane], EMPTY);
                moving.add_if(lane, home == new_half_index);
                overflowing.add_if(lane, (home != index) & (home != new_half_index));
            }
            for (to, from) in (0..WIDTH).zip(moving) {
                self.groups[new_half_index].0[to] = old.0[from];
                self.slots[new_half_index][to] = self.slots[index][from].take();
            }
            for lane in overflowing {
                overflowed.extend(self.slots[index][lane].take());
            }
        }
        for entry in overflowed {
            let hash = self.hash_of(&entry.0);
            let place = self.first_free(hash);
            self.groups[place.group].0[place.lane] = group::tag(hash);
            self.slots[place.group][place.lane] = Some(entry);
        }
    }
}

impl<K, V, S: Default> Default for FastMap<K, V, S> {
    fn default() -> Self {
        Self::with_hasher(S::default())
    }
}

impl<K: Hash + Eq, V, S: BuildHasher + Default> FromIterator<(K, V)> for FastMap<K, V, S> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let mut map = Self::default();
        for (key, value) in entries {
            map.insert(key, value);
        }
        map
    }
}

impl<K: fmt::Debug, V: fmt::Debug, S> fmt::Debug for FastMap<K, V, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
