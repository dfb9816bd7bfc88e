//! Small numbers that stand for larger values.

use std::hash::Hash;

use super::FastMap;

/// Gives each distinct value an id, counting from 0. Ids are never taken back.
#[derive(Clone, Debug)]
pub(crate) struct Interner<T> {
    ids: FastMap<T, u32>,
    values: Vec<T>,
}

impl<T: Clone + Hash + Eq> Interner<T> {
    pub(crate) fn intern(&mut self, value: T) -> u32 {
        *self.ids.get_or_insert_with(value.clone(), || {
            self.values.push(value);
            (self.values.len() - 1) as u32
        })
    }

    pub(crate) fn value(&self, id: u32) -> &T {
        &self.values[id as usize]
    }
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self { ids: FastMap::new(), values: Vec::new() }
    }
}
