//! Reading a stream as lines of words, a chunk at a time, without ever holding all of it.

use std::io::{self, Cursor, Read};
use std::ops::Range;

use encoding_rs_io::DecodeReaderBytes;

use crate::command::{Span, Token, Words};
use crate::syntax::lexer::{self, MAX_LINE_BYTES};
use crate::syntax::{Fault, SyntaxError};

const READ_SIZE: usize = 64 * 1024;
/// How far to look for the end of a line that is too long, before giving up on the stream.
const MAX_SKIPPED_BYTES: usize = 64 << 20;

/// One line of input.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    /// From 1.
    pub(crate) number: usize,
    pub(crate) text: &'a str,
    pub(crate) words: Words<'a>,
    /// Why `words` is not all of the line.
    pub(crate) fault: Option<&'a Fault>,
}

impl Line<'_> {
    /// Whether it is blank or a comment.
    #[inline]
    pub(crate) fn is_idle(&self) -> bool {
        self.words.is_empty() && self.fault.is_none()
    }
}

/// Consecutive lines, split into words.
#[derive(Debug, Default)]
pub(crate) struct Chunk {
    first_number: usize,
    text: String,
    tokens: Vec<Token>,
    lines: Vec<Parts>,
}

#[derive(Debug)]
struct Parts {
    text: Range<usize>,
    tokens: Range<usize>,
    fault: Option<Fault>,
}

impl Chunk {
    /// The lines of a text that is at hand, such as a paste or an argument.
    pub(crate) fn of(text: &[u8], first_number: usize) -> Self {
        let mut chunk = Self { first_number, ..Self::default() };
        let rest = chunk.push_ended_lines(text);
        if !rest.is_empty() {
            chunk.push(rest);
        }
        chunk
    }

    /// One line, whatever it holds.
    pub(crate) fn single(text: &[u8], number: usize) -> Self {
        let mut chunk = Self { first_number: number, ..Self::default() };
        chunk.push(text);
        chunk
    }

    pub(crate) fn len(&self) -> usize {
        self.lines.len()
    }

