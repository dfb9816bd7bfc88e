//! The sets and maps that a user makes to try the stores out. They last for one run.

use super::error::CommandError;
use crate::store::{FastMap, OrderedSet, Scheme, SlotTable};
use crate::syntax::arguments::print::word;
use crate::text::Shown;

/// Of each kind.
const MAX_STORES: usize = 32;
/// So many of the longest items still fit in a line.
const ITEMS_PER_LINE: usize = 100;

pub(crate) type ScratchMap = SlotTable<String, String>;

pub(crate) struct Scratch {
    pub(crate) sets: Shelf<OrderedSet<String>>,
    pub(crate) maps: Shelf<ScratchMap>,
}

/// The stores of one kind, by name.
pub(crate) struct Shelf<T> {
    kind: &'static str,
    /// The word that makes one.
    maker: &'static str,
    stores: FastMap<String, T>,
}

impl<T> Shelf<T> {
    fn new(kind: &'static str, maker: &'static str) -> Self {
        Self { kind, maker, stores: FastMap::new() }
    }

    pub(crate) fn get(&self, name: &str) -> Option<&T> {
        self.stores.get(name)
    }

    /// The store called `name`. A mistyped name must not pass for an empty store.
    pub(crate) fn existing(&mut self, name: &str) -> Result<&mut T, CommandError> {
        let Self { kind, maker, stores } = self;
        stores.get_mut(name).ok_or_else(|| {
            CommandError::new(format!("there is no {kind} {}", Shown::new(name)))
                .advising(format!("`{kind} NAME {maker}` makes one, which lasts for this run"))
        })
    }

    /// The store called `name`, which `make` supplies if there is none.
    pub(crate) fn existing_or(
        &mut self,
        name: &str,
        make: impl FnOnce() -> T,
    ) -> Result<&mut T, CommandError> {
        if self.stores.len() == MAX_STORES && !self.stores.contains_key(name) {
            let message = format!("too many {}s: the limit is {MAX_STORES}", self.kind);
            return Err(CommandError::new(message).advising("use one of their names again"));
        }
        Ok(self.stores.get_or_insert_with(name.to_owned(), make))
    }

    fn by_name(&self) -> Vec<(&String, &T)> {
        let mut stores: Vec<_> = self.stores.iter().collect();
        stores.sort_unstable_by_key(|&(name, _)| name);
        stores
    }
}

impl Scratch {
    pub(super) fn new() -> Self {
        Self { sets: Shelf::new("set", "insert ITEM"), maps: Shelf::new("map", "new") }
    }

    /// The commands that make every store again, with each key in the slot that it has now.
    pub(crate) fn commands(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (name, set) in self.sets.by_name() {
            let name = word(name);
            let items: Vec<_> = set.iter().map(|item| word(item)).collect();
            lines.extend(set.is_empty().then(|| format!("set {name} clear")));
            let insert = |items: &[_]| format!("set {name} insert {}", items.join(" "));
            lines.extend(items.chunks(ITEMS_PER_LINE).map(insert));
        }
        for (name, map) in self.maps.by_name() {
            let (name, size, Scheme { hash, probe, grow }) =
                (word(name), map.capacity(), map.scheme());
            let (hash, probe, grow) = (hash.name(), probe.name(), grow.name());
            lines.push(format!("map {name} new size {size} hash {hash} probe {probe} grow {grow}"));
            for (key, value) in map.placing_order().into_iter().filter_map(|slot| map.slot(slot)) {
                lines.push(format!("map {name} put {} {}", word(key), word(value)));
            }
        }
        lines
    }
}
