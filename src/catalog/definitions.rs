//! The user's own species, moves and matchups, kept in four lab tables.
//!
//! The tables are derived from a log of `define` commands. Forgetting replays the log without the
//! forgotten ones, which is what leaves the slots as if they had never been made.

use std::fmt;

use super::{NameKey, Species};
use crate::pokemon::{Element, Folded, Name, Type, Types};
use crate::store::{FastSet, LabTable, OrderedSet, lab_hash};

/// The lab's hash collides so readily that a larger table would be too slow to use.
pub(crate) const LAB_KEY_LIMIT: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DefinitionKind {
    Species,
    Moves,
    Effective,
    Ineffective,
}

impl DefinitionKind {
    pub(crate) const ALL: [Self; 4] =
        [Self::Species, Self::Moves, Self::Effective, Self::Ineffective];

    /// The word after `define` and `forget`.
    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Self::Species => "species",
            Self::Moves => "move",
            Self::Effective => "effective",
            Self::Ineffective => "ineffective",
        }
    }

    /// The word after `table`.
    pub(crate) fn name(self) -> &'static str {
        if self == Self::Moves { "moves" } else { self.keyword() }
    }

    pub(crate) fn key(self, name: &str) -> Folded {
        if self == Self::Species {
            NameKey::new(Species::numbered(name).map_or(name, |species| species.name()))
                .folded()
                .clone()
        } else {
            Folded::new(name)
        }
    }
}

/// One `define` command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Definition {
    pub(crate) table: DefinitionKind,
    /// The species, the move, or the attacking type.
    pub(crate) name: Name,
    /// Its types, or the types that it is matched against. Never empty.
    pub(crate) types: Vec<Type>,
}

impl Definition {
    pub(crate) fn key(&self) -> Folded {
        self.table.key(self.name.as_str())
    }

    fn as_types(&self) -> Types {
        Types::new(self.types[0].clone(), self.types.get(1).cloned())
    }
}

/// A defined species or move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Defined {
    pub(crate) name: Name,
    pub(crate) types: Types,
}

impl fmt::Display for Defined {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.types.to_string().replace('/', ",").fmt(f)
    }
}

/// For each attacking type, the defending types that it is matched against.
type MatchupTable = LabTable<Folded, OrderedSet<Folded>>;

#[derive(Clone, Debug, Default)]
pub(crate) struct Definitions {
    /// Each `define` command with its id, in ascending order of id.
    log: Vec<(u32, Definition)>,
    species: LabTable<Folded, Defined>,
    moves: LabTable<Folded, Defined>,
    effective: MatchupTable,
    ineffective: MatchupTable,
    made_up_types: FastSet<Type>,
}

impl Definitions {
    pub(crate) fn log(&self) -> &[(u32, Definition)] {
        &self.log
    }

    pub(crate) fn next_id(&self) -> u32 {
        self.log.last().map_or(1, |(id, _)| id.saturating_add(1))
    }

    /// Adds to the end of the log; `id` is at least [`next_id`](Self::next_id).
    pub(crate) fn push(&mut self, id: u32, definition: Definition) {
        let key = definition.key();
        match definition.table {
            DefinitionKind::Species | DefinitionKind::Moves => {
                let table = if definition.table == DefinitionKind::Species {
                    &mut self.species
                } else {
                    &mut self.moves
                };
                table.insert(
                    key,
                    Defined { name: definition.name.clone(), types: definition.as_types() },
                );
            }
            DefinitionKind::Effective => {
                move_pairs(&mut self.effective, &mut self.ineffective, key, &definition.types)
            }
            DefinitionKind::Ineffective => {
                move_pairs(&mut self.ineffective, &mut self.effective, key, &definition.types)
            }
        }
        let is_matchup =
            matches!(definition.table, DefinitionKind::Effective | DefinitionKind::Ineffective);
        let attacker = definition.name.as_str().parse().ok().filter(|_| is_matchup);
        for made_up in
            definition.types.iter().cloned().chain(attacker).filter(|kind| kind.element().is_none())
        {
            self.made_up_types.insert(made_up, ());
        }
        self.log.push((id, definition));
    }

    /// Changes the log in any way, and builds the tables again from it.
    pub(crate) fn rewrite(&mut self, edit: impl FnOnce(&mut Vec<(u32, Definition)>)) {
        let mut log = std::mem::take(self).log;
        edit(&mut log);
        log.sort_by_key(|&(id, _)| id);
        for (id, definition) in log {
            self.push(id, definition);
        }
    }

