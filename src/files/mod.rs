//! Every file format that `pdx` reads or writes, apart from scripts.
//!
//! [`parse`] tells an import's format from its content, and hands it to `records`, `json`, `sheet`
//! or `workbook`; [`export`] writes the same data out. [`save`] is the saved collection, [`paste`]
//! reads Showdown teams, and [`transcript`] reads the files of `pdx test`.

mod atomic;
mod contents;
mod error;
pub(crate) mod export;
mod json;
mod limits;
mod markdown;
pub(crate) mod paste;
mod paste_error;
mod paths;
mod records;
mod rows;
pub(crate) mod save;
pub(crate) mod script;
mod sheet;
pub(crate) mod transcript;
mod workbook;

use std::fs::File;
use std::io::{self, Read};

pub(crate) use atomic::{COLLECTION_MARK, append_whole, write_atomically};
pub(crate) use contents::{Contents, Piece};
pub(crate) use error::FileError;
pub(crate) use limits::SizeLimits;
use limits::{MAX_IMPORT_BYTES, MAX_RECODED_BYTES};
pub(crate) use paths::{Paths, create_private_folder_for, has_ending, is_same_file, open};
use rows::{RowList, RowPlace};

use crate::syntax::lines::Line;
use crate::text::decode;

/// A callback that gets the share of the work done, from 0 to 1, and returns whether to go on.
pub(crate) type OnProgress<'a> = &'a mut dyn FnMut(f64) -> bool;

/// Says what one line of a file of records holds, or why it is bad.
pub(crate) type LineReader<'a> = &'a mut dyn FnMut(Line<'_>) -> Result<Piece, String>;

/// Reads all of `reader`, up to the limit for an import.
pub(crate) fn read_all(reader: impl Read, limits: SizeLimits) -> Result<Vec<u8>, FileError> {
    read_within(reader, limits.of(MAX_IMPORT_BYTES))?.ok_or(FileError::TooLarge)
}

/// As [`read_all`], but a file that is too large is refused before any of it is read.
pub(crate) fn read_file(file: File, limits: SizeLimits) -> Result<Vec<u8>, FileError> {
    if file.metadata().is_ok_and(|metadata| metadata.len() > limits.of(MAX_IMPORT_BYTES) as u64) {
        return Err(FileError::TooLarge);
    }
    read_all(file, limits)
}

/// All of `reader`, or `None` if that is over `limit` bytes. The buffer grows by even steps, since
/// one that doubled could take twice the limit.
fn read_within(mut reader: impl Read, limit: usize) -> io::Result<Option<Vec<u8>>> {
    const STEP: usize = 4 << 20;
    let mut bytes = Vec::new();
    while bytes.len() <= limit {
        bytes.try_reserve_exact(STEP)?;
        if reader.by_ref().take(STEP as u64).read_to_end(&mut bytes)? < STEP {
            break;
        }
    }
    Ok((bytes.len() <= limit).then_some(bytes))
}

/// Tells the format from the content, and reads it.
pub(crate) fn parse(
    bytes: Vec<u8>,
    limits: SizeLimits,
    piece_in: LineReader<'_>,
    on_progress: OnProgress<'_>,
) -> Result<Contents, FileError> {
    if workbook::begins(&bytes) {
        return workbook::read(&bytes, on_progress);
    }
    if bytes.len() > MAX_RECODED_BYTES && str::from_utf8(&bytes).is_err() {
        return Err(FileError::TooLargeToRecode);
    }
    let text = decode::import(bytes)?;
    match parse_text(&text, limits, piece_in, on_progress) {
        Err(FileError::Cancelled) => Err(FileError::Cancelled),
        Ok(contents) if !contents.pieces.is_empty() => Ok(contents),
        _ if paste::resembles(&text) => Err(FileError::Paste),
        read => read,
    }
}

fn parse_text(
    text: &str,
    limits: SizeLimits,
    piece_in: LineReader<'_>,
    on_progress: OnProgress<'_>,
) -> Result<Contents, FileError> {
    if records::begins(text, piece_in) {
        records::read(text, limits, piece_in, on_progress)
    } else if json::begins(text) {
        json::read(text, limits, on_progress)
    } else if let Some(sheet) = sheet::Sheet::find(text)? {
        sheet.read(limits, on_progress)
    } else {
        // No format fits. Reading it as records gives an error for each bad line.
        records::read(text, limits, piece_in, on_progress)
    }
}
