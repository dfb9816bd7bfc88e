//! A command's words, and the values in them.

use std::cell::Cell;

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{char, digit1, satisfy};
use nom::combinator::{not, peek, recognize, verify};
use nom::multi::{fold_many1, many0};
use nom::sequence::preceded;
use nom::{Offset, Parser};

use super::terminals::{end_of_line, ends_word, identifier, spaces, symbol};
use super::{Grammar, Matched};
use crate::syntax::error::SyntaxError;
use crate::syntax::lexer;
use crate::syntax::span::Located;
use crate::syntax::tree::{CommandWords, Reference, Root, Template};
use crate::syntax::words::TokenKind;
use crate::text::is_space;

impl<'a> Grammar<'a> {
    pub(super) fn command(
        self,
        input: &'a str,
        ends: impl Fn(&str) -> bool,
    ) -> Matched<'a, CommandWords> {
        let (rest, words) = self.words(input, ends)?;
        Ok(if words.iter().all(|word| word.values.is_empty()) {
            (rest, CommandWords::Plain(words.iter().map(Template::token).collect()))
        } else {
            (rest, CommandWords::WithValues(words))
        })
    }

    /// Words up to a comment, or up to where `ends` says so of what is left.
    pub(super) fn words(
        self,
        input: &'a str,
        ends: impl Fn(&str) -> bool,
    ) -> Matched<'a, Vec<Template>> {
        let quoted = |input| {
            let (rest, word) = recognize(|input| self.quoted(input)).parse(input)?;
            if !ends_word(rest) && !ends(rest) {
                let quote = self.span(&word[word.len() - 1..]);
                return Err(quote.blame::<SyntaxError>(SyntaxError::TextAfterQuote).into());
            }
            Ok((rest, Template { span: self.span(word), kind: TokenKind::Quoted, values: vec![] }))
        };
        let word = alt((quoted, |input| self.template(input, &ends)));
        many0(preceded((not(end_of_line), spaces), word)).parse(input)
    }

    /// A word with no quotes around it. `ends` is asked once for each character outside a value.
    pub(super) fn template(
        self,
        input: &'a str,
        ends: impl Fn(&str) -> bool,
    ) -> Matched<'a, Template> {
        let character = |input: &'a str| {
            let (rest, letter) =
                verify(satisfy(|c| !is_space(c)), |_| !ends(input)).parse(input)?;
            // A filter term may quote a value, as in `learns:"ice beam"`.
            let quoted = lexer::quoted(rest).ok().filter(|_| matches!(letter, ':' | ','));
            Ok((quoted.map_or(rest, |(rest, _)| rest), None))
        };
        let piece = alt(((|input| self.reference(input)).map(Some), character));
        let (rest, values) = fold_many1(piece, Vec::new, |mut values, value| {
            values.extend(value);
            values
        })
        .parse(input)?;
        let word = &input[..input.offset(rest)];
        Ok((rest, Template { span: self.span(word), kind: lexer::kind_of_bare(word), values }))
    }

    pub(super) fn reference(self, input: &'a str) -> Matched<'a, Reference> {
        let root = alt((
            identifier.map(|name| Root::Variable(self.span(name))),
            digit1.map(|digits| Root::Argument(self.span(digits))),
            |input| self.substitution(input),
        ));
        let field = preceded(char('.'), alt((identifier, digit1))).map(|field| self.span(field));
        let (rest, (root, fields)) = (preceded(char('$'), root), many0(field)).parse(input)?;
        Ok((rest, Reference { span: self.span(&input[..input.offset(rest)]), root, fields }))
    }

    /// `(command)`, after a `$`. The command may have brackets of its own, as `(120 BP)` in a calc.
    fn substitution(self, input: &'a str) -> Matched<'a, Root> {
        let (inner, bracket) = tag("(")(input)?;
        let open_brackets = Cell::new(0usize);
        let closes = |rest: &str| {
            let open = open_brackets.get() + usize::from(rest.starts_with('('));
            open_brackets.set(open.saturating_sub(rest.starts_with(')').into()));
            rest.starts_with(')') && open == 0
        };
        let (rest, words) = self.deeper(input)?.command(inner, closes)?;
        let error = match (symbol(")").parse(rest), &words) {
            (Err(_), _) => self.span(bracket).blame(SyntaxError::UnclosedBracket),
            (_, CommandWords::Plain(tokens)) if tokens.is_empty() => {
                self.span(bracket).blame(SyntaxError::Missing("a command"))
            }
            (Ok((rest, _)), _) => return Ok((rest, Root::Command(words))),
        };
        Err(Located::<SyntaxError>::into(error))
    }

    /// The text between two quotes.
    pub(super) fn quoted(self, input: &'a str) -> Matched<'a, &'a str> {
        peek(char('"')).parse(input)?;
        lexer::quoted(input).map_err(|_| {
            self.span(input.trim_end()).blame::<SyntaxError>(SyntaxError::UnclosedQuote).into()
        })
    }
}
