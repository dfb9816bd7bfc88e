//! A Pokémon packed into 32 bytes, and the tables that its ids point into.

use std::hash::{Hash, Hasher};
use std::num::NonZeroU32;

use compact_str::CompactString;

use super::{Entry, EntryId};
use crate::game::catalog::NameKey;
use crate::game::pokemon::{Details, Element, MAX_TOTAL, Name, Pokemon, Stats, Types};
use crate::store::Interner;

/// This bit marks an id as an index into an interner. Without it, the id encodes the value itself.
const INTERNED: u32 = 1 << 31;

/// The name is spelled just as its key is.
const AS_KEY: u32 = 0;
/// The name is its key with a capital in front.
const CAPITALIZED: u32 = 1;

#[derive(Clone, Copy, Debug)]
pub(super) struct PackedRow {
    pub(super) attributes: Attributes,
    pub(super) identity: Identity,
}

/// The parts of a row that play no part in equality: when it was added, and how it is spelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Identity {
    pub(super) id: EntryId,
    /// An interned name, or else [`AS_KEY`] or [`CAPITALIZED`].
    spelling: u32,
}

const _: () = assert!(size_of::<PackedRow>() == 32);

/// All that must be equal for two namesakes to be the same Pokémon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Attributes {
    merit: Merit,
    stats: Stats,
    /// Interned [`Traits`], or else two standard types, a byte each, and no details.
    traits: u32,
    /// Kept apart from the other details so that twins share their interned traits.
    pub(super) copy: NonZeroU32,
}

/// As two words, where the derived hash would take each stat by itself.
impl Hash for Attributes {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let stats = self.stats.to_array().into_iter().map(u128::from);
        state.write_u128(stats.fold(self.merit.0.into(), |bits, stat| bits << 16 | stat));
        state.write_u64(u64::from(self.traits) << 32 | u64::from(self.copy.get()));
    }
}

impl Attributes {
    pub(super) fn with_copy(self, copy: NonZeroU32) -> Self {
        Self { copy, ..self }
    }
}

/// The total, then the level, then roughly the IVs. It orders most pairs of namesakes without a
/// look at their interned traits, which in a large collection is a cache miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Merit(u32);

impl Merit {
    const LEVEL_BITS: u32 = 7;
    const IV_BITS: u32 = 5;

    fn of(pokemon: &Pokemon) -> Self {
        const { assert!(MAX_TOTAL < 1 << (32 - Merit::LEVEL_BITS - Merit::IV_BITS)) };
        // What is unknown ranks lowest.
        let level = pokemon.level().map_or(0, |level| 1 + u32::from(level.halves()));
        let ivs = pokemon.details.ivs.map_or(0, |ivs| u32::from(ivs.per_mille()) >> Self::IV_BITS);
        Self((pokemon.total << Self::LEVEL_BITS | level) << Self::IV_BITS | ivs)
    }

    fn total(self) -> u32 {
        self.0 >> (Self::LEVEL_BITS + Self::IV_BITS)
    }
}

/// A Pokémon's types and details, but for its copy number.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Traits {
    /// Interned types, or else two standard ones, a byte each.
    types: u32,
    details: Details,
}

/// Packs Pokémon into rows and back.
#[derive(Clone, Debug, Default)]
pub(super) struct Packer {
    spellings: Interner<Name>,
    made_up_types: Interner<Types>,
    traits: Interner<Traits>,
}

impl Packer {
    pub(super) fn pack(&mut self, key: &NameKey, id: EntryId, pokemon: &Pokemon) -> PackedRow {
        let spelling = derived_spelling(key, pokemon.name())
            .unwrap_or_else(|| INTERNED | self.spellings.intern(pokemon.name.clone()));
        PackedRow { attributes: self.attributes(pokemon), identity: Identity { id, spelling } }
    }

    pub(super) fn attributes(&mut self, pokemon: &Pokemon) -> Attributes {
        let types = match pokemon.types.elements() {
            Some((first, second)) => (first as u32) << 8 | second as u32,
            None => INTERNED | self.made_up_types.intern(pokemon.types.clone()),
        };
        let traits = if types & INTERNED == 0 && pokemon.details.is_plain() {
            types
        } else {
            let details = Details { copy: NonZeroU32::MIN, ..pokemon.details.clone() };
            INTERNED | self.traits.intern(Traits { types, details })
        };
        Attributes {
            merit: Merit::of(pokemon),
            stats: pokemon.stats,
            traits,
            copy: pokemon.details.copy,
        }
    }

    pub(super) fn unpack(&self, key: &NameKey, row: &PackedRow) -> Entry {
        let Attributes { merit, stats, copy, .. } = row.attributes;
        let total = merit.total();
        let (types, details) = match self.traits(row) {
            Some(Traits { types, details }) => (*types, details.clone()),
            None => (row.attributes.traits, Details::NONE),
        };
        let types = if types & INTERNED == 0 {
            let element = |byte: u32| Element::ALL[(byte & 0xFF) as usize];
            Types::standard(element(types >> 8), element(types))
        } else {
            self.made_up_types.value(types ^ INTERNED).clone()
        };
        let name = self.spelling(key, row);
        Entry {
            id: row.identity.id,
            pokemon: Pokemon { name, types, total, stats, details: Details { copy, ..details } },
        }
    }

    pub(super) fn spelling(&self, key: &NameKey, row: &PackedRow) -> Name {
        if row.identity.spelling & INTERNED != 0 {
            return self.spellings.value(row.identity.spelling ^ INTERNED).clone();
        }
        let mut name = CompactString::new(key.folded().as_str());
        if row.identity.spelling == CAPITALIZED {
            name.as_mut_str()[..1].make_ascii_uppercase();
        }
        Name::trusted(name)
    }

    /// Whether `a` is the better: by total, then level, then IVs, then having been added first.
    pub(super) fn beats(&self, a: &PackedRow, b: &PackedRow) -> bool {
        if a.attributes.merit != b.attributes.merit {
            return a.attributes.merit > b.attributes.merit;
        }
        let rank = |row| self.traits(row).map_or((None, None), |traits| traits.details.rank());
        (rank(a), b.identity.id) > (rank(b), a.identity.id)
    }

    /// `None` for a row with standard types and no details.
    fn traits(&self, row: &PackedRow) -> Option<&Traits> {
        let id = row.attributes.traits;
        (id & INTERNED != 0).then(|| self.traits.value(id ^ INTERNED))
    }
}

/// [`AS_KEY`] or [`CAPITALIZED`], for a name that can be spelled again from its key alone.
fn derived_spelling(key: &NameKey, name: &str) -> Option<u32> {
    let ((folded, key_rest), (spelled, name_rest)) =
        (key.folded().as_bytes().split_first()?, name.as_bytes().split_first()?);
    let fits = spelled.to_ascii_lowercase() == *folded && key_rest == name_rest;
    fits.then_some(if spelled == folded { AS_KEY } else { CAPITALIZED })
}
