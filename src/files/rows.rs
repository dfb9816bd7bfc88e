//! Lists of the rows of a file that something is wrong with.

use std::fmt::{self, Write};

/// The rest are only counted, so that a large file of bad rows takes no memory.
const MAX_LISTED: usize = 200;

/// Where a row stands in its file, counted from 1.
#[derive(Clone, Copy, Debug)]
pub(super) enum RowPlace {
    Line(usize),
    /// Of a workbook's sheet.
    Row(usize),
    /// Of a JSON list.
    Entry(usize),
}

impl fmt::Display for RowPlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number) => write!(f, "line {number}"),
            Self::Row(number) => write!(f, "row {number}"),
            Self::Entry(number) => write!(f, "entry {number}"),
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct RowList {
    first: Vec<(RowPlace, String)>,
    count: usize,
}

impl RowList {
    pub(super) fn push(&mut self, place: RowPlace, cause: String) {
        self.count += 1;
        if self.first.len() < MAX_LISTED {
            self.first.push((place, cause));
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    /// How many rows are of this `kind` and what came of it, and then a line for each. `None` if
    /// there is no row.
    pub(super) fn listed_as(&self, kind: &str, consequence: &str) -> Option<String> {
        let rows = match self.count {
            0 => return None,
            1 => "row",
            _ => "rows",
        };
        let mut text = format!("{} {kind} {rows}, {consequence}", self.count);
        for (place, cause) in &self.first {
            write!(text, "\n{place}: {cause}").ok()?;
        }
        if self.count > self.first.len() {
            write!(text, "\nand {} more", self.count - self.first.len()).ok()?;
        }
        Some(text)
    }
}
