//! Tables that line up, wide characters included, and fit the terminal; or that are CSV.

use std::borrow::Cow;
use std::fmt::Display;

use compact_str::{CompactString, ToCompactString};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Look};
use super::style::Style;
use crate::game::pokemon::Types;
use crate::text::{escaped, guarded};

/// Text columns wrap down to this width before any column is dropped.
const LONG_TEXT_WIDTH: usize = 32;
/// Text columns are not squeezed below this.
const MIN_WRAPPED_WIDTH: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct Column {
    header: &'static str,
    /// Numbers are aligned right. They are never the user's text, so CSV does not guard them.
    is_number: bool,
    is_drawing: bool,
    is_shown_empty: bool,
    is_below: bool,
    /// When the table is too wide, columns go in the order of this number; 0 never goes.
    drop_order: u8,
}

impl Column {
    pub(crate) const fn text(header: &'static str) -> Self {
        Self {
            header,
            is_number: false,
            is_drawing: false,
            is_shown_empty: false,
            is_below: false,
            drop_order: 0,
        }
    }

    pub(crate) const fn number(header: &'static str) -> Self {
        Self { is_number: true, ..Self::text(header) }
    }

    /// For bars and the like, which say nothing that the other columns do not. CSV leaves it out.
    pub(crate) const fn drawing(header: &'static str) -> Self {
        Self { is_drawing: true, ..Self::text(header) }
    }

    /// For long text, which stands on a line of its own under its row, except in CSV.
    pub(crate) const fn below(header: &'static str) -> Self {
        Self { is_below: true, ..Self::text(header) }
    }

    pub(crate) const fn header(self) -> &'static str {
        self.header
    }

    pub(crate) const fn is_number(self) -> bool {
        self.is_number
    }

    /// Shown even if it is empty, or the table too wide.
    pub(crate) const fn always(self) -> Self {
        Self { is_shown_empty: true, drop_order: 0, ..self }
    }

    pub(crate) const fn optional(self, drop_order: u8) -> Self {
        Self { drop_order, ..self }
    }
}

pub(crate) enum Cell {
    Text(Style, CompactString),
    Types(Types),
}

impl Cell {
    pub(crate) fn styled(style: Style, value: impl Display) -> Self {
        Self::Text(style, value.to_compact_string())
    }

    pub(crate) fn plain(value: impl Display) -> Self {
        Self::styled(Style::Plain, value)
    }

    /// Empty where the value is unknown.
    pub(crate) fn maybe(value: Option<impl Display>) -> Self {
        value.map_or_else(|| Self::plain(""), Self::plain)
    }

    /// An escape is wider than what it stands for, so it is made before the columns are measured.
    fn seen(self, look: Look) -> Self {
        let text = self.text();
        let Cow::Owned(escaped) = look.seen(&text) else { return self };
        Self::styled(if let Self::Text(style, _) = self { style } else { Style::Plain }, escaped)
    }

    fn text(&self) -> CompactString {
        match self {
            Self::Text(_, text) => text.clone(),
            Self::Types(types) => types.to_compact_string(),
        }
    }
}

/// A column that is shown.
struct Placed {
    index: usize,
    column: Column,
    width: usize,
}

