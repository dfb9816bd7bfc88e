//! The titles, lists and grids of both answers.

use unicode_width::UnicodeWidthStr;

use crate::answer::{Canvas, Style};

const GAP: usize = 2;

pub(super) type GridEntry = [(Style, String); 2];

/// A grid whose cells have two lines. What is too wide for the terminal goes on below.
///
/// `entries` has a row for each of `rows`, with an entry for each of `columns`.
pub(super) fn grid(
    canvas: &mut Canvas<'_>,
    rows: &[String],
    columns: &[String],
    entries: &[Vec<GridEntry>],
) {
    let margin = GAP + rows.iter().map(|label| label.width()).max().unwrap_or(0);
    let width_of = |(index, label): (usize, &String)| {
        let texts = entries.iter().flat_map(|row| &row[index]).map(|(_, text)| text.width());
        GAP + texts.fold(label.width(), usize::max)
    };
    let widths: Vec<usize> = columns.iter().enumerate().map(width_of).collect();
    let room = (canvas.width() + GAP).saturating_sub(margin);
    let fits = |count: &usize| widths.chunks(*count).all(|band| band.iter().sum::<usize>() <= room);
    let most = (1..=widths.len().min(room)).rev().find(fits).unwrap_or(1);
    // Spread the columns evenly: two bands of three read better than five and one.
    let even = Some(widths.len().div_ceil(widths.len().div_ceil(most))).filter(fits);
    let per_band = even.unwrap_or(most);

    for start in (0..columns.len()).step_by(per_band) {
        let band = start..columns.len().min(start + per_band);
        canvas.spaces(margin);
        for index in band.clone() {
            canvas.padded(Style::Name, &columns[index], widths[index]);
        }
        canvas.end_padded_line();
        for (label, row) in rows.iter().zip(entries) {
            for (line, label) in [label, ""].into_iter().enumerate() {
                canvas.padded(Style::Name, label, margin);
                for index in band.clone() {
                    let (style, text) = &row[index][line];
                    canvas.padded(*style, text, widths[index]);
                }
                canvas.end_padded_line();
            }
        }
        canvas.end_line();
    }
}

/// A heading with a line for each item, or nothing if there is none.
pub(super) fn list(canvas: &mut Canvas<'_>, heading: &str, style: Style, items: &[String]) {
    if !items.is_empty() {
        canvas.put(Style::Heading, heading).end_line();
    }
    for item in items {
        canvas.spaces(2).words(4, style, item);
    }
}

/// A heading that may hold the user's text, with no spaces in it to break at.
pub(super) fn title(canvas: &mut Canvas<'_>, title: &str) {
    for line in textwrap::wrap(title, canvas.width()) {
        canvas.put(Style::Heading, &line).end_line();
    }
}
