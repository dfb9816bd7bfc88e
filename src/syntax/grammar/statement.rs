//! Statements, and the heads of blocks.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, digit1};
use nom::combinator::{not, opt, recognize, verify};
use nom::multi::many0;
use nom::sequence::{preceded, terminated};

use super::expression::constant_number;
use super::terminals::{end_of_line, ends_word, identifier, keyword, spaces, symbol};
use super::{Grammar, LineSyntax, Matched};
use crate::syntax::span::Span;
use crate::syntax::tree::{Expression, ExpressionKind, Head, HeadKind, StatementKind, Template};
use crate::syntax::words::TokenKind;

impl<'a> Grammar<'a> {
    pub(super) fn whole_line(self, input: &'a str) -> Matched<'a, LineSyntax> {
        let else_if = verify(|input| self.head(input), |head| matches!(head.kind, HeadKind::If(_)));
        let (rest, parsed) = alt((
            keyword("end").map(|word| LineSyntax::End(self.span(word))),
            (keyword("else"), opt(else_if), opt(symbol(":")))
                .map(|(word, head, _)| LineSyntax::Else(self.span(word), head)),
            |input| self.statement(input),
        ))
        .parse(input)?;
        let advice = match parsed {
            LineSyntax::Statement(..) => {
                "text of several words needs quotes, and a command needs `$(...)` around it"
            }
            _ => "`else`, `else if TEST` and `end` have lines of their own",
        };
        end_of_line(rest).map(|_| (rest, parsed)).map_err(|_| self.unexpected(rest, advice).into())
    }

    fn statement(self, input: &'a str) -> Matched<'a, LineSyntax> {
        let after_head = self.expect("`:` and a statement", alt((symbol(":"), end_of_line)));
        let heads = many0(terminated(|input| self.head(input), after_head));
        let assignment = (
            self.expect("the name of a variable", |input| self.name(input)),
            self.expect("`=` and a value", terminated(symbol("="), not(char('=')))),
            self.expect("a value", |input| self.expression(input)),
        );
        let assertion = self.expect("a test", |input| self.expression(input));
        let body = alt((
            end_of_line.map(|_| None),
            preceded(keyword("let"), assignment)
                .map(|(name, _, value)| Some(StatementKind::Let { name, value })),
            preceded(keyword("assert"), assertion).map(|test| Some(StatementKind::Assert(test))),
            (|input| self.command(input, |_| false)).map(|it| Some(StatementKind::Command(it))),
        ));
        (heads, body).map(|(heads, body)| LineSyntax::Statement(heads, body)).parse(input)
    }

    fn head(self, input: &'a str) -> Matched<'a, Head> {
        let expression = |what| self.expect(what, move |input| self.expression(input));
        alt((
            (keyword("for"), |input| self.items(input)),
            (keyword("repeat"), expression("the number of turns").map(HeadKind::Repeat)),
            (keyword("while"), expression("a test").map(HeadKind::While)),
            (keyword("if"), expression("a test").map(HeadKind::If)),
        ))
        .map(|(word, kind)| Head { keyword: self.span(word), kind })
        .parse(input)
    }

    /// What follows `for`.
    fn items(self, input: &'a str) -> Matched<'a, HeadKind> {
        let name = self.expect("the name of a variable", |input| self.name(input));
        let (input, name) = terminated(name, self.expect("`in`", keyword("in"))).parse(input)?;
        let last = self.expect("the end of the range", |input| self.bound(input));
        let range = (|input| self.bound(input), symbol(".."), last)
            .map(|(first, _, last)| HeadKind::ForRange { name, ends: [first, last] });
        // A colon within a word is plain, as in `type:fire`.
        let ends_list = |rest: &str| rest.strip_prefix(':').is_some_and(ends_word);
        let words =
            verify(|input| self.words(input, ends_list), |words: &Vec<_>| !words.is_empty())
                .map(|words| HeadKind::ForWords { name, words });
        self.expect("a range or some words", alt((range, words))).parse(input)
    }

    fn bound(self, input: &'a str) -> Matched<'a, Expression> {
        let number = recognize((opt(char('-')), digit1, opt((char('.'), digit1))));
        let reference = (|input| self.reference(input)).map(|it| {
            ExpressionKind::Word(Template {
                span: it.span,
                kind: TokenKind::Bare,
                values: vec![it],
            })
        });
        let simple = self.spanned(alt((number.map(constant_number), reference)));
        alt((simple, |input| self.in_brackets(input))).parse(input)
    }

    fn name(self, input: &'a str) -> Matched<'a, Span> {
        preceded(spaces, identifier).map(|name| self.span(name)).parse(input)
    }
}
