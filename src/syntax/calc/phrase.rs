//! A calc's keywords.

use crate::syntax::combinators::{Parsed, keyword};
use crate::syntax::words::{Word, Words};

/// These words, in any case and without quotes.
pub(super) fn phrase<'a>(phrase: &'static str) -> impl Fn(Words<'a>) -> Parsed<'a, ()> {
    move |input| {
        let rest =
            phrase.split(' ').try_fold(input, |rest, word| keyword(word)(rest).map(|it| it.0));
        rest.map(|rest| (rest, ()))
    }
}

pub(super) fn is_versus(word: Word<'_>) -> bool {
    word.is("vs.") || word.is("vs") || word.is("versus")
}
