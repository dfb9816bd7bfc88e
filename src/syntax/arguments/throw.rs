//! A throw: the ball, and then a berry, a curve and a quality in any order.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{cut, map_opt, peek, recognize, verify};
use nom::multi::many0_count;
use nom::sequence::preceded;

use crate::game::pokemon::Folded;
use crate::game::rules::catch::{Ball, Berry, Quality, Throw};
use crate::syntax::combinators::{ParseError, Parsed, once, option_named, otherwise, word};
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
    let mut extras = Extras::default();
    let (rest, _) = many0_count(extras.parser(&[])).parse(rest)?;
    Ok((rest, extras.with(ball)))
}

/// A ball. `also` are the other words that could stand there, for the error.
pub(crate) fn ball<'a>(
    also: &[&'static str],
) -> impl Parser<Words<'a>, Output = Ball, Error = ParseError> {
    let unknown = move |word: &str| Unknown::among("ball", word, [&Ball::NAMES, also].concat());
    preceded(peek(word("a ball")), alt((one_or_two_words(ball_named), otherwise(unknown))))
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

/// What may follow the ball.
#[derive(Clone, Default)]
pub(crate) struct Extras {
    pub(crate) berry: Option<Berry>,
    pub(crate) curve: Option<bool>,
    quality: Option<Quality>,
}

impl Extras {
    /// Reads one berry, curve or quality into `self`. `also` is as for [`ball`].
    pub(crate) fn parser<'a>(
        &mut self,
        also: &[&'static str],
    ) -> impl Parser<Words<'a>, Output = (), Error = ParseError> {
        let quality_named = |word: &str| option_named(word, &Quality::NAMES, &Quality::AIMED);
        let unknown = move |word: &str| {
            let names = [&Berry::NAMES[..], &CURVE_NAMES, &Quality::NAMES, also].concat();
            Unknown::among("berry, curve or quality", word, names)
        };
        alt((
            once(&mut self.berry, "berry", one_or_two_words(berry_named)),
            once(&mut self.curve, "curve", one_or_two_words(curve_named)),
            once(&mut self.quality, "quality", one_or_two_words(quality_named)),
            otherwise(unknown),
        ))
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
