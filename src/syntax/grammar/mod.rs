//! The nom parsers for each command's arguments, and the small ones that they share.
//!
//! They take whole words and then compare. Matching text piece by piece would find `list` in
//! `listing` and infinity in `infernape`.

pub(super) mod catalog;
pub(super) mod catching;
pub(super) mod collection;
pub(super) mod filter;
pub(super) mod record;
pub(super) mod running;

use nom::character::complete::{char, digit1};
use nom::combinator::{all_consuming, map_opt, opt, recognize};
use nom::error::{ErrorKind, ParseError};
use nom::{Err, IResult, Parser};

use super::{Fault, SyntaxError, Unknown};
use crate::catalog::Species;
use crate::command::{Statement, Word, Words};
use crate::pokemon::{Folded, Name};

/// A step through a line's words. `Err::Error` means "not here"; `Err::Failure` means "wrong".
pub(super) type Step<'a, T = Statement<'a>> = IResult<Words<'a>, T, Fault>;

/// A step through the text of one word.
type Within<'a, T> = IResult<&'a str, T, ()>;

/// Runs `parser`, which must use all of `words`.
#[inline(always)]
pub(super) fn whole<'a, T>(
    parser: impl FnOnce(Words<'a>) -> Step<'a, T>,
    words: Words<'a>,
) -> Result<T, Fault> {
    match parser(words) {
        Ok((rest, value)) if rest.is_empty() => Ok(value),
        Ok((rest, _)) => Err(Fault::from_error_kind(rest, ErrorKind::Eof)),
        Err(Err::Error(fault) | Err::Failure(fault)) => Err(fault),
        Err(Err::Incomplete(_)) => Err(Fault::from_error_kind(words, ErrorKind::Complete)),
    }
}

/// Runs `parser`, which must use all of `text`.
fn all_of<'a, T>(parser: impl Parser<&'a str, Output = T, Error = ()>, text: &'a str) -> Option<T> {
    all_consuming(parser).parse(text).ok().map(|(_, value)| value)
}

/// Ends a parser that has used all of `words`.
#[inline(always)]
fn done<'a>(words: Words<'a>, statement: impl Into<Statement<'a>>) -> Step<'a> {
    Ok((words.split_at(words.len()).1, statement.into()))
}

/// Any one word.
fn word<'a>(what: &'static str) -> impl Fn(Words<'a>) -> Step<'a, Word<'a>> {
    move |input| match input.split_first() {
        Some((word, rest)) => Ok((rest, word)),
        None => Err(Err::Error(input.span().blame(SyntaxError::Missing(what)))),
    }
}

fn keyword<'a>(keyword: &'static str) -> impl Fn(Words<'a>) -> Step<'a, ()> {
    move |input| match input.split_first() {
        Some((word, rest)) if word.is(keyword) => Ok((rest, ())),
        _ => Err(Err::Error(Fault::from_error_kind(input, ErrorKind::Tag))),
    }
}

/// All the words that are left, of which there must be one.
#[inline]
fn remainder<'a>(what: &'static str) -> impl Fn(Words<'a>) -> Step<'a, Words<'a>> {
    move |input| word(what)(input).map(|_| (input.split_at(input.len()).1, input))
}

/// All the words that are left, which must be a valid name.
fn name(input: Words<'_>) -> Step<'_, Words<'_>> {
    owned_name(input).map(|(rest, _)| (rest, input))
}

#[inline(always)]
fn owned_name(input: Words<'_>) -> Step<'_, Name> {
    let (rest, words) = remainder("a name")(input)?;
    Ok((
        rest,
        Name::new(&words.text()).map_err(|invalid| Err::Failure(words.span().blame(invalid)))?,
    ))
}

/// The catalog entry that all of `words` name or number.
fn species(words: Words<'_>) -> Result<Species, Err<Fault>> {
    let (_, words) = remainder("a species")(words)?;
    let text = words.text();
    Species::find(&text).ok_or_else(|| Err::Failure(words.span().blame(Unknown::species(&text))))
}

/// A kind of value that is written as one word.
struct Value<T> {
    /// As in "missing the level".
    missing: &'static str,
    /// As in "not a valid level".
    what: &'static str,
    expected: &'static str,
    read: fn(&str) -> Option<T>,
}

impl<T> Value<T> {
    fn parse<'a>(&self, input: Words<'a>) -> Step<'a, T> {
        let (rest, word) = nom::combinator::cut(word(self.missing)).parse(input)?;
        let value = (self.read)(&word.text());
        value
            .map(|value| (rest, value))
            .ok_or_else(|| Err::Failure(SyntaxError::invalid(word, self.what, self.expected)))
    }
}

/// The value whose name is `word`. Options match as names do, so `golden_razz` is `GoldenRazz`.
#[inline]
fn option_named<T: Copy>(word: &str, names: &[&str], values: &[T]) -> Option<T> {
    let position = |word: &str| names.iter().position(|name| name.eq_ignore_ascii_case(word));
    let is_plain = word.bytes().all(|byte| byte.is_ascii_alphabetic());
    let index = if is_plain { position(word) } else { position(Folded::new(word).as_str()) };
    index.map(|index| values[index])
}

/// One word out of `names`.
fn choice<'a, T: Copy>(
    missing: &'static str,
    what: &'static str,
    names: &[&str],
    values: &[T],
) -> impl Fn(Words<'a>) -> Step<'a, T> {
    move |input| {
        let (rest, word) = word(missing)(input)?;
        let unknown = || Err::Failure(word.span().blame(Unknown::among(what, &word.text(), names)));
        Ok((rest, option_named(&word.text(), names, values).ok_or_else(unknown)?))
    }
}

/// Fills `slot`, which `word` must be the first to do.
fn set_once<T>(
    slot: &mut Option<T>,
    value: T,
    what: &'static str,
    word: Word<'_>,
) -> Result<(), Err<Fault>> {
    match slot.replace(value) {
        None => Ok(()),
        Some(_) => Err(Err::Failure(word.span().blame(SyntaxError::Repeated(what)))),
    }
}

/// Digits, with or without a fraction. Unlike nom's `double`, it reads no sign, exponent or `inf`.
fn decimal(input: &str) -> Within<'_, f64> {
    let digits = recognize((digit1, opt((char('.'), digit1))));
    map_opt(digits, |digits: &str| digits.parse().ok().filter(|value: &f64| value.is_finite()))
        .parse(input)
}

/// Digits only, where `str::parse` would also take a plus sign.
fn whole_number<T: std::str::FromStr>(text: &str) -> Option<T> {
    all_of(digit1, text)?.parse().ok()
}
