//! `find`.

use std::iter::once;

use serde_json::{Value, json};

use crate::attribute;
use crate::catalog::Species;
use crate::commands::Statement;
use crate::commands::command::Command;
use crate::commands::spec::{Argument, Spec};
use crate::interpreter::{Interpreter, RunResult};
use crate::pokemon::Pokemon;
use crate::render::{Answer, Canvas, Cell, Column, list, merged};
use crate::state::Access;
use crate::syntax::filter::filter;
use crate::syntax::{Filter, Names, Parsed, Scope, Words};

pub(super) static SPEC: Spec = Spec {
    name: "find",
    forms: &["FILTER"],
    summary: "search the catalog",
    about: "Species in dex order, and their forms too with the term `forms`. `help filter` lists \
            the terms.",
    example: &["find type:ghost learns:will_o_wisp speed>=130"],
    placeholders: &[("FILTER", Argument::Filter(Scope::Catalog))],
    parse,
    ..Spec::BLANK
};

struct Find(Filter);

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Statement> {
    let (rest, filter) = filter(input, Scope::Catalog, names)?;
    Ok((rest, Find(filter).into()))
}

impl Command for Find {
    type Answer = Found;

    fn access(&self) -> Access {
        if self.0.uses_definitions() { Access::Read } else { Access::None }
    }

    fn run(self, interpreter: &mut Interpreter) -> RunResult<Found> {
        Ok(Found(interpreter.select_species(&self.0)))
    }
}

struct Found(Vec<Species>);

impl Answer for Found {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let columns: Vec<Column> = once(Column::number("#")).chain(attribute::columns()).collect();
        let row = |species: &Species| {
            once(Cell::plain(species.number()))
                .chain(attribute::cells(&species.pokemon()))
                .collect()
        };
        canvas.table(&columns, self.0.iter().map(row));
        canvas.number(self.0.len()).text(" found.\n");
    }

    fn json(&self) -> Value {
        let each = |&species: &Species| numbered_json(&species.pokemon(), Some(species));
        json!({ "pokemon": list(&self.0, each) })
    }
}

pub(super) fn numbered_json(individual: &Pokemon, species: Option<Species>) -> Value {
    merged(json!({ "number": species.map(Species::number) }), attribute::to_json(individual))
}
