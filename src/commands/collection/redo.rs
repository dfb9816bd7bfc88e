//! `redo`.

use super::steps::{TakenBack, name_steps};
use crate::commands::context::{Context, RunResult};
use crate::commands::{Command, Needs, RecordAs, Spec};

pub(super) static SPEC: Spec = Spec {
    name: "redo",
    summary: "take back an undo",
    about: "Brings back what the last `undo` took back; another `redo` does so for the `undo` \
            before. It also works after other changes, which stay as they are. A Pokémon that a \
            later import has brought is not added twice.",
    example: &["add Snorlax", "undo", "add Mew", "redo", "count"],
    parse: |input, _| Ok((input, Redo.into())),
    ..Spec::BLANK
};

#[derive(Clone)]
struct Redo;

impl Command for Redo {
    type Answer = TakenBack;
    /// A replay may have no such step to take back.
    const RECORD_AS: RecordAs = RecordAs::Effects;
    const NEEDS: Needs = Needs::Write;

    fn run(self, context: &mut Context) -> RunResult<TakenBack> {
        let steps = context.state.redoable_steps()?;
        if steps.is_empty() {
            return Ok(TakenBack::Redone(None));
        }
        name_steps("brought back", &steps, context)?;
        Ok(TakenBack::Redone(Some(context.state.redo(&steps)?)))
    }
}
