//! `changes`.

use serde_json::{Value, json};

use super::steps::describe;
use crate::commands::command::{Command, RecordAs};
use crate::commands::spec::Spec;
use crate::interpreter::{Interpreter, RunResult};
use crate::render::{Answer, Canvas, Cell, Column, list};
use crate::state::{Access, STEPS_KEPT, StepSummary};

pub(super) static SPEC: Spec = Spec {
    name: "changes",
    summary: "list the last 100 steps",
    about: "The last 100 commands that changed your Pokémon, definitions or medals, newest first. \
            `undo N` takes back the first N of them. An `undo` is a step too.",
    example: &["add Snorlax", "define species Sparky plasma", "remove Snorlax", "changes"],
    parse: |input, _| Ok((input, Changes.into())),
    ..Spec::BLANK
};

struct Changes;

impl Command for Changes {
    type Answer = Steps;

    /// A replay comes to the same state by other steps.
    const RECORD_AS: RecordAs = RecordAs::Comment;

    fn access(&self) -> Access {
        Access::Read
    }

    fn run(self, interpreter: &mut Interpreter) -> RunResult<Steps> {
        let mut steps = interpreter.state.steps()?;
        steps.truncate(STEPS_KEPT);
        Ok(Steps(steps))
    }
}

/// Newest first.
struct Steps(Vec<StepSummary>);

impl Answer for Steps {
    fn text(&self, canvas: &mut Canvas<'_>) {
        if self.0.is_empty() {
            return canvas.text("No changes yet.").end_line();
        }
        let row = |(step, number): (&StepSummary, usize)| {
            let line = step.line.split_whitespace().collect::<Vec<_>>().join(" ");
            vec![
                Cell::plain(number),
                Cell::plain(line),
                Cell::plain(describe(step.effect, "added")),
            ]
        };
        let columns = [Column::number("#"), Column::text("Line"), Column::text("Effect")];
        canvas.table(&columns, self.0.iter().zip(1..).map(row));
    }

    fn json(&self) -> Value {
        let steps = list(self.0.iter().zip(1..), |(step, number): (_, usize)| {
            json!({
                "number": number,
                "line": step.line.trim(),
                "effect": describe(step.effect, "added"),
                "added": step.effect.added,
                "removed": step.effect.removed,
            })
        });
        json!({ "steps": steps })
    }
}
