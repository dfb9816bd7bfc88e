//! The limits on what is read, for the readers and for the errors that state them.

pub(super) const MAX_IMPORT_BYTES: u64 = 1 << 30;
/// On a workbook's unpacked parts together, and on one sheet as CSV.
pub(super) const MAX_UNPACKED_BYTES: usize = 128 << 20;
pub(super) const MAX_SHEETS: usize = 256;
pub(super) const MAX_PASTE_BYTES: u64 = 1 << 20;
pub(super) const MAX_SETS: usize = 10_000;
