//! The one-byte summaries of sixteen slots, searched in a single vector comparison.
//!
//! The build script includes this file, to index the catalog with the same tags.

use wide::u8x16;

/// Slots in a group.
pub(crate) const WIDTH: usize = 16;

/// Never used since the last rebuild, so a search may stop at this group.
pub(super) const EMPTY: u8 = 0xFF;
/// Emptied while its group was full, so a search must go on past this group.
pub(super) const TOMBSTONE: u8 = 0x80;

/// The summary of a used slot: the top seven bits of its hash. Free slots have the high bit set.
#[inline]
pub(crate) fn tag(hash: u64) -> u8 {
    (hash >> 57) as u8
}

#[derive(Clone, Copy)]
#[repr(align(16))]
pub(crate) struct Group(pub(crate) [u8; WIDTH]);

impl Group {
    pub(super) const UNUSED: Self = Self([EMPTY; WIDTH]);

    #[inline]
    pub(crate) fn matching(self, tag: u8) -> Lanes {
        Lanes(u8x16::from_array(self.0).simd_eq(u8x16::splat(tag)).to_bitmask())
    }

    #[inline]
    pub(super) fn has_empty(self) -> bool {
        self.matching(EMPTY).0 != 0
    }

    /// The empty slots and the tombstones.
    #[inline]
    pub(super) fn free(self) -> Lanes {
        Lanes(u8x16::from_array(self.0).to_bitmask())
    }

    #[inline]
    pub(super) fn used(self) -> Lanes {
        Lanes(self.free().0 ^ 0xFFFF)
    }
}

/// Positions within a group, lowest first.
pub(crate) struct Lanes(u32);

impl Lanes {
    pub(super) const NONE: Self = Self(0);

    #[inline]
    pub(super) fn add_if(&mut self, lane: usize, condition: bool) {
        self.0 |= u32::from(condition) << lane;
    }
}

impl Iterator for Lanes {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let lane = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        // The remainder changes nothing, but lets the compiler drop the callers' bounds checks.
        Some(lane % WIDTH)
    }
}
