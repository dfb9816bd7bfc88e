//! The first step of a line: splitting it into words.
//!
//! A word ends at a space, unless the space is within quotes. A `#` that is a word by itself, or
//! that starts the line, starts a comment. A `$` is plain here, so an import never expands one;
//! [`grammar`](super::grammar) reads the lines that have values.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till1, take_while};
use nom::character::complete::{char, none_of, one_of};
use nom::combinator::recognize;
use nom::multi::many0_count;
use nom::sequence::delimited;
use nom::{IResult, Parser};

use super::MAX_LINE_BYTES;
use super::error::SyntaxError;
use super::span::Span;
use super::words::{Token, TokenKind};
use crate::syntax::Located;
use crate::text::is_space;

type Lexed<'a, T = &'a str> = IResult<&'a str, T, ()>;

/// Appends the words of `line` to `tokens`, up to its comment or its first error.
#[inline]
pub(crate) fn lex(line: &str, tokens: &mut Vec<Token>) -> Result<(), Located<SyntaxError>> {
    if line.len() > MAX_LINE_BYTES {
        return Err(Span::new(0..0).blame(SyntaxError::LongLine));
    }
    let end = lex_plain_words(line.as_bytes(), tokens);
    if end == line.len() { Ok(()) } else { lex_from(line, end, tokens) }
}

/// Lexes words such as nearly all are: ASCII with no quote or `#`, and with one space after each.
/// Returns where the first other word starts. Without this shortcut the benchmark W takes 15%
/// longer.
#[inline]
fn lex_plain_words(line: &[u8], tokens: &mut Vec<Token>) -> usize {
    const MOST_DIGITS: usize = 9;
    let mut start = 0;
    loop {
        let (mut end, mut value) = (start, 0u32);
        while let Some(digit @ b'0'..=b'9') = line.get(end) {
            value = value.wrapping_mul(10).wrapping_add((digit - b'0').into());
            end += 1;
        }
        let end_of_digits = end;
        while let Some(b'$'..=b'~') = line.get(end) {
            end += 1;
        }
        let kind = match end - start {
            _ if line.get(end).is_some_and(|&next| next != b' ') => return start,
            _ if end > end_of_digits => TokenKind::Bare,
            1..=MOST_DIGITS => TokenKind::Number(value),
            _ => return start,
        };
        tokens.push(Token { span: Span::new(start..end), kind });
        if end == line.len() {
            return end;
        }
        start = end + 1;
    }
}

/// Lexes words of any kind from `start`, which is not within a word.
fn lex_from(line: &str, start: usize, tokens: &mut Vec<Token>) -> Result<(), Located<SyntaxError>> {
    let mut rest = skip_spaces(&line[start..]);
    if start == 0 && rest.starts_with('#') {
        return Ok(());
    }
    while !rest.is_empty() {
        let start = line.len() - rest.len();
        let Ok((after, kind)) = word(rest) else {
            return Err(Span::new(start..line.trim_end().len()).blame(SyntaxError::UnclosedQuote));
        };
        let end = line.len() - after.len();
        if &line[start..end] == "#" {
            break;
        }
        if after.starts_with(|c| !is_space(c)) {
            return Err(Span::new(end - 1..end).blame(SyntaxError::TextAfterQuote));
        }
        tokens.push(Token { span: Span::new(start..end), kind });
        rest = skip_spaces(after);
    }
    Ok(())
}

/// The words of a line that stands alone.
pub(crate) fn tokens(line: &str) -> Result<Vec<Token>, Located<SyntaxError>> {
    let mut tokens = Vec::new();
    lex(line, &mut tokens).map(|()| tokens)
}

fn skip_spaces(input: &str) -> &str {
    let spaces: Lexed = take_while(is_space)(input);
    spaces.map_or(input, |(rest, _)| rest)
}

/// Any word.
fn word(input: &str) -> Lexed<'_, TokenKind> {
    if input.starts_with('"') {
        return quoted.map(|_| TokenKind::Quoted).parse(input);
    }
    // A filter term may quote a value, as in `learns:"ice beam"`. Any other quote is a plain one.
    let quoted_value = recognize((one_of(":,"), quoted));
    let letters = take_till1(|c| is_space(c) || c == ':' || c == ',');
    recognize(many0_count(alt((letters, quoted_value, recognize(one_of(":,"))))))
        .map(kind_of_bare)
        .parse(input)
}

/// The text between two quotes, in which `\"` is a quote and other backslashes are plain.
pub(super) fn quoted(input: &str) -> Lexed<'_> {
    let inner = many0_count(alt((tag("\\\""), recognize(none_of("\"")))));
    delimited(char('"'), recognize(inner), char('"')).parse(input)
}

/// The kind of a word that is not empty, and has no quotes around it.
pub(super) fn kind_of_bare(word: &str) -> TokenKind {
    let push = |value: u64, byte: u8| {
        byte.is_ascii_digit().then(|| (value * 10 + u64::from(byte - b'0')).min(u32::MAX.into()))
    };
    word.bytes().try_fold(0, push).map_or(TokenKind::Bare, |value| TokenKind::Number(value as u32))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::properties::seeded(4000))]

        #[test]
        fn the_quick_way_agrees_with_the_general_one(
            line in r##"(([0-9]{1,12}|[!-~]{1,12}|[0-9a#"é\t\x7F/:]{0,3}) ?){0,6}"##,
        ) {
            let (mut quick, mut general) = (Vec::new(), Vec::new());
            let is_whole = lex(&line, &mut quick).is_ok();
            prop_assert_eq!(is_whole, lex_from(&line, 0, &mut general).is_ok());
            prop_assert_eq!(quick, general);
        }
    }
}
