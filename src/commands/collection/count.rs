//! `count`.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::eof;
use serde_json::{Value, json};

use super::by_name::OwnName;
use crate::commands::Statement;
use crate::commands::command::Command;
use crate::commands::spec::Spec;
use crate::interpreter::{Interpreter, RunResult};
use crate::render::{Answer, Canvas};
use crate::state::Access;
use crate::syntax::{Names, Parsed, Words};

pub(super) static SPEC: Spec = Spec {
    name: "count",
    forms: &["[NAME]"],
    summary: "count all, or one name",
    about: "Names match without regard to case, accents, spaces and punctuation.",
    example: &["add Mr. Mime", "count mr_mime"],
    parse,
    ..Spec::BLANK
};

pub(crate) struct Count {
    pub(crate) name: OwnName,
}

struct CountAll;

fn parse<'a>(input: Words<'a>, _: &mut Names<'_>) -> Parsed<'a, Statement> {
    alt((OwnName::parse.map(|name| Statement::Count(Count { name })), eof.map(|_| CountAll.into())))
        .parse(input)
}

impl Command for Count {
    type Answer = Counted;

    fn access(&self) -> Access {
        Access::Read
    }

    fn run(self, Interpreter { state, .. }: &mut Interpreter) -> RunResult<Counted> {
        let name = self.name.resolve(state)?;
        Ok(Counted(state.count(&name.key)?))
    }
}

impl Command for CountAll {
    type Answer = Counted;

    fn access(&self) -> Access {
        Access::Read
    }

    fn run(self, interpreter: &mut Interpreter) -> RunResult<Counted> {
        Ok(Counted(interpreter.state.pokedex()?.len()))
    }
}

pub(crate) struct Counted(usize);

impl Answer for Counted {
    fn text(&self, canvas: &mut Canvas<'_>) {
        canvas.number(self.0).end_line();
    }

    fn json(&self) -> Value {
        json!({ "count": self.0 })
    }
}
