//! `find`.

use std::iter::once;

use serde_json::{Value, json};

use crate::answer::{Answer, Canvas, Cell, Column, list};
use crate::collection::attribute::{self, Chosen};
use crate::commands::collection::listing;
use crate::commands::context::{Context, RunResult};
use crate::commands::{Argument, Call, Command, Needs, Spec};
use crate::game::catalog::Species;
use crate::game::pokemon::Pokemon;
use crate::syntax::arguments::filter::table_filter;
use crate::syntax::{Filter, Names, Parsed, Scope, Words};

pub(super) static SPEC: Spec = Spec {
    name: "find",
    forms: &["FILTER"],
    summary: "search the catalog",
    about: "Species in dex order, and their forms too with the term `forms`. `help filter` lists \
            the terms.",
    example: &["find type:ghost learns:will_o_wisp speed>=130"],
    placeholders: &[("FILTER", Argument::Filter(Scope::Catalog))],
    is_slow: true,
    parse,
    ..Spec::BLANK
};

#[derive(Clone)]
struct Find(Filter);

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    let (rest, filter) = table_filter(input, Scope::Catalog, names)?;
    Ok((rest, Find(filter).into()))
}

impl Command for Find {
    type Answer = FoundSpecies;
    const NEEDS: Needs = Needs::Nothing;

    fn run(self, context: &mut Context) -> RunResult<FoundSpecies> {
        Ok(FoundSpecies { species: context.select_species(&self.0)?, columns: self.0.columns })
    }
}

struct FoundSpecies {
    species: Vec<Species>,
    columns: Vec<Chosen>,
}

impl FoundSpecies {
    fn table(&self, canvas: &mut Canvas<'_>) {
        if !self.columns.is_empty() {
            let pokemon: Vec<Pokemon> = self.species.iter().map(|it| it.pokemon()).collect();
            return listing::table(canvas, &pokemon, &self.columns);
        }
        let columns: Vec<Column> = once(Column::number("#")).chain(attribute::columns()).collect();
        let row = |species: &Species| {
            once(Cell::plain(species.number()))
                .chain(attribute::cells(&species.pokemon()))
                .collect()
        };
        canvas.table(&columns, self.species.iter().map(row));
    }
}

impl Answer for FoundSpecies {
    fn text(&self, canvas: &mut Canvas<'_>) {
        self.table(canvas);
        canvas.number(self.species.len()).text(" found.\n");
    }

    fn json(&self) -> Value {
        json!({ "pokemon": list(&self.species, |it| attribute::to_json(&it.pokemon())) })
    }

    fn main_field(&self) -> Option<&'static str> {
        Some("pokemon")
    }
}
