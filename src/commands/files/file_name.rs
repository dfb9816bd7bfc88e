//! A file, as a command names it.

use nom::Parser;

use crate::files::FileError;
use crate::interpreter::{Failure, RunError};
use crate::syntax::combinators::word;
use crate::syntax::{Parsed, Span, Words};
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

    /// Makes the error of failing to `verb` this file, which points at its name.
    pub(crate) fn cannot<E: Into<FileError>>(&self, verb: &'static str) -> impl Fn(E) -> Failure {
        move |cause| {
            self.span.blame(RunError::File {
                verb,
                file: Shown::path(&self.text),
                cause: cause.into(),
            })
        }
    }
}
