//! The reader of format 1.
//!
//! Files in this format exist, so what it accepts is frozen. That is why it spells out the format's
//! words itself, instead of asking the language for words that may change.

mod details;

use rusqlite::Connection;
use serde_json::Value;

use super::cell::{Cell, each_row};
use super::reader::Reader;
use crate::catalog::{Definition, DefinitionKind, NameKey, Species};
use crate::pokedex::{Entry, EntryId};
use crate::pokemon::{Element, Level, Name, Pokemon, Types};
use crate::rules::catch::{Encounter, Rules, Tier};
use crate::state::{Action, Cause, Change, Item};

/// Creates the tables.
pub(super) const SCHEMA: &str = include_str!("schema.sql");

pub(super) struct Format1;

impl Reader for Format1 {
    fn settings(&self, connection: &Connection) -> Result<Vec<Item>, Cause> {
        let mut items = Vec::new();
        for (table, query) in [
            ("definition", "SELECT * FROM definition ORDER BY id"),
            ("medal", "SELECT * FROM medal"),
            ("encounter", "SELECT * FROM encounter"),
        ] {
            each_row(connection, table, query, [], |cells| {
                read_item(table, cells).map(|item| items.push(item))
            })?;
        }
        Ok(items)
    }

    fn last_id(&self, connection: &Connection) -> Result<EntryId, Cause> {
        Ok(connection.query_row("SELECT ifnull(max(id), 0) FROM pokemon", [], |row| row.get(0))?)
    }

    fn pokemon(
        &self,
        connection: &Connection,
        name: Option<&NameKey>,
        visit: &mut dyn FnMut(Entry),
    ) -> Result<(), Cause> {
        let mut read = |cells: &[Cell<'_>]| read_pokemon(cells).map(&mut *visit);
        let Some(key) = name else {
            return each_row(connection, "pokemon", "SELECT * FROM pokemon", [], read);
        };
        // Rows hold their own spelling, folded, so the file does not depend on which spellings a
        // release's catalog treats as one name.
        key.spellings().into_iter().try_for_each(|spelling| {
            let query = "SELECT * FROM pokemon WHERE folded_name = ?";
            each_row(connection, "pokemon", query, [spelling], &mut read)
        })
    }

    fn last_step(&self, connection: &Connection) -> Result<Vec<Change>, Cause> {
        let mut changes = Vec::new();
        let query = "SELECT step, action, table_name, row FROM undo ORDER BY step";
        each_row(connection, "undo", query, [], |cells| {
            read_change(cells).map(|change| changes.push(change))
        })?;
        Ok(changes)
    }
}

fn read_change(cells: &[Cell<'_>]) -> Option<Change> {
    let [_step, action, table, row] = cells else { return None };
    let action = match action.text()? {
        "insert" => Action::Insert,
        "delete" => Action::Delete,
        _ => return None,
    };
    let row: Vec<Value> = serde_json::from_str(row.text()?).ok()?;
    let cells: Vec<Cell> = row.iter().map(Cell::from).collect();
    Some(Change { action, item: read_item(table.text()?, &cells)? })
}

/// `None` for a row that is not valid in this format.
fn read_item(table: &str, cells: &[Cell<'_>]) -> Option<Item> {
    match table {
        "pokemon" => read_pokemon(cells).map(Item::Pokemon),
        "definition" => read_definition(cells),
        "medal" => read_medal(cells),
        "encounter" => read_encounter(cells),
        _ => None,
    }
}

fn read_pokemon(cells: &[Cell<'_>]) -> Option<Entry> {
    let [id, _folded_name, name, first, second, total, stat_cells @ .., details] = cells else {
        return None;
    };
    let second = if *second == Cell::Null { None } else { Some(second.text()?.parse().ok()?) };
    let types = Types::new(first.text()?.parse().ok()?, second);
    let mut stats = [0; 6];
    for (stat, cell) in stats.iter_mut().zip(stat_cells.as_array::<6>()?) {
        *stat = cell.whole()?;
    }
    let mut pokemon =
        Pokemon::new(name.text()?, types, stats.into()).ok()?.with_total(total.whole()?).ok()?;
    pokemon.details = details::read(details.text()?)?;
    Some(Entry { id: id.whole()?, pokemon })
}

fn read_definition(cells: &[Cell<'_>]) -> Option<Item> {
    let [id, kind, name, types] = cells else { return None };
    let table = match kind.text()? {
        "species" => DefinitionKind::Species,
        "move" => DefinitionKind::Moves,
        "effective" => DefinitionKind::Effective,
        "ineffective" => DefinitionKind::Ineffective,
        _ => return None,
    };
    let name = Name::new(name.text()?).ok()?;
    let types = types.text()?.split('\t').map(|name| name.parse().ok()).collect::<Option<_>>()?;
    Some(Item::Definition(id.whole()?, Definition { table, name, types }))
}

fn read_medal(cells: &[Cell<'_>]) -> Option<Item> {
    let [element, tier] = cells else { return None };
    let tier = match tier.text()? {
        "none" => Tier::None,
        "bronze" => Tier::Bronze,
        "silver" => Tier::Silver,
        "gold" => Tier::Gold,
        "platinum" => Tier::Platinum,
        _ => return None,
    };
    Some(Item::Medal(Element::named(element.text()?)?, tier))
}

fn read_encounter(cells: &[Cell<'_>]) -> Option<Item> {
    let [rules, species, Cell::Real(level)] = cells else { return None };
    let rules = match rules.text()? {
        "classic" => Rules::Classic,
        "go" => Rules::Go,
        _ => return None,
    };
    let (species, level) = (Species::named(species.text()?)?, Level::new(*level)?);
    Some(Item::Encounter(Encounter { species, level, rules }))
}