    #[inline(always)]
    pub(crate) fn line(&self, index: usize) -> Line<'_> {
        let Parts { text, tokens, fault } = &self.lines[index];
        let text = &self.text[text.clone()];
        Line {
            number: self.number_of(index),
            text,
            words: Words::new(text, &self.tokens[tokens.clone()]),
            fault: fault.as_ref(),
        }
    }

    pub(crate) fn number_of(&self, index: usize) -> usize {
        self.first_number + index
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        (0..self.len()).map(|index| self.line(index))
    }

    /// Takes each line that ends in LF, CRLF or CR, and returns what is left.
    fn push_ended_lines<'b>(&mut self, bytes: &'b [u8]) -> &'b [u8] {
        let (ended, rest) =
            bytes.split_at(memchr::memrchr2(b'\n', b'\r', bytes).map_or(0, |last| last + 1));
        // Checking and copying them all at once costs far less than line by line.
        let (valid, offset) = (str::from_utf8(ended).ok(), self.text.len());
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

    fn push(&mut self, bytes: &[u8]) {
        let start = self.text.len();
        match str::from_utf8(bytes) {
            Ok(text) => {
                self.text.push_str(text);
                self.push_stored(start..self.text.len());
            }
            Err(error) => {
                let tokens_start = self.tokens.len();
                let fault = self.push_invalid(bytes, error.valid_up_to());
                self.lines.push(Parts {
                    text: start..self.text.len(),
                    tokens: tokens_start..self.tokens.len(),
                    fault,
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
        let fault = lexer::lex(line, &mut self.tokens).err();
        // Nobody wants to see a line that is too long.
        range.start = range.end - if line.len() > MAX_LINE_BYTES { 0 } else { line.len() };
        self.lines.push(Parts { text: range, tokens: tokens_start..self.tokens.len(), fault });
    }

    /// Bad bytes do no harm within a comment.
    #[cold]
    fn push_invalid(&mut self, bytes: &[u8], valid: usize) -> Option<Fault> {
        if bytes.len() > MAX_LINE_BYTES {
            return Some(Span::new(0..0).blame(SyntaxError::LongLine));
        }
        let text = String::from_utf8_lossy(bytes);
        self.text.push_str(&text);
        match lexer::tokens(&text) {
            Ok(tokens) if tokens.last().is_none_or(|last| last.span.range().end < valid) => {
                self.tokens.extend(tokens);
                None
            }
            _ => Some(
                Span::new(valid..valid + char::REPLACEMENT_CHARACTER.len_utf8())
                    .blame(SyntaxError::InvalidUtf8),
            ),
        }
    }
}

/// Yields the lines that have arrived, as soon as they have.
pub(crate) struct Chunks<'a> {
    reader: Box<dyn Read + Send + 'a>,
    is_at_start: bool,
    /// The start of a line whose end has not come.
    pending: Vec<u8>,
    next_number: usize,
    /// The last read ended in CR, so an LF that follows ends no line of its own.
    after_cr: bool,
    /// How much has been dropped of a line that was reported as too long.
    skipped: Option<usize>,
}

impl<'a> Chunks<'a> {
    pub(crate) fn new(reader: impl Read + Send + 'a) -> Self {
        Self {
            reader: Box::new(reader),
            is_at_start: true,
            pending: Vec::new(),
            next_number: 1,
            after_cr: false,
            skipped: None,
        }
    }

    /// Appends one read to `pending`, and says whether there was anything to read.
    fn fill(&mut self) -> io::Result<bool> {
        let start = self.pending.len();
        self.pending.resize(start + READ_SIZE, 0);
        let read = loop {
            match self.reader.read(&mut self.pending[start..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result,
            }
        };
        self.pending.truncate(start + *read.as_ref().unwrap_or(&0));
        // These two bytes are never in UTF-8, and begin the marks of UTF-16.
        if std::mem::take(&mut self.is_at_start)
            && matches!(self.pending.first(), Some(0xFE | 0xFF))
        {
            let rest = std::mem::replace(&mut self.reader, Box::new(io::empty()));
            self.reader = Box::new(DecodeReaderBytes::new(
                Cursor::new(std::mem::take(&mut self.pending)).chain(rest),
            ));
            return self.fill();
        }
        Ok(read? > 0)
    }

    /// Drops what `pending` holds of a line that was too long.
    fn skip_long_line(&mut self) -> io::Result<()> {
        let Some(skipped) = self.skipped else { return Ok(()) };
        if skipped > MAX_SKIPPED_BYTES {
            return Err(io::Error::other("a line of it seems to have no end"));
        }
        let end = memchr::memchr2(b'\n', b'\r', &self.pending);
        self.after_cr = end.is_some_and(|end| self.pending[end] == b'\r');
        self.skipped = end.is_none().then_some(skipped + self.pending.len());
        self.pending.drain(..end.map_or(self.pending.len(), |end| end + 1));
        Ok(())
    }

    fn next_chunk(&mut self) -> io::Result<Option<Chunk>> {
        let mut chunk = Chunk { first_number: self.next_number, ..Chunk::default() };
        while chunk.len() == 0 {
            if !self.fill()? {
                self.reader = Box::new(io::empty());
                let last = std::mem::take(&mut self.pending);
                return Ok((!last.is_empty()).then(|| Chunk::single(&last, self.next_number)));
            }
            self.skip_long_line()?;
            if self.pending.is_empty() {
                continue;
            }
            let start = usize::from(self.after_cr && self.pending[0] == b'\n');
            self.after_cr = self.pending.ends_with(b"\r");

            chunk.tokens.reserve(self.pending.len() / 4);
            let left = chunk.push_ended_lines(&self.pending[start..]).len();
            self.pending.drain(..self.pending.len() - left);
            if left > MAX_LINE_BYTES + "\u{FEFF}".len() {
                chunk.push(&std::mem::take(&mut self.pending));
                self.skipped = Some(0);
            }
        }
        self.next_number += chunk.len();
        Ok(Some(chunk))
    }
}

impl Iterator for Chunks<'_> {
    type Item = io::Result<Chunk>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_chunk().transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands out its bytes a few at a time, as a slow pipe does.
    struct Trickle<'a>(&'a [u8], usize);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let count = self.1.min(buffer.len());
            self.0.read(&mut buffer[..count])
        }
    }

    fn lines_of(bytes: &[u8], read_size: usize) -> Vec<String> {
        let describe = |line: Line| {
            format!("{}:{}", line.number, if line.fault.is_some() { "fault" } else { line.text })
        };
        Chunks::new(Trickle(bytes, read_size))
            .flat_map(|chunk| chunk.unwrap().lines().map(describe).collect::<Vec<_>>())
            .collect()
    }

    #[test]
    fn lines_do_not_depend_on_where_reads_end() {
        let text = "\u{FEFF}é\r\n\r\nb\rc\n\nd";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for size in 1..20 {
            for bytes in [text.as_bytes(), &utf16] {
                assert_eq!(
                    lines_of(bytes, size),
                    ["1:é", "2:", "3:b", "4:c", "5:", "6:d"],
                    "reads of {size}"
                );
            }
        }
    }

    #[test]
    fn a_line_over_the_limit_is_one_fault() {
        let longest = "x".repeat(MAX_LINE_BYTES);
        for (extra, size) in [(1, 1000), (1, READ_SIZE), (200_000, 4097), (200_000, READ_SIZE)] {
            let text = format!("{longest}\r\n{longest}{}\r\nend", "x".repeat(extra));
            assert_eq!(
                lines_of(text.as_bytes(), size),
                [&format!("1:{longest}"), "2:fault", "3:end"]
            );
        }
    }
}
