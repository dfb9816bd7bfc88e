//! The word `go` at the end of a look-up.

use crate::syntax::{ParseResult, Words};

/// The game that a look-up is about.
#[derive(Clone, Copy)]
pub(super) enum Game {
    MainSeries,
    Go,
}

impl Game {
    /// Reads `SUBJECT [go]`. A name that ends in the word `go` needs quotes.
    pub(super) fn after<'a, T>(
        words: Words<'a>,
        subject: impl FnOnce(Words<'a>) -> ParseResult<T>,
    ) -> ParseResult<(T, Self)> {
        match words.split_last() {
            Some((before, last)) if last.is("go") && !before.is_empty() => {
                Ok((subject(before)?, Self::Go))
            }
            _ => Ok((subject(words)?, Self::MainSeries)),
        }
    }
}
