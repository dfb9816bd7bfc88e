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
//! Lines arrive one at a time, from a terminal or a pipe, so this file reads one line as a
//! [`LineSyntax`], and [`blocks`](super::blocks) joins such lines up to their `end`. What a
//! command's words mean is up to that command's own parser.

use std::cell::Cell;

use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_while};
use nom::character::complete::{char, digit1, one_of, satisfy};
use nom::combinator::{eof, not, opt, peek, recognize, value, verify};
use nom::error::ErrorKind;
use nom::multi::{fold_many1, many0};
use nom::sequence::{delimited, preceded, terminated};
use nom::{Err, Finish, IResult, Offset, Parser};

use super::error::SyntaxError;
use super::lines::Line;
use super::span::{Located, Span};
use super::tree::{
    CommandWords, Expression, ExpressionKind, Head, HeadKind, Operator, Reference, Root,
    StatementKind, Template,
};
use super::value::{MAX_EXACT, Value};
use super::words::{TokenKind, unescape};
use super::{MAX_DEPTH, lexer};
use crate::text::{Shown, is_space, starts_value};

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

/// Statements.
impl<'a> Grammar<'a> {
    fn whole_line(self, input: &'a str) -> Matched<'a, LineSyntax> {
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

/// Expressions, by rising precedence.
impl<'a> Grammar<'a> {
    fn expression(self, input: &'a str) -> Matched<'a, Expression> {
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

    fn in_brackets(self, input: &'a str) -> Matched<'a, Expression> {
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

/// Words, and the values in them.
impl<'a> Grammar<'a> {
    fn command(self, input: &'a str, ends: impl Fn(&str) -> bool) -> Matched<'a, CommandWords> {
        let (rest, words) = self.words(input, ends)?;
        Ok(if words.iter().all(|word| word.values.is_empty()) {
            (rest, CommandWords::Plain(words.iter().map(Template::token).collect()))
        } else {
            (rest, CommandWords::WithValues(words))
        })
    }

    /// Words up to a comment, or up to where `ends` says so of what is left.
    fn words(self, input: &'a str, ends: impl Fn(&str) -> bool) -> Matched<'a, Vec<Template>> {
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
    fn template(self, input: &'a str, ends: impl Fn(&str) -> bool) -> Matched<'a, Template> {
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

    fn reference(self, input: &'a str) -> Matched<'a, Reference> {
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
    fn quoted(self, input: &'a str) -> Matched<'a, &'a str> {
        peek(char('"')).parse(input)?;
        lexer::quoted(input).map_err(|_| {
            self.span(input.trim_end()).blame::<SyntaxError>(SyntaxError::UnclosedQuote).into()
        })
    }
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

fn spaces(input: &str) -> Matched<'_, &str> {
    take_while(is_space)(input)
}

fn ends_word(rest: &str) -> bool {
    rest.chars().next().is_none_or(is_space)
}

/// Nothing but spaces and a comment are left. It takes nothing.
fn end_of_line(input: &str) -> Matched<'_, &str> {
    let comment = preceded(satisfy(is_space), (spaces, char('#'), peek(|rest| word_end(rest))));
    peek(alt((recognize((spaces, eof)), recognize(comment)))).parse(input)
}

fn word_end(input: &str) -> Matched<'_, ()> {
    not(satisfy(|c| !is_space(c))).parse(input)
}

fn symbol<'a>(text: &'static str) -> impl Parser<&'a str, Output = &'a str, Error = GrammarError> {
    preceded(spaces, tag(text))
}

/// This whole word, in any case.
fn keyword<'a>(word: &'static str) -> impl Parser<&'a str, Output = &'a str, Error = GrammarError> {
    delimited(spaces, tag_no_case(word), alt((word_end, value((), peek(one_of("(:\""))))))
}

/// The name of a variable or a field.
fn identifier(input: &str) -> Matched<'_, &str> {
    let more = take_while(|c: char| c.is_alphanumeric() || c == '_');
    recognize((satisfy(char::is_alphabetic), more)).parse(input)
}

/// A numeral keeps its digits if its number would print as other ones: `07` may be part of a file's
/// name, and one that is too large to be exact may be a seed.
fn constant_number(digits: &str) -> ExpressionKind {
    let spelled = Value::of_word(digits);
    let exact = spelled.as_number().filter(|number| number.abs() <= MAX_EXACT).map(Value::Number);
    ExpressionKind::Constant(exact.filter(|it| it.to_string() == digits).unwrap_or(spelled))
}
