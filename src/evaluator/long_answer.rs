//! Showing an answer as it is drawn, where holding all of it would take too much memory.

use super::Evaluator;
use super::output::OutputError;
use crate::answer::{Answer, Canvas, Severity};
use crate::commands::context::{EarlyExit, RunResult};
use crate::interrupt;

impl Evaluator {
    /// Commits first, so that nothing is shown of a change that may yet be lost, and a slow reader
    /// keeps no other process from the saved file.
    ///
    /// Ctrl-C ends the answer, and is no error of the command, which has done its work by then.
    pub(super) fn show_in_parts(&mut self, answer: &dyn Answer) -> RunResult<()> {
        self.show_warnings();
        self.end_batch()?;

        let (stdout, stderr) = (self.output.stdout, self.output.stderr);
        let (mut part, mut remarks) = (String::new(), String::new());
        let (mut written, mut is_interrupted) = (Ok(()), false);
        let mut pass_on = |part: &mut String| {
            is_interrupted = interrupt::is_pending();
            if written.is_ok() && !is_interrupted {
                written = self.output.pass_on(part);
            }
            written.is_ok() && !is_interrupted
        };
        let canvas = if self.options.csv {
            Canvas::new(&mut remarks, stderr).with_tables_as_csv(&mut part)
        } else {
            Canvas::new(&mut part, stdout)
        };
        let mut canvas = canvas.with_outlet(&mut pass_on);
        if self.options.json {
            canvas.json(self.command, answer)
        } else {
            answer.text(&mut canvas)
        }

        if written == Err(OutputError::WriteFailed) {
            self.has_failed = true;
            return Err(EarlyExit::Quit.into());
        }
        if is_interrupted {
            // A line of JSON has been left open.
            self.output.answer().text(if self.options.json { "\n" } else { "" });
            self.tell(Severity::Warning, "interrupted: the rest of the answer is not shown");
        } else {
            self.output.append(&part, &remarks);
        }
        self.show_notes();
        Ok(())
    }
}
