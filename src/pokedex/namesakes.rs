//! All the Pokémon of one name.

use std::num::NonZeroU32;

use super::EntryId;
use super::row::{Attributes, Packer, Row};
use crate::store::{FastMap, FastSet, OrderedSet, heap};

/// Up to this many, scanning for a duplicate is cheaper than keeping an index.
const MAX_UNINDEXED: usize = 32;

/// The rows form a heap with the best on top.
#[derive(Clone, Debug)]
pub(super) enum Namesakes {
    Few(Vec<Row>),
    Many(Box<IndexedRows>),
}

/// The rows of a name that has too many to scan.
#[derive(Clone, Debug)]
pub(super) struct IndexedRows {
    rows: Vec<Row>,
    /// The attributes of each row, to find a duplicate at once.
    held: FastSet<Attributes>,
    /// For each set of twins, by the attributes of its copy 1.
    copies: FastMap<Attributes, TakenCopies>,
}

/// The copy numbers that some twins have, so that a new twin need not try each from 1 up.
#[derive(Clone, Debug)]
struct TakenCopies {
    /// Every number below this is taken, except perhaps those in `freed`.
    searched: NonZeroU32,
    /// Numbers whose Pokémon were taken out. Some may have been added again since.
    freed: OrderedSet<NonZeroU32>,
}

impl Namesakes {
    pub(super) fn new() -> Self {
        Self::Few(Vec::new())
    }

    /// The best is first; the others are in no useful order.
    pub(super) fn rows(&self) -> &[Row] {
        match self {
            Self::Few(rows) => rows,
            Self::Many(indexed) => &indexed.rows,
        }
    }

    fn rows_mut(&mut self) -> &mut Vec<Row> {
        match self {
            Self::Few(rows) => rows,
            Self::Many(indexed) => &mut indexed.rows,
        }
    }

    /// Adds `row` unless an equal one is there, and says whether it did.
    pub(super) fn insert(&mut self, row: Row, packer: &Packer) -> bool {
        if let Self::Few(rows) = self
            && rows.len() == MAX_UNINDEXED
        {
            *self = Self::Many(IndexedRows::of(std::mem::take(rows)));
        }
        let is_new = match self {
            Self::Few(rows) => rows.iter().all(|held| held.attributes != row.attributes),
            Self::Many(indexed) => indexed.held.insert(row.attributes, ()).is_none(),
        };
        if is_new {
            heap::push(self.rows_mut(), row, |a, b| packer.beats(a, b));
        }
        is_new
    }

    /// Takes out the row at `index` of [`rows`](Self::rows).
    pub(super) fn remove(&mut self, index: usize, packer: &Packer) -> Row {
        let row = heap::remove(self.rows_mut(), index, |a, b| packer.beats(a, b));
        self.remove_from_index(&row);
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
            self.remove_from_index(row);
        }
    }

    /// The lowest copy number that no Pokémon with these other attributes has.
    pub(super) fn free_copy(&mut self, attributes: Attributes) -> NonZeroU32 {
        match self {
            Self::Few(rows) => first_free(NonZeroU32::MIN, |copy| {
                rows.iter().any(|row| row.attributes == attributes.with_copy(copy))
            }),
            Self::Many(indexed) => indexed.free_copy(attributes.with_copy(NonZeroU32::MIN)),
        }
    }

    fn remove_from_index(&mut self, row: &Row) {
        let Self::Many(indexed) = self else { return };
        indexed.held.remove(&row.attributes);
        if let Some(copies) = indexed.copies.get_mut(&row.attributes.with_copy(NonZeroU32::MIN))
            && row.attributes.copy < copies.searched
        {
            copies.freed.insert(row.attributes.copy);
        }
    }
}

impl IndexedRows {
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
