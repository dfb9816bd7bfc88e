//! `changes`.

use serde_json::{Value, json};

use super::steps::describe;
use crate::commands::command::{Command, RecordAs};
use crate::commands::spec::Spec;
use crate::interpreter::{Interpreter, RunResult};
use crate::render::{Answer, Canvas, Cell, Column, list};
use crate::state::{Access, STEPS_KEPT, StepKind, StepSummary};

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

fn effect_of(step: &StepSummary) -> String {
    describe(step.effect, if step.kind == StepKind::Command { "added" } else { "brought back" })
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
            vec![Cell::plain(number), Cell::plain(line), Cell::plain(effect_of(step))]
        };
        let columns = [Column::number("#"), Column::text("Line"), Column::text("Effect")];
        canvas.table(&columns, self.0.iter().zip(1..).map(row));
    }

    fn json(&self) -> Value {
        let steps = list(self.0.iter().zip(1..), |(step, number): (_, usize)| {
            json!({
                "number": number,
                "line": step.line.trim(),
                "effect": effect_of(step),
                "added": step.effect.added,
                "removed": step.effect.removed,
            })
        });
        json!({ "steps": steps })
    }
}
