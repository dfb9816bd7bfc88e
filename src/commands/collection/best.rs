//! `best`.

use nom::Parser;

use super::by_name::{Found, OwnName};
use crate::commands::command::Command;
use crate::commands::spec::Spec;
use crate::interpreter::{Interpreter, RunResult};
use crate::state::Access;

pub(super) static SPEC: Spec = Spec {
    name: "best",
    forms: &["NAME"],
    summary: "show the best of a name",
    about: "The best has the highest total, then the higher level, then the higher IVs, and then \
            was added first. What is unknown ranks lowest.",
    example: &["add Eevee level 20 iv 3/4/5", "add Eevee level 20 iv 15/15/14", "best Eevee"],
    parse: |input, _| OwnName::parse.map(|name| Best(name).into()).parse(input),
    ..Spec::BLANK
};

struct Best(OwnName);

impl Command for Best {
    type Answer = Found;

    fn access(&self) -> Access {
        Access::Read
    }

    fn run(self, interpreter: &mut Interpreter) -> RunResult<Found> {
        let name = self.0.resolve(&mut interpreter.state)?;
        let found = match name.marked(&mut interpreter.state)? {
            Some(marked) => marked.into_iter().next().map(|entry| entry.pokemon),
            None => interpreter.state.best(&name.key)?,
        };
        if found.is_none() {
            name.note_nearest(interpreter);
        }
        Ok(Found::new(found, &interpreter.state, Found::NoneNamed(name.typed)))
    }
}
