//! The details after a record's numbers or a species.

use nom::Parser;
use nom::combinator::cut;

use super::combinators::{GO_LEVEL, Parsed, fail, gather, word};
use super::error::SyntaxError;
use super::suggest::Unknown;
use super::words::{Word, Words};
use crate::attribute::{self, Detail, LEVEL_WORD, Syntax};
use crate::pokemon::Details;

/// Which levels may be given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Levels {
    /// Any that a scan or a classic catch may have, and ranges.
    OfRecord,
    /// One that the game has.
    OfGame,
}

/// Any details, in any order.
pub(crate) fn details(input: Words<'_>, levels: Levels) -> Parsed<'_, Details> {
    let mut given = Vec::new();
    let keep = |details: &mut Details, (detail, key, value): Written<'_>| {
        match (&detail.syntax, value) {
            (Syntax::Flag { set, .. }, _) => set(details),
            (&Syntax::Value { what, mut expected, read, .. }, value) => {
                let text = value.text();
                let mut is_valid = true;
                if levels == Levels::OfGame && detail.word == LEVEL_WORD {
                    (is_valid, expected) = ((GO_LEVEL.read)(&text).is_some(), GO_LEVEL.expected);
                }
                if !is_valid || read(&text, details).is_none() {
                    return Err(SyntaxError::invalid(value, what, expected).into());
                }
                if given.contains(&what) {
                    return fail(key.span(), SyntaxError::Repeated(what));
                }
                given.push(what);
            }
        }
        Ok(())
    };
    gather(detail, keep, input)
}

/// A detail, its keyword, and its last word.
type Written<'a> = (&'static Detail, Word<'a>, Word<'a>);

fn detail(input: Words<'_>) -> Parsed<'_, Written<'_>> {
    let (rest, key) = word("a detail")(input)?;
    let Some(detail) = named(key) else {
        return fail(key.span(), Unknown::among("detail", &key.text(), keywords()));
    };
    match detail.syntax {
        Syntax::Flag { .. } => Ok((rest, (detail, key, key))),
        Syntax::Value { missing, .. } => {
            cut(word(missing)).map(|value| (detail, key, value)).parse(rest)
        }
    }
}

fn named(word: Word<'_>) -> Option<&'static Detail> {
    attribute::details().iter().copied().find(|detail| word.is(detail.word))
}

/// Those that take a value come first.
fn keywords() -> impl Iterator<Item = &'static str> {
    let of_kind = |is_flag| {
        let all = attribute::details().iter();
        all.filter(move |detail| matches!(detail.syntax, Syntax::Flag { .. }) == is_flag)
    };
    of_kind(false).chain(of_kind(true)).map(|detail| detail.word)
}

pub(crate) fn is_detail(word: Word<'_>) -> bool {
    named(word).is_some()
}

/// Whether `word` is one slip away from a detail's keyword.
pub(super) fn is_nearly_detail(word: Word<'_>) -> bool {
    word.is("lvl") || Unknown::among("detail", word.raw(), keywords()).distance() <= 1
}
