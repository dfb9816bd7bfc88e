//! `table`.

use nom::Parser;
use nom::combinator::opt;
use serde_json::{Value, json};

use super::kind::kind;
use crate::catalog::{DefinitionKind, SlotView};
use crate::commands::Statement;
use crate::commands::command::Command;
use crate::commands::spec::{Argument, Spec};
use crate::interpreter::{Interpreter, RunResult};
use crate::pokemon::Folded;
use crate::render::{Answer, Canvas, Style, list, merged};
use crate::state::Access;
use crate::syntax::combinators::name;
use crate::syntax::{NameKind, Names, Parsed, Words};

pub(super) static SPEC: Spec = Spec {
    name: "table",
    forms: &["species|moves|effective|ineffective [KEY]"],
    summary: "look inside a hash table",
    about: "The slots and load of one of the four lab tables that hold the definitions. With a \
            key, its hash and each probe.",
    example: &["define species ad fire", "define species ba water", "table species ba"],
    placeholders: &[("KEY", Argument::Name(NameKind::Defined))],
    parse,
    ..Spec::BLANK
};

struct Inspect {
    table: DefinitionKind,
    key: Option<Folded>,
}

fn parse<'a>(input: Words<'a>, _: &mut Names<'_>) -> Parsed<'a, Statement> {
    let (rest, (table, name)) = (kind(DefinitionKind::name), opt(name)).parse(input)?;
    Ok((rest, Inspect { table, key: name.map(|name| table.key(name.as_str())) }.into()))
}

impl Command for Inspect {
    type Answer = Slots;

    fn access(&self) -> Access {
        Access::Read
    }

    fn run(self, interpreter: &mut Interpreter) -> RunResult<Slots> {
        let view = interpreter.state.definitions().slots(self.table, self.key);
        Ok(Slots { table: self.table, view })
    }
}

struct Slots {
    table: DefinitionKind,
    view: SlotView,
}

impl Answer for Slots {
    fn text(&self, canvas: &mut Canvas<'_>) {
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
