//! What follows from a line that fails.

use super::Evaluator;
use super::error::{Advised, EvalError};
use super::statement::RunningBlock;
use crate::answer::{AnswerFormat, Diagnostic, Place, Severity};
use crate::commands::context::{EarlyExit, RunError};
use crate::syntax::Located;
use crate::syntax::lines::Line;
use crate::syntax::tree::SourceLine;

/// The line that has failed.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub(super) text: &'a str,
    pub(super) place: Place<'a>,
    /// Whether it stands alone, and has no values.
    pub(super) is_plain_command: bool,
}

impl<'a> Site<'a> {
    pub(super) fn of_line(line: Line<'a>, file: Option<&'a str>) -> Self {
        Self { text: line.text, place: Place { file, line: line.number }, is_plain_command: true }
    }

    pub(super) fn of_statement(line: &'a SourceLine, file: Option<&'a str>) -> Self {
        Self { text: &line.text, place: Place { file, line: line.number }, is_plain_command: false }
    }
}

impl Evaluator {
    /// Drops the batch if the error voids it, notes the line in any recording, reports the error,
    /// and says how far the run may go on.
    #[cold]
    pub(super) fn fail(
        &mut self,
        error: impl Into<EvalError>,
        site: Option<Site<'_>>,
    ) -> EarlyExit {
        let Advised { error, span, help } = *error.into().0;
        if let RunError::Stopped(exit) = error {
            return exit;
        }
        if site.is_some_and(|site| self.has_checked_before(site.place)) {
            return EarlyExit::Failed;
        }
        self.errors += 1;
        let mut diagnostic = Diagnostic { help, ..Diagnostic::new(Severity::Error, &error) };
        if let Some(Site { text, place, is_plain_command }) = site {
            diagnostic.excerpt = span.map(|span| (text, span.range()));
            diagnostic.place =
                Some(Place { file: place.file.filter(|_| !self.hides_places), ..place });
            if place.file.is_none() && place.line > 1 && !is_plain_command && !self.blocks.is_open()
            {
                diagnostic.help.push(format!("in line {}", place.line));
            }
        }
        diagnostic.help.extend(self.running.iter().rev().filter_map(RunningBlock::describe));

        let failing = site.map(|site| site.place.line);
        let first_lost =
            self.context.voids_batch(&error).then(|| self.abandon_batch(failing)).flatten();
        diagnostic.help.extend(first_lost.map(|line| {
            format!("nothing from line {line} on was saved, and the rest was not run")
        }));
        if let Some(recorder) = &mut self.recorder {
            // A replay stops a block at its first error, whatever this run does.
            let would_replay =
                error.would_replay() && (!self.keep_going || self.running.is_empty());
            recorder
                .note_failure(site.map(|site| (site.text, site.is_plain_command)), would_replay);
        }
        if self.output.format == AnswerFormat::Json {
            self.output.answer().show(diagnostic.json()).end_line();
        }
        self.output.diagnostic(|canvas| diagnostic.draw(canvas));
        // Later lines may count on earlier ones that are lost, so even `--keep-going` stops then.
        let must_stop = first_lost.is_some() || error.is_interruption();
        if must_stop { EarlyExit::Aborted } else { EarlyExit::Failed }
    }

    /// Ends the run once its answers cannot be written. The output has said why.
    pub(super) fn lose_output(&mut self) -> Located<RunError> {
        self.errors += 1;
        EarlyExit::Quit.into()
    }
}
