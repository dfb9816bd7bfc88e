//! What a name stands for: the user's definition, then the catalog, then the collection.

use super::{Interpreter, Ran, RunError};
use crate::catalog::{Defined, Move, NameKey, Species, Table};
use crate::command::{Located, Words};
use crate::pokemon::{Name, Pokemon, Type, Types};
use crate::rules::battle::Attack;
use crate::state::{StorageError, Stored};
use crate::syntax::Unknown;
use crate::syntax::expect::Kind;
use crate::syntax::sides::Roster;

/// A Pokémon that a name has been found to stand for.
#[derive(Clone, Debug)]
pub(crate) struct Known {
    pub(crate) name: Name,
    pub(crate) types: Types,
    /// The catalog's entry of this name, even where a definition overrides its types.
    pub(crate) species: Option<Species>,
    pub(crate) is_defined: bool,
    /// The best of this name, where only the collection has it.
    pub(crate) own: Option<Box<Pokemon>>,
}

impl Known {
    fn defined(Defined { name, types }: &Defined, species: Option<Species>) -> Self {
        Self { name: name.clone(), types: types.clone(), species, is_defined: true, own: None }
    }

    pub(crate) fn is_namesake_of(&self, other: &Self) -> bool {
        self.species == other.species
            && (self.species.is_some() || self.name.folded() == other.name.folded())
    }

    /// The Pokémon with its stats, which a merely defined one does not have.
    pub(crate) fn individual(&self) -> Option<Pokemon> {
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

impl Roster for Interpreter {
    type Pokemon = Known;
    type Move = KnownMove;
    type Error = StorageError;

    fn pokemon_named(&mut self, name: &str) -> Stored<Option<Known>> {
        if let Some(species) = Species::find(name) {
            return Ok(Some(self.known_species(species)));
        }
        if let Some(defined) = self.state.definitions().species(name) {
            return Ok(Some(Known::defined(defined, None)));
        }
        let own = self.state.best(&NameKey::new(name))?;
        Ok(own.map(|own| Known {
            name: own.name.clone(),
            types: own.types.clone(),
            species: None,
            is_defined: false,
            own: Some(Box::new(own)),
        }))
    }

    fn move_named(&self, name: &str) -> Option<KnownMove> {
        let Some(defined) = self.state.definitions().move_named(name) else {
            return Move::named(name).map(KnownMove::from);
        };
        Some(KnownMove {
            name: defined.name.clone(),
            attack: defined.types.first().clone().into(),
            built_in: None,
        })
    }
}

impl Interpreter {
    /// A species of the catalog, or the user's definition of it.
    pub(super) fn known_species(&self, species: Species) -> Known {
        match self.state.definitions().species(species.name()) {
            Some(defined) => Known::defined(defined, Some(species)),
            None => Known {
                name: Name::trusted(species.name()),
                types: species.types(),
                species: Some(species),
                is_defined: false,
                own: None,
            },
        }
    }

    /// A standard or defined type, or one that some Pokémon of the collection has.
    pub(super) fn type_named(&mut self, name: &str) -> Stored<Option<Type>> {
        if let Some(kind) = self.state.definitions().type_named(name) {
            return Ok(Some(kind));
        }
        let Ok(wanted) = name.parse::<Type>() else { return Ok(None) };
        Ok(self
            .state
            .pokedex()?
            .in_order()
            .any(|entry| entry.pokemon.types.contains(&wanted))
            .then_some(wanted))
    }

    /// Whether `name` is a name of this kind.
    pub(crate) fn knows(&mut self, kind: Kind, name: &str) -> Stored<bool> {
        let is_type = self.state.definitions().type_named(name).is_some();
        Ok(match kind {
            Kind::Species => Species::find(name).is_some(),
            Kind::Own => self.state.count(&NameKey::new(name))? > 0,
            Kind::Pokemon => self.pokemon_named(name)?.is_some(),
            Kind::Move => self.move_named(name).is_some(),
            Kind::Type => is_type,
            Kind::MoveOrType => is_type || self.move_named(name).is_some(),
            Kind::Subject => {
                self.knows(Kind::MoveOrType, name)? || self.knows(Kind::Pokemon, name)?
            }
            _ => false,
        })
    }

    /// Every name of this kind, for suggestions and completion.
    pub(crate) fn names(&mut self, kind: Kind) -> Stored<Vec<String>> {
        let definitions = self.state.definitions();
        let defined = |table| definitions.names(table).map(str::to_owned).collect::<Vec<_>>();
        Ok(match kind {
            Kind::Species => Species::all().flat_map(Species::names).map(str::to_owned).collect(),
            Kind::Own => {
                let mut names: Vec<_> =
                    self.state.pokedex()?.names().map(|name| name.as_str().to_owned()).collect();
                // The table's order must never show.
                names.sort_unstable();
                names
            }
            Kind::Pokemon => {
                [defined(Table::Species), self.names(Kind::Species)?, self.names(Kind::Own)?]
                    .concat()
            }
            Kind::Move => defined(Table::Moves)
                .into_iter()
                .chain(Move::all().map(|known| known.name().to_owned()))
                .collect(),
            Kind::Type => definitions.types().iter().map(Type::to_string).collect(),
            Kind::MoveOrType => [self.names(Kind::Type)?, self.names(Kind::Move)?].concat(),
            Kind::Subject => [self.names(Kind::Pokemon)?, self.names(Kind::MoveOrType)?].concat(),
            Kind::Key => Table::ALL.into_iter().flat_map(defined).collect(),
            _ => Vec::new(),
        })
    }

    /// The error for a name of this kind that was expected at the start of `words`. It blames as
    /// many words as come nearest to some known name.
    pub(super) fn unknown_at<T>(
        &mut self,
        what: &'static str,
        kind: Kind,
        words: Words<'_>,
    ) -> Ran<T> {
        const MAX_WORDS: usize = 3;
        let names = self.names(kind)?;
        let readings = words
            .prefixes()
            .take(MAX_WORDS)
            .map(|(name, _)| (name, Unknown::name(what, &name.text(), &names)));
        let (name, unknown) = readings
            .min_by_key(|(_, unknown)| unknown.distance())
            .unwrap_or_else(|| (words, Unknown::name(what, "", &names)));
        Err(name.span().blame(unknown))
    }

    /// The error for a name of this kind that all of `words` were meant to be.
    pub(super) fn unknown(
        &mut self,
        what: &'static str,
        kind: Kind,
        words: Words<'_>,
    ) -> Located<RunError> {
        self.names(kind).map_or_else(Located::from, |names| {
            words.span().blame(Unknown::name(what, &words.text(), &names))
        })
    }
}
