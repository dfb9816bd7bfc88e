//! All the Pokémon of one name.

use std::num::NonZeroU32;

use super::EntryId;
use super::row::{Attributes, Packer, Row};
use crate::store::{FastMap, FastSet, OrderedSet, heap};

/// Up to this many, scanning for a duplicate is cheaper than keeping an index.
const FEW: usize = 32;

/// The rows form a heap with the best on top.
#[derive(Clone, Debug)]
pub(super) enum Namesakes {
    Few(Vec<Row>),
    Many(Box<Crowd>),
}

#[derive(Clone, Debug)]
pub(super) struct Crowd {
    rows: Vec<Row>,
    held: FastSet<Attributes>,
    /// By the attributes of copy 1.
    copies: FastMap<Attributes, TakenCopies>,
}

/// Saves a catch from trying every copy number: all below `searched` are taken, but for `freed`.
#[derive(Clone, Debug)]
struct TakenCopies {
    searched: NonZeroU32,
    freed: OrderedSet<NonZeroU32>,
}

impl Namesakes {
    pub(super) fn new() -> Self {
        Self::Few(Vec::new())
    }

    /// The best is first; the others are in no useful order.
    #[inline]
    pub(super) fn rows(&self) -> &[Row] {
        match self {
            Self::Few(rows) => rows,
            Self::Many(crowd) => &crowd.rows,
        }
    }

    #[inline]
    fn rows_mut(&mut self) -> &mut Vec<Row> {
        match self {
            Self::Few(rows) => rows,
            Self::Many(crowd) => &mut crowd.rows,
        }
    }

    /// Adds `row` unless an equal one is there, and says whether it did.
    #[inline]
    pub(super) fn insert(&mut self, row: Row, packer: &Packer) -> bool {
        if let Self::Few(rows) = self
            && rows.len() == FEW
        {
            *self = Self::Many(Crowd::of(std::mem::take(rows)));
        }
        let is_new = match self {
            Self::Few(rows) => rows.iter().all(|held| held.attributes != row.attributes),
            Self::Many(crowd) => crowd.held.insert(row.attributes, ()).is_none(),
        };
        if is_new {
            heap::push(self.rows_mut(), row, |a, b| packer.beats(a, b));
        }
        is_new
    }

    /// Takes out the row at `index` of [`rows`](Self::rows).
    #[inline]
    pub(super) fn remove(&mut self, index: usize, packer: &Packer) -> Row {
        let row = heap::remove(self.rows_mut(), index, |a, b| packer.beats(a, b));
        self.unindex(&row);
        row
    }

    /// Takes out the rows with these ids, which are sorted, in one pass.
    pub(super) fn remove_ids(&mut self, ids: &[EntryId], packer: &Packer) {
        if let [id] = ids {
            // Usually the newest, which is still near the end.
            if let Some(index) = self.rows().iter().rposition(|row| row.id == *id) {
                self.remove(index, packer);
            }
            return;
        }
        let rows = self.rows_mut();
        let removed: Vec<Row> =
            rows.extract_if(.., |row| ids.binary_search(&row.id).is_ok()).collect();
        heap::rebuild(rows, |a, b| packer.beats(a, b));
        for row in &removed {
            self.unindex(row);
        }
    }

    /// The lowest copy number that no Pokémon with these other attributes has.
    pub(super) fn free_copy(&mut self, attributes: Attributes) -> NonZeroU32 {
        match self {
            Self::Few(rows) => first_free(NonZeroU32::MIN, |copy| {
                rows.iter().any(|row| row.attributes == attributes.with_copy(copy))
            }),
            Self::Many(crowd) => crowd.free_copy(attributes.with_copy(NonZeroU32::MIN)),
        }
    }

    #[inline]
    fn unindex(&mut self, row: &Row) {
        let Self::Many(crowd) = self else { return };
        crowd.held.remove(&row.attributes);
        if let Some(copies) = crowd.copies.get_mut(&row.attributes.with_copy(NonZeroU32::MIN))
            && row.attributes.copy < copies.searched
        {
            copies.freed.insert(row.attributes.copy);
        }
    }
}

impl Crowd {
    #[cold]
    fn of(rows: Vec<Row>) -> Box<Self> {
        let held = rows.iter().map(|row| (row.attributes, ())).collect();
        Box::new(Self { rows, held, copies: FastMap::new() })
    }

    fn free_copy(&mut self, first: Attributes) -> NonZeroU32 {
        let is_taken = |copy| self.held.contains_key(&first.with_copy(copy));
        if !is_taken(NonZeroU32::MIN) {
            return NonZeroU32::MIN;
        }
        let unsearched = || TakenCopies { searched: NonZeroU32::MIN, freed: OrderedSet::new() };
        let copies = self.copies.get_or_insert_with(first, unsearched);
        loop {
            let Some(&copy) = copies.freed.iter().next() else { break };
            if !is_taken(copy) {
                return copy;
            }
            copies.freed.remove(&copy);
        }
        copies.searched = first_free(copies.searched, is_taken);
        copies.searched
    }
}

fn first_free(mut copy: NonZeroU32, is_taken: impl Fn(NonZeroU32) -> bool) -> NonZeroU32 {
    while is_taken(copy) {
        copy = copy.saturating_add(1);
    }
    copy
}
