//! The words of a line, as nom's input.

use std::borrow::Cow;

use nom::{Input, Needed, Offset};

use super::span::Span;
use super::value::Value;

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

/// What is known of a word that values were filled into.
#[derive(Debug)]
pub(crate) struct Filling {
    pub(super) span: Span,
    /// As [`Word::value`].
    pub(super) value: Value,
    /// As [`Word::pattern`].
    pub(super) pattern: String,
    /// Each of the user's Pokémon in the word, and where in its text the name starts.
    pub(super) own: Vec<(usize, Value)>,
}

/// Those of one line, in order. Words hold a thin reference to it, since they are copied often.
type Fillings = Vec<Filling>;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Word<'a> {
    line: &'a str,
    fillings: Option<&'a Fillings>,
    token: Token,
}

impl<'a> Word<'a> {
    /// The word as it was typed, with any quotes.
    pub(crate) fn raw(self) -> &'a str {
        &self.line[self.token.span.range()]
    }

    /// What the word says.
    #[inline(always)]
    pub(crate) fn text(self) -> Cow<'a, str> {
        let raw = self.raw();
        if self.is_quoted() { unescape(&raw[1..raw.len() - 1]) } else { raw.into() }
    }

    /// The value that the word stands for, if any were filled into it.
    pub(crate) fn value(self) -> Option<&'a Value> {
        self.filling().map(|filling| &filling.value)
    }

    /// The [`text`](Self::text), with `_` for each byte that came from a text value. Punctuation
    /// has a meaning only where this has it too.
    pub(crate) fn pattern(self) -> Cow<'a, str> {
        self.filling().map_or_else(|| self.text(), |filling| filling.pattern.as_str().into())
    }

    pub(super) fn filling(self) -> Option<&'a Filling> {
        let fillings = self.fillings?;
        let found = fillings.binary_search_by_key(&self.span().start, |it| it.span.start);
        found.ok().map(|index| &fillings[index])
    }

    /// A word with text values in it counts as quoted.
    pub(crate) fn is_quoted(self) -> bool {
        self.token.kind == TokenKind::Quoted
    }

    pub(crate) fn number(self) -> Option<u32> {
        match self.token.kind {
            TokenKind::Number(value) => Some(value),
            TokenKind::Bare | TokenKind::Quoted => None,
        }
    }

    /// A quoted word is never a keyword.
    pub(crate) fn is(self, keyword: &str) -> bool {
        self.raw().eq_ignore_ascii_case(keyword)
    }

    pub(crate) fn token(self) -> Token {
        self.token
    }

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
    fillings: Option<&'a Fillings>,
    tokens: &'a [Token],
}

impl<'a> Words<'a> {
    /// A longer name needs quotes where other names follow it. This bounds a line's readings.
    pub(crate) const MAX_IN_NAME: usize = 12;

    /// `tokens` are all of the words of `line`.
    pub(crate) fn new(line: &'a str, tokens: &'a [Token]) -> Self {
        let line = &line[..tokens.last().map_or(0, |last| last.span.range().end)];
        Self { line, fillings: None, tokens }
    }

    pub(super) fn with_fillings(self, fillings: &'a Fillings) -> Self {
        Self { fillings: Some(fillings), ..self }
    }

    pub(crate) fn len(self) -> usize {
        self.tokens.len()
    }

    pub(crate) fn is_empty(self) -> bool {
        self.tokens.is_empty()
    }

