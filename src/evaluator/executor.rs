//! The one way in which a line is run, whether it is typed, in a script or in a transcript.

use super::Evaluator;
use crate::answer::{Canvas, Diagnostic, Place, Severity, Style};
use crate::collection::Access;
use crate::commands::context::{Context, EarlyExit, RunError, RunResult};
use crate::commands::{self, Host, Reading, RecordAs};
use crate::syntax::Located;
use crate::syntax::arguments::calc::is_like_a_calc;
use crate::syntax::lines::{Chunk, Line};
use crate::syntax::{ParseError, Word, Words};

/// A line, as far as it could be parsed before the lines above it had run.
pub(super) type ParsedAhead = Result<Reading, ParseError>;

impl Evaluator {
    /// Runs one line, and returns all that it printed. For an evaluator whose output is captured.
    pub(crate) fn capture(&mut self, text: &str) -> (String, Result<(), EarlyExit>) {
        let result = self.run_typed(Chunk::single(text.as_bytes(), 1).line(0));
        let result = self.flush().and(result);
        (self.output.take(), result)
    }

    /// Runs a line that comes alone.
    pub(crate) fn run_typed(&mut self, line: Line<'_>) -> Result<(), EarlyExit> {
        self.context.note_budget = Context::NOTE_BUDGET;
        let question = self.context.question.as_ref();
        if line.text.trim().is_empty() && question.is_some_and(|it| it.default_answer().is_none()) {
            // Whoever presses Enter alone gets the question again, and not just a bare prompt.
            return self.answer("").map(drop).map_err(|failure| self.fail(&failure, None));
        }
        self.run_line(line, commands::parse_ahead(line.words()), None)
    }

    /// Whether `line` parses as things stand now. It is not run.
    pub(crate) fn understands(&mut self, line: Line<'_>) -> bool {
        let parses = |ahead, it: &mut Context| {
            commands::finish_parsing(line.words(), ahead, &mut it.state).ok().map(drop)
        };
        line.error.is_none()
            && match commands::parse_ahead(line.words()) {
                Ok(_) => true,
                Err(ahead) => self.peek(|context| parses(ahead, context)).is_some(),
            }
    }

    /// Whether a line with these words answers the open question. A command does not: it ends the
    /// question, and runs.
    pub(crate) fn takes_as_answer(&self, words: Words<'_>) -> bool {
        let question = self.context.question.as_ref();
        question.is_some_and(|it| !commands::is_statement(words) || it.expects(&words.text()))
    }

    /// Closes a question whose answers have run out, or that the user has interrupted.
    pub(crate) fn end_question(&mut self) -> Result<(), EarlyExit> {
        let Some(question) = &self.context.question else { return Ok(()) };
        self.answer_for_the_user(question.parting_answer())
    }

    /// Runs `answer` as a line that the user did not write, and so is not echoed.
    fn answer_for_the_user(&mut self, answer: &str) -> Result<(), EarlyExit> {
        let chunk = Chunk::single(answer.as_bytes(), 1);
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
    ) -> Result<(), EarlyExit> {
        let mut default_answer = None;
        if let Some(question) = &self.context.question {
            default_answer = question.default_answer().filter(|_| line.text.trim().is_empty());
            if !self.takes_as_answer(line.words()) {
                self.end_question()?;
            }
        }
        if self.options.echo && self.paths.sourced == 0 {
            let text = default_answer.unwrap_or(line.text);
            if !text.trim().is_empty() {
                self.echo(text);
            }
        }
        if let Some(answer) = default_answer {
            return self.answer_for_the_user(answer);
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
        match line.error {
            // To a question, a stray quote is just another unknown answer.
            Some(fault) if self.is_asking() && fault.error.is_about_quotes() => {
                return self.answer(line.text.trim());
            }
            Some(fault) => return Err(fault.clone().into()),
            None if self.is_asking() => return self.answer(&line.words().text()),
            None => commands::refuse_second_command(line.text, line.words())?,
        }
        let (spec, statement) = match parsed {
            Ok(reading) => reading,
            Err(mismatch) => {
                if let ParseError::NeedsState = mismatch {
                    self.begin(Access::Read)?;
                }
                commands::finish_parsing(line.words(), mismatch, &mut self.context.state)?
            }
        };
        self.command = spec.name;
        self.context.state.start_line(line.text);
        statement.execute(self)
    }

    fn answer(&mut self, text: &str) -> RunResult<RecordAs> {
        self.begin(Access::Write)?;
        if let Some(question) = self.context.question.clone() {
            let answer = self.context.atomically(|it| question.answer(text, it))?;
            self.show(&*answer);
        }
        Ok(RecordAs::Reply)
    }

    /// Does all that follows from `failure`: drops the batch if it is void, notes the line in any
    /// recording, reports it, and says how far the run may go on.
    #[cold]
    pub(super) fn fail(
        &mut self,
        failure: &Located<RunError>,
        at: Option<(Line<'_>, Place<'_>)>,
    ) -> EarlyExit {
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
        if at.is_some_and(|(line, _)| commands::is_record_but_for_its_first_word(line.words())) {
            diagnostic.help.push("to add this as a Pokémon, put `add` in front".to_owned());
        } else if command.is_none() && at.is_some_and(|(line, _)| is_like_a_calc(line.words())) {
            diagnostic.help = vec!["to work out this calc, put `damage` in front".to_owned()];
        }

        let failing = at.map(|(line, _)| line.number);
        let first_lost =
            self.context.voids_batch(error).then(|| self.abandon_batch(failing)).flatten();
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
        if first_lost.is_some() || error.is_interruption() {
            EarlyExit::Aborted
        } else {
            EarlyExit::Failed
        }
    }
}
