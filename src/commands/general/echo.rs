//! `echo`.

use serde_json::{Value, json};

use crate::answer::{Answer, Canvas};
use crate::commands::context::{Context, RunResult};
use crate::commands::{Command, Needs, Spec};

pub(super) static SPEC: Spec = Spec {
    name: "echo",
    forms: &["[TEXT]"],
    summary: "print a line of text",
    about: "Prints its words with one space between them. Quotes keep other spacing, a `#` and a \
            `$`. A list is printed with commas between its items.",
    example: &["echo Round 1", "echo \"  #1  Mew\""],
    takes_any_value: true,
    parse: |input, _| Ok((input.end(), Echo(input.text().into_owned()).into())),
    ..Spec::BLANK
};

#[derive(Clone)]
struct Echo(String);

impl Command for Echo {
    type Answer = Self;
    const NEEDS: Needs = Needs::Nothing;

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
