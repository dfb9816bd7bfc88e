//! Reading a [`FastMap`]'s layout, to show it.

use std::hash::{BuildHasher, Hash};

use super::{FastMap, Probe};
use crate::store::group::{self, EMPTY, TOMBSTONE, WIDTH};
use crate::store::probe_counts::ProbeCounts;

/// One probe, which looks at a whole group.
pub(crate) struct GroupVisit {
    pub(crate) group: usize,
    pub(crate) lanes: [Lane; WIDTH],
}

/// A slot, as the search for one key sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lane {
    Empty,
    Tombstone,
    OtherTag,
    /// Another key, which its tag does not tell apart.
    SameTag,
    Key,
}

impl<K: Hash + Eq, V, S: BuildHasher> FastMap<K, V, S> {
    pub(crate) fn capacity(&self) -> usize {
        self.groups.len() * WIDTH
    }

    /// How many groups the look-up of each key visits.
    pub(crate) fn probe_counts(&self) -> ProbeCounts {
        let probes_to = |group: usize, key: &K| {
            let mut probe = Probe::new(self.hash_of(key), self.groups.len());
            while probe.group != group {
                probe.advance();
            }
            probe.step + 1
        };
        let groups = self.slots.iter().enumerate();
        groups
            .flat_map(|(group, slots)| slots.iter().flatten().map(move |(key, _)| (group, key)))
            .map(|(group, key)| probes_to(group, key))
            .collect()
    }

    /// The groups that a look-up of `key` visits.
    pub(crate) fn visits(&self, key: &K) -> Vec<GroupVisit> {
        let hash = self.hash_of(key);
        let mut probe = Probe::new(hash, self.groups.len());
        let mut visits = Vec::new();
        while let Some(tags) = self.groups.get(probe.group) {
            let slots = &self.slots[probe.group];
            let lanes = std::array::from_fn(|lane| match tags.0[lane] {
                EMPTY => Lane::Empty,
                TOMBSTONE => Lane::Tombstone,
                tag if tag != group::tag(hash) => Lane::OtherTag,
                _ if slots[lane].as_ref().is_some_and(|(held, _)| held == key) => Lane::Key,
                _ => Lane::SameTag,
            });
            visits.push(GroupVisit { group: probe.group, lanes });
            if lanes.contains(&Lane::Key) || tags.has_empty() {
                break;
            }
            probe.advance();
        }
        visits
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::one_hash::OneHash;

    #[test]
    fn keys_with_one_hash_fill_group_after_group() {
        let map: FastMap<u8, (), OneHash> = (0..40).map(|key| (key, ())).collect();
        assert_eq!(map.probe_counts().iter().collect::<Vec<_>>(), [(1, 16), (2, 16), (3, 8)]);
        assert_eq!((0..40).map(|key| map.visits(&key).len()).sum::<usize>(), 16 + 32 + 24);
        let miss: Vec<usize> = map.visits(&40).iter().map(|visit| visit.group).collect();
        assert_eq!((map.capacity(), miss), (64, vec![0, 1, 3]));
    }
}
