//! `table`.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, value};
use serde_json::{Value, json};

use super::compare::Compare;
use super::dex_table::InspectDex;
use crate::answer::{Answer, Canvas, Cell, Column, Style, list, merged};
use crate::commands::collection::by_name::OwnName;
use crate::commands::context::{Context, RunResult};
use crate::commands::{Argument, Call, Command, Needs, Spec};
use crate::game::catalog::{DefinitionKind, SlotView};
use crate::game::pokemon::Folded;
use crate::syntax::arguments::filter::filter;
use crate::syntax::combinators::{choice, keyword, name};
use crate::syntax::{NameKind, Names, Parsed, Scope, Words};

pub(super) static SPEC: Spec = Spec {
    name: "table",
    forms: &["species|moves|effective|ineffective [KEY]", "dex [NAME]", "compare [FILTER]"],
    summary: "look inside a hash table",
    about: "The slots and load of one of the four lab tables that hold the definitions. With a \
            key, its hash and each probe. `dex` counts the probes in the Pokedex's own \
            table, whose hash is seeded anew in each run; with a name, it shows that name's \
            probes and its Pokémon, best first. `compare` puts the catalog's names through \
            every hash and probing of `map`.",
    example: &["define species ad fire", "define species ba water", "table species ba"],
    placeholders: &[
        ("KEY", Argument::Name(NameKind::Defined)),
        ("FILTER", Argument::Filter(Scope::Catalog)),
    ],
    is_slow: true,
    parse,
    ..Spec::BLANK
};

#[derive(Clone)]
struct Inspect {
    table: DefinitionKind,
    key: Option<Folded>,
}

#[derive(Clone, Copy)]
enum TableSubject {
    Definitions(DefinitionKind),
    Dex,
    Compare,
}

fn subject(input: Words<'_>) -> Parsed<'_, TableSubject> {
    let definitions =
        DefinitionKind::TABLES.map(|kind| (kind.name(), TableSubject::Definitions(kind)));
    let others = [("dex", TableSubject::Dex), ("compare", TableSubject::Compare)];
    let (names, subjects): (Vec<_>, Vec<_>) = definitions.into_iter().chain(others).unzip();
    let moves = value(TableSubject::Definitions(DefinitionKind::Moves), keyword("move"));
    alt((moves, choice("a table", "table", &names, &subjects))).parse(input)
}

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    match subject(input)? {
        (rest, TableSubject::Definitions(table)) => opt(name)
            .map(|name| Inspect { table, key: name.map(|name| table.key(name.as_str())) }.into())
            .parse(rest),
        (rest, TableSubject::Dex) => {
            opt(OwnName::parse).map(|name| InspectDex(name).into()).parse(rest)
        }
        (rest, TableSubject::Compare) => {
            let (rest, filter) = filter(rest, Scope::Catalog, names)?;
            Ok((rest, Compare(filter).into()))
        }
    }
}

impl Command for Inspect {
    type Answer = Slots;
    const NEEDS: Needs = Needs::Read;

    fn run(self, context: &mut Context) -> RunResult<Slots> {
        let view = context.state.definitions().slots(self.table, self.key);
        Ok(Slots { table: self.table, view })
    }
}

struct Slots {
    table: DefinitionKind,
    view: SlotView,
}

impl Slots {
    fn csv(&self, canvas: &mut Canvas<'_>) {
        let rows = self.view.slots.iter().map(|(index, content)| {
            let (key, value) = content.as_ref().map(|(key, value)| (key, value)).unzip();
            vec![Cell::plain(index), Cell::maybe(key), Cell::maybe(value)]
        });
        canvas.table(&[Column::number("Slot"), Column::text("Key"), Column::text("Value")], rows);
    }
}

impl Answer for Slots {
    fn text(&self, canvas: &mut Canvas<'_>) {
        if canvas.wants_csv() {
            return self.csv(canvas);
        }
        let Self { table, view } = self;
        let SlotView { len, capacity, .. } = *view;
        canvas
            .put(Style::Heading, table.name())
            .show(format_args!(": {len}/{capacity} ({}% full)\n", len * 100 / capacity));
        let Some((key, hash)) = &view.search else {
            for (index, (key, value)) in
                view.slots.iter().filter_map(|(index, content)| Some((index, content.as_ref()?)))
            {
                canvas.show(format_args!("  [{index}:{key}->{value}]\n"));
            }
            return;
        };
        canvas.show(format_args!(
            "hash of {key}: {hash}, and {hash} % {capacity} = {}\n",
            hash % capacity as u64
        ));
        for (probe, (index, content)) in view.slots.iter().enumerate() {
            canvas.show(format_args!("  probe {probe}: "));
            match content {
                Some((held, value)) if held == key => canvas
                    .show(format_args!("[{index}:{held}->{value}] "))
                    .put(Style::Good, "found"),
                Some((held, value)) => {
                    canvas.show(format_args!("[{index}:{held}->{value}] ")).put(Style::Bad, "taken")
                }
                None => canvas
                    .show(format_args!("[{index}] "))
                    .put(Style::Aside, "free, so the key is not there"),
            };
            canvas.end_line();
        }
        if view
            .slots
            .last()
            .is_some_and(|(_, content)| content.as_ref().is_some_and(|(held, _)| held != key))
        {
            canvas.text("  no probe is left, so the key is not there\n");
        }
    }

    fn json(&self) -> Value {
        let Self { table, view } = self;
        let slots = list(&view.slots, |(index, content)| {
            let (key, value) = content.as_ref().map(|(key, value)| (key.as_str(), value)).unzip();
            json!({ "slot": index, "key": key, "value": value })
        });
        let load = json!({ "table": table.name(), "size": view.len, "capacity": view.capacity });
        match &view.search {
            Some((key, hash)) => {
                merged(load, json!({ "key": key.as_str(), "hash": hash, "probes": slots }))
            }
            None => merged(load, json!({ "slots": slots })),
        }
    }
}
