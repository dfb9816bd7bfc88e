//! The answer of `best` and `remove`.

use serde_json::{Value, json};

use crate::answer::{Answer, Canvas, Style};
use crate::collection::{State, attribute};
use crate::commands;
use crate::game::pokemon::{Name, Pokemon};
use crate::syntax::arguments::print::{Part, Record};

/// The one Pokémon that was asked for.
pub(crate) enum Picked {
    Record(Record),
    NoneNamed(Name),
    /// There may be others of this name.
    NoneEqual(Name),
    /// No name was asked for, and nothing fits the terms.
    NoneFits,
}

impl Picked {
    #[inline(always)]
    pub(super) fn new(pokemon: Option<Pokemon>, state: &State, missing: Self) -> Self {
        pokemon.map_or(missing, |pokemon| {
            Self::Record(
                Record::under(state.definitions(), pokemon).starting_line(commands::is_keyword),
            )
        })
    }
}

impl Answer for Picked {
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
            Self::NoneFits => _ = canvas.text("No such Pokémon in the Pokedex."),
        }
        canvas.end_line();
    }

    fn json(&self) -> Value {
        match self {
            Self::Record(record) => json!({ "pokemon": attribute::to_json(&record.pokemon) }),
            _ => json!({ "pokemon": null }),
        }
    }

    fn main_field(&self) -> Option<&'static str> {
        Some("pokemon")
    }

    fn own_pokemon(&self) -> Vec<&Pokemon> {
        if let Self::Record(record) = self { vec![&record.pokemon] } else { Vec::new() }
    }
}