impl Canvas<'_> {
    /// Draws a table as CSV if that is wanted, and otherwise as text.
    pub(crate) fn table(
        &mut self,
        columns: &[Column],
        rows: impl Iterator<Item = Vec<Cell>> + Clone,
    ) {
        if self.wants_csv() {
            self.csv_table(columns, rows)
        } else {
            self.text_table(columns, rows)
        }
    }

    /// Draws a table without its empty columns. To fit, it narrows the gaps, then drops optional
    /// columns, and then wraps text; nothing in a column that is shown is cut off.
    pub(crate) fn text_table(
        &mut self,
        columns: &[Column],
        rows: impl Iterator<Item = Vec<Cell>> + Clone,
    ) {
        let look = self.look;
        let rows = rows.map(|row| row.into_iter().map(|cell| cell.seen(look)).collect::<Vec<_>>());
        let has_rows = rows.clone().next().is_some();
        let mut widths: Vec<usize> =
            columns.iter().map(|it| usize::from(it.is_shown_empty && has_rows)).collect();
        for row in rows.clone().take_while(|_| self.wants_more_rows()) {
            for (width, cell) in widths.iter_mut().zip(&row) {
                *width = cell.text().width().max(*width);
            }
        }
        let used = columns
            .iter()
            .zip(widths)
            .enumerate()
            .filter(|&(_, (column, width))| width > 0 && !column.is_below);
        let placed = used.map(|(index, (&column, width))| Placed {
            index,
            column,
            width: width.max(column.header.len()),
        });
        let (placed, gap) = fit(placed.collect(), self.width());
        let header: Vec<Cell> =
            columns.iter().map(|column| Cell::styled(Style::Aside, column.header)).collect();
        if self.wants_more_rows() {
            draw_row(self, &placed, gap, &header);
        }
        let indent = placed.first().map_or(0, |first| first.width + gap);
        for row in rows {
            if !self.wants_more_rows() {
                break;
            }
            draw_row(self, &placed, gap, &row);
            let below = columns.iter().zip(&row).filter(|(column, _)| column.is_below);
            for text in below.map(|(_, cell)| cell.text()).filter(|text| !text.is_empty()) {
                self.spaces(indent).words(indent, Style::Aside, &text);
            }
        }
    }

    /// A header and then the rows, with every column that is not a drawing.
    fn csv_table(&mut self, columns: &[Column], rows: impl Iterator<Item = Vec<Cell>>) {
        /// A writer takes longer to make than a record does to write.
        const RECORDS_AT_ONCE: usize = 256;
        let fields = |row: Vec<Cell>| {
            let cells = columns.iter().zip(row).filter(|(column, _)| !column.is_drawing);
            cells.map(|(column, cell)| csv_field(column, &cell.text())).collect::<Vec<_>>()
        };
        let header = columns.iter().filter(|it| !it.is_drawing).map(|it| it.header.to_owned());
        let mut records = std::iter::once(header.collect()).chain(rows.map(fields)).peekable();
        while records.peek().is_some()
            && self.wants_more_rows()
            && let Some(tables) = &mut self.csv
        {
            tables.push_str(&csv(records.by_ref().take(RECORDS_AT_ONCE)));
        }
    }
}

fn fit(mut placed: Vec<Placed>, room: usize) -> (Vec<Placed>, usize) {
    let needed = |placed: &[Placed], gap: usize| {
        placed.iter().map(|column| column.width + gap).sum::<usize>().saturating_sub(gap)
    };
    while needed(&placed, 1) > room {
        let next_to_go =
            placed.iter().map(|placed| placed.column.drop_order).filter(|&order| order > 0).min();
        let widest_text = placed
            .iter_mut()
            .filter(|placed| !placed.column.is_number)
            .max_by_key(|placed| placed.width);
        match (next_to_go, widest_text) {
            (Some(_), Some(widest)) if widest.width > LONG_TEXT_WIDTH => widest.width -= 1,
            (Some(order), _) => placed.retain(|placed| placed.column.drop_order != order),
            (None, Some(widest)) if widest.width > MIN_WRAPPED_WIDTH => widest.width -= 1,
            (None, _) => break,
        }
    }
    let gap = if needed(&placed, 2) <= room { 2 } else { 1 };
    (placed, gap)
}

fn draw_row(canvas: &mut Canvas<'_>, placed: &[Placed], gap: usize, row: &[Cell]) {
    let lines_of = |placed: &Placed| match row[placed.index].text() {
        text if text.width() <= placed.width => vec![text],
        text => textwrap::wrap(&text, placed.width).into_iter().map(CompactString::from).collect(),
    };
    let cells: Vec<Vec<CompactString>> = placed.iter().map(lines_of).collect();
    for line in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
        for (placed, lines) in placed.iter().zip(&cells) {
            let text = lines.get(line).map_or("", CompactString::as_str);
            let padding = placed.width.saturating_sub(text.width());
            let (before, after) = if placed.column.is_number { (padding, 0) } else { (0, padding) };
            canvas.spaces(before);
            match &row[placed.index] {
                Cell::Types(types) if lines.len() == 1 && line == 0 => canvas.types(types),
                Cell::Types(_) => canvas.text(text),
                Cell::Text(style, _) => canvas.put(*style, text),
            };
            canvas.spaces(after + gap);
        }
        canvas.end_padded_line();
    }
}

fn csv(records: impl Iterator<Item = Vec<String>>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for record in records {
        // Writing to a `Vec` cannot fail, and each record has a field for each column.
        let _ = writer.write_record(record);
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

fn csv_field(column: &Column, text: &str) -> String {
    let text = if column.is_number { Cow::from(text) } else { guarded(text) };
    // Where colour is on, output lets ESC through.
    escaped(&text, &['\t']).into_owned()
}