    /// Whether the tables already say all that `definition` says.
    pub(crate) fn implies(&self, definition: &Definition) -> bool {
        let key = definition.key();
        let same =
            |held: &Defined| held.name == definition.name && held.types == definition.as_types();
        let covers = |held: &OrderedSet<Folded>| {
            definition.types.iter().all(|kind| held.count(&kind.folded()) == 1)
        };
        match definition.table {
            DefinitionKind::Species => self.species.get(key).is_some_and(same),
            DefinitionKind::Moves => self.moves.get(key).is_some_and(same),
            DefinitionKind::Effective => self.effective.get(key).is_some_and(covers),
            DefinitionKind::Ineffective => self.ineffective.get(key).is_some_and(covers),
        }
    }

    pub(crate) fn has_room_for(&self, definition: &Definition) -> bool {
        let table = self.table(definition.table);
        table.len() < LAB_KEY_LIMIT || table.holds(&definition.key())
    }

    pub(crate) fn species(&self, name: &str) -> Option<&Defined> {
        if self.species.is_empty() {
            None
        } else {
            self.species.get(DefinitionKind::Species.key(name))
        }
    }

    pub(crate) fn move_named(&self, name: &str) -> Option<&Defined> {
        if self.moves.is_empty() { None } else { self.moves.get(DefinitionKind::Moves.key(name)) }
    }

    /// The names in one table, as they were spelled, in the order of their first definition.
    pub(crate) fn names(&self, table: DefinitionKind) -> impl Iterator<Item = &str> {
        let mut seen = FastSet::new();
        let definitions = self.log.iter().map(|(_, definition)| definition);
        definitions
            .filter(move |definition| {
                definition.table == table && seen.insert(definition.key(), ()).is_none()
            })
            .map(|definition| definition.name.as_str())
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
            self.made_up_types.iter().map(|(kind, ())| kind.clone()).collect();
        made_up.sort_by(|a, b| a.name().cmp(b.name()));
        Element::ALL.into_iter().map(Type::from).chain(made_up).collect()
    }

    /// The multiplier for one type against one type: the user's, or else the chart's, or else 1.
    pub(crate) fn factor(&self, attack: &Type, defense: &Type) -> f64 {
        let has_pair = |table: &MatchupTable| {
            !table.is_empty()
                && table
                    .get(attack.folded())
                    .is_some_and(|targets| targets.count(&defense.folded()) == 1)
        };
        if has_pair(&self.effective) {
            2.0
        } else if has_pair(&self.ineffective) {
            0.5
        } else {
            attack
                .element()
                .zip(defense.element())
                .map_or(1.0, |(attack, defense)| super::chart(attack, defense))
        }
    }

    pub(crate) fn table(&self, table: DefinitionKind) -> &dyn AnyTable {
        match table {
            DefinitionKind::Species => &self.species,
            DefinitionKind::Moves => &self.moves,
            DefinitionKind::Effective => &self.effective,
            DefinitionKind::Ineffective => &self.ineffective,
        }
    }
}

/// Puts each pair of `attacker` and a target in `into`, and takes it out of `out_of`, so that the
/// latest definition of a pair is the one that counts.
fn move_pairs(
    into: &mut MatchupTable,
    out_of: &mut MatchupTable,
    attacker: Folded,
    targets: &[Type],
) {
    if let Some(overruled) = out_of.get_mut(&attacker) {
        for target in targets {
            overruled.remove(&target.folded());
        }
    }
    into.get_or_insert_with(attacker, OrderedSet::new).extend(targets.iter().map(Type::folded));
}

/// What can be asked of any of the four tables, whatever its values are.
pub(crate) trait AnyTable {
    fn len(&self) -> usize;
    fn holds(&self, key: &Folded) -> bool;
    fn view(&self, key: Option<Folded>) -> SlotView;
}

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

impl<V: fmt::Display> AnyTable for LabTable<Folded, V> {
    fn len(&self) -> usize {
        self.len()
    }

    fn holds(&self, key: &Folded) -> bool {
        self.count(key) == 1
    }

    fn view(&self, key: Option<Folded>) -> SlotView {
        let indices = key
            .as_ref()
            .map_or_else(|| self.iter().map(|(index, ..)| index).collect(), |key| self.probes(key));
        let content = |index| self.slot(index).map(|(key, value)| (key.clone(), value.to_string()));
        SlotView {
            len: self.len(),
            capacity: self.capacity(),
            search: key.map(|key| (key.clone(), lab_hash(key))),
            slots: indices.into_iter().map(|index| (index, content(index))).collect(),
        }
    }
}
