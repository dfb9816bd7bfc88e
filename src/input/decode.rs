//! From the bytes that people's programs save to text.

use std::borrow::Cow;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::files::FileError;

/// How a text was stored, so that it can be written back the same way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Encoding {
    encoding: &'static encoding_rs::Encoding,
    mark_len: usize,
}

impl Encoding {
    /// UTF-8 unless a byte-order mark says otherwise.
    pub(crate) fn of(bytes: &[u8]) -> Self {
        let (encoding, mark_len) = encoding_rs::Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
        Self { encoding, mark_len }
    }

    pub(crate) fn decode(self, bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
        let bytes = &bytes[self.mark_len..];
        self.encoding.decode_without_bom_handling_and_without_replacement(bytes).ok_or_else(|| {
            let valid = &bytes[..encoding_rs::Encoding::utf8_valid_up_to(bytes)];
            if self.encoding == UTF_8 {
                FileError::MixedEncodings(1 + line_ends(valid))
            } else {
                FileError::BrokenUtf16
            }
        })
    }

    pub(crate) fn encode(self, text: &str) -> Vec<u8> {
        let marked = format!("{}{text}", if self.mark_len > 0 { "\u{FEFF}" } else { "" });
        match self.encoding {
            encoding if encoding == UTF_16LE => {
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            encoding if encoding == UTF_16BE => {
                marked.encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            _ => marked.into_bytes(),
        }
    }

    /// As [`of`](Self::of), but it also knows the two that have no mark.
    fn guess(bytes: &[u8]) -> Self {
        let stated = Self::of(bytes);
        // Text that is not UTF-8 almost never holds a valid sequence of several bytes by chance.
        let is_utf8 = || {
            str::from_utf8(bytes).is_ok()
                || bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii())
        };
        let encoding = match bytes {
            _ if stated.mark_len > 0 => return stated,
            [1..=255, 0, _, 0, ..] => UTF_16LE,
            [0, 1..=255, 0, ..] => UTF_16BE,
            _ if is_utf8() => UTF_8,
            _ => WINDOWS_1252,
        };
        Self { encoding, mark_len: 0 }
    }
}

fn line_ends(bytes: &[u8]) -> usize {
    let count = |end| memchr::memchr_iter(end, bytes).count();
    count(b'\n').max(count(b'\r'))
}

/// The text of a file to import, with `\n` for every line end.
pub(crate) fn any_text(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    const ZIP: &[u8] = b"PK\x03\x04";
    const OLD_OFFICE: &[u8] = b"\xD0\xCF\x11\xE0";
    if bytes.starts_with(ZIP) || bytes.starts_with(OLD_OFFICE) {
        return Err(FileError::Workbook);
    }
    let encoding = Encoding::guess(bytes);
    if ![UTF_16LE, UTF_16BE].contains(&encoding.encoding) && bytes.contains(&0) {
        return Err(FileError::Binary);
    }
    let text = encoding.decode(bytes)?;
    // DOS ended a file with Ctrl-Z, and `copy` still does.
    let needs_mending = text.contains('\r') || text.ends_with('\u{1A}');
    Ok(if needs_mending {
        text.trim_end_matches('\u{1A}').replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    })
}
