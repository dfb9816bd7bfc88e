//! The one place where bytes become text. `encoding_rs` does the decoding.
//!
//! | what | read by | may be |
//! | --- | --- | --- |
//! | scripts, piped lines, lab files | [`Utf8Stream`], then [`utf8`] | UTF-8, or marked UTF-16 |
//! | transcripts | [`document`] | the same |
//! | imports | [`import`] | also any code page, as `chardetng` guesses it |

use std::borrow::Cow;
use std::io::{self, Cursor, Read};
use std::mem;
use std::ops::Range;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytes;

/// Why a file's bytes are not text.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum DecodeError {
    #[error("it is not text, or it is UTF-16 without a byte-order mark")]
    Binary,
    #[error("it is not valid {0}; it may be cut short")]
    Broken(&'static str),
    #[error("line {0} is not valid UTF-8")]
    NotUtf8(usize),
}

/// The text of a file that may be written back, with its line ends as they are.
pub(crate) fn document(bytes: &[u8]) -> Result<(Cow<'_, str>, Encoding), DecodeError> {
    let encoding = Encoding::marked(bytes).unwrap_or(Encoding { charset: UTF_8, mark_len: 0 });
    Ok((encoding.decode(bytes)?, encoding))
}

/// The text of a file to import, with `\n` for every line end. Owned `bytes` that are UTF-8 become
/// the text where they lie, so that a large file is not in memory twice.
pub(crate) fn import<'a>(bytes: impl Into<Cow<'a, [u8]>>) -> Result<String, DecodeError> {
    let bytes = bytes.into();
    // The detector also answers UTF-8 for all valid UTF-8, but only after it has scored every byte
    // in each of its code pages, which is too slow for a large export.
    let guess = if str::from_utf8(&bytes).is_ok() {
        UTF_8
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes, true);
        detector.guess(None, Utf8Detection::Allow)
    };
    // `decode` lets a byte-order mark overrule the guess, and leaves the mark out.
    let (text, charset, is_broken) = guess.decode(&bytes);
    if text.contains('\0') {
        return Err(DecodeError::Binary);
    } else if is_broken {
        return Err(DecodeError::Broken(charset.name()));
    }
    let utf8 = match text {
        Cow::Owned(text) => text.into_bytes(),
        Cow::Borrowed(text) => {
            let mark_len = bytes.len() - text.len();
            let mut utf8 = bytes.into_owned();
            utf8.drain(..mark_len);
            utf8
        }
    };
    String::from_utf8(with_lf_line_ends(utf8)).map_err(|_| DecodeError::Broken(charset.name()))
}

/// Turns CRLF and CR into LF, and drops the Ctrl-Z with which DOS's `copy` still ends a file.
fn with_lf_line_ends(mut text: Vec<u8>) -> Vec<u8> {
    const CTRL_Z: u8 = 0x1A;
    if text.contains(&b'\r') {
        let mut follows_cr = false;
        text.retain_mut(|byte| {
            let completes_crlf = follows_cr && *byte == b'\n';
            follows_cr = *byte == b'\r';
            if follows_cr {
                *byte = b'\n';
            }
            !completes_crlf
        });
    }
    while text.pop_if(|last| *last == CTRL_Z).is_some() {}
    text.shrink_to_fit();
    text
}

/// How a file's text was stored.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Encoding {
    charset: &'static encoding_rs::Encoding,
    /// The length of its byte-order mark, or 0.
    mark_len: usize,
}

impl Encoding {
    /// The encoding that a byte-order mark states.
    fn marked(bytes: &[u8]) -> Option<Self> {
        encoding_rs::Encoding::for_bom(bytes).map(|(charset, mark_len)| Self { charset, mark_len })
    }

    fn decode(self, bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
        let bytes = &bytes[self.mark_len..];
        self.charset.decode_without_bom_handling_and_without_replacement(bytes).ok_or_else(|| {
            if self.charset != UTF_8 {
                return DecodeError::Broken(self.charset.name());
            }
            let valid = &bytes[..encoding_rs::Encoding::utf8_valid_up_to(bytes)];
            DecodeError::NotUtf8(1 + count_line_ends(valid))
        })
    }

