//! All the Pokémon of one name.

use std::num::NonZeroU32;

use super::row::{Attributes, Identity, PackedRow, Packer};
use crate::store::{FastMap, heap};

/// Up to this many, scanning for a row is cheaper than keeping an index.
const MAX_UNINDEXED: usize = 32;

/// The rows form a heap with the best on top.
#[derive(Clone, Debug)]
pub(super) enum Namesakes {
    Few(Vec<PackedRow>),
    Many(Box<IndexedRows>),
}

/// The rows of a name that has too many to scan.
#[derive(Clone, Debug)]
pub(super) struct IndexedRows {
    /// Deletion is lazy, since finding a row here would take a scan: a removed row stays until it
    /// reaches the top or removed rows are the majority. The top row is never a removed one.
    heap: Vec<PackedRow>,
    /// The rows that have not been removed.
    held: FastMap<Attributes, Identity>,
    /// The copy numbers of each set of identical Pokémon, under the attributes of its copy 1.
    copies: FastMap<Attributes, TakenCopies>,
}

/// The copy numbers that some twins have, so that a new twin need not try each from 1 up.
#[derive(Clone, Debug)]
struct TakenCopies {
    /// Every number below this is taken, except perhaps those in `freed`.
    searched: NonZeroU32,
    /// A heap of the numbers whose Pokémon were taken out, lowest on top. Some may have been added
    /// again since.
    freed: Vec<NonZeroU32>,
}

impl Namesakes {
    pub(super) fn new() -> Self {
        Self::Few(Vec::new())
    }

    pub(super) fn len(&self) -> usize {
        match self {
            Self::Few(rows) => rows.len(),
            Self::Many(indexed) => indexed.held.len(),
        }
    }

    /// The heap, whose first row is the best. It may also hold rows that have been removed.
    pub(super) fn heap(&self) -> &[PackedRow] {
        match self {
            Self::Few(rows) => rows,
            Self::Many(indexed) => &indexed.heap,
        }
    }

    /// In no useful order.
    pub(super) fn rows(&self) -> impl Iterator<Item = PackedRow> {
        let (few, many) = match self {
            Self::Few(rows) => (&rows[..], None),
            Self::Many(indexed) => (&[][..], Some(indexed.rows())),
        };
        few.iter().copied().chain(many.into_iter().flatten())
    }

    pub(super) fn find(&self, attributes: Attributes) -> Option<PackedRow> {
        match self {
            Self::Few(rows) => rows.iter().find(|row| row.attributes == attributes).copied(),
            Self::Many(indexed) => {
                Some(PackedRow { attributes, identity: *indexed.held.get(&attributes)? })
            }
        }
    }

    /// Adds `row` unless an equal one is there, and says whether it did.
    pub(super) fn insert(&mut self, row: PackedRow, packer: &Packer) -> bool {
        if let Self::Few(rows) = self
            && rows.len() == MAX_UNINDEXED
        {
            *self = Self::Many(IndexedRows::of(std::mem::take(rows)));
        }
        let rows = match self {
            Self::Few(rows) if rows.iter().any(|held| held.attributes == row.attributes) => {
                return false;
            }
            Self::Few(rows) => rows,
            Self::Many(indexed) => {
                let before = indexed.held.len();
                indexed.held.get_or_insert_with(row.attributes, || row.identity);
                if indexed.held.len() == before {
                    return false;
                }
                &mut indexed.heap
            }
        };
        heap::push(rows, row, |a, b| packer.beats(a, b));
        true
    }

    /// Takes out the row with these attributes, if there is one.
    pub(super) fn remove(&mut self, attributes: Attributes, packer: &Packer) {
        match self {
            Self::Few(rows) => {
                if let Some(index) = rows.iter().position(|row| row.attributes == attributes) {
                    heap::remove(rows, index, |a, b| packer.beats(a, b));
                }
            }
            Self::Many(indexed) => indexed.remove(attributes, packer),
        }
    }

    /// The lowest copy number that no Pokémon with these other attributes has.
    pub(super) fn free_copy(&mut self, attributes: Attributes) -> NonZeroU32 {
        match self {
            Self::Few(_) => {
                first_free(NonZeroU32::MIN, |copy| self.find(attributes.with_copy(copy)).is_some())
            }
            Self::Many(indexed) => indexed.free_copy(attributes.with_copy(NonZeroU32::MIN)),
        }
    }
}

impl IndexedRows {
    #[cold]
    fn of(heap: Vec<PackedRow>) -> Box<Self> {
        let held = heap.iter().map(|row| (row.attributes, row.identity)).collect();
        Box::new(Self { heap, held, copies: FastMap::new() })
    }

    fn rows(&self) -> impl Iterator<Item = PackedRow> {
        self.held.iter().map(|(&attributes, &identity)| PackedRow { attributes, identity })
    }

    fn remove(&mut self, attributes: Attributes, packer: &Packer) {
        self.held.remove(&attributes);
        if let Some(copies) = self.copies.get_mut(&attributes.with_copy(NonZeroU32::MIN))
            && attributes.copy < copies.searched
        {
            heap::push(&mut copies.freed, attributes.copy, NonZeroU32::lt);
        }
        let beats = |a: &PackedRow, b: &PackedRow| packer.beats(a, b);
        if self.heap.len() > 2 * self.held.len() + MAX_UNINDEXED {
            self.heap = self.rows().collect();
            heap::rebuild(&mut self.heap, beats);
        }
        let is_gone = |row: &PackedRow| self.held.get(&row.attributes) != Some(&row.identity);
        while self.heap.first().is_some_and(is_gone) {
            heap::remove(&mut self.heap, 0, beats);
        }
    }

    fn free_copy(&mut self, first: Attributes) -> NonZeroU32 {
        let is_taken = |copy| self.held.contains_key(&first.with_copy(copy));
        let unsearched = || TakenCopies { searched: NonZeroU32::MIN, freed: Vec::new() };
        let copies = self.copies.get_or_insert_with(first, unsearched);
        while let Some(&copy) = copies.freed.first() {
            if !is_taken(copy) {
                return copy;
            }
            heap::remove(&mut copies.freed, 0, NonZeroU32::lt);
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
