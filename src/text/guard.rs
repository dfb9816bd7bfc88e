//! The apostrophe that keeps a spreadsheet from reading an exported name as a formula or a number.

use std::borrow::Cow;

/// Whether `text` starts like a formula or a number. Apostrophes before such a start count too, or
/// [`unguarded`] would take one of the user's own for the guard.
fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(|c: char| "=+-@".contains(c) || c.is_ascii_digit())
}

/// `text` as a cell, with an apostrophe in front where it needs one.
pub(crate) fn guarded(text: &str) -> Cow<'_, str> {
    if needs_guard(text) { format!("'{text}").into() } else { text.into() }
}

/// A cell without the apostrophe that kept it text.
pub(crate) fn unguarded(cell: &str) -> Cow<'_, str> {
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell).into()
}
