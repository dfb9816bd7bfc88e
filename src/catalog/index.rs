//! Finding a catalog entry by any of its spellings.

use super::Species;
use super::tables::{
    MOVE_KEYS, MOVE_SIEVE, MOVE_SLOTS, SPECIES_KEYS, SPECIES_SIEVE, SPECIES_SLOTS, Text,
};
use crate::pokemon::Folded;

/// Sixteen bits of a key's hash, and the key's position in the array of keys.
#[derive(Clone, Copy)]
pub(super) struct Slot(pub(super) u16, pub(super) u16);

impl Slot {
    pub(super) const FREE: Self = Self(0, u16::MAX);
}

#[inline]
pub(super) fn species_id(key: &Folded) -> Option<u16> {
    hash_if_maybe_held(&SPECIES_SIEVE, key)
        .and_then(|hash| search(&SPECIES_SLOTS, &SPECIES_KEYS, key, hash))
}

pub(super) fn move_id(key: &Folded) -> Option<u16> {
    hash_if_maybe_held(&MOVE_SIEVE, key).and_then(|hash| search(&MOVE_SLOTS, &MOVE_KEYS, key, hash))
}

/// Every folded spelling of a species, its own name first.
fn spellings(id: u16) -> impl Iterator<Item = &'static str> {
    let first = SPECIES_KEYS.partition_point(|&(_, other)| other < id);
    SPECIES_KEYS[first..]
        .iter()
        .take_while(move |&&(_, other)| other == id)
        .map(|(key, _)| key.get())
}

/// The key's hash, unless the catalog surely lacks the key. The sieve has a bit for each value of a
/// hash's top 17 bits, which is set if a key of the catalog has that value. Every name of the
/// collection is looked up here, and this turns away 97% of the made-up ones without a search.
#[inline]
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

/// What makes two Pokémon namesakes: the folded name. All the spellings of a form, such as
/// `Alolan Raichu` and `Raichu-Alola`, have one key.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct NameKey(Folded);

impl NameKey {
    #[inline(always)]
    pub(crate) fn new(name: &str) -> Self {
        let folded = Folded::new(name);
        Self(Species::with_key(&folded).map_or(folded, |species| Folded::new(species.name())))
    }

    #[inline]
    pub(crate) fn folded(&self) -> &Folded {
        &self.0
    }

    /// Every folded spelling that has this key.
    pub(crate) fn spellings(&self) -> Vec<&str> {
        match species_id(&self.0) {
            Some(id) => spellings(id).collect(),
            None => vec![self.0.as_str()],
        }
    }
}
