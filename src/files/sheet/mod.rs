//! Importing tables with a header: CSV with any separator, and the sheets of a workbook. `header`
//! and `columns` find the known columns, `table` tells whose table it is (`pdx`'s own, a GO
//! scanner's, or a list of stats), and this file reads it row by row.

mod cells;
mod columns;
mod cp_check;
mod forms;
mod go_export;
mod go_name;
mod header;
mod listing;
pub(super) mod own;
mod quotes;
mod stat_table;
mod table;
mod type_columns;

use std::io::Read;

use cells::{filled, first_row, reader, trimmed};
use columns::{BUDDY_BOOSTED, FORM, TEMPORARY_FORM};
pub(super) use columns::{ColumnLayout, MAX_COLUMNS};
use csv::StringRecord;
use quotes::swallows_a_row;
pub(super) use table::{CellSource, RowContent, SheetTable};
pub(super) use type_columns::{SAMPLE_ROWS, evidence_of_types};

use super::limits::{MAX_ROW_BYTES, SizeLimits};
use super::{Contents, FileError, OnProgress, RowPlace};
use crate::collection::attribute::{FileField, FileRow, RowResult, TOTAL, TYPE_2};
use crate::text::Shown;

/// Some programs leave off a row's last cells where they are empty, as these may well be.
static MAY_BE_LEFT_OFF: [&FileField; 4] = [&TYPE_2, &FORM, &TEMPORARY_FORM, &BUDDY_BOOSTED];

pub(super) struct Sheet<'a> {
    text: &'a str,
    /// Where the header starts.
    header_offset: usize,
    header_line: usize,
    separator: u8,
    source: CellSource,
    layout: ColumnLayout,
}

/// A row that has been split into cells.
struct SplitRow<'a> {
    /// The line on which it starts.
    line: usize,
    written: &'a str,
    /// How far past the start of the header it ends.
    end: usize,
    cells: StringRecord,
}

impl<'a> Sheet<'a> {
    /// Whether the header has the columns of some kind of table.
    pub(super) fn check_header(self) -> Result<(), FileError> {
        SheetTable::new(self.layout, self.source).map(drop)
    }

    pub(super) fn read(
        self,
        limits: SizeLimits,
        on_progress: OnProgress<'_>,
    ) -> Result<Contents, FileError> {
        let mut table = SheetTable::new(self.layout.clone(), self.source)?;
        // A table remembers the rows that it has read, so lines are tried on another.
        let mut trial = SheetTable::new(self.layout.clone(), self.source)?;
        let mut contents = Contents { limits, ..table.empty_contents() };
        let header = first_row(&self.text[self.header_offset..], self.separator);
        let widths = [header.len(), self.common_width().unwrap_or(header.len())];
        let numbers_rows_with_hash = self.numbers_rows_with_hash(&header);
        for split in self.rows() {
            let SplitRow { line, written, end, cells } = split?;
            if !on_progress(end as f64 / self.text.len() as f64) {
                return Err(FileError::Cancelled);
            }
            let place = if self.source == CellSource::Text {
                RowPlace::Line(line)
            } else {
                RowPlace::Row(line)
            };
            let is_good = |line: &StringRecord| {
                !is_cut_short(line, trial.layout()) && trial.read(&trial.row(line)).is_ok()
            };
            if swallows_a_row(&cells, written, self.separator, header.len(), is_good) {
                return Err(FileError::StrayQuote(line));
            }
            // Files that were joined repeat their header.
            if filled(&cells) == 0 || cells.iter().map(trimmed).eq(header.iter().map(trimmed)) {
                continue;
            }
            let has_few_cells = || is_remark(&cells, &header);
            let first = trimmed(cells.get(0).unwrap_or_default());
            if !table.is_own() && first.starts_with("# ") {
                if !is_hash_and_number(first) || has_few_cells() {
                    continue;
                } else if !numbers_rows_with_hash {
                    let first = Shown::new(first);
                    let cause = format!("{first} could be a dex number or the start of a comment");
                    contents.bad_rows.push(place, cause);
                    continue;
                }
            }
            match self.row(&table, &cells, widths).and_then(|row| table.read(&row)) {
                Ok(read) => read.add_to(&mut contents, place)?,
                Err(_) if line < self.header_line && has_few_cells() => {}
                // The rows after it would be read under the wrong headers, even with `skip`.
                Err(_) if is_header(&cells, table.layout()) => {
                    return Err(FileError::SecondHeader(line));
                }
                Err(cause) => contents.bad_rows.push(place, cause),
            }
        }
        Ok(contents)
    }

