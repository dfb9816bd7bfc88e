//! A calc's keywords.

use crate::game::pokemon::Folded;
use crate::syntax::combinators::{Parsed, keyword};
use crate::syntax::names::Resolver;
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

/// A name out of a fixed few, such as a weather. It may also be one word in quotes, or a value.
pub(super) fn named<'a>(name: &'static str) -> impl Fn(Words<'a>) -> Parsed<'a, ()> {
    move |input| {
        let most = name.split(' ').count();
        if input.first(most).iter().any(Word::is_quoted) {
            let is_it = |text: &str| (Folded::new(text) == Folded::new(name)).then_some(());
            if let Some(found) = Resolver::shortest(input).at_most(most).find(is_it) {
                return Ok(found);
            }
        }
        phrase(name)(input)
    }
}

fn is_curly(word: Word<'_>, wanted: &str) -> bool {
    wanted.ends_with("'s") && word.raw().replace('’', "'").eq_ignore_ascii_case(wanted)
}

pub(super) fn is_versus(word: Word<'_>) -> bool {
    word.is("vs.") || word.is("vs") || word.is("versus")
}
