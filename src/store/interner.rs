//! Small numbers that stand for larger values.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::RandomState;

use super::FastMap;

/// Gives each distinct value an id, counting from 0. Ids are never taken back.
#[derive(Clone, Debug)]
pub(crate) struct Interner<T, S = RandomState> {
    /// By fingerprint and not by value, so that each value is stored once and the table is small.
    /// A value whose fingerprint is another's takes the next free one.
    ids: FastMap<u32, u32>,
    values: Vec<T>,
    hasher: S,
}

impl<T: Hash + Eq, S: BuildHasher> Interner<T, S> {
    pub(crate) fn intern(&mut self, value: T) -> u32 {
        let mut fingerprint = self.hasher.hash_one(&value) as u32;
        loop {
            let id = *self.ids.get_or_insert_with(fingerprint, || self.values.len() as u32);
            match self.values.get(id as usize) {
                Some(held) if *held == value => return id,
                Some(_) => fingerprint = fingerprint.wrapping_add(1),
                None => {
                    self.values.push(value);
                    return id;
                }
            }
        }
    }

    pub(crate) fn value(&self, id: u32) -> &T {
        &self.values[id as usize]
    }
}

impl<T, S: Default> Default for Interner<T, S> {
    fn default() -> Self {
        Self { ids: FastMap::new(), values: Vec::new(), hasher: S::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::one_hash::OneHash;

    #[test]
    fn values_with_one_fingerprint_keep_their_own_ids() {
        let mut interner = Interner::<&str, OneHash>::default();
        let ids = ["Zubat", "Onix", "Zubat", "Mew", "Onix", "Mew"].map(|it| interner.intern(it));
        assert_eq!(ids, [0, 1, 0, 2, 1, 2]);
        assert_eq!([0, 1, 2].map(|id| *interner.value(id)), ["Zubat", "Onix", "Mew"]);
    }
}
