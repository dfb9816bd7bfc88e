//! Finding a catalog entry by any of its spellings.

use super::tables::{
    MOVE_KEYS, MOVE_SIEVE, MOVE_SLOTS, SPECIES_KEYS, SPECIES_SIEVE, SPECIES_SLOTS, Slot, Text,
};
use crate::pokemon::Folded;

pub(super) fn species_id(key: &Folded) -> Option<u16> {
    hash_if_maybe_held(&SPECIES_SIEVE, key)
        .and_then(|hash| search(&SPECIES_SLOTS, &SPECIES_KEYS, key, hash))
}

pub(super) fn move_id(key: &Folded) -> Option<u16> {
    hash_if_maybe_held(&MOVE_SIEVE, key).and_then(|hash| search(&MOVE_SLOTS, &MOVE_KEYS, key, hash))
}

/// Every folded spelling of a species, its own name first.
pub(super) fn spellings(id: u16) -> impl Iterator<Item = &'static str> {
    let first = SPECIES_KEYS.partition_point(|&(_, other)| other < id);
    SPECIES_KEYS[first..]
        .iter()
        .take_while(move |&&(_, other)| other == id)
        .map(|(key, _)| key.get())
}

/// The key's hash, unless the catalog surely lacks the key. The sieve has a bit for each value of a
/// hash's top 17 bits, which is set if a key of the catalog has that value. Every name of the
/// collection is looked up here, and this turns away 97% of the made-up ones without a search.
fn hash_if_maybe_held(sieve: &[u64; 2048], key: &Folded) -> Option<u64> {
    let hash = key.fixed_hash();
    (sieve[(hash >> 53) as usize] >> (hash >> 47 & 63) & 1 == 1).then_some(hash)
}

/// Linear probing, which ends at a free slot because `build.rs` leaves two thirds of them free.
fn search<const SLOTS: usize>(
    slots: &[Slot; SLOTS],
    keys: &[(Text, u16)],
    key: &Folded,
    hash: u64,
) -> Option<u16> {
    let mut index = (hash >> 48) as usize;
    loop {
        let Slot(tag, position) = slots[index % SLOTS];
        let &(held, id) = keys.get(usize::from(position))?;
        if tag == (hash >> 32) as u16 && held.get().as_bytes() == key.as_bytes() {
            return Some(id);
        }
        index += 1;
    }
}
