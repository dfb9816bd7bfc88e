//! What the commands on one name share.

use serde_json::{Value, json};

use crate::attribute;
use crate::catalog::{DefinitionKind, NameKey, Species};
use crate::interpreter::Interpreter;
use crate::pokedex::Entry;
use crate::pokemon::{Marks, Name, Pokemon};
use crate::render::{Answer, Canvas, Style};
use crate::state::{State, Stored};
use crate::syntax::combinators::name;
use crate::syntax::print::{Part, Record};
use crate::syntax::{NameKind, Names, Parsed, Unknown, Words};

/// A name to look for in the collection.
pub(crate) struct OwnName {
    pub(crate) typed: Name,
    pub(crate) key: NameKey,
}

impl OwnName {
    #[inline(always)]
    pub(crate) fn parse(input: Words<'_>) -> Parsed<'_, Self> {
        name(input).map(|(rest, typed)| (rest, Self { key: NameKey::new(typed.as_str()), typed }))
    }

    /// Notes the held names that are nearest to this one, which is not held.
    pub(super) fn note_nearest(&self, interpreter: &mut Interpreter) {
        if interpreter.may_note()
            && let Ok(held) = Names::of(&mut interpreter.state).all(NameKind::Own)
        {
            interpreter
                .notes
                .extend(Unknown::among("name", self.typed.as_str(), held).suggestion());
        }
    }

    /// For a name such as `Shadow Machamp` that nothing has, those of the shorter name that bear
    /// its marks, best first. `None` for any other name.
    #[inline]
    pub(super) fn marked(&self, state: &mut State) -> Stored<Option<Vec<Entry>>> {
        let name = self.typed.as_str();
        for (marks, shorter) in Marks::in_front_of(name) {
            if state.count(&self.key)? > 0
                || Species::named(name).is_some()
                || state.definitions().latest(DefinitionKind::Species, name).is_some()
            {
                break;
            }
            let key = NameKey::new(Species::numbered(shorter).map_or(shorter, |it| it.name()));
            if state.count(&key)? > 0 {
                let mut entries = state.cached_pokedex().entries_of(&key);
                entries.retain(|entry| entry.pokemon.details.marks.has_all(marks));
                return Ok(Some(entries));
            }
        }
        Ok(None)
    }

    /// A dex number stands for its species, unless some Pokémon has that number as its name.
    #[inline(always)]
    pub(crate) fn resolve(mut self, state: &mut State) -> Stored<Self> {
        if let Some(species) = Species::numbered(self.typed.as_str())
            && state.count(&self.key)? == 0
        {
            self.key = NameKey::new(species.name());
        }
        Ok(self)
    }
}

/// The one Pokémon that was asked for.
pub(crate) enum Found {
    Record(Record),
    NoneNamed(Name),
    /// There may be others of this name.
    NoneEqual(Name),
}

impl Found {
    #[inline(always)]
    pub(super) fn new(pokemon: Option<Pokemon>, state: &State, missing: Self) -> Self {
        pokemon.map_or(missing, |pokemon| Self::Record(Record::under(state.definitions(), pokemon)))
    }
}

impl Answer for Found {
    fn text(&self, canvas: &mut Canvas<'_>) {
        match self {
            Self::Record(record) => record.write(|part, text| {
                match part {
                    Part::Name => canvas.put(Style::Name, text),
                    Part::Type(kind) => canvas.put(Style::of_type(kind), text),
                    Part::Plain => canvas.text(text),
                };
            }),
            Self::NoneNamed(name) => {
                _ = canvas.text("No ").text(name.as_str()).text(" in the Pokedex.")
            }
            Self::NoneEqual(name) => {
                _ = canvas.text("No such ").text(name.as_str()).text(" in the Pokedex.")
            }
        }
        canvas.end_line();
    }

    fn json(&self) -> Value {
        match self {
            Self::Record(record) => json!({ "pokemon": attribute::to_json(&record.pokemon) }),
            Self::NoneNamed(_) | Self::NoneEqual(_) => json!({ "pokemon": null }),
        }
    }
}
