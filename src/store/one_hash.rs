//! The worst possible hash, for tests of collisions.

use std::hash::{BuildHasher, Hasher};

#[derive(Default)]
pub(super) struct OneHash;

impl BuildHasher for OneHash {
    type Hasher = Self;

    fn build_hasher(&self) -> Self {
        Self
    }
}

impl Hasher for OneHash {
    fn write(&mut self, _: &[u8]) {}

    fn finish(&self) -> u64 {
        0
    }
}
