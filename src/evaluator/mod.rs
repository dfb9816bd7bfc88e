//! Runs lines, wherever they come from, and holds each answer back until its change is durable.

mod batch;
mod executor;
mod feed;
mod long_answer;
mod output;
mod recorder;
mod rehearsal;
mod script;

pub(crate) use output::{Output, OutputError};
pub(crate) use rehearsal::Rehearsal;
pub(crate) use script::STDIN;

use std::fs::File;
use std::path::Path;

use crate::answer::{Answer, Diagnostic, Severity};
use crate::collection::{Access, State};
use crate::commands::context::{Context, EarlyExit, RunResult};
use crate::commands::{Host, Options};
use crate::files::Paths;
use crate::files::transcript::{ANSWER_PROMPT, COMMAND_PROMPT};

pub(crate) struct Evaluator {
    pub(crate) context: Context,
    pub(crate) output: Output,
    pub(crate) options: Options,
    paths: Paths,
    batch: Option<batch::Batch>,
    recorder: Option<Box<recorder::Recorder>>,
    /// The number of the line that is running.
    line_number: usize,
    /// The name of the command that is running.
    command: &'static str,
    has_failed: bool,
}

impl Evaluator {
    pub(crate) fn new(
        state: State,
        seed: u64,
        output: Output,
        paths: Paths,
        options: Options,
    ) -> Self {
        Self {
            context: Context::new(state, seed),
            output,
            options,
            paths,
            batch: None,
            recorder: None,
            line_number: 0,
            command: "",
            has_failed: false,
        }
    }

    /// The evaluator of a transcript: empty, with seed 0, plain output that is kept, and no places.
    pub(crate) fn for_transcript(paths: Paths) -> Self {
        let options = Options { hides_places: true, ..Options::default() };
        Self::new(State::default(), 0, Output::captured(), paths, options)
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Whether the next line will answer a question.
    pub(crate) fn is_asking(&self) -> bool {
        self.context.question.is_some()
    }

    /// The prompt that the next line stands after.
    pub(crate) fn prompt(&self) -> &'static str {
        if self.is_asking() { ANSWER_PROMPT } else { COMMAND_PROMPT }
    }

    fn show_warnings(&mut self) {
        for warning in std::mem::take(&mut self.context.warnings) {
            self.tell(Severity::Warning, warning);
        }
    }

    fn show_notes(&mut self) {
        for note in std::mem::take(&mut self.context.notes) {
            if self.context.wants_notes {
                self.tell(Severity::Note, note);
            }
        }
    }

    /// Says something on standard error that is about no line in particular.
    pub(crate) fn tell(&mut self, severity: Severity, message: impl std::fmt::Display) {
        self.output.diagnostic(|canvas| Diagnostic::new(severity, message).draw(canvas));
    }
}

impl Host for Evaluator {
    fn context(&mut self) -> &mut Context {
        &mut self.context
    }

    fn options(&self) -> Options {
        self.options
    }

    fn paths(&mut self) -> &mut Paths {
        &mut self.paths
    }

    fn begin(&mut self, access: Access) -> RunResult<()> {
        if self.context.state.is_saved() { self.join_batch(access) } else { Ok(()) }
    }

    fn commit(&mut self) -> RunResult<()> {
        self.end_batch()
    }

    fn show(&mut self, answer: &dyn Answer) {
        if !self.context.warnings.is_empty() {
            self.show_warnings();
        }
        if self.options.json {
            self.output.answer().json(self.command, answer);
        } else if self.options.csv {
            self.output.csv(|canvas| answer.text(canvas));
        } else {
            answer.text(&mut self.output.answer());
        }
        if !self.context.notes.is_empty() {
            self.show_notes();
        }
    }

    fn show_long(&mut self, answer: &dyn Answer) -> RunResult<()> {
        self.show_in_parts(answer)
    }

    fn run_script(&mut self, file: File, path: &Path, name: &str) -> Result<(), EarlyExit> {
        self.paths.enter(path);
        // A long script's answers come in parts, and each would wait in a pager of its own.
        let pager = self.output.pager.take();
        let result = self.run_file(file, name);
        self.output.pager = pager;
        self.paths.leave();
        result
    }

    fn recording(&self) -> Option<&str> {
        self.recorder.as_ref().map(|recorder| recorder.name())
    }

    fn start_recording(
        &mut self,
        name: &str,
        as_transcript: bool,
        create: &dyn Fn(&mut Paths, &str) -> RunResult<File>,
    ) -> RunResult<()> {
        self.open_recording(name, as_transcript, create)
    }

    fn stop_recording(&mut self) {
        self.paths.recording = None;
        self.recorder = None;
    }
}
