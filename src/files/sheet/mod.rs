//! Tables with a header, however they were saved: finding the header, and going through the rows.

mod columns;
mod go_export;
pub(super) mod own;
mod row;
mod stat_table;

use std::borrow::Cow;

use csv::StringRecord;
use unicode_normalization::UnicodeNormalization;

pub(super) use columns::Column;
use columns::Layout;
pub(super) use row::Row;

use super::{BadRow, Contents, FileError, GoOn, Piece};
use crate::pokemon::Mark;
use crate::syntax::lexer::{MAX_LINE_BYTES, is_space};

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// How many lines of titles and notes may stand above the header.
const MAX_LINES_ABOVE: usize = 50;

/// A name, a type and six stats.
const RECORD_COLUMNS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Own,
    StatTable,
    GoExport,
}

pub(super) struct Sheet<'a> {
    text: &'a str,
    /// Where the header starts.
    header_offset: usize,
    header_line: usize,
    separator: u8,
    layout: Layout,
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
}

fn first_row(text: &str, separator: u8) -> StringRecord {
    let start = &text[..text.floor_char_boundary(MAX_LINE_BYTES)];
    reader(start, separator).into_records().next().and_then(Result::ok).unwrap_or_default()
}

impl<'a> Sheet<'a> {
    /// The header is the early line, split by some separator, that names the most known columns.
    pub(super) fn find(text: &'a str) -> Result<Option<Self>, FileError> {
        // Excel's way to name the separator.
        let stated = text
            .trim_start_matches('"')
            .strip_prefix("sep=")
            .and_then(|rest| rest.bytes().next())
            .filter(u8::is_ascii);
        let separators = stated.as_ref().map_or(&SEPARATORS[..], std::slice::from_ref);
        let starts = std::iter::once(0).chain(text.match_indices('\n').map(|(end, _)| end + 1));
        let lines =
            starts.zip(1..).filter(|&(start, _)| !text[start..].starts_with('\n')).take(MAX_LINES_ABOVE + 1);

        let mut best: Option<Self> = None;
        let mut widest = 0;
        for (header_offset, header_line) in lines {
            // A header that names as many columns as a record has will not be bettered by a row.
            if best.as_ref().is_some_and(|best| best.layout.len() >= RECORD_COLUMNS) {
                break;
            }
            let line = text[header_offset..].lines().next().unwrap_or_default();
            for &separator in separators.iter().filter(|separator| line.as_bytes().contains(separator)) {
                let cells = first_row(&text[header_offset..], separator);
                let layout = Layout::of(&cells.iter().collect::<Vec<_>>());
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
    fn settle(&mut self) -> Result<Kind, FileError> {
        let layout = &mut self.layout;
        let has_go_figures =
            layout.has(Column::Cp) && (layout.has(Column::Iv(0)) || layout.has(Column::IvPercent));
        let is_stat =
            |column| matches!(column, Column::Type1 | Column::Type2 | Column::Total | Column::Stat(_));
        let record = [Column::Name, Column::Type1].into_iter().chain(Column::stats());
        if layout.has(Column::Copy) && layout.has(Column::Mark(Mark::Scanned)) {
            layout.settle(record, |column| own::COLUMNS.contains(&column)).map(|()| Kind::Own)
        } else if has_go_figures && !layout.has(Column::Stat(3)) {
            layout.settle([Column::Name].into_iter(), |column| !is_stat(column)).map(|()| Kind::GoExport)
        } else {
            // Without GO's figures beside it, a `level` or `caught` column means something else.
            let has_go_figures = [Column::Cp, Column::Iv(0)].into_iter().any(|column| layout.has(column));
            let is_read = |column| {
                matches!(column, Column::Name | Column::Form)
                    || is_stat(column)
                    || (has_go_figures && own::COLUMNS.contains(&column))
            };
            layout.settle(record, is_read).map(|()| Kind::StatTable)
        }
    }

    pub(super) fn read(mut self, go_on: GoOn<'_>) -> Result<Contents, FileError> {
        let kind = self.settle()?;
        let mut contents = Contents { is_go_export: kind == Kind::GoExport, ..Contents::default() };
        let (mut stat_table, mut go_export) =
            (stat_table::StatTable::default(), go_export::GoExport::default());
        let header = first_row(&self.text[self.header_offset..], self.separator);
        for (offset, line, cells) in self.rows() {
            if !go_on(offset as f64 / self.text.len() as f64) {
                return Err(FileError::Cancelled);
            }
            if cells.iter().any(|cell| self.swallows_rows(cell, header.len())) {
                return Err(FileError::UnclosedQuote(line));
            }
            // Files that were joined repeat their header.
            if filled(&cells) == 0 || cells.iter().map(trimmed).eq(header.iter().map(trimmed)) {
                continue;
            }
            let read = self.row(&cells, header.len(), kind).and_then(|row| match kind {
                Kind::Own => own::pokemon(&row).map(Some),
                Kind::StatTable => stat_table.pokemon(&row).map(Some),
                Kind::GoExport => go_export.pokemon(&row),
            });
            match read {
                Ok(Some(pokemon)) => contents.pieces.push(Piece::Pokemon(pokemon)),
                Ok(None) => contents.earlier_scans += 1,
                // A title above the header, or a comment, is told from a bad row by its few cells.
                Err(_) if line < self.header_line && filled(&cells) * 2 <= filled(&header) => {}
                Err(_) if trimmed(&cells[0]).starts_with("# ") && cells.len() < header.len() => {}
                // The rows after it would be read under the wrong headers, even with `skip`.
                Err(_)
                    if Layout::of(&cells.iter().collect::<Vec<_>>()).len() * 2 > self.layout.len().max(4) =>
                {
                    return Err(FileError::SecondHeader(line));
                }
                Err(cause) => contents.bad_rows.push(BadRow::on_line(line, cause)),
            }
        }
        Ok(contents)
    }

    /// Every row, the header among them, with its offset and line. Rows above the header count:
    /// sorting a sheet can put them there. Those are read a line at a time, so that a stray quote
    /// in a title harms nothing.
    fn rows(&self) -> impl Iterator<Item = (usize, usize, StringRecord)> {
        let (above, table) = self.text.split_at(self.header_offset);
        let above = above.lines().zip(1..).map(|(text, line)| (0, line, first_row(text, self.separator)));
        // Reading text that is in memory, with any number of cells, cannot fail.
        let below = reader(table, self.separator).into_records().flatten().map(move |cells| {
            let (offset, line) =
                cells.position().map_or((0, 1), |at| (at.byte() as usize, at.line() as usize));
            // `csv` counts from before the empty lines that it has passed over.
            let empty_lines = table.as_bytes()[offset..].iter().take_while(|&&byte| byte == b'\n').count();
            (offset, self.header_line + line - 1 + empty_lines, cells)
        });
        above.chain(below)
    }

    fn swallows_rows(&self, cell: &str, width: usize) -> bool {
        cell.split('\n').skip(1).any(|line| line.split(char::from(self.separator)).count() >= width)
    }

    /// A row with too many or too few cells may have its values under the wrong headers.
    fn row<'c>(&self, cells: &'c StringRecord, width: usize, kind: Kind) -> row::Read<Row<'c>> {
        let miscount = || format!("it has {} cells where the header has {width}", cells.len());
        if cells.iter().skip(width).any(|cell| !trimmed(cell).is_empty()) {
            return Err(miscount());
        }
        let mut row = Row::default();
        for &(column, position) in self.layout.positions() {
            match cells.get(position).map(trimmed) {
                Some(cell) if kind == Kind::Own => row.set(column, own::unguarded(cell)),
                Some(cell) if matches!(column, Column::Name | Column::Form) => {
                    row.set(column, unwrapped(cell))
                }
                Some(cell) => row.set(column, narrowed(unwrapped(cell))),
                // Some programs leave off a row's last cells where they are empty.
                None if matches!(column, Column::Type2 | Column::Form) => {}
                None => return Err(miscount()),
            }
        }
        let adds_up = || {
            stat_table::StatTable::default()
                .pokemon(&row)
                .is_ok_and(|pokemon| pokemon.total == pokemon.stats.sum())
        };
        if kind == Kind::StatTable && cells.len() < width && !adds_up() { Err(miscount()) } else { Ok(row) }
    }
}

fn filled(cells: &StringRecord) -> usize {
    cells.iter().filter(|cell| !trimmed(cell).is_empty()).count()
}

fn trimmed(cell: &str) -> &str {
    cell.trim_matches(|c| is_space(c) && c != '\u{FEFF}')
}

/// A cell without the quotes that padding hid from `csv`, or those of Excel's `="45"`.
fn unwrapped(cell: &str) -> Cow<'_, str> {
    let inner = cell.strip_prefix("=\"").or(cell.strip_prefix('"')).and_then(|rest| rest.strip_suffix('"'));
    own::unguarded(inner.filter(|inner| !inner.contains('"')).map_or(cell, trimmed))
}

/// East Asian keyboards type `Ｆｉｒｅ` and `４５`, which as a type or a number mean `Fire` and `45`.
fn narrowed(cell: Cow<'_, str>) -> Cow<'_, str> {
    if cell.contains(|c| ('！'..='～').contains(&c)) { cell.nfkc().collect() } else { cell }
}
