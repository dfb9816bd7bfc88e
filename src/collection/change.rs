//! Insertions and deletions, the only changes to the state. Rollback, saving and `undo` use them.

use crate::collection::pokedex::{Entry, EntryId};
use crate::game::catalog::{Definition, DefinitionId};
use crate::game::pokemon::Element;
use crate::game::rules::catch::{Encounter, Tier};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// The changes that take `changes` back.
pub(crate) fn inverse(changes: Vec<Change>) -> impl Iterator<Item = Change> {
    changes.into_iter().rev().map(Change::inverse)
}

/// Identifies an item over the whole life of a collection.
#[derive(PartialEq, Eq, Hash)]
pub(crate) enum ItemKey {
    Pokemon(EntryId),
    Definition(DefinitionId),
    Medal(Element, Tier),
    Encounter(Encounter),
}

impl Item {
    pub(crate) fn key(&self) -> ItemKey {
        match *self {
            Self::Pokemon(Entry { id, .. }) => ItemKey::Pokemon(id),
            Self::Definition(id, _) => ItemKey::Definition(id),
            Self::Medal(element, tier) => ItemKey::Medal(element, tier),
            Self::Encounter(ref encounter) => ItemKey::Encounter(encounter.clone()),
        }
    }
}

/// The fewest changes with the effect of `changes`, each of which has taken effect.
pub(super) fn net(changes: Vec<Change>) -> Vec<Change> {
    let mut kept: Vec<Option<Change>> = Vec::new();
    let mut positions: FastMap<ItemKey, usize> = FastMap::new();
    for change in changes {
        let key = change.item.key();
        // Insertions and deletions of an item alternate, so a second change cancels the first. The
        // exception is an encounter, which may be deleted twice since opening one makes no step.
        match positions.remove(&key).and_then(|position| kept[position].take()) {
            Some(earlier) if earlier.action != change.action => {}
            _ => {
                positions.insert(key, kept.len());
                kept.push(Some(change));
            }
        }
    }
    let mut net: Vec<Change> = kept.into_iter().flatten().collect();
    // Deletions go first, so that no insertion meets an item that is about to be deleted. That also
    // holds when the list is inverted.
    net.sort_by_key(|change| change.action == Action::Insert);
    net
}
