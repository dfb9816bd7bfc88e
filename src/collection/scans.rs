//! Finding a scanned Pokémon again after its details have changed.
//!
//! A later import may give a scan new moves or a new nickname, so equality alone would take the
//! old and the new for two Pokémon.

use crate::collection::pokedex::{Entry, EntryId};
use crate::game::catalog::NameKey;
use crate::game::pokemon::{Mark, Name, Pokemon};
use crate::store::{FastMap, FastSet};

/// Scanned Pokémon by name. Each pairs only once, since a player may own identical Pokémon.
#[derive(Default)]
pub(super) struct Scans(FastMap<NameKey, Vec<Pokemon>>);

impl Scans {
    /// Adds `pokemon` if it is a scan.
    pub(super) fn push(&mut self, pokemon: Pokemon) {
        if pokemon.is(Mark::Scanned) {
            self.0.get_or_insert_with(NameKey::new(pokemon.name()), Vec::new).push(pokemon);
        }
    }

    /// Takes out the one that is the same Pokémon as `pokemon`, and says whether there was one.
    pub(super) fn pair(&mut self, pokemon: &Pokemon) -> bool {
        let Some(scans) = self.0.get_mut(&NameKey::new(pokemon.name())) else { return false };
        // Prefer an exact match, or it would be left over to pair with a twin of `pokemon`.
        let equal = scans.iter().position(|scan| scan == pokemon);
        let same = equal.or_else(|| scans.iter().position(|scan| scan.is_same_scan(pokemon)));
        same.map(|index| scans.swap_remove(index)).is_some()
    }

    /// The names of those that have not been paired, in order.
    pub(super) fn names(&self) -> Vec<Name> {
        let scans = self.0.iter().flat_map(|(_, scans)| scans);
        let mut names: Vec<Name> = scans.map(|scan| scan.name.clone()).collect();
        names.sort_by(|a, b| a.as_str().cmp(b.as_str()));
        names
    }
}

/// The scans that were held before the running script added any.
pub(super) struct EarlierScans {
    last_id: EntryId,
    paired: FastSet<EntryId>,
}

impl EarlierScans {
    pub(super) fn up_to(last_id: EntryId) -> Self {
        Self { last_id, paired: FastSet::new() }
    }

    pub(super) fn may_be_any(&self) -> bool {
        self.last_id > 0
    }

    /// Pairs `pokemon` with an unpaired earlier scan among `namesakes`. Says whether it found one.
    pub(super) fn pair(&mut self, pokemon: &Pokemon, mut namesakes: Vec<Entry>) -> bool {
        namesakes.retain(|held| {
            held.id <= self.last_id
                && !self.paired.contains_key(&held.id)
                && held.pokemon.is_same_scan(pokemon)
        });
        let same = namesakes.iter().find(|held| held.pokemon == *pokemon).or(namesakes.first());
        same.map(|held| self.paired.insert(held.id, ())).is_some()
    }
}
