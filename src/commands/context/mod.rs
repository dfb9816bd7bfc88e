//! What commands work on: the state, the random stream, any open question, and the files.

mod error;
mod held;
mod scratch;
mod select;
mod sort;
mod subject;

use std::sync::Arc;

pub(crate) use error::{CommandError, EarlyExit, RunError, RunResult, check_interrupt};
pub(crate) use scratch::{Scratch, ScratchMap};
pub(crate) use sort::{sort, sorted_and_limited};

use crate::answer::Answer;
use crate::collection::{State, StateError};
use crate::files::Paths;
use crate::game::rules::catch::Dice;

pub(crate) struct Context {
    pub(crate) state: State,
    pub(crate) dice: Dice,
    /// No journal covers these, so a command checks all that can fail before it changes one.
    pub(crate) scratch: Scratch,
    /// What the next line will answer, in place of being a command.
    pub(crate) question: Option<Arc<dyn Question>>,
    /// What the user should know though the command worked. The caller shows and clears them.
    pub(crate) warnings: Vec<String>,
    /// Advice, which is shown only on a terminal. The caller shows and clears these too.
    pub(crate) notes: Vec<String>,
    /// Whether anyone will see the notes, for a command whose note takes work to make.
    pub(crate) wants_notes: bool,
    pub(crate) paths: Paths,
    /// Whether a command may read standard input, which it may not when the lines come from there.
    pub(crate) stdin_is_free: bool,
    pub(crate) shows_progress: bool,
    /// How many more times a run may go out of its way for a note. The prompt renews it for each
    /// line.
    pub(crate) note_budget: u8,
    /// A run says only once that a total is not the sum of its stats.
    pub(crate) has_warned_of_total: bool,
}

/// A command that is waiting for the next line.
pub(crate) trait Question: Send + Sync {
    /// The answers that it offers.
    fn options(&self) -> Vec<&str>;

    /// Whether `text` is a proper answer to it, or to any other question of the same command.
    fn expects(&self, text: &str) -> bool;

    /// What an empty line stands for, if anything.
    fn default_answer(&self) -> Option<&'static str>;

    /// Takes an answer, and sets [`Context::question`] to whatever is asked next.
    fn answer(&self, text: &str, context: &mut Context) -> RunResult<Box<dyn Answer>>;

    /// The answer that stands in when the user's run out or are interrupted.
    fn parting_answer(&self) -> &'static str;

    /// The answer that stands in when a command comes in place of one.
    fn answer_before_command(&self) -> &'static str {
        self.parting_answer()
    }
}

impl Context {
    pub(crate) const NOTE_BUDGET: u8 = 10;

    pub(crate) fn new(state: State, seed: u64) -> Self {
        Self {
            state,
            dice: Dice::new(seed),
            scratch: Scratch::new(),
            question: None,
            warnings: Vec::new(),
            notes: Vec::new(),
            wants_notes: false,
            paths: Paths::default(),
            stdin_is_free: false,
            shows_progress: false,
            note_budget: Self::NOTE_BUDGET,
            has_warned_of_total: false,
        }
    }

    /// Whether to make a note that any line of a long script could have, which would slow it and
    /// bury its answers.
    pub(crate) fn may_note(&mut self) -> bool {
        let may = self.wants_notes && self.note_budget > 0;
        self.note_budget -= u8::from(may);
        may
    }

    /// Runs `work` as one command. If it fails, nothing has changed.
    #[inline(always)]
    pub(crate) fn atomically<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> RunResult<T>,
    ) -> RunResult<T> {
        let position = self.dice.position();
        let result = work(self);
        match &result {
            Ok(_) => self.state.finish_command()?,
            Err(failure) => {
                self.dice.go_back(position);
                self.warnings.clear();
                self.notes.clear();
                if !self.voids_batch(&failure.error) {
                    self.state.revert_command()?;
                }
            }
        }
        result
    }

    /// Whether, after `error`, the caller must abandon the open transaction. Nothing can be written
    /// after a storage error, and it is the quickest way out of an import.
    pub(crate) fn voids_batch(&self, error: &RunError) -> bool {
        self.state.is_saved()
            && matches!(error, RunError::State(StateError::Save(_)) | RunError::Cancelled)
    }
}
