//! What a name stands for: the user's definition, then the catalog, then the collection.
//! [`Resolver`] finds where in a line a name ends.

mod known;
mod resolver;

use std::borrow::Cow;

pub(crate) use known::{Known, KnownMove, KnownSpecies, MarkedSpecies};
use nom::Err;
pub(crate) use resolver::{Resolver, unknown_species};

use super::combinators::{ParseError, ParseResult, fail};
use super::suggest::Unknown;
use super::words::Words;
use crate::collection::{MadeUp, State};
use crate::game::catalog::{DefinitionKind, Definitions, Move, NameKey, Species};
use crate::game::pokemon::{Element, Marks, Type};

/// A parser's only way to the user's state.
///
/// A line is first parsed with the catalog alone, which may happen before earlier lines have run.
/// Any question about the state then ends that parse with [`ParseError::NeedsState`], so a line
/// that does parse this way means the same whenever it runs. The one exception is `battle`, which
/// goes on as if nothing were defined, and is parsed again if something is.
pub(crate) struct Names<'a>(Option<&'a mut State>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameKind {
    /// An entry of the catalog.
    Species,
    /// A name in the collection.
    Own,
    /// A defined species, a catalog entry or a name in the collection.
    Pokemon,
    Move,
    Type,
    MoveOrType,
    /// A Pokémon, a move or a type.
    Subject,
    /// Anything that the user has defined.
    Defined,
}

impl NameKind {
    fn unknown(self, what: &'static str, word: &str, names: &[Cow<'_, str>]) -> Unknown {
        match self {
            Self::Species | Self::Pokemon | Self::Subject => Unknown::pokemon(what, word, names),
            _ => Unknown::among(what, word, names),
        }
    }
}

impl<'a> Names<'a> {
    pub(crate) fn catalog_only() -> Self {
        Self(None)
    }

    pub(crate) fn of(state: &'a mut State) -> Self {
        Self(Some(state))
    }

    fn state(&mut self) -> ParseResult<&mut State> {
        self.0.as_deref_mut().ok_or(Err::Failure(ParseError::NeedsState))
    }

    pub(crate) fn definitions(&mut self) -> ParseResult<&Definitions> {
        Ok(self.state()?.definitions())
    }

    /// `Shadow Machamp` is Machamp, unless a Pokémon or a move has that very name.
    pub(crate) fn pokemon(&mut self, name: &str) -> ParseResult<Option<Known>> {
        let mut known = self.pokemon_exactly(name)?;
        for (_, shorter) in Marks::in_front_of(name) {
            if known.is_none() && self.move_named(name)?.is_none() {
                known = self.pokemon_exactly(shorter)?;
            }
        }
        Ok(known)
    }

    /// The species that `name` stands for, if it is one or more marks and then a species.
    fn marked(&mut self, name: &str) -> ParseResult<Option<MarkedSpecies>> {
        for (marks, shorter) in Marks::in_front_of(name) {
            let made_up = self.made_up(shorter)?.map(KnownSpecies::MadeUp);
            if let Some(species) = Species::find(shorter).map(KnownSpecies::Catalog).or(made_up) {
                return Ok(Some(MarkedSpecies { marks, species }));
            }
        }
        Ok(None)
    }

    fn pokemon_exactly(&mut self, name: &str) -> ParseResult<Option<Known>> {
        let state = self.state()?;
        if let Some(species) = Species::find(name) {
            return Ok(Some(Known::under(state.definitions(), species)));
        }
        Ok(match state.definitions().latest(DefinitionKind::Species, name) {
            Some(defined) => Some(Known::defined(defined, None)),
            None => state.best(&NameKey::new(name))?.map(Known::from),
        })
    }

    /// A Pokémon that the definitions or the collection have, and the catalog has not.
    pub(crate) fn made_up(&mut self, name: &str) -> ParseResult<Option<MadeUp>> {
        if Species::find(name).is_some() {
            return Ok(None);
        }
        Ok(self.state()?.made_up(name)?)
    }

    /// The catalog entry that all of `words` name, with any marks in front of it. It is for a
    /// command that needs a `fact` which made-up species lack, and refuses those.
    pub(crate) fn species_with(
        &mut self,
        fact: &'static str,
        words: Words<'_>,
    ) -> ParseResult<(Marks, Species)> {
        let name = words.text();
        match self.made_up(&name)? {
            Some(made_up) => {
                fail(words.span(), made_up.lacks(fact, "only the catalog's species do".into()))
            }
            None => in_catalog(&name).map_or_else(|| unknown_species(words), Ok),
        }
    }

