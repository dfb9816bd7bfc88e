//! The one way in which state changes. Rolling back, saving and `undo` are all built on it.

use crate::catalog::Definition;
use crate::pokedex::Entry;
use crate::pokemon::Element;
use crate::rules::catch::{Encounter, Tier};

/// One piece of the state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Pokemon(Entry),
    /// With its place in the log of definitions.
    Definition(u32, Definition),
    /// Never the tier `none`, which is the absence of a medal.
    Medal(Element, Tier),
    Encounter(Encounter),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Insert,
    Delete,
}

/// A deletion carries the whole item, so that every change can be inverted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub(crate) action: Action,
    pub(crate) item: Item,
}

impl Change {
    pub(crate) fn insert(item: Item) -> Self {
        Self { action: Action::Insert, item }
    }

    pub(crate) fn delete(item: Item) -> Self {
        Self { action: Action::Delete, item }
    }

    pub(crate) fn inverse(self) -> Self {
        match self.action {
            Action::Insert => Self::delete(self.item),
            Action::Delete => Self::insert(self.item),
        }
    }

    pub(crate) fn entry(&self) -> Option<&Entry> {
        match &self.item {
            Item::Pokemon(entry) => Some(entry),
            _ => None,
        }
    }
}
