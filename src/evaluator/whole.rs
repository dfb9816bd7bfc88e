//! A statement as a whole: reading it up to its last line, and what is done before and after it
//! runs.

use super::Evaluator;
use super::error::EvalError;
use super::report::Site;
use crate::commands::context::EarlyExit;
use crate::syntax::blocks::WrittenStatement;
use crate::syntax::lines::Line;
use crate::syntax::tree::{Statement, StatementKind};

impl Evaluator {
    /// Gives `line` to the grammar, and runs the statement that it completes, if it does.
    pub(super) fn read_statement(
        &mut self,
        line: Line<'_>,
        file: Option<&str>,
    ) -> Result<(), EarlyExit> {
        let mut error = match self.blocks.push(line) {
            Ok(None) => return Ok(()),
            Ok(Some(written)) if self.check.is_some() => {
                self.check_statement(&written.statement, file);
                return Ok(());
            }
            Ok(Some(written)) => return self.run_whole(&written, file),
            Err(error) => EvalError::in_command(error.convert(), line.words()),
        };
        self.excuse_what_follows();
        if file.is_none() && self.blocks.lines().len() > 1 {
            error = error.advising("nothing of this block will run; `end` or Ctrl-C closes it");
        }
        Err(self.fail(error, Some(Site { is_plain_command: false, ..Site::of_line(line, file) })))
    }

    /// Reports a block that is still open when the lines of `file` have ended.
    pub(crate) fn end_of_lines(&mut self, file: Option<&str>) -> Result<(), EarlyExit> {
        let Some((line, error)) = self.blocks.abandon() else { return Ok(()) };
        Err(self.fail(error, Some(Site::of_statement(&line, file))))
    }

    fn run_whole(
        &mut self,
        written: &WrittenStatement,
        file: Option<&str>,
    ) -> Result<(), EarlyExit> {
        let statement = &written.statement;
        self.has_run_command = true;
        let is_drafted = self.begin_draft(written).map_err(|error| self.fail(error, None))?;
        let result = match statement.kind {
            StatementKind::Block(_) => self.run_as_one_step(statement, file),
            _ => self.run_statement(statement, file),
        };
        let recorded = if is_drafted { self.end_draft() } else { Ok(()) };
        let ended = recorded.and_then(|()| self.end_batch_if_due());
        result.and(ended.map_err(|error| self.fail(error, None)))
    }

    /// Runs a block so that one `undo` takes all of it back. Otherwise a loop of a hundred turns
    /// would push every earlier step out of the history.
    fn run_as_one_step(&mut self, block: &Statement, file: Option<&str>) -> Result<(), EarlyExit> {
        self.refuse_wrong_commands(block, file)?;
        self.context.state.start_line(&block.line.text);
        self.context.state.begin_group();
        // A long loop's answers come in parts, and each would wait in a pager of its own.
        let pager = self.output.pager.take();
        let result = self.run_statement(block, file);
        self.output.pager = pager;
        self.context.state.end_group();
        result
    }
}