    pub(crate) fn get(self, index: usize) -> Option<Word<'a>> {
        self.tokens.get(index).map(|&token| Word {
            line: self.line,
            fillings: self.fillings,
            token,
        })
    }

    pub(crate) fn iter(self) -> Iter<'a> {
        Iter { line: self.line, fillings: self.fillings, tokens: self.tokens.iter() }
    }

    /// The first `count` words, or all there are.
    pub(crate) fn first(self, count: usize) -> Self {
        self.split_at(count).0
    }

    /// All but the first `count` words.
    pub(crate) fn skip(self, count: usize) -> Self {
        self.split_at(count).1
    }

    /// Those that a parser took, if it left `rest`.
    pub(crate) fn before(self, rest: Self) -> Self {
        self.first(self.offset(&rest))
    }

    /// None of the words: what is left once a parser has used them all.
    pub(crate) fn end(self) -> Self {
        self.skip(self.len())
    }

    /// These words' tokens, with the last byte of the last taken off. That must be ASCII.
    pub(crate) fn without_last_byte(self) -> Vec<Token> {
        let mut tokens = self.tokens.to_vec();
        if let Some(last) = tokens.last_mut() {
            last.span.end -= 1;
        }
        tokens.pop_if(|last| last.span.range().is_empty());
        tokens
    }

    /// Other words of the same line.
    pub(crate) fn with_tokens(self, tokens: &'a [Token]) -> Self {
        Self { fillings: self.fillings, ..Self::new(self.line, tokens) }
    }

    /// From the first word to the last, as it stands in the line.
    pub(crate) fn as_typed(self) -> &'a str {
        self.text_at(self.span())
    }

    /// The line up to the last of its words. `None` if values were filled into it.
    pub(crate) fn plain_line(self) -> Option<&'a str> {
        self.fillings.is_none().then_some(self.line)
    }

    /// What is typed at a place in the line that these words are from.
    pub(crate) fn text_at(self, span: Span) -> &'a str {
        &self.line[span.range()]
    }

    /// The index of the first word that starts `length` numbers in a row.
    pub(crate) fn first_run_of_numbers(self, length: usize) -> Option<usize> {
        let mut run = 0;
        let end = self.iter().position(|word| {
            run = if word.number().is_some() { run + 1 } else { 0 };
            run == length
        });
        end.map(|end| end + 1 - length)
    }

    /// The first `count` words, or all there are, and the rest.
    pub(crate) fn split_at(self, count: usize) -> (Self, Self) {
        let (head, tail) = self.tokens.split_at(count.min(self.len()));
        (Self { tokens: head, ..self }, Self { tokens: tail, ..self })
    }

    pub(crate) fn split_first(self) -> Option<(Word<'a>, Self)> {
        Some((self.get(0)?, self.split_at(1).1))
    }

    pub(crate) fn split_last(self) -> Option<(Self, Word<'a>)> {
        let last = self.len().checked_sub(1)?;
        Some((self.split_at(last).0, self.get(last)?))
    }

    /// The words before the first that fits `ends`, and the rest.
    pub(crate) fn split_before(self, ends: impl Fn(Word<'a>) -> bool) -> (Self, Self) {
        self.split_at(self.iter().position(ends).unwrap_or(self.len()))
    }

    /// What the words say, with one space between them.
    #[inline(always)]
    pub(crate) fn text(self) -> Cow<'a, str> {
        match *self.tokens {
            [token] => Word { line: self.line, fillings: self.fillings, token }.text(),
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

    /// Where in the line the first word starts.
    pub(crate) fn start(self) -> usize {
        self.span().range().start
    }

    /// With no words, the place just after the line's last.
    pub(crate) fn span(self) -> Span {
        match self.tokens {
            [] => Span::new(self.line.len()..self.line.len()),
            [first, ..] => {
                Span { start: first.span.start, end: self.tokens[self.len() - 1].span.end }
            }
        }
    }
}

#[derive(Clone)]
pub(crate) struct Iter<'a> {
    line: &'a str,
    fillings: Option<&'a Fillings>,
    tokens: std::slice::Iter<'a, Token>,
}

impl<'a> Iterator for Iter<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        self.tokens.next().map(|&token| Word { line: self.line, fillings: self.fillings, token })
    }
}

impl<'a> Input for Words<'a> {
    type Item = Word<'a>;
    type Iter = Iter<'a>;
    type IterIndices = std::iter::Enumerate<Iter<'a>>;

    fn input_len(&self) -> usize {
        self.len()
    }

    fn take(&self, count: usize) -> Self {
        self.first(count)
    }

    fn take_from(&self, count: usize) -> Self {
        self.skip(count)
    }

    fn take_split(&self, count: usize) -> (Self, Self) {
        (self.skip(count), self.first(count))
    }

    fn position<P: Fn(Word<'a>) -> bool>(&self, predicate: P) -> Option<usize> {
        self.iter().position(predicate)
    }

    fn iter_elements(&self) -> Iter<'a> {
        self.iter()
    }

    fn iter_indices(&self) -> Self::IterIndices {
        self.iter().enumerate()
    }

    fn slice_index(&self, count: usize) -> Result<usize, Needed> {
        if count <= self.len() { Ok(count) } else { Err(Needed::new(count - self.len())) }
    }
}

/// How many words a parser has taken. Parsers only ever take from the front.
impl Offset for Words<'_> {
    fn offset(&self, rest: &Self) -> usize {
        self.len() - rest.len()
    }
}
