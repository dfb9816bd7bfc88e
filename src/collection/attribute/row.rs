//! One row of a file by its columns, and the ways in which spreadsheets write values.

use std::borrow::Cow;

use serde_json::Value;

use crate::game::pokemon::Pokemon;
use crate::text::Shown;

/// A value, or why its row is bad.
pub(crate) type RowResult<T> = Result<T, String>;

/// A column of a file.
#[derive(Debug)]
pub(crate) struct FileField {
    /// Its header in an export, and its key in JSON.
    pub(crate) key: &'static str,
    /// Its name in a message.
    pub(crate) label: &'static str,
    /// How people head it, in lower-case letters and digits. Where a file has several of these,
    /// the earliest wins.
    pub(crate) headers: &'static [&'static str],
    /// What an export writes, with null for unknown. `None` if exports do not have the column.
    pub(crate) value: Option<fn(&Pokemon) -> Value>,
    /// Whether an import can do without it, so that a rival header or a missing cell is no fault.
    pub(crate) is_extra: bool,
}

impl FileField {
    /// A column that only other programs write.
    pub(crate) const fn foreign(headers: &'static [&'static str]) -> Self {
        Self { key: headers[0], label: headers[0], headers, value: None, is_extra: false }
    }

    /// The same column, as one that an import can do without.
    pub(crate) const fn optional(self) -> Self {
        Self { is_extra: true, ..self }
    }
}

impl PartialEq for FileField {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(Debug, Default)]
pub(crate) struct FileRow<'a> {
    cells: Vec<(&'static FileField, Cow<'a, str>)>,
}

impl<'a> FileRow<'a> {
    pub(crate) fn set(&mut self, field: &'static FileField, text: Cow<'a, str>) {
        self.cells.push((field, text));
    }

    /// Empty where the file has no such column.
    pub(crate) fn text(&self, wanted: &FileField) -> &str {
        self.cells.iter().find(|(field, _)| *field == wanted).map_or("", |(_, text)| text)
    }

    /// The cell, unless it is one of the ways to write "nothing".
    pub(crate) fn given(&self, field: &FileField) -> Option<&str> {
        Some(self.text(field)).filter(|text| !Self::means_nothing(text))
    }

    pub(crate) fn means_nothing(cell: &str) -> bool {
        const NOTHING: [&str; 12] =
            ["", "-", "--", "–", "—", "?", "na", "n/a", "#n/a", "nan", "none", "null"];
        NOTHING.iter().any(|nothing| nothing.eq_ignore_ascii_case(cell))
    }

    /// The cell as `read` understands it, or `None` if it is blank.
    pub(super) fn value<T>(
        &self,
        field: &FileField,
        expected: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> RowResult<Option<T>> {
        let wrong =
            |text| format!("{} is {}, which is not {expected}", field.label, Shown::new(text));
        self.given(field).map(|text| read(text).ok_or_else(|| wrong(text))).transpose()
    }

    pub(crate) fn whole<T: TryFrom<u64>>(
        &self,
        field: &FileField,
        expected: &str,
    ) -> RowResult<Option<T>> {
        self.value(field, expected, |text| whole(text)?.try_into().ok())
    }

    /// As [`whole`](Self::whole), for a column in which `1,000` and `1.000` are a thousand.
    pub(crate) fn large<T: TryFrom<u64>>(
        &self,
        field: &FileField,
        expected: &str,
    ) -> RowResult<Option<T>> {
        self.value(field, expected, |text| large(text)?.try_into().ok())
    }

    pub(crate) fn flag(&self, field: &FileField) -> RowResult<Option<bool>> {
        self.value(field, "a yes or a no", |text| match text.to_ascii_lowercase().as_str() {
            "true" | "yes" | "y" => Some(true),
            "false" | "no" | "n" => Some(false),
            number => whole(number).filter(|&number| number <= 1).map(|number| number == 1),
        })
    }
}

/// `82.2`, `82,2`, or a spreadsheet's `8.22E+01`. Never negative, infinite or NaN.
pub(super) fn decimal(text: &str) -> Option<f64> {
    let text = Some(text.strip_prefix('+').unwrap_or(text))
        .filter(|text| text.starts_with(|c: char| c.is_ascii_digit()))?;
    text.replacen(',', ".", 1).parse().ok().filter(|number: &f64| number.is_finite())
}

/// `45`, `45.0`, `45,0`, or `1 234` with a mark that can only be for thousands.
pub(super) fn whole(text: &str) -> Option<u64> {
    let as_decimal =
        || decimal(text).filter(|number| number.fract() == 0.0).map(|number| number as u64);
    text.parse()
        .ok()
        .or_else(as_decimal)
        .or_else(|| in_groups(text, &[' ', '\u{A0}', '\u{202F}', '\'', '’']))
}

/// A whole number that may have any mark for thousands.
pub(super) fn large(text: &str) -> Option<u64> {
    grouped(text).or_else(|| whole(text))
}

/// `1,234` or `1.234`, read as a number in the thousands.
pub(super) fn grouped(text: &str) -> Option<u64> {
    in_groups(text, &[',', '.'])
}

fn in_groups(text: &str, marks: &[char]) -> Option<u64> {
    let (first, rest) = text.split_once(marks)?;
    let is_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.split(marks).all(|group| group.len() == 3);
    is_grouped.then(|| text.replace(marks, "").parse().ok())?
}
