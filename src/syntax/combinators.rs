//! The small nom parsers over [`Words`] that all the others are built from.
//!
//! They take whole words and then compare. Matching text piece by piece would find `list` in
//! `listing` and infinity in `infernape`.

use nom::combinator::{cut, rest};
use nom::error::{ErrorKind, ParseError as _};
use nom::sequence::preceded;
use nom::{Err, IResult, Parser};

use super::error::SyntaxError;
use super::span::Span;
use super::suggest::Unknown;
use super::words::{Word, Words};
use crate::collection::SaveError;
use crate::game::pokemon::{Folded, Level, Name};
use crate::syntax::Located;
use crate::text::Shown;
use crate::text::number::{all_of, decimal, share, whole};

/// What a parser read, and the words after it.
pub(crate) type Parsed<'a, T> = IResult<Words<'a>, T, ParseError>;

/// The result of a part of a parser that takes no words itself.
pub(crate) type ParseResult<T> = Result<T, Err<ParseError>>;

/// Why a parser gave up. `alt` and `opt` make and discard many of the first two variants, so those
/// allocate nothing.
#[derive(Debug)]
pub(crate) enum ParseError {
    Unexpected(Span),
    Missing(&'static str, Span),
    Wrong(Located<SyntaxError>),
    /// The reading depends on the user's names, and the parser was given only the catalog.
    NeedsState,
    Save(Box<SaveError>),
}

impl<'a> nom::error::ParseError<Words<'a>> for ParseError {
    fn from_error_kind(input: Words<'a>, _: ErrorKind) -> Self {
        match input.get(0) {
            Some(word) => Self::Unexpected(word.span()),
            None => Self::Missing("a word", input.span()),
        }
    }

    fn append(_: Words<'a>, _: ErrorKind, other: Self) -> Self {
        other
    }
}

impl From<Located<SyntaxError>> for Err<ParseError> {
    fn from(error: Located<SyntaxError>) -> Self {
        Self::Failure(ParseError::Wrong(error))
    }
}

impl From<SaveError> for Err<ParseError> {
    fn from(error: SaveError) -> Self {
        Self::Failure(ParseError::Save(Box::new(error)))
    }
}

/// Ends the parse with `error`, which points at `span`.
pub(crate) fn fail<T>(span: Span, error: impl Into<SyntaxError>) -> ParseResult<T> {
    Err(span.blame::<SyntaxError>(error).into())
}

/// Any one word. `what` is as in "missing a file".
pub(crate) fn word<'a>(what: &'static str) -> impl Fn(Words<'a>) -> Parsed<'a, Word<'a>> {
    move |input| match input.split_first() {
        Some((word, rest)) => Ok((rest, word)),
        None => Err(Err::Error(ParseError::Missing(what, input.span()))),
    }
}

/// This word, in any case and without quotes.
pub(crate) fn keyword<'a>(keyword: &'static str) -> impl Fn(Words<'a>) -> Parsed<'a, Word<'a>> {
    move |input| match input.split_first() {
        Some((word, rest)) if word.is(keyword) => Ok((rest, word)),
        _ => Err(Err::Error(ParseError::from_error_kind(input, ErrorKind::Tag))),
    }
}

/// All the words that are left, of which there must be one.
pub(crate) fn remainder<'a>(what: &'static str) -> impl Fn(Words<'a>) -> Parsed<'a, Words<'a>> {
    move |input| word(what)(input).and_then(|_| rest(input))
}

/// Ends the parse at the next word, if there is one, with the error that `describe` gives it.
/// As the last of several alternatives, it says what the others would have taken.
pub(crate) fn otherwise<'a, T>(
    describe: impl Fn(&str) -> Unknown,
) -> impl Fn(Words<'a>) -> Parsed<'a, T> {
    move |input| {
        let (_, word) = word("a word")(input)?;
        fail(word.span(), describe(&word.text()))
    }
}

/// All the words that are left, as a name. Words with a run of numbers like a record's are refused,
/// since the record `Count Dracula DARK 60 10 10 10 10 10` would otherwise run as a `count`.
#[inline(always)]
pub(crate) fn name(input: Words<'_>) -> Parsed<'_, Name> {
    let (rest, words) = remainder("a name")(input)?;
    if words.len() > super::RECORD_NUMBERS - 2
        && let Some(start) = words.first_run_of_numbers(4)
    {
        return Err(Err::Failure(ParseError::from_error_kind(words.skip(start), ErrorKind::Not)));
    }
    Ok((rest, name_of(words)?))
}

#[inline(always)]
pub(crate) fn name_of(words: Words<'_>) -> ParseResult<Name> {
    Name::new(&words.text()).or_else(|invalid| fail(words.span(), invalid))
}

/// A kind of value that is written as one word. Its parser fails without backtracking.
pub(crate) struct Literal<T> {
    /// As in "missing the level".
    pub(crate) missing: &'static str,
    /// As in "not a valid level".
    pub(crate) what: &'static str,
    pub(crate) expected: &'static str,
    pub(crate) read: fn(&str) -> Option<T>,
}

impl<T> Literal<T> {
    pub(crate) fn parser<'a>(&self) -> impl Fn(Words<'a>) -> Parsed<'a, T> {
        |input| {
            let (rest, word) = cut(word(self.missing)).parse(input)?;
            let invalid = || SyntaxError::invalid(word, self.what, self.expected);
            Ok((rest, (self.read)(&word.text()).ok_or_else(invalid)?))
        }
    }

    /// The option `key VALUE`, which may be given once and fills `slot`.
    pub(crate) fn option<'a>(
        &self,
        key: &'static str,
        slot: &mut Option<T>,
    ) -> impl FnMut(Words<'a>) -> Parsed<'a, ()> {
        once(slot, self.what, preceded(keyword(key), self.parser()))
    }
}