    /// Every row, the header among them. Rows above the header count: sorting a sheet can put them
    /// there. Those are read a line at a time, so that a stray quote in a title harms nothing.
    fn rows(&self) -> impl Iterator<Item = Result<SplitRow<'a>, FileError>> {
        let (above, table) = self.text.split_at(self.header_offset);
        let (separator, header_line) = (self.separator, self.header_line);
        let above = above.lines().zip(1..).map(move |(written, line)| {
            Ok(SplitRow { line, written, end: 0, cells: first_row(written, separator) })
        });
        let mut reader = reader(table.as_bytes().take(0), separator);
        let below = std::iter::from_fn(move || {
            let (start, lines_before) =
                (reader.position().byte() as usize, reader.position().line());
            // `csv` counts from before the empty lines that it passes over.
            let empty_lines = table.bytes().skip(start).take_while(|&byte| byte == b'\n').count();
            let line = header_line + lines_before as usize - 1 + empty_lines;
            // At the limit the reader sees the end of the text, so no row grows past it.
            reader.get_mut().set_limit(MAX_ROW_BYTES as u64);
            let mut cells = StringRecord::new();
            let is_read = reader.read_record(&mut cells);
            if reader.get_ref().limit() == 0 {
                return Some(Err(FileError::LongRow(line)));
            }
            let end = reader.position().byte() as usize;
            // Reading text that is in memory, with any number of cells, cannot fail.
            is_read.ok()?.then(|| Ok(SplitRow { line, written: &table[start..end], end, cells }))
        });
        above.chain(below)
    }

    /// The filled rows below the header, as far as they can be read.
    fn body(&self) -> impl Iterator<Item = StringRecord> {
        let below = self.rows().map_while(Result::ok).filter(|row| row.line > self.header_line);
        below.map(|row| row.cells).filter(|cells| filled(cells) > 0)
    }

    /// Whether every row starts as `# 001` does, which is then a dex number and not a comment.
    fn numbers_rows_with_hash(&self, header: &StringRecord) -> bool {
        let mut rows = self.body().filter(|cells| !is_remark(cells, header) && cells != header);
        rows.all(|cells| cells.get(0).is_some_and(|first| is_hash_and_number(trimmed(first))))
    }

    /// Lets the first rows settle which columns hold the types.
    fn with_types_chosen(mut self) -> Self {
        let mut evidence: Vec<_> = self.layout.type_candidates().map(|at| (at, 0)).collect();
        for cells in self.body().take(SAMPLE_ROWS) {
            for (position, sum) in &mut evidence {
                *sum += cells.get(*position).map_or(0, evidence_of_types);
            }
        }
        self.layout.choose_types(|position| {
            evidence.binary_search_by_key(&position, |it| it.0).map_or(0, |at| evidence[at].1)
        });
        self
    }

    /// The number of cells that the first rows all have, where there are several and they agree. It
    /// may differ from the header's: some programs end each row with a separator.
    fn common_width(&self) -> Option<usize> {
        const SAMPLE: usize = 20;
        let widths: Vec<usize> = self.body().take(SAMPLE).map(|cells| cells.len()).collect();
        widths
            .first()
            .copied()
            .filter(|first| widths.len() > 1 && widths.iter().all(|width| width == first))
    }

    /// A row with too many or too few cells may have its values under the wrong headers. It is
    /// trusted only if it is as wide as the other rows, or if its stats add up to its total.
    fn row<'c>(
        &self,
        table: &SheetTable,
        cells: &'c StringRecord,
        [width, common_width]: [usize; 2],
    ) -> RowResult<FileRow<'c>> {
        let row = table.row(cells);
        if self.source == CellSource::Values {
            return Ok(row);
        }
        let miscount = || format!("it has {} cells where the header has {width}", cells.len());
        let has_surplus = cells.iter().skip(width).any(|cell| !trimmed(cell).is_empty());
        if has_surplus || is_cut_short(cells, table.layout()) {
            return Err(miscount());
        }
        let adds_up = || {
            let pokemon = stat_table::StatTable::default().pokemon(&row);
            row.given(&TOTAL).is_some()
                && pokemon.is_ok_and(|pokemon| pokemon.total == pokemon.stats.sum())
        };
        if cells.len() == width || cells.len() == common_width || adds_up() {
            Ok(row)
        } else {
            Err(miscount())
        }
    }
}

/// A title or a remark is told from a row by its few cells.
fn is_remark(cells: &StringRecord, header: &StringRecord) -> bool {
    filled(cells) * 2 <= filled(header)
}

fn is_hash_and_number(cell: &str) -> bool {
    cell.strip_prefix('#').is_some_and(|number| number.trim_start().parse::<u32>().is_ok())
}

/// Whether `cells` end before a column that every row must have.
fn is_cut_short(cells: &StringRecord, layout: &ColumnLayout) -> bool {
    layout.positions().iter().any(|&(column, position)| {
        position >= cells.len() && !column.is_extra && !MAY_BE_LEFT_OFF.contains(&column)
    })
}

/// Whether `cells` name over half as many columns as the `first` header does, and at least three.
fn is_header(cells: &StringRecord, first: &ColumnLayout) -> bool {
    ColumnLayout::of(cells).telling_columns() * 2 > first.telling_columns().max(4)
}
