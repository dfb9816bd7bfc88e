//! Taking one line: a plain command runs at once, and any other line goes to the grammar.

use super::Evaluator;
use super::error::EvalError;
use super::report::Site;
use crate::answer::{AnswerFormat, Canvas, Style};
use crate::commands::context::{EarlyExit, RunResult};
use crate::commands::{self, ParsedCommand};
use crate::syntax::lines::Line;
use crate::syntax::{ParseError, grammar};
use crate::text::has_value;

/// A plain command, as far as it could be parsed before the lines above it had run. `None` for any
/// other line.
pub(super) type ParsedAhead = Option<Result<ParsedCommand, ParseError>>;

/// `is_simple` says that the line has no `$` and no `;`, which is quicker to find out for many
/// lines at once.
#[inline(always)]
pub(super) fn parse_ahead(line: Line<'_>, is_simple: bool) -> ParsedAhead {
    match grammar::starts_with_keyword(line) {
        false if is_simple => Some(commands::parse_single_ahead(line.words())),
        false if !has_value(line.text) => Some(commands::parse_ahead(line.words())),
        _ => None,
    }
}

impl Evaluator {
    /// Takes one line of `file`, and reports any error that comes of it.
    #[inline(always)]
    pub(super) fn run_line(
        &mut self,
        line: Line<'_>,
        parsed: ParsedAhead,
        file: Option<&str>,
    ) -> Result<(), EarlyExit> {
        let is_in_block = self.blocks.is_open();
        if self.is_asking() && !is_in_block {
            if let Some(answer) = self.default_answer().filter(|_| line.text.trim().is_empty()) {
                self.echo(answer);
                return self.answer_by_default();
            }
            if !self.takes_as_answer(line.words()) {
                // Without this line, a transcript would take the command for one after Ctrl-C.
                self.echo(self.answer_before_command().unwrap_or_default());
                self.end_question_for_command()?;
            }
        }
        self.echo(line.text);
        if line.is_idle() && !is_in_block {
            return Ok(());
        }
        self.line_number = line.number;
        match parsed {
            Some(parsed) if !is_in_block => self.run_plain(line, parsed, file).map_err(|error| {
                self.fail(
                    EvalError::in_command(error, line.words()),
                    Some(Site::of_line(line, file)),
                )
            }),
            _ => self.read_statement(line, file),
        }
    }

    #[inline(always)]
    fn run_plain(
        &mut self,
        line: Line<'_>,
        parsed: Result<ParsedCommand, ParseError>,
        file: Option<&str>,
    ) -> RunResult<()> {
        let record_as = match line.error {
            // To a question, a stray quote is just another unknown answer.
            Some(wrong) if self.is_asking() && wrong.error.is_about_quotes() => {
                self.answer(line.text.trim())?
            }
            Some(wrong) => return Err(wrong.clone().into()),
            None if self.check.is_some() => {
                return self.check_words(line.words(), parsed, Site::of_line(line, file).place);
            }
            None if self.is_asking() => self.answer(&line.words().text())?,
            None => {
                self.context.state.start_line(line.text);
                let (spec, call) = self.confirm_parse(line.words(), parsed)?;
                self.run_command(spec, call)?
            }
        };
        self.end_command(Some(line.text), record_as)
    }

    /// Prints `line` after its prompt, if that is wanted. The lines of a `source` are not echoed.
    #[inline]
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
