//! Telling a note of several lines from rows that a stray quote has swallowed.

use csv::StringRecord;

/// What the lines after a row's first are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LaterLines {
    /// There are none, or they are a note's.
    Harmless,
    /// A note with as many separators as a row, or rows between two stray quotes.
    MaybeRows,
    Rows,
}

impl LaterLines {
    /// `written` is the text of `cells`. A line within a cell is a row on two of three signs: it
    /// has `width` cells, it `is_good` as a row, or the cell's quote is not closed as it should be.
    pub(super) fn of(
        cells: &StringRecord,
        written: &str,
        separator: u8,
        width: usize,
        mut is_good: impl FnMut(&StringRecord) -> bool,
    ) -> Self {
        let separator = char::from(separator);
        let is_wide = |line: &str| line.split(separator).count() >= width;
        for (cell, (_, later)) in cells.iter().filter_map(|it| Some((it, it.split_once('\n')?))) {
            let is_open = !is_closed(cell, written);
            let is_row = |line: &str| {
                let signs = [is_wide(line), is_good(&line.split(separator).collect()), is_open];
                signs.into_iter().filter(|&sign| sign).count() >= 2
            };
            if later.split('\n').any(is_row) {
                return Self::Rows;
            }
        }
        match written.trim_matches('\n').split_once('\n') {
            Some((first, later)) if is_wide(first) && later.split('\n').any(is_wide) => {
                Self::MaybeRows
            }
            _ => Self::Harmless,
        }
    }
}

/// Padding after the closing quote is read as part of the cell.
fn is_closed(cell: &str, written: &str) -> bool {
    let opened = format!("\"{}", cell.trim_end().replace('"', "\"\""));
    written.split_once(&opened).is_some_and(|(_, rest)| rest.trim_start().starts_with('"'))
}
