//! The smallest parts of a line: spaces, symbols, keywords and names.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_while};
use nom::character::complete::{char, one_of, satisfy};
use nom::combinator::{eof, not, peek, recognize, value};
use nom::sequence::{delimited, preceded};

use super::{GrammarError, Matched};
use crate::text::is_space;

pub(super) fn spaces(input: &str) -> Matched<'_, &str> {
    take_while(is_space)(input)
}

pub(super) fn ends_word(rest: &str) -> bool {
    rest.chars().next().is_none_or(is_space)
}

/// Nothing but spaces and a comment are left. It takes nothing.
pub(super) fn end_of_line(input: &str) -> Matched<'_, &str> {
    let comment = preceded(satisfy(is_space), (spaces, char('#'), peek(|rest| word_end(rest))));
    peek(alt((recognize((spaces, eof)), recognize(comment)))).parse(input)
}

fn word_end(input: &str) -> Matched<'_, ()> {
    not(satisfy(|c| !is_space(c))).parse(input)
}

pub(super) fn symbol<'a>(
    text: &'static str,
) -> impl Parser<&'a str, Output = &'a str, Error = GrammarError> {
    preceded(spaces, tag(text))
}

/// This whole word, in any case.
pub(super) fn keyword<'a>(
    word: &'static str,
) -> impl Parser<&'a str, Output = &'a str, Error = GrammarError> {
    delimited(spaces, tag_no_case(word), alt((word_end, value((), peek(one_of("(:\""))))))
}

/// The name of a variable or a field.
pub(super) fn identifier(input: &str) -> Matched<'_, &str> {
    let more = take_while(|c: char| c.is_alphanumeric() || c == '_');
    recognize((satisfy(char::is_alphabetic), more)).parse(input)
}
