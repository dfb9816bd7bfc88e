//! Whether each key of a table is where probing would find it, and if not, which slip explains it.
//!
//! The slots depend on the order of insertion, and so on when and how a table has grown. So any
//! layout is right in which all the earlier probes of each key are occupied.

use super::TableRules;
use super::results::{SlotResult, TableResult};
use crate::store::{FastSet, Hashing, Probing};

/// A way to place keys: a key's home from its hash and the capacity, and the offset of each probe.
#[derive(Clone, Copy)]
struct Placing {
    hash: Hashing,
    home: fn(u64, u64) -> u64,
    offset: fn(u64) -> u64,
}

const WHOLE_HASH: fn(u64, u64) -> u64 = |hash, capacity| hash % capacity;

/// The homes that come of a hash that is kept in 32 bits: unsigned, widened from a signed one, and
/// made positive in either of the usual ways.
pub(crate) const NARROW_HASHES: [fn(u64, u64) -> u64; 4] = [
    |hash, capacity| u64::from(hash as u32) % capacity,
    |hash, capacity| i64::from(hash as i32) as u64 % capacity,
    |hash, capacity| u64::from((hash as i32).unsigned_abs()) % capacity,
    |hash, capacity| i64::from(hash as i32).rem_euclid(capacity as i64) as u64,
];

const LINEAR: fn(u64) -> u64 = |probe| probe;
const QUADRATIC: fn(u64) -> u64 = |probe| probe * probe;
const CUMULATIVE: fn(u64) -> u64 = |probe| probe * (probe + 1) * (2 * probe + 1) / 6;

/// A slot that is wrong, with the likely bug.
pub(super) fn misplaced(
    table: &TableResult,
    rules: TableRules,
) -> Option<(&'static str, &SlotResult)> {
    let capacity = table.capacity as u64;
    let is_outside = |slot: &&SlotResult| !u64::try_from(slot.index).is_ok_and(|it| it < capacity);
    if let Some(outside) = table.slots.iter().find(is_outside) {
        return Some(("a key is outside the table: each probe must wrap round with %", outside));
    }
    let mut occupied = FastSet::new();
    if let Some(second) =
        table.slots.iter().find(|it| occupied.insert(it.index as u64, ()).is_some())
    {
        return Some(("two keys share a slot: a collision must be settled by probing", second));
    }
    let offset = if rules.scheme.probe == Probing::Linear { LINEAR } else { QUADRATIC };
    let right = Placing { hash: rules.scheme.hash, home: WHOLE_HASH, offset };
    let first_misplaced = |placing: Placing, capacity| {
        table.slots.iter().find(|slot| !placing.reaches(slot, capacity, &occupied))
    };
    let wrong = first_misplaced(right, capacity)?;
    let explains = |placing| first_misplaced(placing, capacity).is_none();

    let by_probing = [
        (LINEAR, "probing is linear: it tries the offsets 0 1 2 3, and not the squares 0 1 4 9"),
        (
            CUMULATIVE,
            "probing is cumulative: each square must be added to the home slot, not to the last \
             probe",
        ),
        (QUADRATIC, "probing is quadratic, where the table's flags ask for linear"),
    ];
    let hash = right.hash.of(wrong.key.as_bytes());
    let has_grown = table.capacity != rules.slots.get();
    let cause = if let Some((_, cause)) =
        by_probing.iter().find(|it| explains(Placing { offset: it.0, ..right }))
    {
        cause
    } else if NARROW_HASHES.iter().any(|&home| explains(Placing { home, ..right })) {
        "the hash overflows: it must be an unsigned 64-bit number, such as size_t, and not an int"
    } else if has_grown
        && first_misplaced(right, rules.slots.get() as u64).is_none_or(|it| it.key != wrong.key)
    {
        "keys stay in their old slots when the table grows: each must be placed by the new capacity"
    } else if table.slots.iter().any(|it| it.key != wrong.key && it.index as u64 == hash % capacity)
        && table.slots.iter().any(|it| right.is_at_home(it, capacity))
    {
        "probing is wrong: probe i must be (home + i * i) % capacity"
    } else if hash > i32::MAX as u64 {
        "the hash of a long key is wrong: it likely overflows an int, or is rounded by pow"
    } else {
        "the hash function is wrong: a key is not at its home slot"
    };
    Some((cause, wrong))
}

impl Placing {
    fn home_of(self, slot: &SlotResult, capacity: u64) -> u64 {
        (self.home)(self.hash.of(slot.key.as_bytes()), capacity)
    }

    fn is_at_home(self, slot: &SlotResult, capacity: u64) -> bool {
        self.home_of(slot, capacity) == slot.index as u64
    }

    /// Whether the probes for the slot's key come to it before any free one.
    fn reaches(self, slot: &SlotResult, capacity: u64, occupied: &FastSet<u64>) -> bool {
        /// No table of the lab is larger, and the offsets of so many probes cannot overflow.
        const MOST_PROBES: u64 = 1 << 20;
        let home = self.home_of(slot, capacity);
        let probes = (0..capacity.min(MOST_PROBES))
            .map(|probe| home.wrapping_add((self.offset)(probe)) % capacity);
        probes
            .take_while(|index| occupied.contains_key(index))
            .any(|index| index == slot.index as u64)
    }
}
