//! `pdx check`: finding the wrong lines of a script, with no effect outside the process.
//!
//! How a line parses depends on the names that earlier lines have made. So the script is evaluated
//! on an empty collection in memory, with no answer shown, and each command says by its
//! [`InCheck`] whether it runs.

use std::fmt;
use std::sync::Arc;

use super::Evaluator;
use super::command::ParsedAhead;
use crate::answer::{Diagnostic, Output, Place, Severity};
use crate::collection::State;
use crate::commands::InCheck;
use crate::commands::context::{Context, Question, RunError, RunResult};
use crate::store::FastSet;
use crate::syntax::ParseError;
use crate::syntax::lines::Line;

#[derive(Default)]
pub(super) struct Check {
    /// The last command's question. A real run has other draws, and may ask it for longer.
    last_question: Option<Arc<dyn Question>>,
    /// Whether a file that could not be read may have brought names.
    lacks_names: bool,
    /// The file and line of each error, since a file may be sourced many times.
    reported: FastSet<(String, usize)>,
}

impl Evaluator {
    pub(crate) fn for_check(output: Output) -> Self {
        let evaluator = Self::new(Context::new(State::default(), 0), output);
        Self { check: Some(Box::default()), keep_going: true, ..evaluator }
    }

    fn check(&mut self) -> &mut Check {
        self.check.get_or_insert_default()
    }

    /// Fails if the line is wrong, unless that has been reported before.
    #[cold]
    pub(super) fn check_line(
        &mut self,
        line: Line<'_>,
        parsed: ParsedAhead,
        place: Place<'_>,
    ) -> RunResult<()> {
        let text = line.words().text();
        if let Some(question) = self.context.question.clone() {
            let _ = self.answer(&text);
            if !question.expects(&text) {
                let warning = "this is no command, and no answer to a question of the hunt";
                self.warn(&warning, place, "a run would pass over it, and ask again");
            }
            return Ok(());
        }
        if self.check().last_question.as_ref().is_some_and(|last| last.expects(&text)) {
            return Ok(());
        }
        let result = self.check_command(line, parsed, place);
        self.check().last_question = self.context.question.clone();
        result.or_else(|error| {
            let place = (place.file.unwrap_or_default().to_owned(), place.line);
            if self.check().reported.insert(place, ()).is_none() { Err(error) } else { Ok(()) }
        })
    }

    fn check_command(
        &mut self,
        line: Line<'_>,
        parsed: ParsedAhead,
        place: Place<'_>,
    ) -> RunResult<()> {
        let lacks_names = self.check().lacks_names;
        let is_beyond_judging = lacks_names && matches!(parsed, Err(ParseError::NeedsState));
        let (spec, call) = match self.finish_parsing(line, parsed) {
            Err(_) if is_beyond_judging && line.error.is_none() => return Ok(()),
            parsed => parsed?,
        };
        match call.handling().in_check {
            InCheck::Judged if !lacks_names => _ = self.run_command(spec, call)?,
            InCheck::Judged | InCheck::Skipped => {}
            InCheck::Rehearsed => _ = self.run_command(spec, call),
            InCheck::ReadsNames => match self.run_command(spec, call) {
                Err(failed) if !matches!(*failed.error, RunError::Stopped(_)) => {
                    self.check().lacks_names = true;
                    let help = "from here on, lines that may use its names are not checked";
                    self.warn(&failed.error, place, help);
                }
                _ => {}
            },
        }
        Ok(())
    }

    fn warn(&mut self, message: &dyn fmt::Display, place: Place<'_>, help: &str) {
        let warning = Diagnostic {
            place: Some(place),
            help: vec![help.into()],
            ..Diagnostic::new(Severity::Warning, message)
        };
        self.output.diagnostic(|canvas| warning.draw(canvas));
    }
}