/// A level that the game has.
pub(crate) const GO_LEVEL: Literal<Level> = Literal {
    missing: "the level",
    what: "level",
    expected: "1 to 50, in halves",
    read: |text| {
        all_of(decimal, text).filter(|level| (1.0..=50.0).contains(level)).and_then(Level::new)
    },
};

pub(crate) const CATCH_RATE: Literal<f64> = Literal {
    missing: "the catch rate",
    what: "catch rate",
    expected: "0.0001 to 1, such as 0.05, or a percentage such as 5%",
    read: |text| share(text).filter(|rate| (0.0001..=1.0).contains(rate)),
};

pub(crate) const FLEE_RATE: Literal<f64> = Literal {
    missing: "the flee rate",
    what: "flee rate",
    expected: "0 to 1, such as 0.1, or a percentage such as 10%",
    read: |text| share(text).filter(|&rate| rate <= 1.0),
};

pub(crate) const CP: Literal<u16> = Literal {
    missing: "the CP",
    what: "CP",
    expected: "a whole number from 10 to 65,535",
    read: |text| whole(text).filter(|&cp| cp >= 10),
};

/// The value whose name is `word`. Options match as names do, so `golden_razz` is `GoldenRazz`.
pub(crate) fn option_named<T: Copy>(word: &str, names: &[&str], values: &[T]) -> Option<T> {
    let index = if word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        names.iter().position(|name| name.eq_ignore_ascii_case(word))
    } else {
        let key = Folded::new(word);
        names.iter().position(|name| Folded::new(name) == key)
    };
    index.map(|index| values[index])
}

/// One word out of `names`.
pub(crate) fn choice<'a, T: Copy>(
    missing: &'static str,
    what: &'static str,
    names: &[&str],
    values: &[T],
) -> impl Fn(Words<'a>) -> Parsed<'a, T> {
    one_of(missing, names, values, move |word| Unknown::among(what, word, names))
}

/// One of a command's options.
pub(crate) fn option<'a, T: Copy>(
    names: &[&str],
    values: &[T],
) -> impl Fn(Words<'a>) -> Parsed<'a, T> {
    one_of("an option", names, values, move |word| Unknown::option(word, names))
}

fn one_of<'a, T: Copy>(
    missing: &'static str,
    names: &[&str],
    values: &[T],
    describe: impl Fn(&str) -> Unknown,
) -> impl Fn(Words<'a>) -> Parsed<'a, T> {
    move |input| {
        let (rest, word) = word(missing)(input)?;
        match option_named(&word.text(), names, values) {
            Some(value) => Ok((rest, value)),
            None => fail(word.span(), describe(&word.text())),
        }
    }
}

/// Fills `slot`. If it is already filled, the error says that `what` is given twice, at `span`.
pub(crate) fn set_once<T>(
    slot: &mut Option<T>,
    value: T,
    what: &'static str,
    span: Span,
) -> ParseResult<()> {
    slot.replace(value).map_or(Ok(()), |_| fail(span, SyntaxError::Repeated(what)))
}

/// An option that may be given once: what `parser` reads goes into `slot`.
pub(crate) fn once<'a, T>(
    slot: &mut Option<T>,
    what: &'static str,
    mut parser: impl Parser<Words<'a>, Output = T, Error = ParseError>,
) -> impl FnMut(Words<'a>) -> Parsed<'a, ()> {
    move |input| {
        let (rest, value) = parser.parse(input)?;
        set_once(slot, value, what, input.first(1).span()).map(|()| (rest, ()))
    }
}

/// The option `key`, which sets `is_given`. This is no `map` of a [`keyword`], since nom skips the
/// function of a `map` whose result is not used.
pub(crate) fn flag<'a>(
    key: &'static str,
    is_given: &mut bool,
) -> impl FnMut(Words<'a>) -> Parsed<'a, ()> {
    move |input| keyword(key)(input).map(|(rest, _)| (rest, *is_given = true))
}

/// Runs `item` as often as it fits, and has `keep` put each into one value, or refuse it.
pub(crate) fn gather<'a, I, T: Default>(
    item: impl Parser<Words<'a>, Output = I, Error = ParseError>,
    mut keep: impl FnMut(&mut T, I) -> ParseResult<()>,
    input: Words<'a>,
) -> Parsed<'a, T> {
    let mut items = nom::combinator::iterator(input, item);
    let mut value = T::default();
    items.try_for_each(|item| keep(&mut value, item))?;
    items.finish().map(|(rest, ())| (rest, value))
}

impl ParseError {
    /// The error to show for `line`, or `Err` if reading the saved file is what failed.
    pub(crate) fn into_error(self, line: Words<'_>) -> Result<Located<SyntaxError>, SaveError> {
        Ok(match self {
            Self::Unexpected(span) => {
                span.blame(SyntaxError::Unexpected(Shown::new(line.text_at(span))))
            }
            Self::Missing(what, span) => span.blame(SyntaxError::Missing(what)),
            Self::Wrong(error) => error,
            Self::NeedsState => line.span().blame(SyntaxError::Missing("the user's names")),
            Self::Save(error) => return Err(*error),
        })
    }
}
