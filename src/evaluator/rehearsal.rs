//! Finding the lines of a script that could not parse, with no effect outside the process.
//!
//! How a line parses depends on the names that earlier lines have made. So commands are rehearsed
//! on an empty state in memory: see [`Call::rehearse`](commands::Call::rehearse).
//! Some, such as `damage`, are worked out too, since only that shows whether a line is possible.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use super::{Evaluator, Output};
use crate::answer::{Answer, Diagnostic, Place, Severity};
use crate::collection::{Access, State};
use crate::commands::context::RunError;
use crate::commands::context::{Context, EarlyExit, Question, RunResult};
use crate::commands::{self, Host, Options};
use crate::files::Paths;
use crate::store::FastSet;
use crate::syntax::Located;
use crate::syntax::ParseError;
use crate::syntax::lines::{Chunks, Line};

pub(crate) struct Rehearsal {
    evaluator: Evaluator,
    /// The last question, for as long as lines may be answers. By chance, the real run may ask
    /// for longer than this one.
    last_question: Option<Arc<dyn Question>>,
    /// Whether a file that could not be read may have brought names.
    lacks_names: bool,
    /// By file and line, since a file may be sourced many times.
    reported: FastSet<(String, usize)>,
    errors: usize,
}

impl Rehearsal {
    pub(crate) fn new(output: Output) -> Self {
        Self {
            evaluator: Evaluator::new(
                State::default(),
                0,
                output,
                Paths::default(),
                Options::default(),
            ),
            last_question: None,
            lacks_names: false,
            reported: FastSet::new(),
            errors: 0,
        }
    }

    /// Gives back the output, and the number of errors in it.
    pub(crate) fn finish(self) -> (Output, usize) {
        (self.evaluator.output, self.errors)
    }

    /// Checks the lines of a script that errors call `name`.
    pub(crate) fn read(&mut self, script: impl Read + Send, name: &str) {
        for chunk in Chunks::new(script) {
            match chunk {
                Ok(chunk) => chunk.lines().for_each(|line| self.check(line, name)),
                Err(error) => {
                    self.evaluator.fail_to_read(name, error);
                    self.errors += 1;
                    break;
                }
            }
            // A failure to write shows again, and counts, with the closing line.
            let _ = self.evaluator.output.release();
        }
        self.end_question();
    }

    fn check(&mut self, line: Line<'_>, file: &str) {
        if line.is_idle() || self.takes_as_answer(line, file) {
            return;
        }
        self.end_question();
        let second_command = || commands::refuse_second_command(line.text, line.words()).err();
        if let Some(fault) = line.error.cloned().or_else(second_command) {
            return self.report(&fault.into(), line, file);
        }
        let ahead = commands::parse_ahead(line.words());
        let is_beyond_judging = self.lacks_names && matches!(ahead, Err(ParseError::NeedsState));
        let state = &mut self.evaluator.context.state;
        match ahead.or_else(|ahead| commands::finish_parsing(line.words(), ahead, state)) {
            Ok((_, statement)) if statement.is_checked() && !self.lacks_names => {
                if let Err(failure) = statement.execute(self) {
                    self.report(&failure, line, file);
                }
            }
            Ok((_, statement)) => {
                state.start_line(line.text);
                if let Err(failure) = statement.rehearse(self) {
                    self.go_on_without_names(
                        &failure,
                        Place { file: Some(file), line: line.number },
                    );
                }
                self.last_question = self.evaluator.context.question.clone();
            }
            Err(_) if is_beyond_judging => {}
            Err(failure) => self.report(&failure, line, file),
        }
    }

    fn takes_as_answer(&mut self, line: Line<'_>, file: &str) -> bool {
        let text = line.words().text();
        let is_answer = self.evaluator.takes_as_answer(line.words());
        let context = &mut self.evaluator.context;
        let Some(question) = context.question.clone().filter(|_| is_answer) else {
            return self.last_question.as_ref().is_some_and(|last| last.expects(&text));
        };
        let _ = context.atomically(|context| question.answer(&text, context));
        self.show(&());
        if !question.expects(&text) {
            let place = Place { file: Some(file), line: line.number };
            let warning = "this is no command, and no answer to a question of the hunt";
            self.warn(&warning, place, "a run would pass over it, and ask again");
        }
        true
    }

    fn end_question(&mut self) {
        self.last_question = None;
        let context = &mut self.evaluator.context;
        if let Some(question) = context.question.take() {
            let _ = context.atomically(|it| question.answer(question.parting_answer(), it));
        }
    }

    fn report(&mut self, failure: &Located<RunError>, line: Line<'_>, file: &str) {
        if self.reported.insert((file.to_owned(), line.number), ()).is_none() {
            self.errors += 1;
            self.evaluator
                .fail(failure, Some((line, Place { file: Some(file), line: line.number })));
        }
    }

    /// That is no error, since the script itself may be what writes the file.
    fn go_on_without_names(&mut self, failure: &Located<RunError>, place: Place<'_>) {
        self.lacks_names = true;
        let help = "from here on, lines that may use its names are not checked";
        self.warn(&failure.error, place, help);
    }

    fn warn(&mut self, message: &dyn fmt::Display, place: Place<'_>, help: &str) {
        let warning = Diagnostic {
            place: Some(place),
            help: vec![help.into()],
            ..Diagnostic::new(Severity::Warning, message)
        };
        self.evaluator.output.diagnostic(|canvas| warning.draw(canvas));
    }
}

/// A host that shows nothing, saves nothing and records nothing.
impl Host for Rehearsal {
    fn context(&mut self) -> &mut Context {
        &mut self.evaluator.context
    }

    fn options(&self) -> Options {
        self.evaluator.options
    }

    fn paths(&mut self) -> &mut Paths {
        &mut self.evaluator.paths
    }

    fn begin(&mut self, _: Access) -> RunResult<()> {
        Ok(())
    }

    fn commit(&mut self) -> RunResult<()> {
        Ok(())
    }

    fn show(&mut self, _: &dyn Answer) {
        self.evaluator.context.warnings.clear();
        self.evaluator.context.notes.clear();
    }

    fn run_script(&mut self, file: File, path: &Path, name: &str) -> Result<(), EarlyExit> {
        self.evaluator.paths.enter(path);
        self.read(file, name);
        self.evaluator.paths.leave();
        Ok(())
    }

    fn recording(&self) -> Option<&str> {
        None
    }

    fn start_recording(
        &mut self,
        _: &str,
        _: bool,
        _: &dyn Fn(&mut Paths, &str) -> RunResult<File>,
    ) -> RunResult<()> {
        Ok(())
    }

    fn stop_recording(&mut self) {}
}