    /// Stores `text` as a [`document`] was stored. `encoding_rs` reads UTF-16 but cannot write it.
    pub(crate) fn encode(self, text: &str) -> Vec<u8> {
        let text = format!("{}{text}", if self.mark_len > 0 { "\u{FEFF}" } else { "" });
        if self.charset == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.charset == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            text.into_bytes()
        }
    }
}

/// Counts LF, CRLF or CR, whichever the text uses.
fn count_line_ends(bytes: &[u8]) -> usize {
    let count = |end| memchr::memchr_iter(end, bytes).count();
    count(b'\n').max(count(b'\r'))
}

/// Turns a stream of marked UTF-16 into UTF-8, and passes any other on unchecked, so that a bad
/// byte spoils only the line that it is in. Broken UTF-16 becomes U+FFFD, since `encoding_rs_io`
/// has no way to refuse it.
pub(crate) struct Utf8Stream<'a> {
    source: Box<dyn Read + Send + 'a>,
    is_at_start: bool,
}

impl<'a> Utf8Stream<'a> {
    pub(crate) fn new(source: impl Read + Send + 'a) -> Self {
        Self { source: Box::new(source), is_at_start: true }
    }
}

impl Read for Utf8Stream<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        // `DecodeReaderBytes` waits for three bytes, which would hold back the answer to a shorter
        // first line. So it is used only if the first byte could start a UTF-16 byte-order mark.
        if mem::take(&mut self.is_at_start) && matches!(buffer[..count], [0xFE | 0xFF, ..]) {
            let start = Cursor::new(buffer[..count].to_vec());
            let rest = mem::replace(&mut self.source, Box::new(io::empty()));
            self.source = Box::new(DecodeReaderBytes::new(start.chain(rest)));
            return self.source.read(buffer);
        }
        Ok(count)
    }
}

/// The text of some lines of a [`Utf8Stream`], or of the program's arguments.
pub(crate) fn utf8(bytes: &[u8]) -> Result<&str, Utf8Error<'_>> {
    str::from_utf8(bytes).map_err(|error| Utf8Error { bytes, valid_len: error.valid_up_to() })
}

/// Bytes that should have been UTF-8 and are not.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Utf8Error<'a> {
    bytes: &'a [u8],
    valid_len: usize,
}

impl<'a> Utf8Error<'a> {
    /// The text, with U+FFFD in place of what is not valid.
    pub(crate) fn text(self) -> Cow<'a, str> {
        String::from_utf8_lossy(self.bytes)
    }

    /// Where the first bad bytes are in [`text`](Self::text).
    pub(crate) fn first_replacement(self) -> Range<usize> {
        self.valid_len..self.valid_len + char::REPLACEMENT_CHARACTER.len_utf8()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_import_has_lf_line_ends_and_no_mark() {
        assert_eq!(import(&b"\xEF\xBB\xBFa\r\n\r\xC3\xA9\n\r\x1A"[..]).unwrap(), "a\n\né\n\n");
        assert_eq!(import(&b"\xFF\xFEa\0\xE9\0\r\0\n\0"[..]).unwrap(), "aé\n");
    }

    #[test]
    fn what_is_not_text_is_refused_with_its_cause() {
        assert_eq!(import(&b"GIF89a\0"[..]), Err(DecodeError::Binary));
        assert_eq!(import(&b"\xFF\xFEa\0b"[..]), Err(DecodeError::Broken("UTF-16LE")));
        assert_eq!(document(b"a\n\xE9").err(), Some(DecodeError::NotUtf8(2)));
    }

    #[test]
    fn a_document_is_written_back_as_it_was_stored() {
        for bytes in [
            &b"\xC3\xA9\r\n"[..],
            b"\xEF\xBB\xBF\xC3\xA9\r\n",
            b"\xFF\xFE\xE9\0\r\0\n\0",
            b"\xFE\xFF\0\xE9\0\r\0\n",
        ] {
            let (text, encoding) = document(bytes).unwrap();
            assert_eq!(text, "é\r\n");
            assert_eq!(encoding.encode(&text), bytes);
        }
    }
}
