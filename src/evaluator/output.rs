//! Answers and diagnostics, held in one order until they may be shown.

use std::borrow::Cow;
use std::io::{self, Write};
use std::ops::Range;

use crate::answer::{Canvas, Look};
use crate::text::escaped;

/// One write to a pipe of this size fills it.
const WORTH_WRITING: usize = 64 * 1024;

/// Why output was not written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OutputError {
    /// The pipe is closed, as by `| head`.
    PipeClosed,
    WriteFailed,
}

pub(crate) struct Output {
    buffer: String,
    /// The parts of `buffer` that are for standard error.
    diagnostics: Vec<Range<usize>>,
    /// How much of `buffer` is released, where it is kept and not written.
    kept: Option<usize>,
    drops_diagnostics: bool,
    is_closed: bool,
    /// Is offered each answer first, and says whether it has shown it. Output is released only
    /// after a commit, so no lock is held while it waits.
    pub(crate) pager: Option<fn(&str) -> bool>,
    pub(crate) stdout: Look,
    pub(crate) stderr: Look,
}

impl Output {
    /// For the process's own streams.
    pub(crate) fn streams(stdout: Look, stderr: Look) -> Self {
        Self {
            buffer: String::new(),
            diagnostics: Vec::new(),
            kept: None,
            drops_diagnostics: false,
            is_closed: false,
            pager: None,
            stdout,
            stderr,
        }
    }

    /// Keeps both streams as one plain text, for [`take`](Self::take).
    pub(crate) fn captured() -> Self {
        Self { kept: Some(0), ..Self::streams(Look::PLAIN, Look::PLAIN) }
    }

    /// Keeps captured JSON free of the text that is meant for standard error.
    pub(crate) fn drop_diagnostics(&mut self) {
        self.drops_diagnostics = true;
    }

    pub(crate) fn answer(&mut self) -> Canvas<'_> {
        Canvas::new(&mut self.buffer, self.stdout)
    }

    pub(crate) fn diagnostic(&mut self, draw: impl FnOnce(&mut Canvas<'_>)) {
        if self.drops_diagnostics {
            return;
        }
        let start = self.buffer.len();
        draw(&mut Canvas::new(&mut self.buffer, self.stderr));
        self.diagnostics.push(start..self.buffer.len());
    }

    /// Gives the tables that `draw` makes as the answer, in CSV, and all else as a diagnostic.
    #[cold]
    pub(super) fn csv(&mut self, draw: impl FnOnce(&mut Canvas<'_>)) {
        let mut rest = String::new();
        draw(&mut Canvas::new(&mut rest, self.stderr).with_tables_as_csv(&mut self.buffer));
        self.append("", &rest);
    }

    /// Adds text that has been drawn elsewhere, for each of the two streams.
    pub(super) fn append(&mut self, answer: &str, diagnostic: &str) {
        self.buffer += answer;
        if !diagnostic.is_empty() {
            let start = self.buffer.len();
            self.buffer += diagnostic;
            self.diagnostics.push(start..self.buffer.len());
        }
    }

    /// Shows and empties `part` of an answer, once that is worth a write. A pager needs the whole
    /// answer, so with one `part` is left to grow.
    pub(super) fn pass_on(&mut self, part: &mut String) -> Result<(), OutputError> {
        if part.len() < WORTH_WRITING || self.pager.is_some() {
            return Ok(());
        }
        self.buffer += part;
        part.clear();
        self.release()
    }

    pub(crate) fn is_worth_writing(&self) -> bool {
        self.buffer.len() - self.kept.unwrap_or(0) >= WORTH_WRITING
    }

    /// Whether the reader of the answers has gone away. Diagnostics are still shown.
    pub(crate) fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Drops what has not been released.
    pub(super) fn discard(&mut self) {
        self.buffer.truncate(self.kept.unwrap_or(0));
        self.diagnostics.clear();
    }

    /// Shows what is held. If that fails it says so, unless the reader has just gone away.
    pub(crate) fn release(&mut self) -> Result<(), OutputError> {
        let result = match &mut self.kept {
            Some(kept) => {
                *kept = self.buffer.len();
                Ok(())
            }
            None => self.write(),
        };
        self.discard();
        match result {
            Ok(()) if self.is_closed => Err(OutputError::PipeClosed),
            Ok(()) => Ok(()),
            Err(error) => {
                let _ = writeln!(
                    io::stderr(),
                    "error: cannot write the answers: {}",
                    crate::text::describe(&error)
                );
                Err(OutputError::WriteFailed)
            }
        }
    }

    pub(crate) fn take(&mut self) -> String {
        self.diagnostics.clear();
        self.kept = self.kept.and(Some(0));
        std::mem::take(&mut self.buffer)
    }

    fn write(&mut self) -> io::Result<()> {
        let mut answer = |text| {
            let text = made_safe(text, self.stdout);
            if self.is_closed || self.pager.is_some_and(|page| page(&text)) {
                return Ok(());
            }
            let mut stdout = io::stdout().lock();
            let result = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
            self.is_closed = result.as_ref().is_err_and(|e| e.kind() == io::ErrorKind::BrokenPipe);
            if self.is_closed { Ok(()) } else { result }
        };
        let mut written = 0;
        for diagnostic in &self.diagnostics {
            answer(&self.buffer[written..diagnostic.start])?;
            let text = made_safe(&self.buffer[diagnostic.clone()], self.stderr);
            // There is nowhere left to report a failure of standard error.
            let _ = io::stderr().write_all(text.as_bytes());
            written = diagnostic.end;
        }
        answer(&self.buffer[written..])
    }
}

/// All output passes here, so no command can forget to escape, and one pass over many answers
/// costs less than one for each name. In colour, the canvas has escaped every ESC but its own.
fn made_safe(text: &str, look: Look) -> Cow<'_, str> {
    let spared: &[char] = if look.color { &['\n', '\t', '\x1b'] } else { &['\n', '\t'] };
    escaped(text, spared)
}
