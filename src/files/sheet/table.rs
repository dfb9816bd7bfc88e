//! A table whose columns are known, whatever file it came in: its kind, and what each row holds.

use std::borrow::Cow;

use csv::StringRecord;

use super::cells::{narrowed, trimmed, unwrapped};
use super::columns::{ColumnLayout, FORM, NOTES};
use super::go_export::GoExport;
use super::stat_table::StatTable;
use super::{listing, own};
use crate::collection::attribute::{
    self, CHARGED, COPY, CP, FAST, FileField, FileRow, IV_ATTACK, IV_PERCENT, IVS, NAME, NICKNAME,
    RowResult, SCANNED, STATS, TAG, TOTAL, TYPE_1, TYPE_2,
};
use crate::files::{Contents, FileError, Piece, RowPlace};
use crate::game::pokemon::Pokemon;
use crate::text::unguarded;

/// How a table's cells were stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::files) enum CellSource {
    /// As text between separators, where one separator too many or too few shifts a row.
    Text,
    /// As values that each have their column, in a workbook or in JSON.
    Values,
}

enum TableKind {
    Own,
    /// The answer to `dex`.
    Listing,
    Stats(StatTable),
    Go(GoExport),
}

pub(in crate::files) struct SheetTable {
    layout: ColumnLayout,
    source: CellSource,
    kind: TableKind,
}

/// What a good row holds.
pub(in crate::files) enum RowContent {
    /// With the way in which the row contradicts itself, if it does.
    Pokemon(Pokemon, Option<String>),
    /// A Pokémon that has a later row too.
    EarlierScan,
}

impl SheetTable {
    /// Tells the kind of table from its columns, and keeps those that this kind has.
    pub(in crate::files) fn new(
        mut layout: ColumnLayout,
        source: CellSource,
    ) -> Result<Self, FileError> {
        let has_cp = layout.has(&CP);
        let has_ivs = layout.has(&IV_ATTACK) || layout.has(&IV_PERCENT);
        // GO has an HP, but none of these.
        let [.., sp_attack, sp_defense, speed] = &STATS;
        let has_main_stats = [sp_attack, sp_defense, speed].iter().any(|field| layout.has(field));
        let is_stat = |field: &FileField| {
            [&TYPE_1, &TYPE_2, &TOTAL].contains(&field) || STATS.contains(field)
        };
        let is_attribute = |field: &FileField| field.value.is_some() || field == &IVS;
        let record = [&NAME, &TYPE_1].into_iter().chain(&STATS);
        let kind = if layout.has(&COPY) && layout.has(&SCANNED) {
            layout.narrow(record, is_attribute)?;
            TableKind::Own
        } else if has_main_stats && listing::has_its_columns(&layout) {
            layout.narrow(record, |field| is_attribute(field) || field == &NOTES)?;
            TableKind::Listing
        } else if has_cp && (has_ivs || layout.has(&IVS)) && !has_main_stats {
            layout.narrow([&NAME], |field| !is_stat(field) && field != &NOTES)?;
            TableKind::Go(GoExport::default())
        } else {
            // Without GO's figures beside it, a `level` or `caught` column means something else.
            let is_detail = |field: &FileField| (has_cp || has_ivs) && is_attribute(field);
            let is_read = |field: &FileField| {
                [&NAME, &FORM].contains(&field) || is_stat(field) || is_detail(field)
            };
            layout.narrow(record, is_read)?;
            TableKind::Stats(StatTable::default())
        };
        Ok(Self { layout, source, kind })
    }

    pub(super) fn layout(&self) -> &ColumnLayout {
        &self.layout
    }

    /// Whether pdx wrote it.
    pub(super) fn is_own(&self) -> bool {
        matches!(self.kind, TableKind::Own | TableKind::Listing)
    }

    /// Whether both charged moves share a cell, as in `Swift/Dig`.
    fn joins_moves(&self) -> bool {
        !self.layout.has(&CHARGED[1])
    }

