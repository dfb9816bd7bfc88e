//! A Pokémon or a move that a name has been found to stand for.

use crate::collection::MadeUp;
use crate::game::catalog::{AnySpecies, Definition, DefinitionKind, Definitions, Move, Species};
use crate::game::pokemon::{Details, Marks, Name, Pokemon, Stats, Type, Types};
use crate::game::rules::battle::Attack;

/// A species, and any marks in front of its name, as in `Shadow Machamp`.
pub(crate) struct MarkedSpecies {
    pub(crate) marks: Marks,
    pub(crate) species: KnownSpecies,
}

pub(crate) enum KnownSpecies {
    Catalog(Species),
    MadeUp(MadeUp),
}

impl From<KnownSpecies> for MarkedSpecies {
    fn from(species: KnownSpecies) -> Self {
        Self { marks: Marks::default(), species }
    }
}

impl From<KnownSpecies> for AnySpecies {
    fn from(species: KnownSpecies) -> Self {
        match species {
            KnownSpecies::Catalog(species) => species.into(),
            KnownSpecies::MadeUp(made_up) => Self::MadeUp(made_up.name),
        }
    }
}

/// A Pokémon that a name has been found to stand for.
#[derive(Clone, Debug)]
pub(crate) struct Known {
    pub(crate) name: Name,
    pub(crate) types: Types,
    /// The catalog's entry of this name, even where a definition overrides its types.
    pub(crate) species: Option<Species>,
    pub(crate) is_defined: bool,
    /// The total and stats of its definition.
    pub(crate) defined_stats: Option<(u32, Stats)>,
    /// The best of this name, where only the collection has it.
    pub(crate) own: Option<Box<Pokemon>>,
}

impl Known {
    pub(super) fn defined(definition: &Definition, species: Option<Species>) -> Self {
        Self {
            name: definition.name.clone(),
            types: definition.as_types(),
            species,
            is_defined: true,
            defined_stats: definition.stats(),
            own: None,
        }
    }

    /// A species of the catalog, as the user has defined it if they have.
    pub(crate) fn under(definitions: &Definitions, species: Species) -> Self {
        let defined = definitions.latest(DefinitionKind::Species, species.name());
        defined.map_or_else(|| species.into(), |defined| Self::defined(defined, Some(species)))
    }

    pub(crate) fn is_namesake_of(&self, other: &Self) -> bool {
        self.species == other.species
            && (self.species.is_some() || self.name.folded() == other.name.folded())
    }

    /// The Pokémon with its stats. `None` for a made-up species that is defined without stats.
    pub(crate) fn individual(&self) -> Option<Pokemon> {
        if let Some((total, stats)) = self.defined_stats {
            let (name, types) = (self.name.clone(), self.types.clone());
            return Some(Pokemon { name, types, total, stats, details: Details::NONE });
        }
        let pokemon = self.own.as_deref().cloned().or(self.species.map(Species::pokemon))?;
        Some(Pokemon { name: self.name.clone(), types: self.types.clone(), ..pokemon })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct KnownMove {
    pub(crate) name: Name,
    pub(crate) attack: Attack,
    /// `None` for a defined move, which is a plain attack of its type.
    pub(crate) built_in: Option<Move>,
}

impl From<Move> for KnownMove {
    fn from(known: Move) -> Self {
        Self { name: Name::trusted(known.name()), attack: known.into(), built_in: Some(known) }
    }
}

impl From<Species> for Known {
    fn from(species: Species) -> Self {
        Self {
            name: Name::trusted(species.name()),
            types: species.types(),
            species: Some(species),
            is_defined: false,
            defined_stats: None,
            own: None,
        }
    }
}

impl From<Pokemon> for Known {
    fn from(own: Pokemon) -> Self {
        Self {
            name: own.name.clone(),
            types: own.types.clone(),
            species: None,
            is_defined: false,
            defined_stats: None,
            own: Some(Box::new(own)),
        }
    }
}

impl From<&Definition> for KnownMove {
    fn from(Definition { name, types, .. }: &Definition) -> Self {
        Self { name: name.clone(), attack: types[0].clone().into(), built_in: None }
    }
}

/// A plain attack that is named after its type.
impl From<Type> for KnownMove {
    fn from(kind: Type) -> Self {
        Self { name: Name::trusted(kind.name()), attack: kind.into(), built_in: None }
    }
}
