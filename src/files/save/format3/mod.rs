//! Format 3, the one that is written. To format 2 it adds the two stacks of steps, the Dynamax
//! marks, and marks on the encounter. This file reads it; `write` and `steps` write it.

mod details;
mod runs;
pub(super) mod steps;
pub(super) mod write;

use rusqlite::{Connection, OptionalExtension};

use super::cell::SavedCell;
use super::format1::{self, Format1};
use super::item_table::ItemTable;
use super::reader::FormatReader;
use crate::collection::pokedex::Entry;
use crate::collection::{Counters, Item, SaveErrorKind, Step, StepSummary};
use crate::game::catalog::{AnySpecies, Definition, DefinitionKind, Numbers, Rates, Species};
use crate::game::pokemon::{Level, MAX_TOTAL, Name};
use crate::game::rules::catch::{Encounter, Rules};

/// Turns the tables of format 2 into those of format 3, without their steps.
pub(super) const TABLES: &str = include_str!("migration.sql");

pub(super) struct Format3;

impl FormatReader for Format3 {
    fn item(&self, table: ItemTable, cells: &[SavedCell<'_>]) -> Option<Item> {
        match (table, cells) {
            (ItemTable::Pokemon, [.., details]) => {
                let Entry { id, mut pokemon } = format1::entry_without_details(cells)?;
                pokemon.details = details::read(details.text()?)?;
                Some(Item::Pokemon(Entry { id, pokemon }))
            }
            (ItemTable::Definition, [earlier @ .., numbers]) => {
                read_definition(earlier, numbers.text()?)
            }
            (ItemTable::Encounter, [rules, name, SavedCell::Real(level), marks])
                if rules.text() == Some("go") =>
            {
                let name = Name::new(name.text()?).ok()?;
                let species =
                    Species::named(name.as_str()).map_or(AnySpecies::MadeUp(name), Into::into);
                let encounter = Encounter::new(species, Level::new(*level)?, Rules::Go);
                let marks = details::read(marks.text()?)?.marks;
                Some(Item::Encounter(Encounter { marks, ..encounter }))
            }
            (ItemTable::Encounter, [classic @ .., _marks]) => Format1.item(table, classic),
            _ => Format1.item(table, cells),
        }
    }

    fn counters(&self, connection: &Connection) -> Result<Counters, SaveErrorKind> {
        let query = "SELECT max(pokemon, ifnull((SELECT max(id) FROM pokemon), 0)), \
                     definition, step FROM counter";
        let counters = connection.query_row(query, [], |row| {
            Ok(Counters { pokemon: row.get(0)?, definition: row.get(1)?, step: row.get(2)? })
        });
        counters
            .optional()?
            .ok_or_else(|| SaveErrorKind::Damaged("the table `counter` is empty".into()))
    }

    fn steps(&self, connection: &Connection) -> Result<Vec<Step>, SaveErrorKind> {
        let with_changes = |summary: StepSummary| {
            Ok(Step { changes: steps::changes(connection, summary.number)?, summary })
        };
        self.summaries(connection)?.into_iter().map(with_changes).collect()
    }

    fn summaries(&self, connection: &Connection) -> Result<Vec<StepSummary>, SaveErrorKind> {
        steps::summaries(connection)
    }
}

/// `cells` are the columns that format 1 has.
fn read_definition(cells: &[SavedCell<'_>], numbers: &str) -> Option<Item> {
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
