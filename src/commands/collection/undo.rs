//! `undo`.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::eof;

use super::steps::{TakenBack, take_back};
use crate::commands::Statement;
use crate::commands::command::{Command, RecordAs};
use crate::commands::spec::Spec;
use crate::interpreter::{Interpreter, Refusal, RunResult};
use crate::state::{Access, Effect, STEPS_KEPT, StepKind};
use crate::syntax::combinators::Value;
use crate::syntax::{Names, Parsed, Words};
use crate::text::number;

pub(super) static SPEC: Spec = Spec {
    name: "undo",
    forms: &["[N]"],
    summary: "take back a change",
    about: "Alone, it takes back the last command that changed your Pokémon, also in a later run; \
            a whole import or hunt is one step. With N it takes back the newest N steps that \
            `changes` lists. `redo` takes back either.",
    example: &["add Snorlax", "remove Snorlax", "undo", "medal fire gold", "add Mew", "undo 2"],
    parse,
    ..Spec::BLANK
};

enum Undo {
    LastChangeOfCollection,
    Newest(usize),
}

const STEPS: Value<usize> = Value {
    missing: "the number of steps",
    what: "number of steps",
    expected: "a whole number from 1 to 100",
    read: |text| number::whole(text).filter(|steps| (1..=STEPS_KEPT).contains(steps)),
};

fn parse<'a>(input: Words<'a>, _: &mut Names<'_>) -> Parsed<'a, Statement> {
    alt((eof.map(|_| Undo::LastChangeOfCollection), STEPS.parser().map(Undo::Newest)))
        .map(Statement::from)
        .parse(input)
}

impl Command for Undo {
    type Answer = TakenBack;

    /// A replay may have no such step to take back.
    const RECORD_AS: RecordAs = RecordAs::Effects;

    fn access(&self) -> Access {
        Access::Write
    }

    fn run(self, interpreter: &mut Interpreter) -> RunResult<TakenBack> {
        let steps = interpreter.state.steps()?;
        let effect = match self {
            Self::Newest(count) => {
                let Some(newest) = steps.get(..count) else {
                    let message = match steps.len() {
                        0 => "there is no step to take back".to_owned(),
                        1 => "there is only 1 step to take back".to_owned(),
                        kept => format!("there are only {kept} steps to take back"),
                    };
                    return Err(Refusal::new(message).advising("`changes` lists the steps").into());
                };
                Some(take_back(newest, StepKind::Undo, interpreter)?)
            }
            Self::LastChangeOfCollection => {
                let last = steps.iter().find(|step| step.effect.changes_collection());
                if let Some(step) = last.filter(|step| step.kind != StepKind::Undo) {
                    let effect =
                        take_back(std::slice::from_ref(step), StepKind::Undo, interpreter)?;
                    // Scripts rely on the answer for an import speaking of Pokémon alone.
                    let Effect { added, removed, .. } = effect;
                    Some(if step.kind == StepKind::Command {
                        Effect { added, removed, ..Effect::default() }
                    } else {
                        effect
                    })
                } else {
                    let note = match last {
                        Some(_) => {
                            "the last change to your Pokémon was an undo, which `redo` takes back; \
                             to go further back, find the step in `changes` and `undo` its number"
                        }
                        None => "`undo N` takes back definitions and medals too; see `changes`",
                    };
                    interpreter.notes.extend(steps.first().map(|_| note.to_owned()));
                    None
                }
            }
        };
        Ok(TakenBack { is_redo: false, effect })
    }
}
