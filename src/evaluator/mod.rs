//! Runs lines, whether they are typed, in a script, in a transcript or being checked.
//!
//! For each command the evaluator has it parsed, makes the saved file ready, runs it, and hands its
//! answer to the [`Output`], which holds it back until its change is saved.

mod batch;
mod check;
mod command;
mod feed;
mod line;
mod question;
mod recorder;
mod report;
mod script;

use crate::answer::Output;
use crate::collection::State;
use crate::commands::context::Context;
use crate::files::Paths;
use crate::files::transcript::{ANSWER_PROMPT, COMMAND_PROMPT};

pub(crate) struct Evaluator {
    pub(crate) context: Context,
    pub(crate) output: Output,
    /// Whether each line is printed before its answer.
    pub(crate) echo: bool,
    /// Whether a script goes on after a line that fails.
    pub(crate) keep_going: bool,
    /// Whether errors leave out their file and line, as they do in a transcript.
    hides_places: bool,
    batch: Option<batch::Batch>,
    recorder: Option<Box<recorder::Recorder>>,
    /// Set while lines are checked and not run.
    check: Option<Box<check::Check>>,
    /// The number of the line that is running.
    line_number: usize,
    /// Whether a command has run since [`run_answers`](Self::run_answers) began.
    has_run_command: bool,
    errors: usize,
}

impl Evaluator {
    pub(crate) fn new(context: Context, output: Output) -> Self {
        Self {
            context,
            output,
            echo: false,
            keep_going: false,
            hides_places: false,
            batch: None,
            recorder: None,
            check: None,
            line_number: 0,
            has_run_command: false,
            errors: 0,
        }
    }

    /// The evaluator of a transcript: empty, with seed 0, plain output that is kept, and no places.
    pub(crate) fn for_transcript(paths: Paths) -> Self {
        let context = Context { paths, ..Context::new(State::default(), 0) };
        Self { hides_places: true, ..Self::new(context, Output::captured()) }
    }

    /// How many errors have been reported.
    pub(crate) fn errors(&self) -> usize {
        self.errors
    }

    /// The prompt that the next line stands after.
    pub(crate) fn prompt(&self) -> &'static str {
        if self.is_asking() { ANSWER_PROMPT } else { COMMAND_PROMPT }
    }
}
