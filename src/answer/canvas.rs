//! Styled text, written straight into the output buffer.

use std::borrow::Cow;
use std::fmt::{Display, Write};

use unicode_width::UnicodeWidthStr;

use super::style::Style;
use crate::game::pokemon::Types;
use crate::text::escaped;

/// How one stream is to be written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    pub(crate) color: bool,
    /// Whether what steers a terminal is escaped on its way out. Captured output keeps it.
    pub(crate) escapes: bool,
    /// Whether a message is wrapped. A program that reads it wants each on one line.
    pub(crate) wraps_messages: bool,
    /// In columns.
    pub(crate) width: usize,
}

impl Look {
    /// For captured output, as in transcripts. Its width is the default where there is no terminal.
    pub(crate) const PLAIN: Self =
        Self { color: false, escapes: false, wraps_messages: false, width: 80 };

    /// `text` as the reader will see it, for measuring.
    pub(super) fn seen(self, text: &str) -> Cow<'_, str> {
        if self.escapes { escaped(text, &[]) } else { text.into() }
    }
}

pub(crate) struct Canvas<'a> {
    buffer: &'a mut String,
    pub(super) look: Look,
    /// Where tables go, as CSV, in place of being drawn.
    pub(super) csv: Option<&'a mut String>,
    outlet: Option<Outlet<'a>>,
}

/// Is offered what has been drawn of a long answer, between its rows. It takes away what it shows,
/// and says whether more rows are wanted.
type Outlet<'a> = &'a mut dyn FnMut(&mut String) -> bool;

impl<'a> Canvas<'a> {
    pub(crate) fn new(buffer: &'a mut String, look: Look) -> Self {
        Self { buffer, look, csv: None, outlet: None }
    }

    pub(crate) fn with_tables_as_csv(self, tables: &'a mut String) -> Self {
        Self { csv: Some(tables), ..self }
    }

    pub(crate) fn with_outlet(self, outlet: Outlet<'a>) -> Self {
        Self { outlet: Some(outlet), ..self }
    }

    /// Call this before each row of a list that grows with the collection. It lets the rows so far
    /// be shown, and is false once the reader has gone away or pressed Ctrl-C.
    pub(crate) fn wants_more_rows(&mut self) -> bool {
        let drawn = self.csv.as_deref_mut().unwrap_or(self.buffer);
        self.outlet.as_mut().is_none_or(|outlet| outlet(drawn))
    }

    /// For an answer that draws a grid in its own way, and has a [`table`](Self::table) for CSV.
    pub(crate) fn wants_csv(&self) -> bool {
        self.csv.is_some()
    }

    pub(crate) fn width(&self) -> usize {
        self.look.width
    }

    #[inline]
    pub(crate) fn put(&mut self, style: Style, text: &str) -> &mut Self {
        if self.look.color && !text.is_empty() {
            self.paint(style, text)
        } else {
            self.buffer.push_str(text)
        }
        self
    }

    /// Later, an ESC in `text` could not be told from those of the colours.
    #[cold]
    fn paint(&mut self, style: Style, text: &str) {
        style.paint(&text.replace('\x1b', &escaped("\x1b", &[])), self.buffer);
    }

    pub(crate) fn text(&mut self, text: &str) -> &mut Self {
        self.put(Style::Plain, text)
    }

    pub(crate) fn number(&mut self, number: impl itoa::Integer) -> &mut Self {
        self.text(itoa::Buffer::new().format(number))
    }

    pub(crate) fn show(&mut self, value: impl Display) -> &mut Self {
        if self.look.color {
            return self.text(&value.to_string());
        }
        // Writing to a `String` cannot fail.
        let _ = write!(self.buffer, "{value}");
        self
    }

    pub(crate) fn spaces(&mut self, count: usize) -> &mut Self {
        self.buffer.extend(std::iter::repeat_n(' ', count));
        self
    }

    /// `text`, and then spaces up to `width`.
    pub(crate) fn padded(&mut self, style: Style, text: &str, width: usize) -> &mut Self {
        let padding = width.saturating_sub(self.look.seen(text).width());
        self.put(style, text).spaces(padding)
    }

    pub(crate) fn types(&mut self, types: &Types) -> &mut Self {
        for (index, kind) in types.iter().enumerate() {
            self.text(if index == 0 { "" } else { "/" }).put(Style::of_type(kind), kind.name());
        }
        self
    }

    pub(crate) fn end_line(&mut self) {
        self.buffer.push('\n');
    }

    /// Ends a line of a table without its last padding.
    pub(crate) fn end_padded_line(&mut self) {
        self.buffer.truncate(self.buffer.trim_end_matches(' ').len());
        self.end_line();
    }

    /// Whole lines of prose.
    pub(crate) fn paragraph(&mut self, style: Style, text: &str) {
        self.words(0, style, text);
    }

    /// As [`paragraph`](Self::paragraph) from column `indent`.
    pub(crate) fn words(&mut self, indent: usize, style: Style, text: &str) {
        self.flow(indent, text.split(' ').map(|word| (style, word)), "");
    }

    /// As [`paragraph`](Self::paragraph) from column `indent`, and with what stands in backticks
    /// kept on one line, since it is there to be typed.
    pub(crate) fn prose(&mut self, indent: usize, style: Style, text: &str) {
        let mut is_quoted = false;
        let ends_word = |c| {
            is_quoted ^= c == '`';
            c == ' ' && !is_quoted
        };
        self.flow(indent, text.split(ends_word).map(|word| (style, word)), "");
    }

    /// Goes on from column `indent` with items that are each kept whole, wrapping back to that
    /// column, and ends the line.
    pub(crate) fn flow<S: AsRef<str>>(
        &mut self,
        indent: usize,
        items: impl IntoIterator<Item = (Style, S)>,
        comma: &str,
    ) {
        let mut column = indent;
        for (index, (style, item)) in items.into_iter().enumerate() {
            let width = self.look.seen(item.as_ref()).width();
            if index > 0 {
                self.text(comma);
                column += comma.len() + 1;
                if column + width + comma.len() > self.width() {
                    self.end_line();
                    self.spaces(indent);
                    column = indent;
                } else {
                    self.text(" ");
                }
            }
            self.put(style, item.as_ref());
            column += width;
        }
        self.end_line();
    }
}

/// A bar that is `share` of `width` columns long, in eighths of a column.
pub(crate) fn bar(share: f64, width: usize) -> String {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share.clamp(0.0, 1.0) * width as f64 * 8.0).round() as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}
