//! Parsing the numbers in a command's arguments, and writing numbers to JSON.

use nom::character::complete::{char, digit1};
use nom::combinator::{all_consuming, map_opt, opt, recognize};
use nom::{IResult, Parser};
use serde_json::Value;

/// The result of a parser that works within one word.
pub(crate) type InWord<'a, T> = IResult<&'a str, T, ()>;

/// Runs `parser`, which must use all of `text`.
pub(crate) fn all_of<'a, T>(
    parser: impl Parser<&'a str, Output = T, Error = ()>,
    text: &'a str,
) -> Option<T> {
    all_consuming(parser).parse(text).ok().map(|(_, value)| value)
}

/// Digits, with or without a fraction. Unlike nom's `double`, it reads no sign, exponent or `inf`.
pub(crate) fn decimal(input: &str) -> InWord<'_, f64> {
    let digits = recognize((digit1, opt((char('.'), digit1))));
    map_opt(digits, |digits: &str| digits.parse().ok().filter(|value: &f64| value.is_finite()))
        .parse(input)
}

/// Digits only, where `str::parse` would also take a plus sign.
pub(crate) fn whole<T: std::str::FromStr>(text: &str) -> Option<T> {
    all_of(digit1, text)?.parse().ok()
}

/// `0.05` or `5%`.
pub(crate) fn share(text: &str) -> Option<f64> {
    let (digits, scale) = text.strip_suffix('%').map_or((text, 1.0), |digits| (digits, 100.0));
    all_of(decimal, digits).map(|number| number / scale)
}

/// A whole number is written without `.0`.
pub(crate) fn to_json(value: f64) -> Value {
    if value.fract() == 0.0 { (value as i64).into() } else { value.into() }
}
