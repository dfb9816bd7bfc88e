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

    pub(crate) fn numbered(self, number: usize) -> Self {
        Self { number, ..self }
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

    /// As [`of`](Self::of), but no text at all is a blank line, which may answer a question.
    pub(crate) fn typed(text: &str) -> Self {
        if text.is_empty() { Self::single(b"", 1) } else { Self::of(text.as_bytes(), 1) }
    }

    /// One line, whatever it holds.
    pub(crate) fn single(text: &[u8], number: usize) -> Self {
        let mut chunk = Self::starting_at(number);
        chunk.push(text);
        chunk
    }

    /// All of its lines, with nothing between them.
    pub(crate) fn text(&self) -> &str {
        &self.text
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

    /// Makes room for so many bytes of text, and for their words at a guess of four bytes each.
    pub(super) fn reserve_for(&mut self, bytes: usize) {
        self.text.reserve(bytes);
        self.tokens.reserve(bytes / 4);
    }

    /// Takes each line that ends in LF, CRLF or CR, and returns what is left.
    pub(super) fn push_ended_lines<'b>(&mut self, bytes: &'b [u8]) -> &'b [u8] {
        let (ended, rest) =
            bytes.split_at(memchr::memrchr2(b'\n', b'\r', bytes).map_or(0, |last| last + 1));
        let whole_text = str::from_utf8(ended).ok();
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', ended) {
            let completes_crlf = end == start && end > 0 && ended[end - 1..=end] == *b"\r\n";
            if !completes_crlf {
                self.push_bytes(&ended[start..end], whole_text.map(|text| &text[start..end]));
            }
            start = end + 1;
        }
        rest
    }

    /// Takes `bytes` as one line.
    pub(super) fn push(&mut self, bytes: &[u8]) {
        self.push_bytes(bytes, None);
    }

    /// As [`push`](Self::push), with the `text` of the bytes if they are known to be valid.
    #[inline]
    fn push_bytes(&mut self, marked: &[u8], text: Option<&str>) {
        let bytes = marked.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(marked);
        let text = text.map(|text| &text[marked.len() - bytes.len()..]);
        let (text_start, tokens_start) = (self.text.len(), self.tokens.len());
        let lexed = match text.map_or_else(|| decode::utf8(bytes), Ok) {
            // Such a line is left empty, so that its error does not print it.
            _ if bytes.len() > MAX_LINE_BYTES => Err(Span::new(0..0).blame(SyntaxError::LongLine)),
            Ok(text) => {
                self.text.push_str(text);
                lexer::lex(text, &mut self.tokens)
            }
            Err(garbled) => self.store_garbled(garbled),
        };
        self.lines.push(StoredLine {
            text: text_start..self.text.len(),
            tokens: tokens_start..self.tokens.len(),
            error: lexed.err().map(Box::new),
        });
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
