//! Finding a table's header, and telling from it what kind of table this is.

use super::cells::first_row;
use super::columns::Layout;
use super::{Column, Kind, Sheet, own};
use crate::files::FileError;
use crate::pokemon::Mark;

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// How many lines of titles and notes may stand above the header.
const MAX_LINES_ABOVE: usize = 50;

/// A name, a type and six stats.
const RECORD_COLUMNS: usize = 8;

impl<'a> Sheet<'a> {
    /// The header is the early line, split by some separator, that names the most known columns.
    pub(in crate::files) fn find(text: &'a str) -> Result<Option<Self>, FileError> {
        // Excel's way to name the separator.
        let stated = text
            .trim_start_matches('"')
            .strip_prefix("sep=")
            .and_then(|rest| rest.bytes().next())
            .filter(u8::is_ascii);
        let separators = stated.as_ref().map_or(&SEPARATORS[..], std::slice::from_ref);
        let starts = std::iter::once(0).chain(text.match_indices('\n').map(|(end, _)| end + 1));
        let lines = starts
            .zip(1..)
            .filter(|&(start, _)| !text[start..].starts_with('\n'))
            .take(MAX_LINES_ABOVE + 1);

        let mut best: Option<Self> = None;
        let mut widest = 0;
        for (header_offset, header_line) in lines {
            // A header that names as many columns as a record has will not be bettered by a row.
            if best.as_ref().is_some_and(|best| best.layout.len() >= RECORD_COLUMNS) {
                break;
            }
            let line = text[header_offset..].lines().next().unwrap_or_default();
            for &separator in
                separators.iter().filter(|separator| line.as_bytes().contains(separator))
            {
                let cells = first_row(&text[header_offset..], separator);
                let layout = Layout::of(&cells);
                widest = widest.max(if separator == b'\t' { 0 } else { cells.len() });
                if layout.len() > best.as_ref().map_or(1, |best| best.layout.len()) {
                    best = Some(Self { text, header_offset, header_line, separator, layout });
                }
            }
        }
        // As many cells as a record has parts, yet no header. Tabs may be a record's spaces.
        if best.is_none() && widest >= RECORD_COLUMNS { Err(FileError::NoHeader) } else { Ok(best) }
    }

    /// Tells the kind of table from its columns, and keeps those that this kind has.
    pub(super) fn settle(&mut self) -> Result<Kind, FileError> {
        let layout = &mut self.layout;
        let (has_cp, has_ivs) =
            (layout.has(Column::Cp), layout.has(Column::Iv(0)) || layout.has(Column::IvPercent));
        // GO has an HP, but none of these.
        let has_main_stats = (3..6).any(|index| layout.has(Column::Stat(index)));
        let is_stat = |column| {
            matches!(column, Column::Type1 | Column::Type2 | Column::Total | Column::Stat(_))
        };
        let record = [Column::Name, Column::Type1].into_iter().chain(Column::stats());
        if layout.has(Column::Copy) && layout.has(Column::Mark(Mark::Scanned)) {
            layout.settle(record, |column| own::COLUMNS.contains(&column)).map(|()| Kind::Own)
        } else if has_cp && has_ivs && !has_main_stats {
            layout
                .settle([Column::Name].into_iter(), |column| !is_stat(column))
                .map(|()| Kind::GoExport)
        } else {
            // Without GO's figures beside it, a `level` or `caught` column means something else.
            let is_detail = |column| (has_cp || has_ivs) && own::COLUMNS.contains(&column);
            let is_read = |column| {
                matches!(column, Column::Name | Column::Form)
                    || is_stat(column)
                    || is_detail(column)
            };
            layout.settle(record, is_read).map(|()| Kind::StatTable)
        }
    }
}
