//! The words of a line, and where in the line they are.

use std::borrow::Cow;
use std::ops::Range;

/// A stretch of a line, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    #[inline]
    pub(crate) fn new(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }

    #[inline]
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Points `error` at this stretch.
    #[cold]
    pub(crate) fn blame<E>(self, error: impl Into<E>) -> Located<E> {
        Located { error: Box::new(error.into()), span: Some(self) }
    }
}

/// An error, and the words at fault. With no span, the fault is the command's as a whole.
#[derive(Clone, Debug)]
pub(crate) struct Located<E> {
    /// Boxed to keep the results of the hot paths small.
    pub(crate) error: Box<E>,
    pub(crate) span: Option<Span>,
}

impl<E> Located<E> {
    #[cold]
    pub(crate) fn nowhere(error: impl Into<E>) -> Self {
        Self { error: Box::new(error.into()), span: None }
    }

    #[cold]
    pub(crate) fn convert<F: From<E>>(self) -> Located<F> {
        Located { error: Box::new((*self.error).into()), span: self.span }
    }
}

/// A word, without the line that it is from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub(crate) span: Span,
    pub(crate) kind: TokenKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
    Bare,
    Quoted,
    /// Only digits. A value that does not fit is `u32::MAX`.
    Number(u32),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Word<'a> {
    line: &'a str,
    token: Token,
}

impl<'a> Word<'a> {
    /// The word as it was typed, with any quotes.
    #[inline]
    pub(crate) fn raw(self) -> &'a str {
        &self.line[self.token.span.range()]
    }

    /// What the word says.
    #[inline(always)]
    pub(crate) fn text(self) -> Cow<'a, str> {
        let raw = self.raw();
        if self.is_quoted() { unescape(&raw[1..raw.len() - 1]) } else { raw.into() }
    }

    #[inline]
    pub(crate) fn is_quoted(self) -> bool {
        self.token.kind == TokenKind::Quoted
    }

    #[inline]
    pub(crate) fn number(self) -> Option<u32> {
        match self.token.kind {
            TokenKind::Number(value) => Some(value),
            TokenKind::Bare | TokenKind::Quoted => None,
        }
    }

    /// A quoted word is never a keyword.
    #[inline]
    pub(crate) fn is(self, keyword: &str) -> bool {
        self.raw().eq_ignore_ascii_case(keyword)
    }

    #[inline]
    pub(crate) fn span(self) -> Span {
        self.token.span
    }
}

/// The text between two quotes, with each `\"` made a quote.
#[cold]
pub(crate) fn unescape(inner: &str) -> Cow<'_, str> {
    if inner.contains('"') { inner.replace("\\\"", "\"").into() } else { inner.into() }
}

/// A run of a line's words.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Words<'a> {
    line: &'a str,
    tokens: &'a [Token],
}

impl<'a> Words<'a> {
    /// A longer name needs quotes where other names follow it. This bounds a line's readings.
    pub(crate) const MAX_IN_NAME: usize = 12;

    /// `tokens` are all of the words of `line`.
    #[inline]
    pub(crate) fn new(line: &'a str, tokens: &'a [Token]) -> Self {
        Self { line: &line[..tokens.last().map_or(0, |last| last.span.range().end)], tokens }
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.tokens.len()
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.tokens.is_empty()
    }

    #[inline]
    pub(crate) fn get(self, index: usize) -> Option<Word<'a>> {
        self.tokens.get(index).map(|&token| Word { line: self.line, token })
    }

    #[inline]
    pub(crate) fn iter(self) -> impl ExactSizeIterator<Item = Word<'a>> + Clone {
        self.tokens.iter().map(move |&token| Word { line: self.line, token })
    }

    /// The first `count` words, or all there are, and the rest.
    #[inline]
    pub(crate) fn split_at(self, count: usize) -> (Self, Self) {
        let (head, tail) = self.tokens.split_at(count.min(self.len()));
        (Self { tokens: head, ..self }, Self { tokens: tail, ..self })
    }

    #[inline]
    pub(crate) fn split_first(self) -> Option<(Word<'a>, Self)> {
        Some((self.get(0)?, self.split_at(1).1))
    }

    #[inline]
    pub(crate) fn split_last(self) -> Option<(Self, Word<'a>)> {
        let last = self.len().checked_sub(1)?;
        Some((self.split_at(last).0, self.get(last)?))
    }

    /// The words before the first that fits `ends`, and the rest.
    pub(crate) fn split_before(self, ends: impl Fn(Word<'a>) -> bool) -> (Self, Self) {
        self.split_at(self.iter().position(ends).unwrap_or(self.len()))
    }

    /// Each way to take a name off the front, the shortest first.
    pub(crate) fn prefixes(self) -> impl DoubleEndedIterator<Item = (Self, Self)> {
        (1..=self.len().min(Self::MAX_IN_NAME)).map(move |count| self.split_at(count))
    }

    /// What the words say, with one space between them.
    #[inline(always)]
    pub(crate) fn text(self) -> Cow<'a, str> {
        match *self.tokens {
            [token] => Word { line: self.line, token }.text(),
            _ => self.joined(),
        }
    }

    fn joined(self) -> Cow<'a, str> {
        let as_typed = &self.line[self.span().range()];
        // As typed it is right, unless it has quotes or gaps other than one space.
        let is_spaced = |pair: &[Token]| {
            self.line.as_bytes()[pair[0].span.end as usize..pair[1].span.start as usize] == *b" "
        };
        if self.tokens.windows(2).all(is_spaced) && !self.iter().any(Word::is_quoted) {
            return as_typed.into();
        }
        self.iter().map(Word::text).collect::<Vec<_>>().join(" ").into()
    }

    /// With no words, the place just after the line's last.
    #[inline]
    pub(crate) fn span(self) -> Span {
        match self.tokens {
            [] => Span::new(self.line.len()..self.line.len()),
            [first, ..] => {
                Span { start: first.span.start, end: self.tokens[self.len() - 1].span.end }
            }
        }
    }
}