    /// What the table holds before its first row.
    pub(in crate::files) fn empty_contents(&self) -> Contents {
        let columns = self.layout.positions().iter().map(|&(field, _)| field).collect();
        let is_go_export = matches!(self.kind, TableKind::Go(_));
        Contents { is_go_export, columns, ..Contents::default() }
    }

    /// The known columns of `cells`, cleaned. Those beyond its end are blank.
    pub(in crate::files) fn row<'c>(&self, cells: &'c StringRecord) -> FileRow<'c> {
        if matches!(self.kind, TableKind::Listing) {
            return listing::row(&self.layout, cells);
        }
        let mut row = FileRow::default();
        for &(column, position) in self.layout.positions() {
            let padded = cells.get(position).unwrap_or_default();
            let cell = trimmed(padded);
            let text = if column == &IV_PERCENT && self.source == CellSource::Values {
                as_percentage(narrowed(unwrapped(cell)))
            } else if self.is_own() {
                unguarded(cell)
            } else if [&NICKNAME, &TAG].contains(&column) {
                players_text(column, padded)
            } else if column == &FAST || CHARGED.contains(column) {
                Some(narrowed(unwrapped(cell)))
                    .filter(|it| !FileRow::means_nothing(it))
                    .unwrap_or_default()
            } else if [&NAME, &FORM].contains(&column) {
                unwrapped(cell)
            } else {
                narrowed(unwrapped(cell))
            };
            match text.split_once('/').filter(|_| column == &CHARGED[0] && self.joins_moves()) {
                Some(moves) => {
                    for (column, name) in CHARGED.iter().zip(<[&str; 2]>::from(moves)) {
                        row.set(column, trimmed(name).to_owned().into());
                    }
                }
                None => row.set(column, text),
            }
        }
        row
    }

    pub(in crate::files) fn read(&mut self, row: &FileRow<'_>) -> RowResult<RowContent> {
        let (pokemon, doubt) = match &mut self.kind {
            TableKind::Own => (own::pokemon(row)?, None),
            TableKind::Listing => (listing::pokemon(row)?, None),
            TableKind::Stats(table) => (table.pokemon(row)?, None),
            TableKind::Go(export) => match export.pokemon(row)? {
                Some(read) => read,
                None => return Ok(RowContent::EarlierScan),
            },
        };
        Ok(RowContent::of(pokemon, doubt, row))
    }
}

/// A nickname or a tag may be `None` or have quotes of its own, so little is taken off it.
fn players_text<'c>(column: &FileField, padded: &'c str) -> Cow<'c, str> {
    let cell = trimmed(padded);
    let text = if padded.starts_with('"') { cell.into() } else { unwrapped(cell) };
    // Calcy IV's ways to write "nothing".
    let is_blank = text == "-" || column == &TAG && text.eq_ignore_ascii_case("Default");
    if is_blank { Cow::default() } else { text }
}

/// A workbook stores 82.2% as 0.822. No IVs come to between 0% and 2%, so nothing is ambiguous.
fn as_percentage(cell: Cow<'_, str>) -> Cow<'_, str> {
    match cell.parse::<f64>() {
        Ok(share) if share <= 1.0 => (share * 100.0).to_string().into(),
        _ => cell,
    }
}

impl RowContent {
    /// `pokemon`, with any `doubt` that reading it raised and those that `row` itself raises.
    pub(in crate::files) fn of(pokemon: Pokemon, doubt: Option<String>, row: &FileRow<'_>) -> Self {
        let doubts = doubt.into_iter().chain(attribute::doubts_in(row));
        Self::Pokemon(pokemon, doubts.reduce(|all, next| all + "; " + &next))
    }

    pub(in crate::files) fn add_to(
        self,
        contents: &mut Contents,
        place: RowPlace,
    ) -> Result<(), FileError> {
        let Self::Pokemon(pokemon, doubt) = self else {
            contents.earlier_scans += 1;
            return Ok(());
        };
        if let Some(doubt) = doubt {
            contents.doubtful_rows.push(place, doubt);
        }
        contents.push(Piece::Pokemon(pokemon))
    }
}
