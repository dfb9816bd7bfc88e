//! The limits on what is read, for the readers and for the errors that state them.
//!
//! They are chosen together, so that the worst file within them is read in 512 MiB of memory.
//! `tools/limits` builds such files and measures them: run it after changing a limit.

/// Whether the limits on the size of a whole import hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SizeLimits {
    #[default]
    Usual,
    /// An export has no limit on its size, and every export must be able to come back.
    Lifted,
}

impl SizeLimits {
    /// The limit that applies: `usual`, unless the limits are lifted.
    pub(super) fn of(self, usual: usize) -> usize {
        if self == Self::Usual { usual } else { usize::MAX }
    }
}

pub(super) const MAX_IMPORT_BYTES: usize = 250 << 20;
/// For a file that is not UTF-8, whose text is a copy of up to three times the size.
pub(super) const MAX_RECODED_BYTES: usize = 64 << 20;
/// Pokémon, definitions and medals, all of which an import holds until it has checked the last.
pub(super) const MAX_PIECES: usize = 300_000;
/// On the names, types and texts of those pieces together.
pub(super) const MAX_KEPT_TEXT_BYTES: usize = 24 << 20;
/// On one row of a table, with the empty lines before it. Each cell takes memory, even if empty.
pub(super) const MAX_ROW_BYTES: usize = 2 << 20;
/// On a workbook as a file, on its unpacked parts together, and on one sheet as CSV.
pub(super) const MAX_WORKBOOK_BYTES: usize = 40 << 20;
pub(super) const MAX_SHEETS: usize = 256;
pub(super) const MAX_TRANSCRIPT_BYTES: usize = 4 << 20;
pub(super) const MAX_TRANSCRIPT_LINES: usize = 500_000;
pub(super) const MAX_PASTE_BYTES: u64 = 1 << 20;
pub(super) const MAX_SETS: usize = 10_000;
