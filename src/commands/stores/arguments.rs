//! The arguments that `hash`, `set` and `map` share.

use std::num::NonZeroUsize;

use nom::Parser;
use nom::combinator::verify;

use crate::syntax::combinators::{Literal, option_named, word};
use crate::syntax::{Parsed, SyntaxError, Word, Words};
use crate::text::number::whole;

const MAX_CHARACTERS: usize = 64;
const MAX_SLOTS: usize = 100_000;

pub(super) const SIZE: Literal<NonZeroUsize> = Literal {
    missing: "the size",
    what: "size",
    expected: "1 to 100,000 slots",
    read: |text| whole(text).filter(|size: &NonZeroUsize| size.get() <= MAX_SLOTS),
};

/// One word, exactly as it is typed. `missing` is as in "missing a key".
pub(super) fn exact<'a>(missing: &'static str) -> impl Fn(Words<'a>) -> Parsed<'a, String> {
    move |input| {
        let (rest, word) = word(missing)(input)?;
        let text = word.text();
        let expected = if !(1..=MAX_CHARACTERS).contains(&text.chars().count()) {
            "1 to 64 characters"
        } else if text.contains(char::is_control) {
            "no control character"
        } else if text.contains('"') && text.ends_with('\\') {
            // A recording could not write it: the backslash would escape the closing quote.
            "no last backslash after a quote"
        } else {
            return Ok((rest, text.into_owned()));
        };
        Err(SyntaxError::invalid(word, "word", expected).into())
    }
}

/// The name of a scratch store, in which case does not matter.
pub(super) fn store_name(input: Words<'_>) -> Parsed<'_, String> {
    exact("a name").map(|name| name.to_ascii_lowercase()).parse(input)
}

/// The word `name`, which is compared as an option's name is: without regard to case or quotes.
pub(super) fn named<'a>(name: &'static str) -> impl Fn(Words<'a>) -> Parsed<'a, Word<'a>> {
    let is_it = move |word: &Word<'_>| option_named(&word.text(), &[name], &[()]).is_some();
    move |input| verify(word("a word"), is_it).parse(input)
}
