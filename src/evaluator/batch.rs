//! Saving in batches: lock, run, commit, and only then show the answers.
//!
//! A command joins the open batch, or opens one. The batch ends when it is due, and before any
//! wait. After a storage error it is abandoned instead.

use std::time::{Duration, Instant};

use super::Evaluator;
use crate::answer::OutputError;
use crate::collection::Access;
use crate::commands::context::{Context, EarlyExit, RunResult};
use crate::game::rules::catch::Position;
use crate::interrupt::Watch;

/// The longest that answers, and other processes, are kept waiting by a stream of commands.
const MAX_AGE: Duration = Duration::from_millis(250);
/// Long enough for a process that polls the lock every millisecond to take its turn.
const PAUSE_FOR_OTHERS: Duration = Duration::from_millis(3);

/// The commands of the open transaction. All output that is being held is theirs.
pub(super) struct Batch {
    started: Instant,
    first_line: usize,
    last_line: usize,
    dice: Position,
    /// In a batch that may write, Ctrl-C stops the run between lines, so that it is committed.
    _watch: Option<Watch>,
}

impl Evaluator {
    /// Makes the saved file ready for the running line, which needs `access`.
    #[inline]
    pub(super) fn begin(&mut self, access: Access) -> RunResult<()> {
        if self.context.state.is_saved() { self.join_batch(access) } else { Ok(()) }
    }

    fn join_batch(&mut self, access: Access) -> RunResult<()> {
        // A recording has to notice what other processes do.
        let access = if self.recorder.is_some() { access.max(Access::Read) } else { access };
        if self.context.state.held() < access || self.recording_is_behind() {
            self.end_batch()?;
            self.context.state.begin(access)?;
            if self.recording_is_behind() {
                self.record_state()?;
            }
        }
        let (line, dice) = (self.line_number, self.context.dice.position());
        let may_write = self.context.state.held() == Access::Write;
        let new = || Batch {
            started: Instant::now(),
            first_line: line,
            last_line: line,
            dice,
            _watch: may_write.then(Watch::start),
        };
        self.batch.get_or_insert_with(new).last_line = line;
        Ok(())
    }

    pub(super) fn end_batch_if_due(&mut self) -> RunResult<()> {
        match &self.batch {
            None if self.output.is_worth_writing() => self.end_batch(),
            Some(batch) if batch.started.elapsed() >= MAX_AGE => {
                self.end_batch().map(|()| std::thread::sleep(PAUSE_FOR_OTHERS))
            }
            _ => Ok(()),
        }
    }

    /// Keeps a loop from holding back its answers on a terminal, or the saved file's lock.
    #[inline]
    pub(super) fn keep_up_with_loop(&mut self) -> RunResult<()> {
        if self.context.shows_progress && self.shown_at.elapsed() >= MAX_AGE {
            self.shown_at = Instant::now();
            self.end_batch()
        } else if self.batch.is_some() {
            self.end_batch_if_due()
        } else {
            Ok(())
        }
    }

    /// Commits, and shows what was held.
    pub(super) fn end_batch(&mut self) -> RunResult<()> {
        self.context.state.commit()?;
        self.batch = None;
        let recorded = self.write_recording();
        // A closed pipe drops the answers, and does not call off the work.
        if self.output.release() == Err(OutputError::WriteFailed) {
            return Err(self.lose_output());
        }
        recorded
    }

    /// As [`end_batch`](Self::end_batch), between lines. Call it before waiting for anything.
    pub(crate) fn flush(&mut self) -> Result<(), EarlyExit> {
        self.end_batch().map_err(|failure| {
            let stop = self.fail(failure, None);
            let _ = self.output.release();
            stop
        })
    }

    /// Takes back everything since the last commit, answers included. Returns the first line that
    /// is lost, unless that is only the `failing` one.
    pub(super) fn abandon_batch(&mut self, failing: Option<usize>) -> Option<usize> {
        let was_writing = self.context.state.held() == Access::Write;
        self.context.state.abandon();
        self.context.question = None;
        let batch = self.batch.take().filter(|_| was_writing)?;
        self.output.discard();
        self.context.dice.go_back(batch.dice);
        if let Some(recorder) = &mut self.recorder {
            recorder.discard();
        }
        // In a loop, earlier turns of the same line are lost too.
        (batch.last_line != batch.first_line
            || !self.running.is_empty()
            || failing.is_some_and(|line| line != batch.first_line))
        .then_some(batch.first_line)
    }

    /// Lets the prompt read the state between lines. `None` if the saved file cannot be read; the
    /// next command will say why.
    pub(crate) fn peek<T>(&mut self, read: impl FnOnce(&mut Context) -> Option<T>) -> Option<T> {
        let begun = self.context.state.begin(Access::Read).ok();
        let value = begun.and_then(|()| read(&mut self.context));
        let value = value.filter(|_| self.context.state.commit().is_ok());
        if value.is_none() {
            self.context.state.abandon();
        }
        value
    }
}
