//! `redo`.

use super::steps::{TakenBack, take_back};
use crate::commands::command::{Command, RecordAs};
use crate::commands::spec::Spec;
use crate::interpreter::{Interpreter, RunResult};
use crate::state::{Access, STEPS_KEPT, StepKind, StepSummary};

pub(super) static SPEC: Spec = Spec {
    name: "redo",
    summary: "take back an undo",
    about: "Takes back the last `undo` that has not been redone, also after other changes, which \
            stay as they are.",
    example: &["add Snorlax", "undo", "add Mew", "redo", "count"],
    parse: |input, _| Ok((input, Redo.into())),
    ..Spec::BLANK
};

struct Redo;

impl Command for Redo {
    type Answer = TakenBack;

    /// A replay may have no such step to take back.
    const RECORD_AS: RecordAs = RecordAs::Effects;

    fn access(&self) -> Access {
        Access::Write
    }

    fn run(self, interpreter: &mut Interpreter) -> RunResult<TakenBack> {
        let steps = interpreter.state.steps()?;
        let is_redone =
            |undo: &StepSummary| steps.iter().any(|step| step.kind == StepKind::Redo(undo.number));
        let mut undos = steps.iter().take(STEPS_KEPT).filter(|step| step.kind == StepKind::Undo);
        let effect = undos
            .find(|undo| !is_redone(undo))
            .map(|undo| {
                take_back(std::slice::from_ref(undo), StepKind::Redo(undo.number), interpreter)
            })
            .transpose()?;
        Ok(TakenBack { is_redo: true, effect })
    }
}
