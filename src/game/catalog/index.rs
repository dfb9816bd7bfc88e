//! Finding a catalog entry by any of its spellings.

use super::tables::{self, Positions, SPECIES_KEYS, TextRange};
use crate::game::pokemon::Folded;
use crate::store::group::{self, Group};

pub(super) fn species_id(key: &Folded) -> Option<u16> {
    search(&tables::SPECIES_TAGS, &tables::SPECIES_POSITIONS, &SPECIES_KEYS, key)
}

pub(super) fn move_id(key: &Folded) -> Option<u16> {
    search(&tables::MOVE_TAGS, &tables::MOVE_POSITIONS, &tables::MOVE_KEYS, key)
}

pub(super) fn go_move_id(key: &Folded) -> Option<u16> {
    search(&tables::GO_MOVE_TAGS, &tables::GO_MOVE_POSITIONS, &tables::GO_MOVE_KEYS, key)
}

pub(super) fn ability_id(key: &Folded) -> Option<u16> {
    search(&tables::ABILITY_TAGS, &tables::ABILITY_POSITIONS, &tables::ABILITY_KEYS, key)
}

pub(super) fn item_id(key: &Folded) -> Option<u16> {
    search(&tables::ITEM_TAGS, &tables::ITEM_POSITIONS, &tables::ITEM_KEYS, key)
}

/// The species behind a form that differs only in looks, or behind PokéAPI's name for a form.
pub(super) fn look_id(key: &Folded) -> Option<u16> {
    search(&tables::LOOK_TAGS, &tables::LOOK_POSITIONS, &tables::LOOK_KEYS, key)
}

/// The row of `ALIASED` that an alias stands for.
pub(super) fn alias_id(key: &Folded) -> Option<u16> {
    search(&tables::ALIAS_TAGS, &tables::ALIAS_POSITIONS, &tables::ALIAS_KEYS, key)
}

/// Every folded spelling of a species, its own name first.
pub(super) fn spellings(id: u16) -> impl Iterator<Item = &'static str> {
    let first = SPECIES_KEYS.partition_point(|&(_, other)| other < id);
    SPECIES_KEYS[first..]
        .iter()
        .take_while(move |&&(_, other)| other == id)
        .map(|(key, _)| key.get())
}

/// The build leaves room for each key in its own group, so there is no probing. A miss, as for each
/// made-up name of the benchmark W, reads only the tags, which are few enough to stay in the cache.
fn search<const GROUPS: usize>(
    tags: &[Group; GROUPS],
    positions: &[Positions; GROUPS],
    keys: &[(TextRange, u16)],
    key: &Folded,
) -> Option<u16> {
    let hash = key.fixed_hash();
    let home = (hash >> 40) as usize % GROUPS;
    tags[home].matching(group::tag(hash)).find_map(|lane| {
        let (held, id) = keys[usize::from(positions[home][lane])];
        (held.get().as_bytes() == key.as_bytes()).then_some(id)
    })
}
