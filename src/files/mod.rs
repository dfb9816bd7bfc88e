//! File formats, to and from records.

mod atomic;
mod error;
pub(crate) mod export;
mod json;
mod markdown;
mod paths;
mod records;
pub(crate) mod script;
mod sheet;
pub(crate) mod transcript;

use std::io::Read;

pub(crate) use atomic::{append_whole, write_atomically};
pub(crate) use error::{BadRow, FileError};
pub(crate) use paths::{Paths, is_same_file, open};

use crate::catalog::Definition;
use crate::input::decode;
use crate::input::lines::Line;
use crate::pokemon::{Element, Pokemon};
use crate::rules::catch::{Encounter, Tier};

pub(crate) const MAX_IMPORT_BYTES: u64 = 1 << 30;

/// What a file to import holds.
#[derive(Debug, Default)]
pub(crate) struct Contents {
    pub(crate) pieces: Vec<Piece>,
    pub(crate) bad_rows: Vec<BadRow>,
    /// Calcy IV's rows for a Pokémon as it was before it was scanned again.
    pub(crate) earlier_scans: usize,
    pub(crate) is_go_export: bool,
}

#[derive(Debug)]
pub(crate) enum Piece {
    Pokemon(Pokemon),
    Definition(Definition),
    Medal(Element, Tier),
    Encounter(Encounter),
}

/// Told the share of the work that is done, from 0 to 1, and says whether to go on.
pub(crate) type OnProgress<'a> = &'a mut dyn FnMut(f64) -> bool;

/// Says what one line of a file of records holds, or why it is bad.
pub(crate) type LineReader<'a> = &'a mut dyn FnMut(Line<'_>) -> Result<Piece, String>;

/// Reads all of `reader`, up to the limit for an import.
pub(crate) fn read_all(reader: impl Read) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    reader.take(MAX_IMPORT_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_IMPORT_BYTES { Err(FileError::TooLarge) } else { Ok(bytes) }
}

/// Tells the format from the content, and reads it.
pub(crate) fn parse(
    bytes: &[u8],
    piece_in: LineReader<'_>,
    on_progress: OnProgress<'_>,
) -> Result<Contents, FileError> {
    if is_workbook(bytes) {
        return Err(FileError::Workbook);
    }
    let text = decode::import(bytes)?;
    if records::begins(&text, piece_in) {
        records::read(&text, piece_in, on_progress)
    } else if json::begins(&text) {
        json::read(&text, on_progress)
    } else if let Some(sheet) = sheet::Sheet::find(&text)? {
        sheet.read(on_progress)
    } else {
        // Its rows will say what is wrong with them.
        records::read(&text, piece_in, on_progress)
    }
}

fn is_workbook(bytes: &[u8]) -> bool {
    const ZIP: &[u8] = b"PK\x03\x04";
    const OLD_OFFICE: &[u8] = b"\xD0\xCF\x11\xE0";
    bytes.starts_with(ZIP) || bytes.starts_with(OLD_OFFICE)
}
