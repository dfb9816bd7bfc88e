//! `changes`.

use serde_json::{Value, json};

use super::steps::describe;
use crate::answer::{Answer, Canvas, Cell, Column, Style, list};
use crate::collection::{STEPS_KEPT, StepSummary};
use crate::commands::context::{Context, RunResult};
use crate::commands::{Command, Needs, RecordAs, Spec};
use crate::text::Shown;

pub(super) static SPEC: Spec = Spec {
    name: "changes",
    summary: "list the last 100 steps",
    about: "The last 100 commands that changed your Pokémon, definitions or medals, newest first. \
            `undo N` takes back the first N of them. Below them stands what `redo` would bring \
            back.",
    example: &["add Snorlax", "define species Sparky plasma", "remove Snorlax", "changes"],
    parse: |input, _| Ok((input, Changes.into())),
    ..Spec::BLANK
};

#[derive(Clone)]
struct Changes;

impl Command for Changes {
    type Answer = Steps;
    /// A replay comes to the same state by other steps.
    const RECORD_AS: RecordAs = RecordAs::Comment;
    const NEEDS: Needs = Needs::Read;

    fn run(self, context: &mut Context) -> RunResult<Steps> {
        let mut done = context.state.done_steps()?;
        done.truncate(STEPS_KEPT);
        Ok(Steps { done, redoable: context.state.redoable_steps()? })
    }
}

struct Steps {
    /// Newest first.
    done: Vec<StepSummary>,
    /// Those of the last `undo`, oldest first.
    redoable: Vec<StepSummary>,
}

impl Answer for Steps {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let row = |(step, number): (&StepSummary, usize)| {
            let line = step.line.split_whitespace().collect::<Vec<_>>().join(" ");
            vec![
                Cell::plain(number),
                Cell::plain(line),
                Cell::plain(describe(step.effect, "added")),
            ]
        };
        let columns = [Column::number("#"), Column::text("Line"), Column::text("Effect")];
        match (&self.done[..], &self.redoable[..]) {
            ([], []) => canvas.text("No changes yet.").end_line(),
            ([], _) => canvas.text("Nothing to undo.").end_line(),
            (done, _) => canvas.table(&columns, done.iter().zip(1..).map(row)),
        }
        if let [first, later @ ..] = &self.redoable[..] {
            let more = match later.len() {
                0 => String::new(),
                1 => " and the step after it".to_owned(),
                count => format!(" and the {count} steps after it"),
            };
            let first = Shown::new(first.line.trim());
            canvas.paragraph(Style::Aside, &format!("`redo` would bring back {first}{more}."));
        }
    }

    fn json(&self) -> Value {
        let numbered = |steps: &[StepSummary]| {
            list(steps.iter().zip(1..), |(step, number): (_, usize)| {
                json!({
                    "number": number,
                    "line": step.line.trim(),
                    "effect": describe(step.effect, "added"),
                    "added": step.effect.added,
                    "removed": step.effect.removed,
                })
            })
        };
        json!({ "steps": numbered(&self.done), "redoable": numbered(&self.redoable) })
    }
}
