//! The details after a record's numbers or a species.

use nom::Parser;
use nom::combinator::cut;

use crate::collection::attribute::{self, Detail, LEVEL_WORD, Syntax};
use crate::game::pokemon::{Details, Text};
use crate::syntax::combinators::{GO_LEVEL, ParseResult, Parsed, fail, gather, word};
use crate::syntax::error::SyntaxError;
use crate::syntax::suggest::Unknown;
use crate::syntax::words::{Word, Words};

/// Which levels may be given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AllowedLevels {
    /// Any that a scan or a classic catch may have, and ranges.
    OfRecord,
    /// One that the game has.
    OfGame,
}

/// Any details, in any order.
pub(crate) fn details(input: Words<'_>, levels: AllowedLevels) -> Parsed<'_, Details> {
    let mut given = Vec::new();
    let keep = |details: &mut Details, (detail, key, value): TypedDetail<'_>| {
        match (&detail.syntax, value) {
            (Syntax::Flag { set, .. }, _) => set(details),
            (&Syntax::Value { what, mut expected, read, .. }, value) => {
                let text = value.text();
                let mut is_valid = true;
                if levels == AllowedLevels::OfGame && detail.word == LEVEL_WORD {
                    (is_valid, expected) = ((GO_LEVEL.read)(&text).is_some(), GO_LEVEL.expected);
                }
                if !is_valid || read(&text, details).is_none() {
                    return Err(SyntaxError::invalid(value, what, expected).into());
                }
                give_once(&mut given, what, key)?;
            }
            (&Syntax::Choice { what, set, .. }, _) => {
                give_once(&mut given, what, key)?;
                set(key.raw(), details);
            }
            (&Syntax::Text { what, slots, .. }, value) => {
                let Some(&free) = slots.iter().find(|&&slot| details.texts.get(slot).is_none())
                else {
                    let what = if slots.len() > 1 { "second charged move" } else { what };
                    return fail(key.span(), SyntaxError::Repeated(what));
                };
                let typed = if value.is_quoted() {
                    value.text()
                } else {
                    value.raw().replace('_', " ").into()
                };
                let expected = "1 to 100 characters, with no control character";
                let text = Text::checked(&typed)
                    .ok_or_else(|| SyntaxError::invalid(value, what, expected))?;
                attribute::keep_text(free, text, details);
            }
        }
        Ok(())
    };
    gather(detail, keep, input)
}

/// Notes that the detail `what` is given at `key`, and fails if it was given before.
fn give_once(given: &mut Vec<&'static str>, what: &'static str, key: Word<'_>) -> ParseResult<()> {
    if given.contains(&what) {
        return fail(key.span(), SyntaxError::Repeated(what));
    }
    given.push(what);
    Ok(())
}

/// A detail, its keyword, and its last word.
type TypedDetail<'a> = (&'static Detail, Word<'a>, Word<'a>);

fn detail(input: Words<'_>) -> Parsed<'_, TypedDetail<'_>> {
    let (rest, key) = word("a detail")(input)?;
    let Some(detail) = named(key) else {
        return fail(key.span(), Unknown::among("detail", &key.text(), keywords()));
    };
    match detail.syntax {
        Syntax::Flag { .. } | Syntax::Choice { .. } => Ok((rest, (detail, key, key))),
        Syntax::Value { missing, .. } | Syntax::Text { missing, .. } => {
            cut(word(missing)).map(|value| (detail, key, value)).parse(rest)
        }
    }
}

fn named(word: Word<'_>) -> Option<&'static Detail> {
    attribute::detail_named(word.raw())
}

/// The details' keywords, starting with those that take a value.
fn keywords() -> impl Iterator<Item = &'static str> {
    let of_kind = |takes_value| {
        let all = attribute::details().iter();
        all.filter(move |detail| detail.takes_value() == takes_value)
    };
    of_kind(true).chain(of_kind(false)).flat_map(|detail| detail.words()).copied()
}

pub(crate) fn is_detail(word: Word<'_>) -> bool {
    named(word).is_some()
}

/// Whether `word` is at most one edit away from a detail's keyword.
pub(crate) fn is_nearly_detail(word: Word<'_>) -> bool {
    word.is("lvl") || Unknown::among("detail", word.raw(), keywords()).distance() <= 1
}
