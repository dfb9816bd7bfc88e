//! The user's own species, moves, matchups and catch rates.
//!
//! Each `define` is kept with its id, and the latest word on a name or a pair holds. So any one can
//! be taken out or put back at once, and all is then as if the others alone had been made.

use super::definition::{Definition, DefinitionKind};
use crate::game::pokemon::{Element, Folded, Type};
use crate::store::FastMap;

/// The lab's hash collides so readily that a larger table would be too slow to use.
pub(crate) const LAB_KEY_LIMIT: usize = 10_000;

/// Counts up as definitions are made, so it is also their order.
pub(crate) type DefinitionId = u32;

/// Values by key, each with the id of the definition that gave it, in ascending order of that.
#[derive(Clone, Debug)]
struct Versions<K, V>(FastMap<K, Vec<(DefinitionId, V)>>);

impl<K: std::hash::Hash + Eq, V> Versions<K, V> {
    fn all(&self, key: &K) -> &[(DefinitionId, V)] {
        self.0.get(key).map_or(&[], Vec::as_slice)
    }

    fn latest(&self, key: &K) -> Option<&V> {
        self.all(key).last().map(|(_, value)| value)
    }

    /// Says whether the id is new for this key.
    fn insert(&mut self, key: K, id: DefinitionId, value: V) -> bool {
        let versions = self.0.get_or_insert_with(key, Vec::new);
        let free = versions.binary_search_by_key(&id, |&(id, _)| id).err();
        free.map(|index| versions.insert(index, (id, value))).is_some()
    }

    fn remove(&mut self, key: &K, id: DefinitionId) -> Option<V> {
        let versions = self.0.get_mut(key)?;
        let (_, value) = versions.remove(versions.binary_search_by_key(&id, |&(id, _)| id).ok()?);
        if versions.is_empty() {
            self.0.remove(key);
        }
        Some(value)
    }
}

impl<K, V> Default for Versions<K, V> {
    fn default() -> Self {
        Self(FastMap::new())
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Definitions {
    /// By [`DefinitionKind`].
    made: [Versions<Folded, Definition>; DefinitionKind::ALL.len()],
    /// What has been said of an attacking and a defending type.
    pairs: Versions<(Folded, Folded), DefinitionKind>,
    /// How many times the definitions name each.
    made_up_types: FastMap<Type, usize>,
    /// No id is used twice, since an undone definition may come back.
    pub(crate) last_id: DefinitionId,
}

impl Definitions {
    /// Every definition, in the order of making.
    pub(crate) fn log(&self) -> Vec<&(DefinitionId, Definition)> {
        let all =
            self.made.iter().flat_map(|made| made.0.iter()).flat_map(|(_, versions)| versions);
        let mut log: Vec<_> = all.collect();
        log.sort_unstable_by_key(|(id, _)| id);
        log
    }

    /// All that has been defined for one key, in the order of making.
    pub(crate) fn of(&self, kind: DefinitionKind, key: &Folded) -> &[(DefinitionId, Definition)] {
        self.made[kind as usize].all(key)
    }

    /// Says whether it was not there already.
    pub(crate) fn insert(&mut self, id: DefinitionId, definition: Definition) -> bool {
        let kind = definition.kind;
        if !self.made[kind as usize].insert(definition.key(), id, definition.clone()) {
            return false;
        }
        self.last_id = self.last_id.max(id);
        for pair in definition.pairs() {
            self.pairs.insert(pair, id, kind);
        }
        for made_up in definition.into_made_up_types() {
            *self.made_up_types.get_or_insert_with(made_up, || 0) += 1;
        }
        true
    }

    /// Says whether it was there.
    pub(crate) fn remove(&mut self, id: DefinitionId, definition: &Definition) -> bool {
        let Some(held) = self.made[definition.kind as usize].remove(&definition.key(), id) else {
            return false;
        };
        for pair in held.pairs() {
            self.pairs.remove(&pair, id);
        }
        for made_up in held.into_made_up_types() {
            match self.made_up_types.get_mut(&made_up) {
                Some(uses @ 2..) => *uses -= 1,
                _ => drop(self.made_up_types.remove(&made_up)),
            }
        }
        true
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.made.iter().all(|made| made.0.is_empty())
    }

    /// Whether all that `definition` says holds already.
    pub(crate) fn implies(&self, definition: &Definition) -> bool {
        if definition.kind.is_matchup() {
            definition.pairs().all(|pair| self.pairs.latest(&pair) == Some(&definition.kind))
        } else {
            self.made[definition.kind as usize].latest(&definition.key()) == Some(definition)
        }
    }

    pub(crate) fn has_room_for(&self, definition: &Definition) -> bool {
        let made = &self.made[definition.kind as usize].0;
        made.len() < LAB_KEY_LIMIT || made.contains_key(&definition.key())
    }

    /// The definition that holds for a species or a move.
    pub(crate) fn latest(&self, kind: DefinitionKind, name: &str) -> Option<&Definition> {
        let made = &self.made[kind as usize];
        if made.0.is_empty() { None } else { made.latest(&kind.key(name)) }
    }

    /// The names of one kind, as they were first spelled, in the order of their first definition.
    pub(crate) fn names(&self, kind: DefinitionKind) -> impl Iterator<Item = &str> {
        let versions = self.made[kind as usize].0.iter();
        let mut firsts: Vec<_> = versions.filter_map(|(_, versions)| versions.first()).collect();
        firsts.sort_unstable_by_key(|(id, _)| id);
        firsts.into_iter().map(|(_, definition)| definition.name.as_str())
    }

    /// The standard or defined type with this name.
    pub(crate) fn type_named(&self, word: &str) -> Option<Type> {
        word.parse()
            .ok()
            .filter(|kind: &Type| kind.element().is_some() || self.made_up_types.contains_key(kind))
    }

    /// The standard types, then the defined ones in alphabetical order.
    pub(crate) fn types(&self) -> Vec<Type> {
        let mut made_up: Vec<Type> =
            self.made_up_types.iter().map(|(kind, _)| kind.clone()).collect();
        made_up.sort_by(|a, b| a.name().cmp(b.name()));
        Element::ALL.into_iter().map(Type::from).chain(made_up).collect()
    }

    /// Whether the user has made `attack` effective or ineffective against `defense`.
    pub(super) fn said_of(&self, attack: Folded, defense: Folded) -> Option<DefinitionKind> {
        self.pairs.latest(&(attack, defense)).copied()
    }

    /// The multiplier for one type against one type: the user's, or else the chart's, or else 1.
    pub(crate) fn factor(&self, attack: &Type, defense: &Type) -> f64 {
        let has_any = !self.pairs.0.is_empty();
        match has_any.then(|| self.said_of(attack.folded(), defense.folded())).flatten() {
            Some(DefinitionKind::Effective) => 2.0,
            Some(_) => 0.5,
            None => (attack.element().zip(defense.element()))
                .map_or(1.0, |(attack, defense)| super::chart(attack, defense)),
        }
    }
}
