//! `release`.

use serde_json::{Value, json};

use super::listing;
use crate::attribute::Chosen;
use crate::commands::Statement;
use crate::commands::command::Command;
use crate::commands::spec::Spec;
use crate::interpreter::{Interpreter, RunResult, sorted_and_limited};
use crate::pokedex::Entry;
use crate::pokemon::{Mark, Pokemon};
use crate::render::{Answer, Canvas, merged};
use crate::state::Access;
use crate::syntax::combinators::fail;
use crate::syntax::filter::table_filter;
use crate::syntax::{Filter, Names, Parsed, Scope, SyntaxError, Words};

pub(super) static SPEC: Spec = Spec {
    name: "release",
    forms: &["FILTER"],
    summary: "take out all that match",
    about: "Lists what it takes out; `undo` brings them back. `release surplus` takes out what \
            `tidy` lists. Favorites stay unless the filter says `favorite`.",
    example: &["add Zubat level 20 iv 15/15/15", "add Zubat level 8 iv 2/9/4", "release iv<50"],
    parse,
    ..Spec::BLANK
};

struct Release(Filter);

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Statement> {
    let (rest, filter) = table_filter(input, Scope::Collection, names)?;
    // A limit alone would pick by nothing but the alphabet.
    if filter.terms.is_empty() && (filter.limit.is_none() || filter.sort.is_empty()) {
        let rule = "`release` needs at least one term that picks Pokémon";
        let advice = "for example `release surplus`; `total>=0` fits every Pokémon";
        return fail(input.span(), SyntaxError::Refused { rule, advice });
    }
    Ok((rest, Release(filter).into()))
}

impl Command for Release {
    type Answer = Released;

    fn access(&self) -> Access {
        Access::Write
    }

    fn run(self, interpreter: &mut Interpreter) -> RunResult<Released> {
        let Self(filter) = self;
        let is_spared = |entry: &Entry| entry.pokemon.is(Mark::Favorite) && !filter.names_favorites;
        let (spared, entries): (Vec<_>, _) =
            interpreter.select_entries(&filter.terms_alone())?.into_iter().partition(is_spared);
        let entries = sorted_and_limited(entries, &filter, |entry| &entry.pokemon);
        let pokemon = entries.iter().map(|entry| entry.pokemon.clone()).collect();
        interpreter.state.remove_entries(entries)?;
        Ok(Released { pokemon, favorites: spared.len(), columns: filter.columns })
    }
}

struct Released {
    pokemon: Vec<Pokemon>,
    /// How many fit the filter, and were left alone.
    favorites: usize,
    columns: Vec<Chosen>,
}

impl Answer for Released {
    fn text(&self, canvas: &mut Canvas<'_>) {
        listing::table(canvas, &self.pokemon, &self.columns);
        let ending = match (self.pokemon.len(), self.favorites) {
            (0, 0) => ": none match.",
            (0, _) => ".",
            _ => "; `undo` takes that back.",
        };
        canvas.text("Released ").number(self.pokemon.len()).text(ending).end_line();
        if self.favorites > 0 {
            canvas
                .text("Kept ")
                .number(self.favorites)
                .text(" marked as favorite; the term `favorite` releases those.\n");
        }
    }

    fn json(&self) -> Value {
        merged(listing::json(&self.pokemon), json!({ "favorites_kept": self.favorites }))
    }
}
