//! Tables with a header, however they were saved. This file goes through the rows.

mod cells;
mod columns;
mod cp_check;
mod forms;
mod go_export;
mod go_name;
mod header;
pub(super) mod own;
mod quotes;
mod stat_table;
mod table;

use csv::StringRecord;

use cells::{filled, first_row, reader, trimmed};
pub(super) use columns::Layout;
use columns::{BUDDY_BOOSTED, FORM, TEMPORARY_FORM};
use quotes::LaterLines;
pub(super) use table::{Source, Table};

use super::{Contents, FileError, OnProgress, Place, memory};
use crate::attribute::{Field, Row, RowResult, TOTAL, TYPE_2};
use crate::text::Shown;

/// What a cell, which may be as short as its separator, takes while its row is being read.
const BYTES_PER_CELL: usize = 64;

const IN_A_NOTE: &str = "what may be a later row stands within its quotes, and was taken as text";

/// Some programs leave off a row's last cells where they are empty, as these may well be.
static MAY_BE_LEFT_OFF: [&Field; 4] = [&TYPE_2, &FORM, &TEMPORARY_FORM, &BUDDY_BOOSTED];

pub(super) struct Sheet<'a> {
    text: &'a str,
    /// Where the header starts.
    header_offset: usize,
    header_line: usize,
    separator: u8,
    source: Source,
    layout: Layout,
}

impl Sheet<'_> {
    /// Whether the header has the columns of some kind of table.
    pub(super) fn check_header(self) -> Result<(), FileError> {
        Table::new(self.layout, self.source).map(drop)
    }

    pub(super) fn read(self, on_progress: OnProgress<'_>) -> Result<Contents, FileError> {
        let mut table = Table::new(self.layout.clone(), self.source)?;
        // A table remembers the rows that it has read, so lines are tried on another.
        let mut trial = Table::new(self.layout.clone(), self.source)?;
        let longest_line = self.text.lines().map(str::len).max().unwrap_or_default();
        memory::ensure_room(longest_line.saturating_mul(BYTES_PER_CELL))?;
        let mut contents = table.empty_contents();
        let header = first_row(&self.text[self.header_offset..], self.separator);
        let widths = [header.len(), self.common_width().unwrap_or(header.len())];
        let (body, mut rows) = (&self.text[self.header_offset..], self.rows().peekable());
        while let Some((offset, line, cells)) = rows.next() {
            if !on_progress(offset as f64 / self.text.len() as f64) {
                return Err(FileError::Cancelled);
            }
            let place =
                if self.source == Source::Text { Place::Line(line) } else { Place::Row(line) };
            let end = rows.peek().map_or(body.len(), |&(next, ..)| next);
            let is_good = |line: &StringRecord| {
                !is_cut_short(line, trial.layout()) && trial.read(&trial.row(line)).is_ok()
            };
            match LaterLines::of(&cells, &body[offset..end], self.separator, header.len(), is_good)
            {
                LaterLines::Rows => return Err(FileError::UnclosedQuote(line)),
                LaterLines::MaybeRows => contents.doubtful_rows.push(place, IN_A_NOTE.into()),
                LaterLines::Harmless => {}
            }
            // Files that were joined repeat their header.
            if filled(&cells) == 0 || cells.iter().map(trimmed).eq(header.iter().map(trimmed)) {
                continue;
            }
            // A title or a remark is told from a row by its few cells.
            let has_few_cells = || filled(&cells) * 2 <= filled(&header);
            let first = trimmed(cells.get(0).unwrap_or_default());
            if !table.is_own() && first.starts_with("# ") {
                // It may be a dex number, as in `# 001`.
                if !has_few_cells() {
                    contents.commented_rows.push(place, format!("it starts {}", Shown::new(first)));
                }
                continue;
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

    /// Every row, the header among them, with its offset and line. Rows above the header count:
    /// sorting a sheet can put them there. Those are read a line at a time, so that a stray quote
    /// in a title harms nothing.
    fn rows(&self) -> impl Iterator<Item = (usize, usize, StringRecord)> {
        let (above, table) = self.text.split_at(self.header_offset);
        let above =
            above.lines().zip(1..).map(|(text, line)| (0, line, first_row(text, self.separator)));
        // Reading text that is in memory, with any number of cells, cannot fail.
        let below = reader(table, self.separator).into_records().flatten().map(move |cells| {
            let (offset, line) =
                cells.position().map_or((0, 1), |at| (at.byte() as usize, at.line() as usize));
            // `csv` counts from before the empty lines that it has passed over.
            let empty_lines =
                table.as_bytes()[offset..].iter().take_while(|&&byte| byte == b'\n').count();
            (offset, self.header_line + line - 1 + empty_lines, cells)
        });
        above.chain(below)
    }

    /// The number of cells that the first rows all have, where there are several and they agree. It
    /// may differ from the header's: some programs end each row with a separator.
    fn common_width(&self) -> Option<usize> {
        const SAMPLE: usize = 20;
        let below =
            self.rows().filter(|(_, line, cells)| *line > self.header_line && filled(cells) > 0);
        let widths: Vec<usize> = below.take(SAMPLE).map(|(.., cells)| cells.len()).collect();
        widths
            .first()
            .copied()
            .filter(|first| widths.len() > 1 && widths.iter().all(|width| width == first))
    }

    /// A row with too many or too few cells may have its values under the wrong headers. It is
    /// trusted only if it is as wide as the other rows, or if its stats add up to its total.
    fn row<'c>(
        &self,
        table: &Table,
        cells: &'c StringRecord,
        [width, common_width]: [usize; 2],
    ) -> RowResult<Row<'c>> {
        let row = table.row(cells);
        if self.source == Source::Values {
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

/// Whether `cells` end before a column that every row must have.
fn is_cut_short(cells: &StringRecord, layout: &Layout) -> bool {
    layout.positions().iter().any(|&(column, position)| {
        position >= cells.len() && !column.is_extra && !MAY_BE_LEFT_OFF.contains(&column)
    })
}

/// Whether `cells` name over half as many columns as the `first` header does, and at least three.
fn is_header(cells: &StringRecord, first: &Layout) -> bool {
    Layout::of(cells).telling_columns() * 2 > first.telling_columns().max(4)
}
