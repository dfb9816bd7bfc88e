//! `undo`.

use serde_json::{Value, json};

use crate::commands::command::{Command, RecordAs};
use crate::commands::spec::Spec;
use crate::interpreter::{Interpreter, RunResult};
use crate::render::{Answer, Canvas};
use crate::state::{Access, Action};

pub(super) static SPEC: Spec = Spec {
    name: "undo",
    forms: &[""],
    summary: "take back the last change",
    about: "Takes back the last command that changed the collection, also in a later run. It is \
            one step deep, and a whole import or hunt is one step.",
    example: &["add Snorlax", "remove Snorlax", "undo"],
    parse: |input, _| Ok((input, Undo.into())),
    ..Spec::BLANK
};

struct Undo;

impl Command for Undo {
    type Answer = Undone;

    /// A replay may have no such step to take back.
    const RECORD_AS: RecordAs = RecordAs::Effects;

    fn access(&self) -> Access {
        Access::Write
    }

    fn run(self, interpreter: &mut Interpreter) -> RunResult<Undone> {
        let changes = interpreter.state.undo()?;
        let count = |action| {
            changes
                .iter()
                .filter(|change| change.action == action && change.entry().is_some())
                .count()
        };
        Ok(Undone { restored: count(Action::Insert), removed: count(Action::Delete) })
    }
}

struct Undone {
    restored: usize,
    removed: usize,
}

impl Answer for Undone {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let Self { restored, removed } = *self;
        let summary = match (restored, removed) {
            (0, 0) => "Nothing to undo.".to_owned(),
            (_, 0) => format!("Undone: brought back {restored}."),
            (0, _) => format!("Undone: took out {removed}."),
            _ => format!("Undone: brought back {restored}, took out {removed}."),
        };
        canvas.text(&summary).end_line();
    }

    fn json(&self) -> Value {
        let Self { restored, removed } = *self;
        json!({ "undone": restored + removed > 0, "restored": restored, "removed": removed })
    }
}
