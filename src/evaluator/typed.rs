//! Lines that come from no script: typed at the prompt, in a transcript, or given to a `Session`.

use std::sync::Arc;

use super::Evaluator;
use super::error::{EvalError, EvalResult};
use super::line::parse_ahead;
use super::report::Site;
use crate::commands;
use crate::commands::context::{Context, EarlyExit};
use crate::syntax::grammar::{self, LineSyntax};
use crate::syntax::lines::{Chunk, Line};
use crate::syntax::tree::{SourceLine, StatementKind};
use crate::syntax::{Located, SyntaxError, Value};

impl Evaluator {
    /// Runs `text`, and returns all that it printed. For an evaluator whose output is captured.
    ///
    /// One line may leave a block open for the next. Several lines are a whole script.
    pub(crate) fn capture(&mut self, text: &str) -> (String, Result<(), EarlyExit>) {
        let lines = Chunk::typed(text);
        let result = if lines.len() == 1 {
            let result = self.run_typed(lines.line(0));
            self.blocks.drop_if_spoiled_from_the_start();
            result
        } else {
            self.run_chunk(&lines, None)
        };
        self.take_output(result)
    }

    /// The value of `$(command)`, and all that it printed.
    pub(crate) fn capture_value(&mut self, command: &str) -> (String, Result<Value, EarlyExit>) {
        let chunk = Chunk::single(command.as_bytes(), 1);
        let line = Arc::new(SourceLine { number: 1, text: chunk.line(0).text.to_owned() });
        let result = self.value_of_line(chunk.line(0), &line);
        let result =
            result.map_err(|error| self.fail(error, Some(Site::of_statement(&line, None))));
        self.take_output(result)
    }

    fn value_of_line(&mut self, line: Line<'_>, source: &SourceLine) -> EvalResult<Value> {
        if let Some(unreadable) = line.error.filter(|it| !it.error.is_about_quotes()) {
            return Err(unreadable.clone().into());
        }
        match grammar::parse_line(line.text)? {
            LineSyntax::Statement(heads, Some(StatementKind::Command(words)))
                if heads.is_empty() =>
            {
                self.on_line(source, |run| run.substitute(&words))
            }
            _ => Err(EvalError::from(Located::<SyntaxError>::nowhere(SyntaxError::Missing(
                "a command",
            )))),
        }
    }

    /// Ends a block that is still open, and returns the error that this printed, if any.
    pub(crate) fn capture_missing_end(&mut self) -> (String, Result<(), EarlyExit>) {
        let result = self.end_of_lines(None);
        self.take_output(result)
    }

    fn take_output<T>(&mut self, result: Result<T, EarlyExit>) -> (String, Result<T, EarlyExit>) {
        let result = self.flush().and(result);
        (self.output.take(), result)
    }

    /// Takes a line that comes alone. Its number is its place in its block.
    pub(crate) fn run_typed(&mut self, line: Line<'_>) -> Result<(), EarlyExit> {
        self.context.note_budget = Context::NOTE_BUDGET;
        if line.text.trim().is_empty() && self.is_asking() && self.default_answer().is_none() {
            // Whoever presses Enter alone gets the question again, and not just a bare prompt.
            return self.answer("").map(drop).map_err(|error| self.fail(error, None));
        }
        self.run_line(line.numbered(self.blocks.lines().len() + 1), parse_ahead(line, false), None)
    }

    /// Runs a command in whose words `$` is plain, since the user's shell has filled in its own
    /// values, and those must not be read as ours.
    pub(crate) fn run_without_values(
        &mut self,
        line: Line<'_>,
        name: &str,
    ) -> Result<(), EarlyExit> {
        self.run_line(line, Some(commands::parse_ahead(line.words())), Some(name))
    }

    /// Whether `line` parses as a plain command as things stand now. It is not run.
    pub(crate) fn understands(&mut self, line: Line<'_>) -> bool {
        let parses = |ahead, context: &mut Context| {
            commands::finish_parsing(line.words(), ahead, &mut context.state).ok().map(drop)
        };
        line.error.is_none()
            && match commands::parse_ahead(line.words()) {
                Ok(_) => true,
                Err(ahead) => self.peek(|context| parses(ahead, context)).is_some(),
            }
    }
}
