//! Telling a note of several lines from rows that a stray quote has swallowed.

use csv::StringRecord;

/// What the later lines of a quoted cell are. The later variants are the worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum LaterLines {
    Note,
    /// A note with as many separators as a row, or a bad row between two stray quotes.
    MaybeRows,
    Rows,
}

impl LaterLines {
    /// A line is a row on two of three signs: it has `width` cells, it `is_good` as a row, or the
    /// cell's quote is not closed as it should be. `row` is the cell's row as it was written.
    pub(super) fn of(
        cell: &str,
        row: &str,
        (separator, width): (u8, usize),
        mut is_good: impl FnMut(&StringRecord) -> bool,
    ) -> Self {
        let Some((_, later)) = cell.split_once('\n') else { return Self::Note };
        let is_quoted = |text: &str| row.contains(&format!("\"{}\"", text.replace('"', "\"\"")));
        // Padding after the closing quote is read as part of the cell.
        let is_open = !is_quoted(cell.trim_end_matches([' ', '\t'])) && !is_quoted(cell);
        let judged = later.split('\n').map(|line| {
            let cells: StringRecord = line.split(char::from(separator)).collect();
            match (cells.len() >= width, is_good(&cells), is_open) {
                (true, true, _) | (true, _, true) | (_, true, true) => Self::Rows,
                (true, false, false) => Self::MaybeRows,
                (false, ..) => Self::Note,
            }
        });
        judged.max().unwrap_or(Self::Note)
    }
}
