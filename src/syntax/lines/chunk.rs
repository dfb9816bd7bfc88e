//! Consecutive lines, each split into words.

use std::ops::Range;

use crate::syntax::{Located, MAX_LINE_BYTES, Span, SyntaxError, Token, Words, lexer};
use crate::text::decode::{self, Utf8Error};

/// One line of input.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    /// Counted from 1.
    pub(crate) number: usize,
    pub(crate) text: &'a str,
    tokens: &'a [Token],
    /// Why its words are not all of the line.
    pub(crate) error: Option<&'a Located<SyntaxError>>,
}

impl<'a> Line<'a> {
    /// Made on demand, since a line that was parsed ahead seldom needs them again.
    pub(crate) fn words(&self) -> Words<'a> {
        Words::new(self.text, self.tokens)
    }

    /// Whether it is blank or a comment.
    pub(crate) fn is_idle(&self) -> bool {
        self.tokens.is_empty() && self.error.is_none()
    }
}

/// Consecutive lines, split into words. They share two buffers, so a line allocates nothing.
#[derive(Debug, Default)]
pub(crate) struct Chunk {
    first_number: usize,
    text: String,
    tokens: Vec<Token>,
    lines: Vec<StoredLine>,
}

/// Where a line is in its chunk's `text` and `tokens`.
#[derive(Debug)]
struct StoredLine {
    text: Range<usize>,
    tokens: Range<usize>,
    error: Option<Box<Located<SyntaxError>>>,
}

impl Chunk {
    /// A chunk with no line yet.
    pub(super) fn starting_at(first_number: usize) -> Self {
        Self { first_number, ..Self::default() }
    }

    /// The lines of a text that is at hand, such as a paste or an argument.
    pub(crate) fn of(text: &[u8], first_number: usize) -> Self {
        let mut chunk = Self::starting_at(first_number);
        let rest = chunk.push_ended_lines(text);
        if !rest.is_empty() {
            chunk.push(rest);
        }
        chunk
    }

    /// One line, whatever it holds.
    pub(crate) fn single(text: &[u8], number: usize) -> Self {
        let mut chunk = Self::starting_at(number);
        chunk.push(text);
        chunk
    }

    pub(crate) fn len(&self) -> usize {
        self.lines.len()
    }

    #[inline(always)]
    pub(crate) fn line(&self, index: usize) -> Line<'_> {
        let StoredLine { text, tokens, error } = &self.lines[index];
        let text = &self.text[text.clone()];
        Line {
            number: self.number_of(index),
            text,
            tokens: &self.tokens[tokens.clone()],
            error: error.as_deref(),
        }
    }

    pub(crate) fn number_of(&self, index: usize) -> usize {
        self.first_number + index
    }

    #[inline]
    pub(crate) fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        (0..self.len()).map(
            #[inline(always)]
            |index| self.line(index),
        )
    }

    /// Makes room for the words of so many bytes of text, at a guess of four bytes for each.
    pub(super) fn reserve_for(&mut self, bytes: usize) {
        self.tokens.reserve(bytes / 4);
    }

    /// Takes each line that ends in LF, CRLF or CR, and returns what is left.
    pub(super) fn push_ended_lines<'b>(&mut self, bytes: &'b [u8]) -> &'b [u8] {
        let (ended, rest) =
            bytes.split_at(memchr::memrchr2(b'\n', b'\r', bytes).map_or(0, |last| last + 1));
        // Checking and copying them all at once costs far less than line by line.
        let (valid, offset) = (decode::utf8(ended).ok(), self.text.len());
        self.text.push_str(valid.unwrap_or_default());
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', ended) {
            let completes_crlf = end == start && end > 0 && ended[end - 1..=end] == *b"\r\n";
            match valid {
                _ if completes_crlf => {}
                Some(_) => self.push_stored(offset + start..offset + end),
                None => self.push(&ended[start..end]),
            }
            start = end + 1;
        }
        rest
    }

    /// Takes `bytes` as one line.
    pub(super) fn push(&mut self, bytes: &[u8]) {
        let start = self.text.len();
        match decode::utf8(bytes) {
            Ok(text) => {
                self.text.push_str(text);
                self.push_stored(start..self.text.len());
            }
            Err(garbled) => {
                let tokens_start = self.tokens.len();
                let error = if bytes.len() > MAX_LINE_BYTES {
                    Some(Span::new(0..0).blame(SyntaxError::LongLine))
                } else {
                    self.store_garbled(garbled).err()
                };
                self.lines.push(StoredLine {
                    text: start..self.text.len(),
                    tokens: tokens_start..self.tokens.len(),
                    error: error.map(Box::new),
                });
            }
        }
    }

    /// Takes a line that is in `text` already.
    #[inline]
    fn push_stored(&mut self, mut range: Range<usize>) {
        let line = &self.text[range.clone()];
        let line = line.strip_prefix('\u{FEFF}').unwrap_or(line);
        let tokens_start = self.tokens.len();
        let error = lexer::lex(line, &mut self.tokens).err().map(Box::new);
        // A line that is too long is left empty, so that its error does not print it.
        range.start = range.end - if line.len() > MAX_LINE_BYTES { 0 } else { line.len() };
        self.lines.push(StoredLine { text: range, tokens: tokens_start..self.tokens.len(), error });
    }

    /// Stores a line that is not valid UTF-8. That is an error unless its comment has all the bad
    /// bytes, as when an editor saved an accent there in another encoding.
    #[cold]
    fn store_garbled(&mut self, garbled: Utf8Error<'_>) -> Result<(), Located<SyntaxError>> {
        let (text, first_bad) = (garbled.text(), garbled.first_replacement());
        self.text.push_str(&text);
        let precedes_bad_bytes = |token: &Token| token.span.range().end < first_bad.start;
        match lexer::tokens(&text) {
            Ok(tokens) if tokens.last().is_none_or(precedes_bad_bytes) => {
                self.tokens.extend(tokens);
                Ok(())
            }
            _ => Err(Span::new(first_bad).blame(SyntaxError::InvalidUtf8)),
        }
    }
}
