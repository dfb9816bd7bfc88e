//! Recognizing a Pokémon that two exports of Pokémon GO both have.

use std::num::NonZeroU32;

use crate::game::catalog::NameKey;
use crate::game::pokemon::{Details, Mark, Pokemon, Stats, Types};

/// What every scan of one Pokémon has in common, until it is powered up or evolved. Two Pokémon
/// that are the [same scan](Pokemon::is_same_scan) have equal keys, so a map can find the
/// candidates.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ScanKey {
    name: NameKey,
    types: Types,
    total: u32,
    stats: Stats,
    details: Details,
}

impl Pokemon {
    /// `None` unless it came from a GO export.
    pub(crate) fn scan_key(&self) -> Option<ScanKey> {
        self.is(Mark::Scanned).then(|| ScanKey {
            name: NameKey::new(self.name()),
            types: self.types.clone(),
            total: self.total,
            stats: self.stats,
            details: Details { copy: NonZeroU32::MIN, ..self.details.impersonal() },
        })
    }

    /// Whether both came from GO exports and may be one Pokémon: they differ only in what a player
    /// can change or a scan can miss, and no Pokémon changes its gender.
    ///
    /// Copy numbers are ignored, since twins may change places from one export to the next. So a
    /// caller that compares two lists must pair each Pokémon only once.
    pub(crate) fn is_same_scan(&self, other: &Self) -> bool {
        self.scan_key().is_some_and(|key| Some(key) == other.scan_key())
            && self.gender().zip(other.gender()).is_none_or(|(one, other)| one == other)
    }
}
