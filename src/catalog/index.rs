//! Finding a catalog entry by any of its spellings.

use super::tables::{
    ABILITY_KEYS, ABILITY_SLOTS, GO_MOVE_KEYS, GO_MOVE_SLOTS, ITEM_KEYS, ITEM_SLOTS, LOOK_KEYS,
    LOOK_SLOTS, MOVE_KEYS, MOVE_SLOTS, SPECIES_KEYS, SPECIES_SLOTS, Slot, Text,
};
use crate::pokemon::Folded;

pub(super) fn species_id(key: &Folded) -> Option<u16> {
    search(&SPECIES_SLOTS, &SPECIES_KEYS, key)
}

pub(super) fn move_id(key: &Folded) -> Option<u16> {
    search(&MOVE_SLOTS, &MOVE_KEYS, key)
}

pub(super) fn go_move_id(key: &Folded) -> Option<u16> {
    search(&GO_MOVE_SLOTS, &GO_MOVE_KEYS, key)
}

pub(super) fn ability_id(key: &Folded) -> Option<u16> {
    search(&ABILITY_SLOTS, &ABILITY_KEYS, key)
}

pub(super) fn item_id(key: &Folded) -> Option<u16> {
    search(&ITEM_SLOTS, &ITEM_KEYS, key)
}

/// The species behind a form that differs only in looks.
pub(super) fn look_id(key: &Folded) -> Option<u16> {
    search(&LOOK_SLOTS, &LOOK_KEYS, key)
}

/// Every folded spelling of a species, its own name first.
pub(super) fn spellings(id: u16) -> impl Iterator<Item = &'static str> {
    let first = SPECIES_KEYS.partition_point(|&(_, other)| other < id);
    SPECIES_KEYS[first..]
        .iter()
        .take_while(move |&&(_, other)| other == id)
        .map(|(key, _)| key.get())
}

/// Linear probing, which ends at a free slot because the build leaves two thirds of them free.
fn search<const SLOTS: usize>(
    slots: &[Slot; SLOTS],
    keys: &[(Text, u16)],
    key: &Folded,
) -> Option<u16> {
    let hash = key.fixed_hash();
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