    pub(crate) fn move_named(&mut self, name: &str) -> ParseResult<Option<KnownMove>> {
        let defined = self.definitions()?.latest(DefinitionKind::Moves, name).map(KnownMove::from);
        Ok(defined.or_else(|| Move::named(name).map(KnownMove::from)))
    }

    /// A standard or defined type.
    pub(crate) fn defined_type(&mut self, name: &str) -> ParseResult<Option<Type>> {
        match Element::named(name) {
            Some(element) => Ok(Some(element.into())),
            None => Ok(self.definitions()?.type_named(name)),
        }
    }

    /// A standard or defined type, or one that some Pokémon of the collection has.
    pub(crate) fn type_named(&mut self, name: &str) -> ParseResult<Option<Type>> {
        if let Some(kind) = self.defined_type(name)? {
            return Ok(Some(kind));
        }
        let Ok(wanted) = name.parse::<Type>() else { return Ok(None) };
        let mut held = self.state()?.pokedex()?.in_order();
        Ok(held.any(|entry| entry.pokemon.types.contains(&wanted)).then_some(wanted))
    }

    /// Whether `name` is a name of this kind.
    pub(crate) fn knows(&mut self, kind: NameKind, name: &str) -> ParseResult<bool> {
        Ok(match kind {
            NameKind::Species => Species::find(name).is_some(),
            NameKind::Own => self.state()?.count(&NameKey::new(name))? > 0,
            NameKind::Pokemon => self.pokemon(name)?.is_some(),
            NameKind::Move => self.move_named(name)?.is_some(),
            NameKind::Type => self.defined_type(name)?.is_some(),
            NameKind::MoveOrType => {
                self.knows(NameKind::Type, name)? || self.knows(NameKind::Move, name)?
            }
            NameKind::Subject => {
                self.knows(NameKind::MoveOrType, name)? || self.knows(NameKind::Pokemon, name)?
            }
            NameKind::Defined => {
                let definitions = self.definitions()?;
                DefinitionKind::ALL.into_iter().any(|kind| definitions.latest(kind, name).is_some())
            }
        })
    }

    /// Every name of this kind, for suggestions and completion.
    pub(crate) fn all(&mut self, kind: NameKind) -> ParseResult<Vec<Cow<'static, str>>> {
        let mut names = Vec::new();
        self.list(kind, &mut names).map(|()| names)
    }

    fn list(&mut self, kind: NameKind, names: &mut Vec<Cow<'static, str>>) -> ParseResult<()> {
        let definitions = self.definitions()?;
        let defined = |kind| definitions.names(kind).map(|name| Cow::from(name.to_owned()));
        match kind {
            NameKind::Species => {
                names.extend(Species::all().flat_map(Species::names).map(Cow::from));
            }
            NameKind::Own => {
                let start = names.len();
                names.extend(self.state()?.pokedex()?.names().map(|name| name.to_string().into()));
                // The hash table's order must never show.
                names[start..].sort_unstable();
            }
            NameKind::Pokemon => {
                names.extend(defined(DefinitionKind::Species));
                self.list(NameKind::Species, names)?;
                self.list(NameKind::Own, names)?;
            }
            NameKind::Move => {
                names.extend(defined(DefinitionKind::Moves));
                names.extend(Move::all().map(|known| known.name().into()));
            }
            NameKind::Type => {
                names.extend(definitions.types().iter().map(|it| it.to_string().into()));
            }
            NameKind::MoveOrType => {
                self.list(NameKind::Type, names)?;
                self.list(NameKind::Move, names)?;
            }
            NameKind::Subject => {
                self.list(NameKind::Pokemon, names)?;
                self.list(NameKind::MoveOrType, names)?;
            }
            NameKind::Defined => names.extend(DefinitionKind::ALL.into_iter().flat_map(defined)),
        }
        Ok(())
    }

    /// Fails because all of `words` were meant to be a name of this kind.
    pub(crate) fn unknown<T>(
        &mut self,
        what: &'static str,
        kind: NameKind,
        words: Words<'_>,
    ) -> ParseResult<T> {
        fail(words.span(), kind.unknown(what, &words.text(), &self.all(kind)?))
    }
}

/// The catalog entry that `name` stands for, and any marks in front of it.
pub(crate) fn in_catalog(name: &str) -> Option<(Marks, Species)> {
    let mut readings = std::iter::once((Marks::default(), name)).chain(Marks::in_front_of(name));
    readings.find_map(|(marks, shorter)| Some((marks, Species::find(shorter)?)))
}
