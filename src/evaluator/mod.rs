//! Runs lines, whether they are typed, in a script, in a transcript or being checked.
//!
//! A plain [`command`] runs as its [`line`] arrives. Any other line goes through the grammar, and
//! once its [`statement`] is whole, the tree is walked and each [`expression`] is worked out. For
//! each command the evaluator has its words parsed, makes the saved file ready, runs it, and hands
//! its answer to the [`Output`], which holds it back until its change is saved.

mod answer_value;
mod batch;
mod check;
mod command;
mod error;
mod expression;
mod feed;
mod line;
mod operators;
mod question;
mod recorder;
mod report;
mod savepoint;
mod script;
mod statement;
mod typed;
mod variables;
mod whole;

use std::time::Instant;

#[cfg(fuzzing)]
pub(crate) use statement::MAX_WHILE_TURNS;
use variables::Variables;

use crate::answer::Output;
use crate::collection::State;
use crate::commands::ParsedCommand;
use crate::commands::context::Context;
use crate::files::Paths;
use crate::files::transcript::{ANSWER_PROMPT, COMMAND_PROMPT};
use crate::store::FastMap;
use crate::syntax::blocks::BlockReader;

pub(crate) struct Evaluator {
    pub(crate) context: Context,
    pub(crate) output: Output,
    /// Those of the running script.
    pub(crate) variables: Variables,
    /// The lines of a block whose `end` has not come yet.
    pub(crate) blocks: BlockReader,
    /// Whether a command has picked from the collection while it was empty. It is noted only where
    /// notes are wanted.
    pub(crate) has_read_empty_collection: bool,
    /// Whether each line is printed before its answer.
    pub(crate) echo: bool,
    /// Whether a script goes on after a line that fails.
    pub(crate) keep_going: bool,
    /// Whether errors leave out their file and line, as they do in a transcript.
    hides_places: bool,
    /// The blocks that the running statement is in, outermost first.
    running: Vec<statement::RunningBlock>,
    /// The commands of the running block whose parse depends on no value and none of the user's
    /// names, by their lines. Parsing them in each turn would make a loop of catches a third
    /// slower.
    parsed_in_block: FastMap<Box<str>, ParsedCommand>,
    /// When a loop last had its answers shown on a terminal.
    shown_at: Instant,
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
            variables: Variables::default(),
            blocks: BlockReader::default(),
            has_read_empty_collection: false,
            echo: false,
            keep_going: false,
            hides_places: false,
            running: Vec::new(),
            parsed_in_block: FastMap::new(),
            shown_at: Instant::now(),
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

    /// Whether the next line goes on with a block or answers a question.
    pub(crate) fn awaits_more(&self) -> bool {
        self.blocks.is_open() || self.is_asking()
    }

    /// The prompt that the next line stands after.
    pub(crate) fn prompt(&self) -> &'static str {
        if self.awaits_more() { ANSWER_PROMPT } else { COMMAND_PROMPT }
    }
}
