//! Runs lines, wherever they come from.
//!
//! It holds each answer back until its change is durable, and does the commands that involve files.

mod batch;
mod error;
mod feed;
pub(crate) mod interrupt;
mod output;
mod paths;
mod progress;
mod recorder;
mod script;
mod transfer;

pub(crate) use error::Stop;
pub(crate) use output::{Lost, Output};
pub(crate) use paths::{Paths, is_same_file, open};

use error::{Halt, ShellError};
use recorder::{Recorder, Take};

use crate::command::{Command, Detached, Directive, Located, Statement, Word};
use crate::files::transcript::{ANSWER_PROMPT, COMMAND_PROMPT};
use crate::input::lines::{Chunk, Line};
use crate::interpreter::{Interpreter, Reply};
use crate::render::{self, Diagnostic, Place, Severity, Style};
use crate::state::Access;
use crate::state::State;
use crate::syntax::{self, Spec};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Options {
    pub(crate) json: bool,
    pub(crate) echo: bool,
    pub(crate) keep_going: bool,
    /// Whether `import -` may read standard input.
    pub(crate) stdin_is_free: bool,
    pub(crate) shows_progress: bool,
    /// Whether errors leave out their file and line, as they do in a transcript.
    pub(crate) hides_places: bool,
}

pub(crate) struct Shell {
    pub(crate) interpreter: Interpreter,
    pub(crate) output: Output,
    pub(crate) options: Options,
    paths: Paths,
    /// How many `source` commands are running.
    depth: usize,
    batch: Option<batch::Batch>,
    recorder: Option<Box<Recorder>>,
    has_failed: bool,
}

impl Shell {
    pub(crate) fn new(
        state: State,
        seed: u64,
        output: Output,
        paths: Paths,
        options: Options,
    ) -> Self {
        Self {
            interpreter: Interpreter::new(state, seed),
            output,
            options,
            paths,
            depth: 0,
            batch: None,
            recorder: None,
            has_failed: false,
        }
    }

    /// The shell of a transcript: empty, with seed 0, plain output that is kept, and no places.
    pub(crate) fn for_transcript(paths: Paths) -> Self {
        Self::new(
            State::default(),
            0,
            Output::captured(),
            paths,
            Options { hides_places: true, ..Options::default() },
        )
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// The prompt that the next line stands after.
    pub(crate) fn prompt(&self) -> &'static str {
        if self.interpreter.question().is_some() { ANSWER_PROMPT } else { COMMAND_PROMPT }
    }

    /// Runs one line of `file`, and reports its error if it has one.
    pub(crate) fn run_line(&mut self, line: Line<'_>, file: Option<&str>) -> Result<(), Stop> {
        if self.options.echo && self.depth == 0 && !line.text.trim().is_empty() {
            let prompt = self.prompt();
            self.output.answer().put(Style::Aside, prompt).text(line.text.trim_end()).end_line();
        }
        if line.is_idle() {
            return Ok(());
        }
        self.execute(line)
            .and_then(|()| self.release_if_due())
            .map_err(|halt| self.halt(halt, line, file))
    }

    /// Whether a command that was parsed ahead can run without its line's text.
    #[inline]
    fn can_run_alone(&self, command: &Detached) -> bool {
        !self.options.echo && self.recorder.is_none() && self.interpreter.would_read_as(command)
    }

    #[inline]
    fn run_parsed(&mut self, spec: &Spec, command: Detached, line: usize) -> Result<(), Halt> {
        self.begin(spec.access, line)?;
        let reply = self.interpreter.run_detached(command)?;
        self.reply(spec.name, &reply);
        self.release_if_due()
    }

    #[cold]
    fn halt(&mut self, halt: Halt, line: Line<'_>, file: Option<&str>) -> Stop {
        let place = Place { file: file.filter(|_| !self.options.hides_places), line: line.number };
        match halt {
            Halt::Stop(stop) => stop,
            Halt::Error(error) => self.fail(&error, Some((line, place))),
        }
    }

    /// Runs one line, and returns all that it printed. For a shell whose output is captured.
    pub(crate) fn capture(&mut self, text: &str) -> (String, Result<(), Stop>) {
        let result = self.run_line(Chunk::single(text.as_bytes(), 1).line(0), None);
        let result = self.flush().and(result);
        (self.output.take(), result)
    }

    /// Ends a hunt whose answers have run out, or that the user has interrupted.
    pub(crate) fn end_hunt(&mut self) -> Result<(), Stop> {
        if self.interpreter.question().is_none() {
            return Ok(());
        }
        let quit = Chunk::single(b"quit", 1);
        self.execute(quit.line(0)).map_err(|halt| self.halt(halt, quit.line(0), None))
    }

