//! Running one line.

use super::Evaluator;
use super::command::ParsedAhead;
use crate::answer::{AnswerFormat, Canvas, Place, Style};
use crate::commands;
use crate::commands::context::{Context, EarlyExit};
use crate::syntax::lines::{Chunk, Line};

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
            return self.answer("").map(drop).map_err(|error| self.fail(&error, None));
        }
        self.run_line(line, commands::parse_ahead(line.words()), None)
    }

    /// Runs one line of `file`, and reports its error if it has one.
    #[inline(always)]
    pub(super) fn run_line(
        &mut self,
        line: Line<'_>,
        parsed: ParsedAhead,
        file: Option<&str>,
    ) -> Result<(), EarlyExit> {
        let default_answer = self.default_answer(line);
        if self.is_asking() && !self.takes_as_answer(line.words()) {
            self.end_question()?;
        }
        self.echo(default_answer.unwrap_or(line.text));
        if let Some(answer) = default_answer {
            return self.answer_for_the_user(answer);
        }
        if line.is_idle() {
            return Ok(());
        }
        self.line_number = line.number;
        let place = Place { file, line: line.number };
        let result = if self.check.is_some() {
            self.check_line(line, parsed, place)
        } else {
            self.run_command_or_answer(line, parsed)
        };
        result.map_err(|error| self.fail(&error, Some((line, place))))
    }

    /// Prints `line` after its prompt, if that is wanted. The lines of a `source` are not echoed.
    fn echo(&mut self, line: &str) {
        if !self.echo || self.context.paths.sourced > 0 || line.trim().is_empty() {
            return;
        }
        let prompt = self.prompt();
        let draw = |canvas: &mut Canvas<'_>| {
            canvas.put(Style::Aside, prompt).text(line.trim_end()).end_line();
        };
        match self.output.format {
            AnswerFormat::Csv => self.output.diagnostic(draw),
            _ => draw(&mut self.output.answer()),
        }
    }
}
