//! Excel's `.xlsx` workbooks. A sheet is written out as CSV and read as any other table is.
//!
//! Cells are streamed, since a grid that reaches one far-off cell would not fit in memory. That is
//! why `.xls` and `.ods` are not read: `calamine` builds their whole grids.

use std::borrow::Cow;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::error::PassedOver;
use super::limits::{MAX_SHEETS, MAX_WORKBOOK_BYTES, SizeLimits};
use super::sheet::Sheet;
use super::{Contents, FileError, OnProgress};
use crate::text::Shown;

/// Enough rows to hold a header under the titles that may stand above it.
const TOP_ROWS: usize = 64;

type Workbook<'a> = Xlsx<Metered<'a>>;

/// An archive that can be read only a few times over. No part is needed more than twice, unless
/// many sheets name the same one, which would multiply the limit on unpacking.
struct Metered<'a> {
    archive: Cursor<&'a [u8]>,
    bytes_left: usize,
}

impl<'a> Metered<'a> {
    fn new(bytes: &'a [u8]) -> Self {
        const FOR_FINDING_PARTS: usize = 64 << 10;
        Self {
            archive: Cursor::new(bytes),
            bytes_left: bytes.len().saturating_mul(4) + FOR_FINDING_PARTS,
        }
    }
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.archive.read(buffer)?;
        let left = self.bytes_left.checked_sub(count);
        self.bytes_left = left.ok_or_else(|| io::Error::other("sheets share their cells"))?;
        Ok(count)
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.archive.seek(to)
    }
}

pub(super) fn begins(bytes: &[u8]) -> bool {
    const ZIP: &[u8] = b"PK\x03\x04";
    const OLD_OFFICE: &[u8] = b"\xD0\xCF\x11\xE0";
    bytes.starts_with(ZIP) || bytes.starts_with(OLD_OFFICE)
}

/// Reads the first visible sheet that has a header.
pub(super) fn read(bytes: &[u8], on_progress: OnProgress<'_>) -> Result<Contents, FileError> {
    check_size(bytes)?;
    let mut workbook = Xlsx::new(Metered::new(bytes)).map_err(|_| FileError::NotXlsx)?;
    if workbook.sheets_metadata().len() > MAX_SHEETS {
        return Err(FileError::ManySheets);
    }
    let sheets = workbook.sheets_metadata().to_vec();
    let (mut tables, mut first_fault) = (Vec::new(), None);
    for calamine::Sheet { name, typ, visible } in sheets {
        if typ != SheetType::WorkSheet || visible != SheetVisible::Visible {
            continue;
        }
        let top = as_csv(&mut workbook, &name, TOP_ROWS, &mut || on_progress(0.0))?;
        match Sheet::in_grid(&top).map(Sheet::check_header) {
            Some(Ok(())) => tables.push(name),
            Some(Err(fault)) => first_fault = first_fault.or(Some(fault)),
            None => {}
        }
    }
    let name = tables.first().ok_or(first_fault.unwrap_or(FileError::NoSheet))?;
    let text = as_csv(&mut workbook, name, usize::MAX, &mut || on_progress(0.0))?;
    // Its shared strings may take more memory than all the Pokémon will.
    drop(workbook);
    let contents =
        Sheet::in_grid(&text).ok_or(FileError::NoSheet)?.read(SizeLimits::Usual, on_progress)?;
    let passed_over =
        tables.get(1).map(|next| PassedOver { read: Shown::new(name), next: Shown::new(next) });
    Ok(Contents { passed_over, ..contents })
}

/// Unpacks every part and keeps nothing, since the sizes that an archive states may be wrong.
fn check_size(bytes: &[u8]) -> Result<(), FileError> {
    if bytes.len() > MAX_WORKBOOK_BYTES {
        return Err(FileError::LargeWorkbook);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| FileError::NotXlsx)?;
    let mut size = 0;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| FileError::NotXlsx)?;
        let mut allowed = part.take((MAX_WORKBOOK_BYTES - size) as u64 + 1);
        size += io::copy(&mut allowed, &mut io::sink()).map_err(damaged)? as usize;
        if size > MAX_WORKBOOK_BYTES {
            return Err(FileError::LargeWorkbook);
        }
    }
    Ok(())
}

/// A sheet's first `max_rows` filled rows, each on the line that has its number.
fn as_csv(
    workbook: &mut Workbook<'_>,
    name: &str,
    max_rows: usize,
    go_on: &mut dyn FnMut() -> bool,
) -> Result<String, FileError> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    let mut csv = String::new();
    // The row and column of the last cell that was written.
    let mut last: Option<(u32, u32)> = None;
    let mut rows = 0;
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        if !go_on() {
            return Err(FileError::Cancelled);
        }
        let (place @ (row, column), text) = (cell.get_position(), text_of(cell.get_value()));
        if text.is_empty() {
            continue;
        }
        let (line_ends, commas) = match last {
            None => (row, column),
            Some(last) if place <= last => return Err(damaged("its cells are out of order")),
            Some((last_row, last_column)) if row == last_row => (0, column - last_column),
            Some((last_row, _)) => (row - last_row, column),
        };
        rows += usize::from(line_ends > 0);
        if rows > max_rows {
            break;
        }
        let quoted = format!("\"{}\"", text.replace('"', "\"\"").replace(['\r', '\n'], " "));
        let length = line_ends as usize + commas as usize + quoted.len();
        if csv.len() + length > MAX_WORKBOOK_BYTES {
            return Err(FileError::LargeWorkbook);
        }
        csv.extend(std::iter::repeat_n('\n', line_ends as usize));
        csv.extend(std::iter::repeat_n(',', commas as usize));
        csv.push_str(&quoted);
        last = Some(place);
    }
    Ok(csv)
}

fn text_of<'a>(value: &'a DataRef<'_>) -> Cow<'a, str> {
    match value {
        DataRef::Empty => "".into(),
        DataRef::String(text) => text.into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::Int(number) => number.to_string().into(),
        // Excel shows 15 digits, and so hides that a formula's 45 is 45.00000000000001.
        DataRef::Float(number) => {
            format!("{number:.14e}").parse().unwrap_or(*number).to_string().into()
        }
        DataRef::Bool(flag) => flag.to_string().into(),
        // A date is stored as a count of days, which must not pass for a stat or a CP.
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => "a date".into(),
        DataRef::Error(error) => error.to_string().into(),
    }
}

fn damaged(cause: impl std::fmt::Display) -> FileError {
    FileError::DamagedWorkbook(Shown::new(&cause.to_string()))
}
