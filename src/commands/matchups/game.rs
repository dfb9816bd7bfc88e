//! The word `go` at the end of a look-up.

use crate::syntax::combinators::Mismatch;
use crate::syntax::{Attempt, Words};

/// The game that a look-up is about.
#[derive(Clone, Copy)]
pub(super) enum Game {
    MainSeries,
    Go,
}

impl Game {
    /// Reads `SUBJECT [go]`. The word belongs to the subject wherever it can: the user may have a
    /// Pokémon or a type of that name.
    pub(super) fn after<'a, T>(
        words: Words<'a>,
        mut subject: impl FnMut(Words<'a>) -> Attempt<T>,
    ) -> Attempt<(T, Self)> {
        match (subject(words), words.split_last()) {
            (Err(nom::Err::Failure(Mismatch::Wrong(_))), Some((before, last)))
                if last.is("go") && !before.is_empty() =>
            {
                Ok((subject(before)?, Self::Go))
            }
            (whole, _) => Ok((whole?, Self::MainSeries)),
        }
    }
}
