//! A file, as a command names it.

use std::io::StdinLock;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use nom::Parser;

use crate::commands::context::{CommandError, Context, RunError, RunResult};
use crate::files::{FileError, Paths};
use crate::syntax::combinators::word;
use crate::syntax::{Located, Parsed, Span, Value, Words};
use crate::text::Shown;

#[derive(Clone)]
pub(crate) struct FileName {
    pub(crate) text: String,
    pub(crate) span: Span,
    /// Where it starts if it is relative, for a name that came as an argument of the script.
    folder: Option<Arc<Path>>,
    /// Whether it is a `-` with no quotes.
    pub(crate) is_stdin: bool,
}

impl FileName {
    pub(crate) fn parse(input: Words<'_>) -> Parsed<'_, Self> {
        word("a file")
            .map(|word| Self {
                text: word.text().into(),
                span: word.span(),
                folder: word.value().and_then(Value::folder).cloned(),
                is_stdin: word.is("-"),
            })
            .parse(input)
    }

    pub(crate) fn for_reading(&self, paths: &Paths) -> PathBuf {
        paths.for_reading(&self.text, self.folder.as_deref())
    }

    pub(crate) fn for_writing(&self, paths: &mut Paths) -> Result<PathBuf, FileError> {
        paths.for_writing(&self.text, self.folder.as_deref())
    }

    /// Standard input, if that is what this names. Where the commands come from it, the refusal
    /// says that it cannot be `used`, and gives `advice`.
    pub(crate) fn stdin(
        &self,
        context: &Context,
        used: &str,
        advice: &str,
    ) -> RunResult<Option<StdinLock<'static>>> {
        if self.is_stdin && !context.stdin_is_free {
            let message =
                format!("standard input cannot be {used} here, since the commands come from it");
            return Err(self
                .span
                .blame(RunError::NotHere(CommandError::new(message).advising(advice))));
        }
        Ok(self.is_stdin.then(|| std::io::stdin().lock()))
    }

    /// Refuses `-`, for a command that can write only to a real file.
    pub(crate) fn refuse_stdout(&self, command: &str, advice: &str) -> RunResult<()> {
        if !self.is_stdin {
            return Ok(());
        }
        let refusal = CommandError::new(format!("`{command}` cannot write to standard output"));
        Err(self.span.blame(RunError::NotHere(refusal.advising(advice))))
    }

    /// Makes the error of failing to `verb` this file, which points at its name.
    pub(crate) fn cannot<E: Into<FileError>>(
        &self,
        verb: &'static str,
    ) -> impl Fn(E) -> Located<RunError> {
        move |cause| {
            self.span.blame(RunError::File {
                verb,
                file: Shown::path(&self.text),
                cause: cause.into(),
            })
        }
    }
}
