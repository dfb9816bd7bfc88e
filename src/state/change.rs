//! The one way in which state changes. Rolling back, saving and `undo` are all built on it.

use crate::catalog::{Definition, DefinitionId};
use crate::pokedex::{Entry, EntryId};
use crate::pokemon::Element;
use crate::rules::catch::{Encounter, Tier};
use crate::store::FastMap;

/// One piece of the state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Pokemon(Entry),
    /// With its place in the log of definitions.
    Definition(DefinitionId, Definition),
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

/// What tells an item from any other, at any time.
#[derive(PartialEq, Eq, Hash)]
enum ItemKey {
    Pokemon(EntryId),
    Definition(DefinitionId),
    Medal(Element, Tier),
    Encounter(Encounter),
}

/// The fewest changes with the effect of `changes`, each of which has taken effect.
pub(super) fn net(changes: Vec<Change>) -> Vec<Change> {
    let mut kept: Vec<Option<Change>> = Vec::new();
    let mut positions: FastMap<ItemKey, usize> = FastMap::new();
    for change in changes {
        let key = match change.item {
            Item::Pokemon(Entry { id, .. }) => ItemKey::Pokemon(id),
            Item::Definition(id, _) => ItemKey::Definition(id),
            Item::Medal(element, tier) => ItemKey::Medal(element, tier),
            Item::Encounter(ref encounter) => ItemKey::Encounter(encounter.clone()),
        };
        // An item can only come and go by turns, so a second change to it cancels the first.
        if let Some(position) = positions.remove(&key) {
            kept[position] = None;
        } else {
            positions.insert(key, kept.len());
            kept.push(Some(change));
        }
    }
    let mut net: Vec<Change> = kept.into_iter().flatten().collect();
    // With the deletions first, nothing is ever in the way of an insertion, forwards or backwards.
    net.sort_by_key(|change| change.action == Action::Insert);
    net
}
