//! Writing changes, always in the newest format.

use rusqlite::{Connection, params_from_iter};
use serde_json::Value;

use super::cell::Cell;
use super::connection::execute;
use crate::catalog::Definition;
use crate::pokedex::Entry;
use crate::pokemon::Type;
use crate::rules::catch::Encounter;
use crate::state::{Action, Cause, Change, Item};

/// A table of items, and the statements that change it.
struct ItemTable {
    name: &'static str,
    insert: &'static str,
    /// Takes the row's first cell.
    delete: &'static str,
}

static POKEMON: ItemTable = ItemTable {
    name: "pokemon",
    insert: "INSERT INTO pokemon VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    delete: "DELETE FROM pokemon WHERE id = ?",
};
static DEFINITION: ItemTable = ItemTable {
    name: "definition",
    insert: "INSERT INTO definition VALUES (?, ?, ?, ?)",
    delete: "DELETE FROM definition WHERE id = ?",
};
static MEDAL: ItemTable = ItemTable {
    name: "medal",
    insert: "INSERT INTO medal VALUES (?, ?)",
    delete: "DELETE FROM medal WHERE type = ?",
};
static ENCOUNTER: ItemTable = ItemTable {
    name: "encounter",
    insert: "INSERT INTO encounter VALUES (?, ?, ?)",
    delete: "DELETE FROM encounter WHERE rules = ?",
};

/// No name holds a control character, so a tab can stand between types.
const TYPE_SEPARATOR: &str = "\t";

pub(super) fn change(connection: &Connection, change: &Change) -> Result<(), Cause> {
    let (table, cells) = row_of(&change.item);
    match change.action {
        Action::Insert => execute(connection, table.insert, params_from_iter(&cells)),
        Action::Delete => execute(connection, table.delete, [&cells[0]]),
    }
}

/// Replaces the changes that `undo` would take back.
pub(super) fn last_step(connection: &Connection, changes: &[Change]) -> Result<(), Cause> {
    execute(connection, "DELETE FROM undo", [])?;
    changes.iter().try_for_each(|change| {
        let action = match change.action {
            Action::Insert => "insert",
            Action::Delete => "delete",
        };
        let (table, cells) = row_of(&change.item);
        let row = Value::from_iter(cells.iter().map(Cell::to_json)).to_string();
        let insert = "INSERT INTO undo (action, table_name, row) VALUES (?, ?, ?)";
        execute(connection, insert, (action, table.name, row))
    })
}

fn row_of(item: &Item) -> (&'static ItemTable, Vec<Cell<'_>>) {
    match item {
        Item::Pokemon(Entry { id, pokemon }) => {
            let mut cells = Vec::with_capacity(13);
            cells.extend([
                Cell::from(*id),
                Cell::Text(pokemon.name.folded().as_str().to_owned().into()),
                pokemon.name().into(),
                pokemon.types.first().name().into(),
                pokemon.types.second().map_or(Cell::Null, |second| second.name().into()),
                pokemon.total.into(),
            ]);
            cells.extend(pokemon.stats.to_array().map(|stat| Cell::from(u32::from(stat))));
            cells.push(Cell::Text(pokemon.details.to_string().trim_start().to_owned().into()));
            (&POKEMON, cells)
        }
        Item::Definition(id, Definition { table, name, types }) => {
            let types = types.iter().map(Type::name).collect::<Vec<_>>().join(TYPE_SEPARATOR);
            (
                &DEFINITION,
                vec![
                    (*id).into(),
                    table.keyword().into(),
                    name.as_str().into(),
                    Cell::Text(types.into()),
                ],
            )
        }
        Item::Medal(element, tier) => (&MEDAL, vec![element.name().into(), tier.name().into()]),
        Item::Encounter(Encounter { species, level, rules }) => {
            (&ENCOUNTER, vec![rules.name().into(), species.name().into(), Cell::Real(level.get())])
        }
    }
}
