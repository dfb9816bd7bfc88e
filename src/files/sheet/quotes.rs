//! Telling a note of several lines from rows that a stray quote has swallowed.

use csv::StringRecord;

/// Whether a later line of this row, which was `written` over several lines, is a row of its own.
///
/// A line within a quoted cell is one if it `is_good` as a row. A row may also be bad, or be cut in
/// two by a second stray quote. So a line with `width` cells is one too, if the quote is not closed
/// as it should be, or if one of those cells is a number, which prose seldom has between commas.
pub(super) fn swallows_a_row(
    cells: &StringRecord,
    written: &str,
    separator: u8,
    width: usize,
    mut is_good: impl FnMut(&StringRecord) -> bool,
) -> bool {
    let separator = char::from(separator);
    let is_wide = |line: &str| line.split(separator).count() >= width;
    let has_number = |line: &str| line.split(separator).any(|it| it.trim().parse::<u32>().is_ok());
    for (cell, (_, later)) in cells.iter().filter_map(|it| Some((it, it.split_once('\n')?))) {
        let is_open = !is_closed(cell, written);
        let mut is_row =
            |line: &str| is_open && is_wide(line) || is_good(&line.split(separator).collect());
        if later.split('\n').any(&mut is_row) {
            return true;
        }
    }
    written.trim_matches('\n').split_once('\n').is_some_and(|(first, later)| {
        is_wide(first) && later.split('\n').any(|line| is_wide(line) && has_number(line))
    })
}

/// Padding after the closing quote is read as part of the cell.
fn is_closed(cell: &str, written: &str) -> bool {
    let opened = format!("\"{}", cell.trim_end().replace('"', "\"\""));
    written.split_once(&opened).is_some_and(|(_, rest)| rest.trim_start().starts_with('"'))
}
