//! The built-in species and their forms.

use std::fmt;

use super::kinds::Class;
use super::rate::Rate;
use super::tables::{GO_RATES, LEARNSETS, RatesRow, SPECIES, SpeciesRow};
use super::{GoStats, Move, index};
use crate::game::pokemon::{Details, Folded, Ivs, Level, Name, Pokemon, Stats, Types};

/// A species or form of the catalog. The order is the dex's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Species(pub(super) u16);

impl Species {
    /// The number of entries, which is above each [`index`](Self::index).
    pub(crate) const COUNT: usize = SPECIES.len();

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// Every species and form of the main series. A form that only GO has is found by name alone.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        Self(0).onwards()
    }

    /// Every species and form that has GO stats, those that only GO has included.
    pub(crate) fn all_in_go() -> impl Iterator<Item = Self> + Clone {
        (0..SPECIES.len() as u16).map(Self).filter(|species| species.go_stats().is_some())
    }

    fn onwards(self) -> impl Iterator<Item = Self> + Clone {
        (self.0..SPECIES.len() as u16).map(Self).filter(|species| !species.row().is_go_only)
    }

    /// The entry with this name, in any of its spellings.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::with_key(&Folded::new(name))
    }

    pub(crate) fn with_key(key: &Folded) -> Option<Self> {
        index::species_id(key).map(Self)
    }

    /// The species with this dex number, written `25` or `#25`.
    pub(crate) fn numbered(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').unwrap_or(text);
        digits
            .as_bytes()
            .first()
            .filter(|first| first.is_ascii_digit())
            .and_then(|_| Self::with_number(digits.parse().ok()?))
    }

    fn with_number(number: u16) -> Option<Self> {
        let first = SPECIES.partition_point(|row| row.number < number);
        (SPECIES.get(first)?.number == number).then_some(Self(first as u16))
    }

    /// The entry with this name or dex number.
    pub(crate) fn find(text: &str) -> Option<Self> {
        Self::named(text).or_else(|| Self::numbered(text))
    }

    /// The entry that the most words at the start of `name` spell: Pikachu for `Pikachu Fly 5th`.
    pub(crate) fn behind(name: &str) -> Option<Self> {
        let shorter = name.rmatch_indices(' ').map(|(space, _)| &name[..space]);
        std::iter::once(name).chain(shorter).find_map(Self::named)
    }

    /// The entry [`behind`](Self::behind) the Pokémon's name, if their types and stats agree.
    pub(crate) fn exactly_behind(pokemon: &Pokemon) -> Option<Self> {
        Self::behind(pokemon.name()).filter(|species| species.agrees_with(pokemon))
    }

    pub(crate) fn agrees_with(self, pokemon: &Pokemon) -> bool {
        self.stats() == pokemon.stats && self.types() == pokemon.types
    }

    /// One of this species, with nothing individual about it.
    pub(crate) fn pokemon(self) -> Pokemon {
        let stats = self.stats();
        Pokemon {
            name: Name::trusted(self.name()),
            types: self.types(),
            total: stats.sum(),
            stats,
            details: Details::NONE,
        }
    }

    fn row(self) -> &'static SpeciesRow {
        &SPECIES[usize::from(self.0)]
    }

    pub(crate) fn name(self) -> &'static str {
        self.row().name.get()
    }

    /// The name, and also `Alolan Raichu` where that is how it is said.
    pub(crate) fn names(self) -> impl Iterator<Item = &'static str> {
        [self.name(), self.row().spoken.get()].into_iter().filter(|name| !name.is_empty())
    }

    pub(crate) fn number(self) -> u16 {
        self.row().number
    }

    pub(crate) fn is_form(self) -> bool {
        self.0 > 0 && Self(self.0 - 1).number() == self.number()
    }

    /// The species that this is a form of, or itself.
    pub(crate) fn base(self) -> Self {
        Self::with_number(self.number()).unwrap_or(self)
    }

    /// The species and all of its forms in the main series.
    pub(crate) fn family_of_forms(self) -> impl Iterator<Item = Self> {
        self.base().onwards().take_while(move |other| other.number() == self.number())
    }

    /// The species and those of its forms that have GO stats, those that only GO has included.
    pub(crate) fn forms_in_go(self) -> impl Iterator<Item = Self> {
        Self::all_in_go().filter(move |other| other.number() == self.number())
    }

    pub(crate) fn generation(self) -> u8 {
        self.row().generation
    }

    pub(crate) fn class(self) -> Class {
        self.row().class
    }

    pub(crate) fn types(self) -> Types {
        let [first, second] = self.row().types;
        Types::standard(first, second)
    }

    pub(crate) fn stats(self) -> Stats {
        self.row().stats.into()
    }

    pub(crate) fn ordinary_abilities(self) -> impl Iterator<Item = &'static str> {
        self.row().abilities.get().split(',')
    }

    pub(crate) fn hidden_ability(self) -> Option<&'static str> {
        Some(self.row().hidden_ability.get()).filter(|name| !name.is_empty())
    }

    pub(crate) fn abilities(self) -> impl Iterator<Item = &'static str> {
        self.ordinary_abilities().chain(self.hidden_ability())
    }

    pub(crate) fn evolves_from(self) -> Option<Self> {
        self.row().evolves_from.map(Self)
    }

    pub(crate) fn evolves_into(self) -> impl Iterator<Item = Self> {
        Self::all().filter(move |later| later.evolves_from() == Some(self))
    }

    pub(crate) fn learns(self, wanted: Move) -> bool {
        LEARNSETS[usize::from(self.0)][wanted.index() / 64] >> (wanted.index() % 64) & 1 == 1
    }

    pub(crate) fn moves(self) -> impl Iterator<Item = Move> {
        Move::all().filter(move |&candidate| self.learns(candidate))
    }

    pub(crate) fn go_stats(self) -> Option<GoStats> {
        self.row().go_stats.map(|[attack, defense, stamina]| GoStats { attack, defense, stamina })
    }

    fn rates(self) -> &'static RatesRow {
        &GO_RATES[usize::from(self.0)]
    }

    pub(crate) fn catch_rate(self) -> Rate {
        self.rates().catch
    }

    /// The catch rate of its shadow. It is a range where the sources disagree.
    pub(crate) fn shadow_catch_rate(self) -> Rate {
        let RatesRow { catch, shadow_catch, .. } = *self.rates();
        shadow_catch.map_or(catch, |other| catch.disputed_by(other))
    }

    pub(crate) fn flee_rate(self) -> Rate {
        self.rates().flee
    }

    /// How often it is met in the wild, against other species. Whole numbers add up the same on
    /// every platform.
    pub(crate) fn spawn_weight(self) -> u32 {
        self.rates().spawn_weight
    }
}

impl fmt::Debug for Species {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Pokemon {
    /// Works out a missing CP where the species, the level and the IVs settle it.
    pub(crate) fn complete_cp(&mut self) {
        if let (None, Some(level), Some(Ivs::Exact(ivs))) =
            (self.details.cp, self.details.level, self.details.ivs)
            && level.max_if_unsure().is_none()
            && level.min() >= Level::whole(1)
        {
            let stats = Species::exactly_behind(self).and_then(Species::go_stats);
            self.details.cp = stats.map(|stats| stats.cp(level.min(), ivs));
        }
    }
}

/// A species of the catalog, or the name of a made-up one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum AnySpecies {
    Catalog(Species),
    MadeUp(Name),
}

impl AnySpecies {
    pub(crate) fn in_catalog(&self) -> Option<Species> {
        if let Self::Catalog(species) = *self { Some(species) } else { None }
    }

    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Catalog(species) => species.name(),
            Self::MadeUp(name) => name.as_str(),
        }
    }
}

impl From<Species> for AnySpecies {
    fn from(species: Species) -> Self {
        Self::Catalog(species)
    }
}
