//! Cutting a stream into chunks of whole lines, wherever its reads happen to end.

use std::io::{self, Read};

use super::Chunk;
use crate::syntax::MAX_LINE_BYTES;
use crate::text::decode::Utf8Stream;

/// Several chunks are on their way at once, and each takes over ten times this once it is parsed.
const READ_SIZE: usize = 32 * 1024;
/// How far to look for the end of a line that is too long, before giving up on the stream.
const MAX_SKIPPED_BYTES: usize = 64 << 20;

/// Yields the lines that have arrived, as soon as they have.
pub(crate) struct Chunks<'a> {
    /// `None` once it has ended: a terminal would wait for more if it were read again.
    reader: Option<Utf8Stream<'a>>,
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
            reader: Some(Utf8Stream::new(reader)),
            pending: Vec::new(),
            next_number: 1,
            after_cr: false,
            skipped: None,
        }
    }

    /// Appends one read to `pending`, and says whether there was anything to read.
    fn read_more(&mut self) -> io::Result<bool> {
        let Some(reader) = &mut self.reader else { return Ok(false) };
        let start = self.pending.len();
        self.pending.resize(start + READ_SIZE, 0);
        let read = loop {
            match reader.read(&mut self.pending[start..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result,
            }
        };
        self.pending.truncate(start + *read.as_ref().unwrap_or(&0));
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
        let mut chunk = Chunk::starting_at(self.next_number);
        while chunk.len() == 0 {
            if !self.read_more()? {
                self.reader = None;
                let last = std::mem::take(&mut self.pending);
                return Ok((!last.is_empty()).then(|| Chunk::single(&last, self.next_number)));
            }
            self.skip_long_line()?;
            if self.pending.is_empty() {
                continue;
            }
            let start = usize::from(self.after_cr && self.pending[0] == b'\n');
            self.after_cr = self.pending.ends_with(b"\r");

            chunk.reserve_for(self.pending.len());
            let unended = chunk.push_ended_lines(&self.pending[start..]).len();
            self.pending.drain(..self.pending.len() - unended);
            // Report a line as soon as it is over the limit, and hold none of the rest of it.
            if unended > MAX_LINE_BYTES + "\u{FEFF}".len() {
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
    use crate::syntax::lines::Line;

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
            format!("{}:{}", line.number, if line.error.is_some() { "fault" } else { line.text })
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
    fn a_bad_byte_is_a_fault_except_in_a_comment() {
        assert_eq!(
            lines_of(b"count # caf\xE9\ncount caf\xE9\ncount", READ_SIZE),
            ["1:count # caf\u{FFFD}", "2:fault", "3:count"]
        );
    }

    #[test]
    fn a_first_line_shorter_than_a_byte_order_mark_is_not_held_back() {
        /// Stands for a writer that waits for an answer before it sends more.
        struct Waiting;
        impl Read for Waiting {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                Err(io::ErrorKind::WouldBlock.into())
            }
        }
        let chunk = Chunks::new(b"?\n".chain(Waiting)).next().unwrap().unwrap();
        assert_eq!(chunk.line(0).text, "?");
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
