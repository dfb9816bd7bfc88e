//! `dex`.

use serde_json::{Value, json};

use super::listing;
use crate::answer::{Answer, Canvas, Rows};
use crate::collection::attribute::Chosen;
use crate::commands::context::{Context, RunResult};
use crate::commands::{Call, Command, Needs, Spec};
use crate::game::pokemon::Pokemon;
use crate::syntax::arguments::filter::table_filter;
use crate::syntax::{Filter, Names, Parsed, Scope, Words};

pub(super) static SPEC: Spec = Spec {
    name: "dex",
    forms: &["[FILTER]"],
    summary: "list your Pokémon",
    about: "By name, and the best first. `help filter` lists the terms.",
    example: &["add Onix level 12 iv 15/14/13", "add Zubat level 8 iv 2/9/4", "dex iv>=90"],
    parse,
    ..Spec::BLANK
};

#[derive(Clone)]
struct Dex(Filter);

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    let (rest, filter) = table_filter(input, Scope::Collection, names)?;
    Ok((rest, Dex(filter).into()))
}

impl Command for Dex {
    type Answer = Listed;
    const NEEDS: Needs = Needs::ReadAll;

    fn run(self, context: &mut Context) -> RunResult<Listed> {
        let entries = context.select_entries(&self.0)?;
        let pokemon = entries.into_iter().map(|entry| entry.pokemon).collect();
        Ok(Listed { pokemon, columns: self.0.columns, out_of: context.state.pokedex()?.len() })
    }
}

struct Listed {
    pokemon: Vec<Pokemon>,
    columns: Vec<Chosen>,
    out_of: usize,
}

impl Answer for Listed {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let &Self { ref pokemon, ref columns, out_of } = self;
        listing::table(canvas, pokemon, columns);
        let summary = match pokemon.len() {
            0 if out_of == 0 => "The Pokedex is empty.".to_owned(),
            shown if shown == out_of => format!("{shown} Pokémon."),
            shown => format!("{shown} of {out_of} Pokémon."),
        };
        canvas.text(&summary).end_line();
    }

    fn json(&self) -> Value {
        json!({})
    }

    fn rows(&self) -> Option<Rows<'_>> {
        Some(listing::rows(&self.pokemon))
    }

    fn main_field(&self) -> Option<&'static str> {
        Some("pokemon")
    }

    fn own_pokemon(&self) -> Vec<&Pokemon> {
        self.pokemon.iter().collect()
    }
}