    fn execute(&mut self, line: Line<'_>) -> Result<(), Halt> {
        if let Some(fault) = line.fault {
            return self.answer_or_fail(line, fault);
        }
        if self.interpreter.question().is_some() {
            return self.answer(line, &line.words.text());
        }
        let (spec, statement) = syntax::parse(line.words)?;
        let (reply, take) = match statement {
            Statement::Command(Command::Hunt(_)) if self.options.json => {
                return Err(ShellError::HuntInJson.into());
            }
            Statement::Command(command) => {
                let take =
                    if matches!(command, Command::Undo) { Take::Effects } else { Take::Line };
                self.begin(spec.access, line.number)?;
                (self.interpreter.run(command)?, take)
            }
            Statement::Directive(Directive::Source(file)) => return self.source(file),
            Statement::Directive(Directive::Quit) => {
                self.reply(spec.name, &Reply::Nothing);
                return Err(Stop::Quit.into());
            }
            Statement::Directive(Directive::Import { file, skip, replace }) => {
                (self.import(file, skip, replace, line.number)?, Take::Effects)
            }
            Statement::Directive(Directive::Export { file, overwrite, filter }) => {
                (self.export(file, overwrite, &filter)?, Take::Export)
            }
            Statement::Directive(Directive::Record { file, overwrite }) => {
                (self.start_recording(file, overwrite)?, Take::Nothing)
            }
            Statement::Directive(Directive::RecordOff) => (self.stop_recording()?, Take::Nothing),
        };
        self.reply(spec.name, &reply);
        self.record(line, take)
    }

    /// To a question, a stray quote is just another unknown answer.
    #[cold]
    fn answer_or_fail(&mut self, line: Line<'_>, fault: &syntax::Fault) -> Result<(), Halt> {
        if fault.error.is_about_quotes() && self.interpreter.question().is_some() {
            self.answer(line, line.text.trim())
        } else {
            Err(fault.clone().into())
        }
    }

    fn answer(&mut self, line: Line<'_>, answer: &str) -> Result<(), Halt> {
        self.begin(Access::Write, line.number)?;
        let reply = self.interpreter.answer(answer)?;
        self.reply("hunt", &reply);
        self.record(line, Take::Answer)
    }

    #[inline]
    fn reply(&mut self, command: &str, reply: &Reply) {
        if !self.interpreter.warnings.is_empty() {
            for warning in std::mem::take(&mut self.interpreter.warnings) {
                self.tell(Severity::Warning, warning);
            }
        }
        let mut canvas = self.output.answer();
        if self.options.json {
            render::json::reply(&mut canvas, command, reply)
        } else {
            render::text(&mut canvas, reply)
        }
    }

    /// Says something on standard error that is about no line in particular.
    pub(crate) fn tell(&mut self, severity: Severity, message: impl std::fmt::Display) {
        self.output.diagnostic(|canvas| Diagnostic::new(severity, message).draw(canvas));
    }

    /// Does all that follows from `error`: drops the batch if it is void, notes the line in any
    /// recording, reports it, and says how far the run may go on.
    #[cold]
    fn fail(&mut self, error: &Located<ShellError>, at: Option<(Line<'_>, Place<'_>)>) -> Stop {
        self.has_failed = true;
        let mut diagnostic = Diagnostic::new(Severity::Error, &error.error);
        let first_word = at.and_then(|(line, _)| line.words.get(0));
        diagnostic.help = error.error.help(first_word.and_then(|word| Spec::named(word.raw())));
        diagnostic.place = at.map(|(_, place)| place);
        diagnostic.excerpt = at
            .zip(error.span.or(first_word.map(Word::span)))
            .map(|((line, _), span)| (line.text, span.range()));

        let voids_batch =
            matches!(&*error.error, ShellError::Run(error) if self.interpreter.voids_batch(error));
        // Later lines may count on the earlier ones that are lost, so even `--keep-going` stops then.
        let first_lost =
            if voids_batch { self.abandon_batch(at.map(|(line, _)| line.number)) } else { None };
        diagnostic.help.extend(first_lost.map(|line| {
            format!("nothing from line {line} on was saved, and the rest was not run")
        }));
        if let (Some(recorder), Some((line, _))) = (&mut self.recorder, at) {
            recorder.take(
                line.text,
                if error.error.would_replay() { Take::Failure } else { Take::Comment },
            );
        }
        if self.options.json {
            render::json::failure(&mut self.output.answer(), &diagnostic);
        }
        self.output.diagnostic(|canvas| diagnostic.draw(canvas));
        if first_lost.is_some() || error.error.is_interruption() {
            Stop::Aborted
        } else {
            Stop::Failed
        }
    }
}
