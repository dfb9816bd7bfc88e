//! Finding a table's header, and telling from it what kind of table this is.

use super::cells::first_row;
use super::columns::{FORM, Layout};
use super::{Kind, Sheet};
use crate::attribute::{
    COPY, CP, Field, IV_ATTACK, IV_PERCENT, NAME, SCANNED, STATS, TOTAL, TYPE_1, TYPE_2,
};
use crate::files::FileError;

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
    pub(super) fn identify(&mut self) -> Result<Kind, FileError> {
        let layout = &mut self.layout;
        let has_cp = layout.has(&CP);
        let has_ivs = layout.has(&IV_ATTACK) || layout.has(&IV_PERCENT);
        // GO has an HP, but none of these.
        let has_main_stats = STATS[3..].iter().any(|field| layout.has(field));
        let is_stat =
            |field: &Field| [&TYPE_1, &TYPE_2, &TOTAL].contains(&field) || STATS.contains(field);
        let is_exported = |field: &Field| field.value.is_some();
        let record = [&NAME, &TYPE_1].into_iter().chain(&STATS);
        if layout.has(&COPY) && layout.has(&SCANNED) {
            layout.narrow(record, is_exported).map(|()| Kind::Own)
        } else if has_cp && has_ivs && !has_main_stats {
            layout.narrow([&NAME], |field| !is_stat(field)).map(|()| Kind::GoExport)
        } else {
            // Without GO's figures beside it, a `level` or `caught` column means something else.
            let is_detail = |field: &Field| (has_cp || has_ivs) && is_exported(field);
            let is_read = |field: &Field| {
                [&NAME, &FORM].contains(&field) || is_stat(field) || is_detail(field)
            };
            layout.narrow(record, is_read).map(|()| Kind::StatTable)
        }
    }
}
