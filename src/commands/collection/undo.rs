//! `undo`.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::eof;

use super::steps::{TakenBack, name_steps};
use crate::collection::STEPS_KEPT;
use crate::commands::context::{CommandError, Context, RunResult};
use crate::commands::{Call, Command, Needs, RecordAs, Spec};
use crate::syntax::combinators::Literal;
use crate::syntax::{Names, Parsed, Words};
use crate::text::number;

pub(super) static SPEC: Spec = Spec {
    name: "undo",
    forms: &["[N]"],
    summary: "take back a change",
    about: "Takes back the newest step that `changes` lists, or the newest N, also in a later \
            run. Another `undo` takes back the step before, and `redo` walks forward again. A \
            whole import, hunt or script is one step.",
    example: &["add Snorlax", "remove Snorlax", "undo", "medal fire gold", "add Mew", "undo 2"],
    parse,
    ..Spec::BLANK
};

/// The number of steps, if one is given.
#[derive(Clone)]
struct Undo(Option<usize>);

const STEPS: Literal<usize> = Literal {
    missing: "the number of steps",
    what: "number of steps",
    expected: "a whole number from 1 to 100",
    read: |text| number::whole(text).filter(|steps| (1..=STEPS_KEPT).contains(steps)),
};

fn parse<'a>(input: Words<'a>, _: &mut Names<'_>) -> Parsed<'a, Call> {
    alt((eof.map(|_| None), STEPS.parser().map(Some))).map(|count| Undo(count).into()).parse(input)
}

impl Command for Undo {
    type Answer = TakenBack;
    /// A replay may have no such step to take back.
    const RECORD_AS: RecordAs = RecordAs::Effects;
    const NEEDS: Needs = Needs::Write;

    fn run(self, context: &mut Context) -> RunResult<TakenBack> {
        let steps = context.state.done_steps()?;
        let Some(newest) = steps.get(..self.0.unwrap_or(1)) else {
            let message = match steps.len() {
                0 if self.0.is_none() => return Ok(TakenBack::Undone(None)),
                0 => "there is no step to take back".to_owned(),
                1 => "there is only 1 step to take back".to_owned(),
                kept => format!("there are only {kept} steps to take back"),
            };
            return Err(CommandError::new(message).advising("`changes` lists the steps").into());
        };
        name_steps("took back", newest, context)?;
        Ok(TakenBack::Undone(Some(context.state.undo(newest)?)))
    }
}
