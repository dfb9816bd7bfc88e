//! A file, as a command names it.

use std::io::StdinLock;

use nom::Parser;

use crate::commands::context::{CommandError, Context, RunError, RunResult};
use crate::files::FileError;
use crate::syntax::combinators::word;
use crate::syntax::{Located, Parsed, Span, Words};
use crate::text::Shown;

pub(crate) struct FileName {
    pub(crate) text: String,
    pub(crate) span: Span,
    /// Whether it is a `-` with no quotes.
    pub(crate) is_stdin: bool,
}

impl FileName {
    pub(crate) fn parse(input: Words<'_>) -> Parsed<'_, Self> {
        word("a file")
            .map(|word| Self {
                text: word.text().into(),
                span: word.span(),
                is_stdin: word.is("-"),
            })
            .parse(input)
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
