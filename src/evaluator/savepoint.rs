//! A line with `$(...)` runs several commands. Like any other line it is one step for `undo`, and
//! changes nothing if it fails.

use super::Evaluator;
use crate::collection::Access;
use crate::commands::RecordAs;
use crate::commands::context::{Context, RunError, RunResult};
use crate::game::rules::catch::{Encounter, Position};
use crate::syntax::tree::SourceLine;

/// What the history of steps does not hold.
pub(super) struct Savepoint {
    dice: Position,
    encounter: Option<Encounter>,
}

impl Evaluator {
    /// Ends the line that `savepoint` was made for, which has failed if there is an `error`.
    pub(super) fn settle(
        &mut self,
        savepoint: Savepoint,
        error: Option<&RunError>,
    ) -> RunResult<()> {
        match error {
            // A `source` that stops keeps its earlier lines, and a void batch is dropped whole.
            Some(error)
                if !matches!(error, RunError::Stopped(_)) && !self.context.voids_batch(error) =>
            {
                return self.go_back_to(savepoint);
            }
            _ => self.context.state.end_group(),
        }
        Ok(())
    }

    pub(super) fn savepoint(&mut self, line: &SourceLine) -> RunResult<Box<Savepoint>> {
        self.begin(Access::Read)?;
        let Context { state, dice, .. } = &mut self.context;
        state.start_line(&line.text);
        state.begin_group();
        Ok(Box::new(Savepoint { dice: dice.position(), encounter: state.encounter() }))
    }

    #[cold]
    fn go_back_to(&mut self, Savepoint { dice, encounter }: Savepoint) -> RunResult<()> {
        let has_drawn = dice != self.context.dice.position();
        self.context.dice.go_back(dice);
        let state = &mut self.context.state;
        if !state.group_has_changes() && state.encounter() == encounter {
            state.end_group();
            return if has_drawn { self.record(None, RecordAs::Effects) } else { Ok(()) };
        }
        self.begin(Access::Write).inspect_err(|_| self.context.state.end_group())?;
        self.context.state.cancel_group()?;
        self.context.atomically(|context| Ok(context.state.set_encounter(encounter)?))?;
        self.record(None, RecordAs::Effects)
    }
}
