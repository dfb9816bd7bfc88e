//! Expressions, by rising precedence.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::char;
use nom::combinator::{not, opt, value};
use nom::multi::many0;
use nom::sequence::{delimited, preceded};

use super::terminals::{keyword, symbol};
use super::{Grammar, GrammarError, Matched};
use crate::syntax::tree::{Expression, ExpressionKind, Operator};
use crate::syntax::value::{MAX_EXACT, Value};
use crate::syntax::words::unescape;
use crate::text::starts_value;

impl<'a> Grammar<'a> {
    pub(super) fn expression(self, input: &'a str) -> Matched<'a, Expression> {
        self.chain(Self::conjunct, value(Operator::Or, keyword("or")), input)
    }

    fn conjunct(self, input: &'a str) -> Matched<'a, Expression> {
        self.chain(Self::negation, value(Operator::And, keyword("and")), input)
    }

    fn negation(self, input: &'a str) -> Matched<'a, Expression> {
        let negated = preceded(keyword("not"), self.nested("a test", Self::negation));
        let comparison = alt((
            value(Operator::Equal, symbol("==")),
            value(Operator::NotEqual, symbol("!=")),
            value(Operator::LessOrEqual, symbol("<=")),
            value(Operator::GreaterOrEqual, symbol(">=")),
            value(Operator::Less, symbol("<")),
            value(Operator::Greater, symbol(">")),
        ));
        match opt(self.spanned(negated.map(|it| ExpressionKind::Not(it.into())))).parse(input)? {
            (rest, Some(negated)) => Ok((rest, negated)),
            (_, None) => self.chain(Self::sum, comparison, input),
        }
    }

    fn sum(self, input: &'a str) -> Matched<'a, Expression> {
        let sign = alt((value(Operator::Add, symbol("+")), value(Operator::Subtract, symbol("-"))));
        self.chain(Self::product, sign, input)
    }

    fn product(self, input: &'a str) -> Matched<'a, Expression> {
        let sign =
            alt((value(Operator::Multiply, symbol("*")), value(Operator::Divide, symbol("/"))));
        self.chain(Self::factor, sign, input)
    }

    fn factor(self, input: &'a str) -> Matched<'a, Expression> {
        let negative = preceded(char('-'), self.nested("a number", Self::factor))
            .map(|operand| ExpressionKind::Negative(operand.into()));
        let text = (|input| self.quoted(input))
            .map(|inner| ExpressionKind::Constant(Value::text(&unescape(inner))));
        let simple = self.spanned(alt((negative, text, |input| self.unquoted(input))));
        alt((|input| self.in_brackets(input), simple)).parse(input)
    }

    pub(super) fn in_brackets(self, input: &'a str) -> Matched<'a, Expression> {
        let inner = self.nested("a value", Self::expression);
        let bracketed = delimited(char('('), inner, self.expect("`)`", symbol(")")));
        // As a chain of one, it stays an operand of whatever is around the brackets.
        self.spanned(bracketed.map(|it| ExpressionKind::Chain(it.into(), Vec::new()))).parse(input)
    }

    /// A number, `true`, `false`, `null`, or any other word.
    fn unquoted(self, input: &'a str) -> Matched<'a, ExpressionKind> {
        // A hyphen is part of a name such as `Ho-Oh`, and a minus after a number or a value.
        let has_hyphens = input.starts_with(char::is_alphabetic);
        let is_operator = |c| "()\"=<>!+*/:,#&|;".contains(c) || (c == '-' && !has_hyphens);
        let ends = |rest: &str| {
            rest.starts_with(is_operator) || (rest.starts_with('$') && !starts_value(rest))
        };
        not(alt((keyword("and"), keyword("or"), keyword("not")))).parse(input)?;
        let (rest, word) = self.template(input, ends)?;
        let kind = match self.line[word.span.range()].to_ascii_lowercase().as_str() {
            "true" => ExpressionKind::Constant(Value::Truth(true)),
            "false" => ExpressionKind::Constant(Value::Truth(false)),
            "null" => ExpressionKind::Constant(Value::Null),
            digits if Value::of_word(digits).as_number().is_some() => constant_number(digits),
            _ => ExpressionKind::Word(word),
        };
        Ok((rest, kind))
    }

    /// Operands with an `operator` between each two.
    fn chain(
        self,
        operand: fn(Self, &'a str) -> Matched<'a, Expression>,
        operator: impl Parser<&'a str, Output = Operator, Error = GrammarError>,
        input: &'a str,
    ) -> Matched<'a, Expression> {
        let (rest, first) = operand(self, input)?;
        let next = self.expect("a value", |input| operand(self, input));
        let (rest, others) = many0((operator, next)).parse(rest)?;
        let Some((_, last)) = others.last() else { return Ok((rest, first)) };
        let span = first.span.through(last.span);
        Ok((rest, Expression { span, kind: ExpressionKind::Chain(first.into(), others) }))
    }
}

/// A numeral keeps its digits if its number would print as other ones: `07` may be part of a file's
/// name, and one that is too large to be exact may be a seed.
pub(super) fn constant_number(digits: &str) -> ExpressionKind {
    let spelled = Value::of_word(digits);
    let exact = spelled.as_number().filter(|number| number.abs() <= MAX_EXACT).map(Value::Number);
    ExpressionKind::Constant(exact.filter(|it| it.to_string() == digits).unwrap_or(spelled))
}
