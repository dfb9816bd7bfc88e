//! A throw: the ball, and then a berry, a curve and a quality in any order.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{consumed, cut, map_opt, peek, recognize, verify};
use nom::sequence::preceded;

use crate::game::pokemon::Folded;
use crate::game::rules::catch::{Ball, Berry, Quality, Throw};
use crate::syntax::combinators::{
    ParseError, ParseResult, Parsed, gather, option_named, otherwise, set_once, word,
};
use crate::syntax::span::Span;
use crate::syntax::suggest::Unknown;
use crate::syntax::words::{Word, Words};

pub(crate) const CURVE_NAMES: [&str; 3] = ["Yes", "No", "curve"];

/// `Poke`, or `Poke Ball` or `pokeball` as one word.
pub(crate) fn ball_named(word: &str) -> Option<Ball> {
    let named = |word: &str| option_named(word, &Ball::NAMES, &Ball::ALL);
    named(word).or_else(|| named(Folded::new(word).as_str().strip_suffix("ball")?))
}

fn berry_named(word: &str) -> Option<Berry> {
    option_named(word, &Berry::NAMES, &Berry::ALL)
}

fn curve_named(word: &str) -> Option<bool> {
    option_named(word, &CURVE_NAMES, &[true, false, true])
        .or_else(|| option_named(word, &["y", "n"], &[true, false]))
}

/// A whole throw, from all of `input`.
pub(crate) fn throw(input: Words<'_>) -> Parsed<'_, Throw> {
    let (rest, ball) = cut(ball(&[])).parse(input)?;
    let (rest, extras) = gather(extra(&[]), Extras::keep, rest)?;
    Ok((rest, extras.with(ball)))
}

/// A ball. `also` are the other words that could stand there, for the error.
pub(crate) fn ball<'a>(
    also: &[&'static str],
) -> impl Parser<Words<'a>, Output = Ball, Error = ParseError> {
    let unknown = move |word: &str| Unknown::among("ball", word, [&Ball::NAMES, also].concat());
    preceded(peek(word("a ball")), alt((one_or_two_words(ball_named), otherwise(unknown))))
}

/// What may follow the ball.
#[derive(Clone, Copy)]
pub(crate) enum Extra {
    Berry(Berry),
    Curve(bool),
    Quality(Quality),
}

/// One [`Extra`], with its place. `also` is as for [`ball`].
pub(crate) fn extra<'a>(
    also: &[&'static str],
) -> impl Parser<Words<'a>, Output = (Span, Extra), Error = ParseError> {
    let quality_named = |word: &str| option_named(word, &Quality::NAMES, &Quality::AIMED);
    let unknown = move |word: &str| {
        let names = [&Berry::NAMES[..], &CURVE_NAMES, &Quality::NAMES, also].concat();
        Unknown::among("berry, curve or quality", word, names)
    };
    let any = alt((
        one_or_two_words(berry_named).map(Extra::Berry),
        one_or_two_words(curve_named).map(Extra::Curve),
        one_or_two_words(quality_named).map(Extra::Quality),
        otherwise(unknown),
    ));
    consumed(any).map(|(words, extra): (Words, _)| (words.first(1).span(), extra))
}

/// `Ultra Ball` and `Golden Razz` need no quotes.
fn one_or_two_words<'a, T>(
    named: fn(&str) -> Option<T>,
) -> impl Parser<Words<'a>, Output = T, Error = ParseError> {
    let ends_name = |word: &Word<'_>| ["ball", "razz", "pinap"].iter().any(|end| word.is(end));
    let second = verify(word(""), ends_name);
    let two = map_opt(recognize((word(""), second)), move |words: Words| named(&words.text()));
    alt((two, map_opt(word(""), move |word| named(&word.text()))))
}

/// The extras that have been read.
#[derive(Default)]
pub(crate) struct Extras {
    pub(crate) berry: Option<Berry>,
    pub(crate) curve: Option<bool>,
    quality: Option<Quality>,
}

impl Extras {
    pub(crate) fn keep(&mut self, (span, extra): (Span, Extra)) -> ParseResult<()> {
        match extra {
            Extra::Berry(berry) => set_once(&mut self.berry, berry, "berry", span),
            Extra::Curve(curve) => set_once(&mut self.curve, curve, "curve", span),
            Extra::Quality(quality) => set_once(&mut self.quality, quality, "quality", span),
        }
    }

    pub(crate) fn with(&self, ball: Ball) -> Throw {
        self.added_to(Throw::new(ball))
    }

    /// `throw`, with the extras that were read in place of its own.
    pub(crate) fn added_to(&self, throw: Throw) -> Throw {
        throw
            .berry(self.berry.unwrap_or(throw.berry))
            .curve(self.curve.unwrap_or(throw.curve))
            .quality(self.quality.unwrap_or(throw.quality))
    }
}
