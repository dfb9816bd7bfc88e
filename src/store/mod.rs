//! The hand-written stores. They know nothing of Pokémon.
//!
//! | store | built for | how |
//! | --- | --- | --- |
//! | [`LabTable`] | being looked at | a fixed hash and quadratic probing, with visible slots |
//! | [`OrderedSet`] | small sorted sets | a sorted `Vec` |
//! | [`FastMap`] | speed | a seeded hash and 16 slots compared at once |

mod fast_map;
pub(crate) mod group;
pub(crate) mod heap;
mod interner;
mod lab_table;
#[cfg(test)]
mod one_hash;
mod ordered_set;
mod probe_counts;
mod scheme;
mod slot_table;

pub use fast_map::FastMap;
pub(crate) use fast_map::{GroupVisit, Lane};
pub(crate) use interner::Interner;
pub use lab_table::LabTable;
pub use ordered_set::OrderedSet;
pub(crate) use probe_counts::ProbeCounts;
pub use scheme::lab_hash;
pub(crate) use scheme::{Growing, Hashing, Probing, Scheme};
pub(crate) use slot_table::{
    DEFAULT_SLOTS, Growth, GrowthCause, InsertError, Insertion, SlotTable,
};

/// A [`FastMap`] used for its keys alone.
pub(crate) type FastSet<K> = FastMap<K, ()>;
