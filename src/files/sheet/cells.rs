//! Splitting text into cells, and cleaning a cell of what spreadsheets wrap it in.

use std::borrow::Cow;
use std::io::Read;

use csv::StringRecord;
use unicode_normalization::UnicodeNormalization;

use crate::syntax::MAX_LINE_BYTES;
use crate::text::{is_space, unguarded};

pub(super) fn reader<R: Read>(text: R, separator: u8) -> csv::Reader<R> {
    csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text)
}

pub(super) fn first_row(text: &str, separator: u8) -> StringRecord {
    let start = &text[..text.floor_char_boundary(MAX_LINE_BYTES)];
    reader(start.as_bytes(), separator)
        .into_records()
        .next()
        .and_then(Result::ok)
        .unwrap_or_default()
}

pub(super) fn filled(cells: &StringRecord) -> usize {
    cells.iter().filter(|cell| !trimmed(cell).is_empty()).count()
}

pub(super) fn trimmed(cell: &str) -> &str {
    cell.trim_matches(|c| is_space(c) && c != '\u{FEFF}')
}

/// A cell without the quotes that padding hid from `csv`, or those of Excel's `="45"`.
pub(super) fn unwrapped(cell: &str) -> Cow<'_, str> {
    let inner =
        cell.strip_prefix("=\"").or(cell.strip_prefix('"')).and_then(|rest| rest.strip_suffix('"'));
    unguarded(inner.filter(|inner| !inner.contains('"')).map_or(cell, trimmed))
}

/// East Asian keyboards type `Ｆｉｒｅ` and `４５`, which mean `Fire` and `45`.
pub(super) fn narrowed(cell: Cow<'_, str>) -> Cow<'_, str> {
    if cell.contains(|c| ('！'..='～').contains(&c)) { cell.nfkc().collect() } else { cell }
}
