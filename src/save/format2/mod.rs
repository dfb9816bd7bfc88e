//! Format 2: format 1 with a history of steps, more details, and numbers in definitions.

mod details;
pub(super) mod write;

use rusqlite::{Connection, OptionalExtension};

use super::cell::{Cell, each_row};
use super::format1::{self, Format1};
use super::item_table::ItemTable;
use super::reader::Reader;
use crate::catalog::{AnySpecies, Definition, DefinitionKind, Numbers, Rates, Species};
use crate::pokedex::Entry;
use crate::pokemon::{Level, MAX_TOTAL, Name};
use crate::rules::catch::{Encounter, Rules};
use crate::state::{Cause, Change, Counters, Effect, Item, StepKind, StepNumber, StepSummary};

pub(super) const TABLES: &str = include_str!("migration.sql");

pub(super) struct Format2;

impl Reader for Format2 {
    fn item(&self, table: ItemTable, cells: &[Cell<'_>]) -> Option<Item> {
        match (table, cells) {
            (ItemTable::Pokemon, [.., details]) => {
                let Entry { id, mut pokemon } = format1::entry_without_details(cells)?;
                pokemon.details = details::read(details.text()?)?;
                Some(Item::Pokemon(Entry { id, pokemon }))
            }
            (ItemTable::Definition, [earlier @ .., numbers]) => {
                read_definition(earlier, numbers.text()?)
            }
            (ItemTable::Encounter, [rules, name, Cell::Real(level)])
                if rules.text() == Some("go") =>
            {
                let name = Name::new(name.text()?).ok()?;
                let species =
                    Species::named(name.as_str()).map_or(AnySpecies::MadeUp(name), Into::into);
                Some(Item::Encounter(Encounter {
                    species,
                    level: Level::new(*level)?,
                    rules: Rules::Go,
                }))
            }
            _ => Format1.item(table, cells),
        }
    }

    fn counters(&self, connection: &Connection) -> Result<Counters, Cause> {
        let query = "SELECT max(pokemon, ifnull((SELECT max(id) FROM pokemon), 0)), \
                     definition, step FROM counter";
        let counters = connection.query_row(query, [], |row| {
            Ok(Counters { pokemon: row.get(0)?, definition: row.get(1)?, step: row.get(2)? })
        });
        counters.optional()?.ok_or_else(|| Cause::Damaged("the table `counter` is empty".into()))
    }

    fn steps(&self, connection: &Connection) -> Result<Vec<StepSummary>, Cause> {
        let mut steps = Vec::new();
        each_row(connection, "step", "SELECT * FROM step ORDER BY number", [], |cells| {
            read_step(cells).map(|step| steps.push(step))
        })?;
        Ok(steps)
    }

    fn changes(&self, connection: &Connection, step: StepNumber) -> Result<Vec<Change>, Cause> {
        let mut changes = Vec::new();
        let query = "SELECT step, action, table_name, row FROM step_change \
                     WHERE step = ? ORDER BY position";
        each_row(connection, "step_change", query, [step], |cells| {
            self.change(cells).map(|change| changes.push(change))
        })?;
        let effect = Effect::of(&changes);
        if self.steps(connection)?.iter().any(|held| held.number == step && held.effect != effect) {
            return Err(Cause::Damaged(format!("some changes of step {step} are missing")));
        }
        Ok(changes)
    }
}

fn read_step(cells: &[Cell<'_>]) -> Option<StepSummary> {
    let [number, kind, redoes, line, added, removed, defined, forgotten, medals] = cells else {
        return None;
    };
    let kind = match kind.text()? {
        "command" => StepKind::Command,
        "undo" => StepKind::Undo,
        "redo" => StepKind::Redo(redoes.whole()?),
        _ => return None,
    };
    let effect = Effect {
        added: added.whole()?,
        removed: removed.whole()?,
        defined: defined.whole()?,
        forgotten: forgotten.whole()?,
        medals: medals.whole()?,
    };
    Some(StepSummary { number: number.whole()?, kind, line: line.text()?.to_owned(), effect })
}

/// `cells` are the columns that format 1 has.
fn read_definition(cells: &[Cell<'_>], numbers: &str) -> Option<Item> {
    let numbers: Vec<&str> = numbers.split_whitespace().collect();
    if let [id, kind, name, _types] = cells
        && kind.text() == Some("rate")
    {
        let rates = match numbers[..] {
            [catch] => Rates::new(catch.parse().ok()?, None),
            [catch, flee] => Rates::new(catch.parse().ok()?, Some(flee.parse().ok()?)),
            _ => None,
        };
        let (kind, name, numbers) =
            (DefinitionKind::Rate, Name::new(name.text()?).ok()?, Some(Numbers::Rates(rates?)));
        return Some(Item::Definition(
            id.whole()?,
            Definition { kind, name, types: Vec::new(), numbers },
        ));
    }
    let Item::Definition(id, mut definition) = Format1.item(ItemTable::Definition, cells)? else {
        return None;
    };
    if let [total, stats @ ..] = &numbers[..] {
        let total = total.parse().ok().filter(|&total| total <= MAX_TOTAL)?;
        let stats =
            stats.iter().map(|stat| stat.parse::<u16>().ok()).collect::<Option<Vec<_>>>()?;
        definition.numbers = Some(Numbers::Stats(total, (*stats.as_array::<6>()?).into()));
    }
    Some(Item::Definition(id, definition))
}
