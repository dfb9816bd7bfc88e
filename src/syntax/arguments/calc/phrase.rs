//! A calc's keywords.

use crate::syntax::combinators::{Parsed, keyword};
use crate::syntax::words::{Word, Words};

/// These words, in any case and without quotes. An apostrophe may be a curly one.
pub(super) fn phrase<'a>(phrase: &'static str) -> impl Fn(Words<'a>) -> Parsed<'a, ()> {
    move |input| {
        let take = |rest: Words<'a>, wanted: &'static str| match rest.split_first() {
            Some((word, after)) if is_curly(word, wanted) => Ok(after),
            _ => keyword(wanted)(rest).map(|(after, _)| after),
        };
        phrase.split(' ').try_fold(input, take).map(|rest| (rest, ()))
    }
}

fn is_curly(word: Word<'_>, wanted: &str) -> bool {
    wanted.ends_with("'s") && word.raw().replace('’', "'").eq_ignore_ascii_case(wanted)
}

pub(super) fn is_versus(word: Word<'_>) -> bool {
    word.is("vs.") || word.is("vs") || word.is("versus")
}
