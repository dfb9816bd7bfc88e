//! The reader of format 1.
//!
//! Users have files in this format, so what it accepts must never change. That is why it has its
//! own copy of the format's words, instead of using those of the command language.

mod details;

use rusqlite::Connection;

use super::cell::{SavedCell, each_row};
use super::item_table::ItemTable;
use super::reader::FormatReader;
use crate::collection::pokedex::Entry;
use crate::collection::{Counters, Item, SaveErrorKind, Stack, Step, StepNumber};
use crate::game::catalog::{Definition, DefinitionKind, Species};
use crate::game::pokemon::{Element, Level, Name, Pokemon, Types};
use crate::game::rules::catch::{Encounter, Rules, Tier};

/// Creates the tables.
pub(super) const SCHEMA: &str = include_str!("schema.sql");

pub(super) struct Format1;

/// The format keeps one step, without its line.
const ONLY_STEP: StepNumber = 1;
const UNKNOWN_LINE: &str = "# a command of an earlier version";

impl FormatReader for Format1 {
    fn item(&self, table: ItemTable, cells: &[SavedCell<'_>]) -> Option<Item> {
        match table {
            ItemTable::Pokemon => {
                let mut entry = entry_without_details(cells)?;
                entry.pokemon.details = details::read(cells.last()?.text()?)?;
                Some(Item::Pokemon(entry))
            }
            ItemTable::Definition => read_definition(cells),
            ItemTable::Medal => read_medal(cells),
            ItemTable::Encounter => read_encounter(cells),
        }
    }

    fn counters(&self, connection: &Connection) -> Result<Counters, SaveErrorKind> {
        let query = "SELECT (SELECT ifnull(max(id), 0) FROM pokemon), \
                     (SELECT ifnull(max(id), 0) FROM definition)";
        Ok(connection.query_row(query, [], |row| {
            Ok(Counters { pokemon: row.get(0)?, definition: row.get(1)?, step: ONLY_STEP })
        })?)
    }

    fn steps(&self, connection: &Connection) -> Result<Vec<Step>, SaveErrorKind> {
        let mut changes = Vec::new();
        let query = "SELECT step, action, table_name, row FROM undo ORDER BY step";
        each_row(connection, "undo", query, [], |cells| {
            self.change(cells).map(|change| changes.push(change))
        })?;
        let step = Step::new(ONLY_STEP, Stack::Done, UNKNOWN_LINE, changes);
        Ok(if step.changes.is_empty() { Vec::new() } else { vec![step] })
    }
}

pub(super) fn entry_without_details(cells: &[SavedCell<'_>]) -> Option<Entry> {
    let [id, _folded_name, name, first, second, total, stat_cells @ .., _details] = cells else {
        return None;
    };
    let second = if *second == SavedCell::Null { None } else { Some(second.text()?.parse().ok()?) };
    let types = Types::new(first.text()?.parse().ok()?, second);
    let mut stats = [0; 6];
    for (stat, cell) in stats.iter_mut().zip(stat_cells.as_array::<6>()?) {
        *stat = cell.whole()?;
    }
    let pokemon =
        Pokemon::new(name.text()?, types, stats.into()).ok()?.with_total(total.whole()?).ok()?;

    Some(Entry { id: id.whole()?, pokemon })
}

fn read_definition(cells: &[SavedCell<'_>]) -> Option<Item> {
    let [id, kind, name, types] = cells else { return None };
    let kind = match kind.text()? {
        "species" => DefinitionKind::Species,
        "move" => DefinitionKind::Moves,
        "effective" => DefinitionKind::Effective,
        "ineffective" => DefinitionKind::Ineffective,
        _ => return None,
    };
    let name = Name::new(name.text()?).ok()?;
    let types = types.text()?.split('\t').map(|name| name.parse().ok()).collect::<Option<_>>()?;
    Some(Item::Definition(id.whole()?, Definition { kind, name, types, numbers: None }))
}

fn read_medal(cells: &[SavedCell<'_>]) -> Option<Item> {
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

fn read_encounter(cells: &[SavedCell<'_>]) -> Option<Item> {
    let [rules, species, SavedCell::Real(level)] = cells else { return None };
    let rules = match rules.text()? {
        "classic" => Rules::Classic,
        "go" => Rules::Go,
        _ => return None,
    };
    let (species, level) = (Species::named(species.text()?)?, Level::new(*level)?);
    Some(Item::Encounter(Encounter::new(species.into(), level, rules)))
}
