//! The one way in which a line is run, whether it is typed, in a script or in a transcript.

use super::Shell;
use crate::commands::{self, Host, Reading, RecordAs};
use crate::input::lines::{Chunk, Line};
use crate::interpreter::{Failure, RunError, RunResult, Stop};
use crate::render::{Canvas, Diagnostic, Place, Severity, Style};
use crate::state::Access;
use crate::syntax::{Mismatch, Word};

/// A line, as far as it could be parsed before the lines above it had run.
pub(super) type ParsedAhead = Result<Reading, Mismatch>;

impl Shell {
    /// Runs one line, and returns all that it printed. For a shell whose output is captured.
    pub(crate) fn capture(&mut self, text: &str) -> (String, Result<(), Stop>) {
        let result = self.run_typed(Chunk::single(text.as_bytes(), 1).line(0));
        let result = self.flush().and(result);
        (self.output.take(), result)
    }

    /// Runs a line that comes alone.
    pub(crate) fn run_typed(&mut self, line: Line<'_>) -> Result<(), Stop> {
        self.interpreter.note_budget = crate::interpreter::Interpreter::NOTE_BUDGET;
        self.run_line(line, commands::parse_ahead(line.words()), None)
    }

    /// Closes a question whose answers have run out, or that the user has interrupted.
    pub(crate) fn end_question(&mut self) -> Result<(), Stop> {
        let Some(question) = &self.interpreter.question else { return Ok(()) };
        let chunk = Chunk::single(question.parting_answer().as_bytes(), 1);
        let echo = std::mem::take(&mut self.options.echo);
        let result = self.run_typed(chunk.line(0));
        self.options.echo = echo;
        result
    }

    /// Runs one line of `file`, and reports its error if it has one.
    #[inline(always)]
    pub(super) fn run_line(
        &mut self,
        line: Line<'_>,
        parsed: ParsedAhead,
        file: Option<&str>,
    ) -> Result<(), Stop> {
        if self.options.echo && self.paths.sourced == 0 && !line.text.trim().is_empty() {
            self.echo(line.text);
        }
        if line.is_idle() {
            return Ok(());
        }
        self.line_number = line.number;
        let result = self.execute(line, parsed).and_then(|record_as| {
            self.record(line, record_as)?;
            self.end_batch_if_due()
        });
        result.map_err(|failure| {
            let place =
                Place { file: file.filter(|_| !self.options.hides_places), line: line.number };
            self.fail(&failure, Some((line, place)))
        })
    }

    fn echo(&mut self, line: &str) {
        let prompt = self.prompt();
        let draw = |canvas: &mut Canvas<'_>| {
            canvas.put(Style::Aside, prompt).text(line.trim_end()).end_line();
        };
        if self.options.csv {
            self.output.diagnostic(draw)
        } else {
            draw(&mut self.output.answer())
        }
    }

    #[inline(always)]
    fn execute(&mut self, line: Line<'_>, parsed: ParsedAhead) -> RunResult<RecordAs> {
        match line.fault {
            // To a question, a stray quote is just another unknown answer.
            Some(fault) if self.is_asking() && fault.error.is_about_quotes() => {
                return self.answer(line.text.trim());
            }
            Some(fault) => return Err(fault.clone().into()),
            None if self.is_asking() => return self.answer(&line.words().text()),
            None => {}
        }
        let (spec, statement) = match parsed {
            Ok(reading) => reading,
            Err(mismatch) => {
                if let Mismatch::NeedsState = mismatch {
                    self.begin(Access::Read)?;
                }
                commands::finish_parsing(line.words(), mismatch, &mut self.interpreter.state)?
            }
        };
        self.command = spec.name;
        self.interpreter.state.start_line(line.text);
        statement.execute(self)
    }

    fn answer(&mut self, text: &str) -> RunResult<RecordAs> {
        self.begin(Access::Write)?;
        if let Some(question) = self.interpreter.question.clone() {
            let answer = self.interpreter.atomically(|it| question.answer(text, it))?;
            self.show(&*answer);
        }
        Ok(RecordAs::Reply)
    }

    /// Does all that follows from `failure`: drops the batch if it is void, notes the line in any
    /// recording, reports it, and says how far the run may go on.
    #[cold]
    pub(super) fn fail(&mut self, failure: &Failure, at: Option<(Line<'_>, Place<'_>)>) -> Stop {
        let error = &*failure.error;
        if let RunError::Stopped(stop) = *error {
            return stop;
        }
        self.has_failed = true;
        let first_word = at.and_then(|(line, _)| line.words().get(0));
        let command = first_word.and_then(|word| commands::named(word.raw()));
        let span = failure.span.or(first_word.map(Word::span));
        let mut diagnostic = Diagnostic {
            help: error.help(&command.map(commands::Spec::usages).unwrap_or_default()),
            place: at.map(|(_, place)| place),
            excerpt: at.zip(span).map(|((line, _), span)| (line.text, span.range())),
            ..Diagnostic::new(Severity::Error, error)
        };

        let failing = at.map(|(line, _)| line.number);
        let first_lost =
            self.interpreter.voids_batch(error).then(|| self.abandon_batch(failing)).flatten();
        diagnostic.help.extend(first_lost.map(|line| {
            format!("nothing from line {line} on was saved, and the rest was not run")
        }));
        if let (Some(recorder), Some((line, _))) = (&mut self.recorder, at) {
            let record_as =
                if error.would_replay() { RecordAs::FailedLine } else { RecordAs::Comment };
            recorder.hold(line.text, record_as);
        }
        if self.options.json {
            self.output.answer().show(diagnostic.json()).end_line();
        }
        self.output.diagnostic(|canvas| diagnostic.draw(canvas));
        // Later lines may count on earlier ones that are lost, so even `--keep-going` stops then.
        if first_lost.is_some() || error.is_interruption() { Stop::Aborted } else { Stop::Failed }
    }
}
