//! The definitions as the lab keeps them: in four lab tables, whose slots can be looked at.
//!
//! Where a key lands depends on all that came before it, so a table is laid out anew for each look.

use super::definition::DefinitionKind;
use super::definitions::Definitions;
use crate::game::pokemon::{Folded, Type};
use crate::store::{LabTable, OrderedSet, lab_hash};

/// A table's slots: the used ones, or those that the search for one key visits.
#[derive(Debug)]
pub(crate) struct SlotView {
    pub(crate) len: usize,
    pub(crate) capacity: usize,
    /// The key searched for, and its hash.
    pub(crate) search: Option<(Folded, u64)>,
    /// Each slot's number, with its key and value if it is used.
    pub(crate) slots: Vec<(usize, Option<(Folded, String)>)>,
}

impl Definitions {
    /// The used slots of one table, or those that the search for `key` visits.
    pub(crate) fn slots(&self, kind: DefinitionKind, key: Option<Folded>) -> SlotView {
        let mut table = LabTable::new();
        for name in self.names(kind).map(|name| kind.key(name)) {
            let made = self.of(kind, &name).iter().map(|(_, definition)| definition);
            let value = if kind.is_matchup() {
                let targets = made.flat_map(|made| &made.types).map(Type::folded);
                let stands =
                    |target: &Folded| self.said_of(name.clone(), target.clone()) == Some(kind);
                targets.filter(stands).collect::<OrderedSet<_>>().to_string()
            } else {
                made.into_iter().next_back().map(ToString::to_string).unwrap_or_default()
            };
            table.insert(name, value);
        }
        let used = || table.iter().map(|(index, ..)| index).collect();
        let indices = key.as_ref().map_or_else(used, |key| table.probes(key));
        let content = |index| table.slot(index).map(|(key, value)| (key.clone(), value.clone()));
        SlotView {
            len: table.len(),
            capacity: table.capacity(),
            search: key.map(|key| (key.clone(), lab_hash(key))),
            slots: indices.into_iter().map(|index| (index, content(index))).collect(),
        }
    }
}
