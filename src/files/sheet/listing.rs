//! The table that `pdx --csv dex` prints. It has the screen's columns, so both types share a cell,
//! as both charged moves do, and the marks and the copy number are words under `Notes`.

use std::borrow::Cow;

use csv::StringRecord;

use super::cells::trimmed;
use super::columns::{ColumnLayout, NOTES};
use super::own;
use crate::collection::attribute::{
    self, CHARGED, FAST, FileField, FileRow, IV_PERCENT, IVS, NAME, NICKNAME, RowResult, SCANNED,
    TAG, TYPE_1, TYPE_2,
};
use crate::game::pokemon::{Details, Mark, Pokemon};
use crate::text::{Shown, number, steers_terminal, unguarded};

pub(super) fn has_its_columns(layout: &ColumnLayout) -> bool {
    let has_all = |fields: &[_]| fields.iter().all(|&field| layout.has(field));
    has_all(&[&IVS, &NOTES])
        && (layout.has(&SCANNED) || has_all(&[&IV_PERCENT, &FAST, &CHARGED[0], &NICKNAME, &TAG]))
}

/// The known columns of `cells`, with each type and each move in a column of its own.
pub(super) fn row<'c>(layout: &ColumnLayout, cells: &'c StringRecord) -> FileRow<'c> {
    let cell = |wanted: &FileField| {
        let &(_, position) = layout.positions().iter().find(|(field, _)| *field == wanted)?;
        Some(restored(trimmed(cells.get(position).unwrap_or_default())))
    };
    let pairs = [[&TYPE_1, &TYPE_2], CHARGED.each_ref()];
    let mut row = FileRow::default();
    for [first, second] in pairs {
        let (both, alone) = (cell(first).unwrap_or_default(), cell(second));
        let (one, other) = apart(&both, alone.as_deref());
        row.set(first, one.to_owned().into());
        row.set(second, other.to_owned().into());
    }
    for &(field, _) in layout.positions() {
        if !pairs.as_flattened().contains(&field) {
            row.set(field, cell(field).unwrap_or_default());
        }
    }
    row
}

/// Splits `fire/flying`. A made-up name may have a `/` of its own, so where the table also has the
/// `second` name alone, that shows where the first one ends.
fn apart<'a>(both: &'a str, second: Option<&'a str>) -> (&'a str, &'a str) {
    let by_second = second.and_then(|second| match second {
        "" => Some((both, "")),
        _ => Some((both.strip_suffix(second)?.strip_suffix('/')?, second)),
    });
    by_second.or_else(|| both.split_once('/')).unwrap_or((both, ""))
}

/// A cell as it was before it was made safe for a spreadsheet and for a terminal.
fn restored(cell: &str) -> Cow<'_, str> {
    let text = unguarded(cell);
    if !text.contains("\\u") {
        return text;
    }
    // No text holds a control character, so only these marks of direction were escaped.
    let escaped = ('\u{202A}'..='\u{2069}').filter(|&c| steers_terminal(c));
    let restore =
        |text: String, c| text.replace(&format!("\\u{:04x}", u32::from(c)), &String::from(c));
    escaped.fold(text.into_owned(), restore).into()
}

pub(super) fn pokemon(row: &FileRow<'_>) -> RowResult<Pokemon> {
    let types = own::types(row.text(&TYPE_1), row.text(&TYPE_2))?;
    let pokemon = attribute::pokemon_in(row, row.text(&NAME), types)?;
    let notes = row.text(&NOTES);
    let details = with_notes(attribute::details_in(row)?, notes).ok_or_else(|| {
        format!("Notes is {}, which is not marks and a copy number", Shown::new(notes))
    })?;
    Ok(Pokemon { details, ..pokemon })
}

/// `notes` are words such as `shadow favorite copy 2`.
fn with_notes(mut details: Details, notes: &str) -> Option<Details> {
    let mut words = notes.split_whitespace();
    while let Some(word) = words.next() {
        if word == attribute::COPY.key {
            details.copy = number::whole(words.next()?)?;
        } else {
            details.marks.set(Mark::named(word)?, true);
        }
    }
    Some(details)
}
