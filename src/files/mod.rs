//! File formats, to and from records.

mod atomic;
mod error;
pub(crate) mod export;
pub(crate) mod json;
mod records;
mod sheet;
pub(crate) mod transcript;

use std::io::Read;

pub(crate) use atomic::write_atomically;
pub(crate) use error::{BadRow, FileError};

pub(crate) use crate::input::describe;

use crate::catalog::{Definition, Definitions};
use crate::input::decode;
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
pub(crate) type GoOn<'a> = &'a mut dyn FnMut(f64) -> bool;

/// Reads all of `reader`, up to the limit for an import.
pub(crate) fn read_all(reader: impl Read) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    reader.take(MAX_IMPORT_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_IMPORT_BYTES { Err(FileError::TooLarge) } else { Ok(bytes) }
}

/// Tells the format from the content, and reads it. `definitions` help to read records.
pub(crate) fn parse(
    bytes: &[u8],
    definitions: &Definitions,
    go_on: GoOn<'_>,
) -> Result<Contents, FileError> {
    if is_workbook(bytes) {
        return Err(FileError::Workbook);
    }
    let text = decode::import(bytes)?;
    if records::begins(&text) {
        records::read(&text, definitions, go_on)
    } else if json::begins(&text) {
        json::read(&text, go_on)
    } else if let Some(sheet) = sheet::Sheet::find(&text)? {
        sheet.read(go_on)
    } else {
        // Its rows will say what is wrong with them.
        records::read(&text, definitions, go_on)
    }
}

fn is_workbook(bytes: &[u8]) -> bool {
    const ZIP: &[u8] = b"PK\x03\x04";
    const OLD_OFFICE: &[u8] = b"\xD0\xCF\x11\xE0";
    bytes.starts_with(ZIP) || bytes.starts_with(OLD_OFFICE)
}
