//! Answers and diagnostics, held in one order until they may be shown.

use std::io::{self, Write};
use std::ops::Range;

use crate::render::{Canvas, Look};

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

    pub(crate) fn is_worth_writing(&self) -> bool {
        self.buffer.len() - self.kept.unwrap_or(0) >= WORTH_WRITING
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
            Ok(()) => Ok(()),
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(OutputError::PipeClosed),
            Err(error) => {
                let _ = writeln!(
                    io::stderr(),
                    "error: cannot write the answers: {}",
                    crate::input::describe(&error)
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

    fn write(&self) -> io::Result<()> {
        let (bytes, mut stdout) = (self.buffer.as_bytes(), io::stdout().lock());
        let mut written = 0;
        for diagnostic in &self.diagnostics {
            stdout.write_all(&bytes[written..diagnostic.start])?;
            stdout.flush()?;
            // There is nowhere left to report a failure of standard error.
            let _ = io::stderr().write_all(&bytes[diagnostic.clone()]);
            written = diagnostic.end;
        }
        stdout.write_all(&bytes[written..])?;
        stdout.flush()
    }
}
