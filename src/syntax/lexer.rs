//! Splitting a line into words.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_while};
use nom::character::complete::{char, none_of, one_of, satisfy};
use nom::combinator::recognize;
use nom::multi::many0_count;
use nom::sequence::delimited;
use nom::{IResult, Offset, Parser};

use super::{Fault, SyntaxError};
use crate::command::{Span, Token, TokenKind};

pub(crate) const MAX_LINE_BYTES: usize = 64 * 1024;

type Lexed<'a, T = &'a str> = IResult<&'a str, T, ()>;

/// Appends the words of `line` to `tokens`, up to its comment or its first fault.
pub(crate) fn lex(line: &str, tokens: &mut Vec<Token>) -> Result<(), Fault> {
    if line.len() > MAX_LINE_BYTES {
        return Err(Span::new(0..0).blame(SyntaxError::LongLine));
    }
    let mut rest = skip_spaces(line);
    if rest.starts_with('#') {
        return Ok(());
    }
    while !rest.is_empty() {
        let start = line.offset(rest);
        let Ok((after, kind)) = word(rest) else {
            return Err(Span::new(start..line.trim_end().len()).blame(SyntaxError::UnclosedQuote));
        };
        let end = line.offset(after);
        if end - start == 1 && rest.starts_with('#') {
            break;
        }
        rest = skip_spaces(after);
        if !rest.is_empty() && rest.len() == after.len() {
            return Err(Span::new(end - 1..end).blame(SyntaxError::TextAfterQuote));
        }
        tokens.push(Token { span: Span::new(start..end), kind });
    }
    Ok(())
}

/// The words of a line that stands alone.
pub(crate) fn tokens(line: &str) -> Result<Vec<Token>, Fault> {
    let mut tokens = Vec::new();
    lex(line, &mut tokens).map(|()| tokens)
}

/// A byte-order mark is a space, so that files joined with `cat` still read.
#[inline]
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{FEFF}'
}

#[inline]
fn skip_spaces(input: &str) -> &str {
    let spaces: Lexed = take_while(is_space)(input);
    spaces.map_or(input, |(rest, _)| rest)
}

#[inline]
fn word(input: &str) -> Lexed<'_, TokenKind> {
    let (rest, plain) = take_till(|c| is_space(c) || c == '"')(input)?;
    if !rest.starts_with('"') {
        return Ok((rest, number(plain).map_or(TokenKind::Bare, TokenKind::Number)));
    }
    if plain.is_empty() {
        return quoted.map(|_| TokenKind::Quoted).parse(input);
    }
    // A filter term may quote a value, as in `learns:"ice beam"`. Any other quote is a plain one.
    let quoted_value = recognize((one_of(":,"), quoted));
    many0_count(alt((quoted_value, recognize(satisfy(|c| !is_space(c))))))
        .map(|_| TokenKind::Bare)
        .parse(input)
}

/// The text between two quotes, in which `\"` is a quote and other backslashes are plain.
pub(super) fn quoted(input: &str) -> Lexed<'_> {
    let inner = many0_count(alt((tag("\\\""), recognize(none_of("\"")))));
    delimited(char('"'), recognize(inner), char('"')).parse(input)
}

#[inline]
fn number(word: &str) -> Option<u32> {
    let push = |value: u64, byte: u8| {
        byte.is_ascii_digit().then(|| (value * 10 + u64::from(byte - b'0')).min(u32::MAX.into()))
    };
    word.bytes().try_fold(0, push).map(|value| value as u32)
}
