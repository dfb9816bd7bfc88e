//! `echo`.

use serde_json::{Value, json};

use crate::answer::{Answer, Canvas};
use crate::collection::Access;
use crate::commands::command::Command;
use crate::commands::context::{Context, RunResult};
use crate::commands::spec::Spec;

pub(super) static SPEC: Spec = Spec {
    name: "echo",
    forms: &["[TEXT]"],
    summary: "print a line of text",
    about: "Prints its words with one space between them. Quotes keep other spacing, and a `#`.",
    example: &["echo Round 1", "echo \"  #1  Mew\""],
    parse: |input, _| Ok((input.end(), Echo(input.text().into_owned()).into())),
    ..Spec::BLANK
};

struct Echo(String);

impl Command for Echo {
    type Answer = Self;

    fn access(&self) -> Access {
        Access::None
    }

    fn run(self, _: &mut Context) -> RunResult<Self> {
        Ok(self)
    }
}

impl Answer for Echo {
    fn text(&self, canvas: &mut Canvas<'_>) {
        canvas.text(&self.0).end_line();
    }

    fn json(&self) -> Value {
        json!({ "text": self.0 })
    }
}
