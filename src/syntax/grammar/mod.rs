//! The grammar of statements and expressions.
//!
//! ```text
//! statement  = "let" NAME "=" expression | "assert" expression | head body | command
//! head       = "for" NAME "in" ( range | word... ) | "repeat" expression
//!            | "while" expression | "if" expression
//! body       = ":" statement | NEWLINE { statement NEWLINE } [ else ] "end"
//! else       = "else" NEWLINE { statement NEWLINE }           only in an `if`, as is `else if`
//! range      = bound ".." bound
//! bound      = [ "-" ] NUMBER | value | "(" expression ")"
//!
//! expression = conjunct { "or" conjunct }
//! conjunct   = negation { "and" negation }
//! negation   = "not" negation | sum { ( "==" | "!=" | "<" | "<=" | ">" | ">=" ) sum }
//! sum        = product { ( "+" | "-" ) product }
//! product    = factor { ( "*" | "/" ) factor }
//! factor     = "-" factor | "(" expression ")" | QUOTED | NUMBER | constant | word
//! constant   = "true" | "false" | "null"
//!
//! command    = { word }
//! word       = QUOTED | { value | CHARACTER }
//! value      = ( "$" NAME | "$" DIGITS | "$(" command ")" ) { "." FIELD }
//! ```
//!
//! Two values with a dot between them, as in `$list.$n`, are one word. Whether the second names a
//! field depends on what the first is, so the evaluator decides that.
//!
//! Lines arrive one at a time, from a terminal or a pipe, so this module reads one line as a
//! [`LineSyntax`], and [`blocks`](super::blocks) joins such lines up to their `end`. What a
//! command's words mean is up to that command's own parser.

mod expression;
mod statement;
mod terminals;
mod word;

use nom::branch::alt;
use nom::error::ErrorKind;
use nom::{Err, Finish, IResult, Offset, Parser};
use terminals::{end_of_line, spaces, symbol};

use super::MAX_DEPTH;
use super::error::SyntaxError;
use super::lines::Line;
use super::span::{Located, Span};
use super::tree::{Expression, ExpressionKind, Head, StatementKind};
use crate::text::{Shown, is_space};

/// The words that start a line of the language and no command.
pub(crate) const KEYWORDS: [&str; 8] =
    ["let", "assert", "for", "repeat", "while", "if", "else", "end"];
/// Those of them that may have a body.
pub(crate) const HEAD_KEYWORDS: [&str; 4] = ["for", "repeat", "while", "if"];

/// What one line says.
pub(crate) enum LineSyntax {
    /// Heads, each within the one before, and the last one's body if that is on this line too.
    Statement(Vec<Head>, Option<StatementKind>),
    /// With the head of an `else if`.
    Else(Span, Option<Head>),
    End(Span),
}

/// A line that neither starts with a keyword nor has a value, as nearly none does, is a plain
/// command. The lexer's words are then all of its tree.
#[inline]
pub(crate) fn starts_with_keyword(line: Line<'_>) -> bool {
    let first = line.words().get(0).map_or("", |word| word.raw()).as_bytes();
    KEYWORDS.iter().any(|keyword| {
        first.split_at_checked(keyword.len()).is_some_and(|(start, rest)| {
            // A keyword needs no space before these, as in `if($n > 0)`.
            matches!(rest, [] | [b'(' | b':' | b'"', ..])
                && start.eq_ignore_ascii_case(keyword.as_bytes())
        })
    })
}

#[inline]
pub(crate) fn is_keyword(word: &str) -> bool {
    KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(word))
}

pub(crate) fn parse_line(line: &str) -> Result<LineSyntax, Located<SyntaxError>> {
    let grammar = Grammar { line, depth: 0 };
    match grammar.whole_line(line).finish() {
        Ok((_, parsed)) => Ok(parsed),
        Err(GrammarError(Some(error))) => Err(error),
        Err(GrammarError(None)) => Err(grammar.unexpected(line, "expected a statement")),
    }
}

/// `None` while another alternative may yet fit.
#[derive(Debug)]
struct GrammarError(Option<Located<SyntaxError>>);

impl nom::error::ParseError<&str> for GrammarError {
    fn from_error_kind(_: &str, _: ErrorKind) -> Self {
        Self(None)
    }

    fn append(_: &str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

impl From<Located<SyntaxError>> for Err<GrammarError> {
    fn from(error: Located<SyntaxError>) -> Self {
        Self::Failure(GrammarError(Some(error)))
    }
}

type Matched<'a, T> = IResult<&'a str, T, GrammarError>;

/// The parsers. Each takes what is left of `line`, and skips any spaces before its own text.
#[derive(Clone, Copy)]
struct Grammar<'a> {
    line: &'a str,
    /// How many brackets and leading operators are open.
    depth: usize,
}

/// Places, errors and the limit on depth.
impl<'a> Grammar<'a> {
    fn span(self, part: &str) -> Span {
        let start = self.line.offset(part);
        Span::new(start..start + part.len())
    }

    fn spanned(
        self,
        mut kind: impl Parser<&'a str, Output = ExpressionKind, Error = GrammarError>,
    ) -> impl FnMut(&'a str) -> Matched<'a, Expression> {
        move |input| {
            let (input, _) = spaces(input)?;
            let (rest, kind) = kind.parse(input)?;
            Ok((rest, Expression { span: self.span(&input[..input.offset(rest)]), kind }))
        }
    }

    /// Ends the parse if `parser` does not fit. `what` is as in "missing a test".
    fn expect<T>(
        self,
        what: &'static str,
        mut parser: impl Parser<&'a str, Output = T, Error = GrammarError>,
    ) -> impl FnMut(&'a str) -> Matched<'a, T> {
        move |input| match parser.parse(input) {
            Err(Err::Error(_)) if alt((end_of_line, symbol(":"))).parse(input).is_ok() => {
                Err(self.span(&input[..0]).blame::<SyntaxError>(SyntaxError::Missing(what)).into())
            }
            Err(Err::Error(_)) => Err(self.unexpected(input, &format!("expected {what}")).into()),
            result => result,
        }
    }

    fn unexpected(self, rest: &str, advice: &str) -> Located<SyntaxError> {
        let rest = rest.trim_start_matches(is_space);
        let word = rest.split(is_space).next().unwrap_or(rest);
        let advice = match word {
            "=" | "<>" | "=>" | "=<" => "the comparisons are `==`, `!=`, `<`, `<=`, `>` and `>=`",
            _ if word.starts_with(['&', '|', '!']) => "tests are joined by `and`, `or` and `not`",
            _ => advice,
        };
        self.span(word).blame(SyntaxError::Misplaced(Shown::new(word), advice.into()))
    }

    /// As [`expect`](Self::expect), for a part that may hold another of its own kind.
    fn nested(
        self,
        what: &'static str,
        parser: fn(Self, &'a str) -> Matched<'a, Expression>,
    ) -> impl FnMut(&'a str) -> Matched<'a, Expression> {
        self.expect(what, move |input| parser(self.deeper(input)?, input))
    }

    fn deeper(self, at: &str) -> Result<Self, Located<SyntaxError>> {
        if self.depth == MAX_DEPTH {
            return Err(self.span(&at[..0]).blame(SyntaxError::TooDeep("brackets")));
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }
}
