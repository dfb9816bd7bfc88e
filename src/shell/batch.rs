//! Saving in batches: lock, run, commit, and only then release the answers.
//!
//! A command calls `begin`, which opens a batch or joins the open one. The batch ends with `release`
//! when it is due, and with `flush` before any wait. After a storage error it ends with
//! `abandon_batch` instead. A command that works on files calls `release` first, so that it neither
//! holds the lock while it waits nor writes what the collection may yet lose.

use std::time::{Duration, Instant};

use super::{Halt, Lost, Shell, Stop};
use crate::interpreter::Interpreter;
use crate::rules::catch::Position;
use crate::state::Access;
use crate::state::Stored;

/// The longest that answers, and other processes, are kept waiting by a stream of commands.
const MAX_AGE: Duration = Duration::from_millis(250);
/// Long enough for a process that polls the lock every millisecond to take its turn.
const PAUSE_FOR_OTHERS: Duration = Duration::from_millis(3);

/// The commands of the open transaction. All output that is being held is theirs.
pub(super) struct Batch {
    started: Instant,
    first_line: usize,
    commands: usize,
    dice: Position,
}

impl Shell {
    /// Makes the saved file ready for a command on `line` that needs `access`.
    #[inline]
    pub(super) fn begin(&mut self, access: Access, line: usize) -> Result<(), Halt> {
        if !self.interpreter.state.is_saved() {
            return Ok(());
        }
        // A recording has to notice what other processes do.
        let access = if self.recorder.is_some() { access.max(Access::Read) } else { access };
        if self.interpreter.state.held() < access || self.recording_is_behind() {
            self.release()?;
            self.interpreter.state.begin(access)?;
            if self.recording_is_behind() {
                self.record_state()?;
            }
        }
        let dice = self.interpreter.dice.position();
        self.batch
            .get_or_insert_with(|| Batch {
                started: Instant::now(),
                first_line: line,
                commands: 0,
                dice,
            })
            .commands += 1;
        Ok(())
    }

    #[inline]
    pub(super) fn release_if_due(&mut self) -> Result<(), Halt> {
        match &self.batch {
            None if self.output.is_worth_writing() => self.release(),
            Some(batch) if batch.started.elapsed() >= MAX_AGE => {
                self.release().map(|()| std::thread::sleep(PAUSE_FOR_OTHERS))
            }
            _ => Ok(()),
        }
    }

    /// Commits, and shows what was held.
    pub(super) fn release(&mut self) -> Result<(), Halt> {
        self.interpreter.state.commit()?;
        self.batch = None;
        let recorded = self.write_recording();
        if let Err(lost) = self.output.release() {
            self.has_failed |= lost == Lost::Failed;
            return Err(Stop::Quit.into());
        }
        recorded
    }

    /// As [`release`](Self::release), between lines. Call it before waiting for anything.
    pub(crate) fn flush(&mut self) -> Result<(), Stop> {
        match self.release() {
            Ok(()) => Ok(()),
            Err(Halt::Stop(stop)) => Err(stop),
            Err(Halt::Error(error)) => {
                let stop = self.fail(&error, None);
                let _ = self.output.release();
                Err(stop)
            }
        }
    }

    /// Takes back everything since the last commit, answers included. Returns the first line that
    /// is lost, unless that is only the `failing` one.
    pub(super) fn abandon_batch(&mut self, failing: Option<usize>) -> Option<usize> {
        let was_writing = self.interpreter.state.held() == Access::Write;
        self.interpreter.state.abandon();
        self.interpreter.drop_hunt();
        let batch = self.batch.take().filter(|_| was_writing)?;
        self.output.discard();
        self.interpreter.dice.go_back(batch.dice);
        if let Some(recorder) = &mut self.recorder {
            recorder.discard();
        }
        (batch.commands > 1 || failing.is_some_and(|line| line != batch.first_line))
            .then_some(batch.first_line)
    }

    /// Lets the prompt read the state between lines. `None` if the saved file cannot be read; the
    /// next command will say why.
    pub(crate) fn peek<T>(
        &mut self,
        read: impl FnOnce(&mut Interpreter) -> Stored<T>,
    ) -> Option<T> {
        let result =
            self.interpreter.state.begin(Access::Read).and_then(|()| read(&mut self.interpreter));
        let result = result.and_then(|value| self.interpreter.state.commit().map(|()| value));
        result.inspect_err(|_| self.interpreter.state.abandon()).ok()
    }
}
