//! The commands on the collection.

use super::{Interpreter, Ran, Reply, Warning};
use crate::catalog::{NameKey, Species};
use crate::command::{self, Filter, Individual, NameAction, OnName};
use crate::pokemon::{Name, Pokemon};
use crate::state::{Action, Stored};
use crate::syntax::print::Record;
use crate::syntax::reading;

impl Interpreter {
    #[inline(always)]
    pub(super) fn on_name(&mut self, OnName { key, action }: OnName) -> Ran<Reply> {
        Ok(match action {
            NameAction::Add(pokemon) => {
                self.has_warned_of_total = self.has_warned_of_total || self.warn_of_total(&pokemon);
                let (name, total) = (pokemon.name.clone(), pokemon.total);
                Reply::Added { name, total, is_new: self.state.add(key, pokemon)? }
            }
            NameAction::Count(name) => {
                let key = self.own_key(key, &name)?;
                Reply::Count(self.state.count(&key)?)
            }
            NameAction::Best(name) => {
                let key = self.own_key(key, &name)?;
                let best = self.state.best(&key)?;
                self.record_or_none(best, name, false)
            }
            NameAction::Remove(name) => {
                let key = self.own_key(key, &name)?;
                let removed = self.state.remove_best(&key)?;
                self.record_or_none(removed, name, false)
            }
        })
    }

    pub(super) fn add_unsettled(&mut self, record: command::Record<'_>) -> Ran<Reply> {
        let pokemon = reading::pokemon(Individual::Record(record), self.state.definitions())?;
        self.on_name(OnName { key: NameKey::new(pokemon.name()), action: NameAction::Add(pokemon) })
    }

    /// Warns if the total is not the sum of the stats, and says whether it did.
    #[inline]
    pub(super) fn warn_of_total(&mut self, pokemon: &Pokemon) -> bool {
        let (total, sum) = (pokemon.total, pokemon.stats.sum());
        if total != sum {
            self.warnings.push(Warning::Total { name: pokemon.name().to_owned(), total, sum });
        }
        total != sum
    }

    pub(super) fn remove_exactly(&mut self, individual: Individual<'_>) -> Ran<Reply> {
        let wanted = reading::pokemon(individual, self.state.definitions())?;
        let removed = self.state.remove_equal(&wanted)?;
        Ok(self.record_or_none(removed, wanted.name, true))
    }

    pub(super) fn dex(&mut self, filter: &Filter) -> Ran<Reply> {
        let pokemon = self.select_entries(filter)?.into_iter().map(|entry| entry.pokemon).collect();
        Ok(Reply::Dex { pokemon, out_of: self.state.pokedex()?.len() })
    }

    pub(super) fn release(&mut self, filter: &Filter) -> Ran<Reply> {
        let entries = self.select_entries(filter)?;
        let released = entries.iter().map(|entry| entry.pokemon.clone()).collect();
        self.state.remove_entries(entries)?;
        Ok(Reply::Released(released))
    }

    pub(super) fn undo(&mut self) -> Ran<Reply> {
        let changes = self.state.undo()?;
        let count = |action| {
            changes
                .iter()
                .filter(|change| change.action == action && change.entry().is_some())
                .count()
        };
        Ok(Reply::Undone { restored: count(Action::Insert), removed: count(Action::Delete) })
    }

    /// The Pokémon to export: in the order of adding, which decides ties, unless the filter sorts.
    pub(crate) fn select_for_export(&mut self, filter: &Filter) -> Ran<Vec<Pokemon>> {
        let mut entries = self.select_entries(filter)?;
        if filter.sort.is_empty() {
            entries.sort_unstable_by_key(|entry| entry.id);
        }
        Ok(entries.into_iter().map(|entry| entry.pokemon).collect())
    }

    /// A dex number stands for its species, unless some Pokémon has that number as its name.
    #[inline]
    fn own_key(&mut self, key: NameKey, name: &Name) -> Stored<NameKey> {
        match Species::numbered(name.as_str()) {
            Some(species) if self.state.count(&key)? == 0 => Ok(NameKey::new(species.name())),
            _ => Ok(key),
        }
    }

    #[inline]
    fn record_or_none(&self, found: Option<Pokemon>, name: Name, exactly: bool) -> Reply {
        match found {
            Some(pokemon) => Reply::Pokemon(Record::under(self.state.definitions(), pokemon)),
            None => Reply::NoSuchPokemon { name, exactly },
        }
    }
}
