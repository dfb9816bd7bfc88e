//! Finding a table's header.

use super::Sheet;
use super::cells::first_row;
use super::columns::ColumnLayout;
use super::table::CellSource;
use crate::files::FileError;

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// How many lines of titles and notes may stand above the header.
const MAX_LINES_ABOVE: usize = 50;

/// A name, a type and six stats.
const RECORD_COLUMNS: usize = 8;

impl<'a> Sheet<'a> {
    pub(in crate::files) fn find(text: &'a str) -> Result<Option<Self>, FileError> {
        // Excel's way to name the separator.
        let stated = text
            .trim_start_matches('"')
            .strip_prefix("sep=")
            .and_then(|rest| rest.bytes().next())
            .filter(u8::is_ascii);
        let separators = stated.as_ref().map_or(&SEPARATORS[..], std::slice::from_ref);
        Self::with_header(text, separators, CellSource::Text)
    }

    /// In a workbook's sheet that has been written out with commas.
    pub(in crate::files) fn in_grid(text: &'a str) -> Option<Self> {
        Self::with_header(text, b",", CellSource::Values).ok()?
    }

    /// The header is the early line, split by some separator, that names the most known columns.
    fn with_header(
        text: &'a str,
        separators: &[u8],
        source: CellSource,
    ) -> Result<Option<Self>, FileError> {
        let starts = std::iter::once(0).chain(text.match_indices('\n').map(|(end, _)| end + 1));
        let lines = starts
            .zip(1..)
            .filter(|&(start, _)| !text[start..].starts_with('\n'))
            .take(MAX_LINES_ABOVE + 1);

        let mut best: Option<Self> = None;
        let mut widest = 0;
        for (header_offset, header_line) in lines {
            // A header that names as many columns as a record has will not be bettered by a row.
            if best.as_ref().is_some_and(|best| best.layout.telling_columns() >= RECORD_COLUMNS) {
                break;
            }
            let line = text[header_offset..].lines().next().unwrap_or_default();
            for &separator in
                separators.iter().filter(|separator| line.as_bytes().contains(separator))
            {
                let cells = first_row(&text[header_offset..], separator);
                let layout = ColumnLayout::of(&cells);
                widest = widest.max(if separator == b'\t' { 0 } else { cells.len() });
                if layout.telling_columns()
                    > best.as_ref().map_or(1, |best| best.layout.telling_columns())
                {
                    best =
                        Some(Self { text, header_offset, header_line, separator, source, layout });
                }
            }
        }
        // As many cells as a record has parts, yet no header. Tabs may be a record's spaces.
        if best.is_none() && widest >= RECORD_COLUMNS {
            return Err(FileError::NoHeader);
        }
        Ok(best.map(Self::with_types_chosen))
    }
}
