//! The edge: the one place where answers and diagnostics are printed. They are held in one order
//! until [`Output::release`], since an answer must not show before its change is saved.

use std::borrow::Cow;
use std::io::{self, Write};
use std::ops::Range;

use super::canvas::{Canvas, Look};
use super::content::Answer;
use super::diagnostic::{Diagnostic, Severity};
use crate::interrupt;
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

/// How answers are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnswerFormat {
    Text,
    Json,
    /// Tables as CSV, and all other text as diagnostics.
    Csv,
}

pub(crate) struct Output {
    pub(crate) format: AnswerFormat,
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
            format: AnswerFormat::Text,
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

    /// Says something on standard error that is about no line in particular.
    pub(crate) fn tell(&mut self, severity: Severity, message: impl std::fmt::Display) {
        self.diagnostic(|canvas| Diagnostic::new(severity, message).draw(canvas));
    }

    /// Adds the answer of the command called `command`.
    #[inline]
    pub(crate) fn show(&mut self, command: &str, answer: &dyn Answer) {
        match self.format {
            AnswerFormat::Text => answer.text(&mut self.answer()),
            AnswerFormat::Json => self.answer().json(command, answer),
            AnswerFormat::Csv => {
                let mut rest = String::new();
                let canvas = Canvas::new(&mut rest, self.stderr);
                answer.text(&mut canvas.with_tables_as_csv(&mut self.buffer));
                self.append("", &rest);
            }
        }
    }

    /// Prints an answer as it is drawn, where holding all of it would take too much memory. Ctrl-C
    /// ends the answer with a warning, since the command has done its work by then.
    pub(crate) fn show_in_parts(
        &mut self,
        command: &str,
        answer: &dyn Answer,
    ) -> Result<(), OutputError> {
        let Self { stdout, stderr, format, .. } = *self;
        let (mut part, mut remarks) = (String::new(), String::new());
        let (mut written, mut is_interrupted) = (Ok(()), false);
        let mut pass_on = |part: &mut String| {
            is_interrupted = interrupt::is_pending();
            if written.is_ok() && !is_interrupted {
                written = self.pass_on(part);
            }
            written.is_ok() && !is_interrupted
        };
        let canvas = match format {
            AnswerFormat::Csv => Canvas::new(&mut remarks, stderr).with_tables_as_csv(&mut part),
            _ => Canvas::new(&mut part, stdout),
        };
        let mut canvas = canvas.with_outlet(&mut pass_on);
        match format {
            AnswerFormat::Json => canvas.json(command, answer),
            _ => answer.text(&mut canvas),
        }
        if is_interrupted {
            // A line of JSON has been left open.
            self.answer().text(if format == AnswerFormat::Json { "\n" } else { "" });
            self.tell(Severity::Warning, "interrupted: the rest of the answer is not shown");
        } else if written != Err(OutputError::WriteFailed) {
            self.append(&part, &remarks);
        }
        written
    }

    /// Adds text that has been drawn elsewhere, for each of the two streams.
    fn append(&mut self, answer: &str, diagnostic: &str) {
        self.buffer += answer;
        if !diagnostic.is_empty() {
            let start = self.buffer.len();
            self.buffer += diagnostic;
            self.diagnostics.push(start..self.buffer.len());
        }
    }

    /// Shows and empties `part` of an answer, once that is worth a write. A pager needs the whole
    /// answer, so with one `part` is left to grow.
    fn pass_on(&mut self, part: &mut String) -> Result<(), OutputError> {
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
    pub(crate) fn discard(&mut self) {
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
