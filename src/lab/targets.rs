//! The types against which one type is effective, or ineffective.

use std::fmt;

use crate::store::{FastSet, OrderedSet};

/// Shown as an [`OrderedSet`] is. It is sorted only then, since a file may add to one type on
/// every line, and keeping the order would cost each of those lines the size of the set.
#[derive(Default)]
pub(super) struct Targets(FastSet<String>);

impl Targets {
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn contains(&self, target: &str) -> bool {
        self.0.contains_key(target)
    }

    pub(super) fn add(&mut self, targets: &[&str]) {
        for &target in targets {
            self.0.insert(target.to_owned(), ());
        }
    }
}

impl fmt::Display for Targets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().map(|(target, ())| target).collect::<OrderedSet<_>>().fmt(f)
    }
}
