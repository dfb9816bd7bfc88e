//! File formats, to and from records.

mod atomic;
mod contents;
mod error;
pub(crate) mod export;
mod json;
mod limits;
mod markdown;
mod memory;
pub(crate) mod paste;
mod paste_error;
mod paths;
mod records;
mod rows;
pub(crate) mod script;
mod sheet;
pub(crate) mod transcript;
mod workbook;

use std::io::{self, Read};

pub(crate) use atomic::{COLLECTION_MARK, append_whole, write_atomically};
pub(crate) use contents::{Contents, Piece};
pub(crate) use error::FileError;
pub(crate) use paths::{Paths, create_private_folder_for, has_ending, is_same_file, open};

use limits::MAX_IMPORT_BYTES;
use rows::{Place, RowList};

use crate::input::decode;
use crate::input::lines::Line;

/// Told the share of the work that is done, from 0 to 1, and says whether to go on.
pub(crate) type OnProgress<'a> = &'a mut dyn FnMut(f64) -> bool;

/// Says what one line of a file of records holds, or why it is bad.
pub(crate) type LineReader<'a> = &'a mut dyn FnMut(Line<'_>) -> Result<Piece, String>;

/// Reads all of `reader`, up to the limit for an import.
pub(crate) fn read_all(reader: impl Read) -> Result<Vec<u8>, FileError> {
    read_sized(reader, 0)
}

/// As [`read_all`], where the size is known. That spares a buffer of up to twice the size, and
/// refuses a file that is too large before any of it is read.
pub(crate) fn read_sized(reader: impl Read, size: u64) -> Result<Vec<u8>, FileError> {
    if size > MAX_IMPORT_BYTES {
        return Err(FileError::TooLarge);
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size as usize).map_err(|_| FileError::NoMemory)?;
    match reader.take(MAX_IMPORT_BYTES + 1).read_to_end(&mut bytes) {
        Err(error) if error.kind() == io::ErrorKind::OutOfMemory => Err(FileError::NoMemory),
        Err(error) => Err(error.into()),
        Ok(size) if size as u64 > MAX_IMPORT_BYTES => Err(FileError::TooLarge),
        Ok(_) => {
            bytes.shrink_to_fit();
            Ok(bytes)
        }
    }
}

/// Tells the format from the content, and reads it.
pub(crate) fn parse(
    bytes: &[u8],
    piece_in: LineReader<'_>,
    on_progress: OnProgress<'_>,
) -> Result<Contents, FileError> {
    if workbook::begins(bytes) {
        return workbook::read(bytes, on_progress);
    }
    memory::ensure_room(memory::for_decoding(bytes))?;
    let text = decode::import(bytes)?;
    match parse_text(&text, piece_in, on_progress) {
        Ok(contents) if contents.pieces.is_empty() => {
            Ok(Contents { is_paste: paste::resembles(&text), ..contents })
        }
        Err(FileError::Cancelled) => Err(FileError::Cancelled),
        Err(_) if paste::resembles(&text) => Err(FileError::Paste),
        read => read,
    }
}

fn parse_text(
    text: &str,
    piece_in: LineReader<'_>,
    on_progress: OnProgress<'_>,
) -> Result<Contents, FileError> {
    if records::begins(text, piece_in) {
        records::read(text, piece_in, on_progress)
    } else if json::begins(text) {
        json::read(text, on_progress)
    } else if let Some(sheet) = sheet::Sheet::find(text)? {
        sheet.read(on_progress)
    } else {
        // Its rows will say what is wrong with them.
        records::read(text, piece_in, on_progress)
    }
}
