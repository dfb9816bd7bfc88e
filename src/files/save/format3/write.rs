//! Writing the collection, the definitions, the medals and the encounter.

use rusqlite::{Connection, params_from_iter};

use super::details;
use crate::collection::pokedex::Entry;
use crate::collection::{Action, Change, Counters, Item, SaveErrorKind};
use crate::files::save::cell::SavedCell;
use crate::files::save::connection::execute;
use crate::files::save::item_table::ItemTable;
use crate::game::catalog::{Definition, Numbers};
use crate::game::pokemon::{Details, Type};
use crate::game::rules::catch::Encounter;

/// No name holds a control character, so a tab can stand between types.
const TYPE_SEPARATOR: &str = "\t";

pub(in crate::files::save) fn change(
    connection: &Connection,
    change: &Change,
) -> Result<(), SaveErrorKind> {
    let (table, cells) = row_of(&change.item);
    match change.action {
        Action::Insert => execute(connection, insertion(table), params_from_iter(&cells)),
        Action::Delete => execute(connection, deletion(table), [&cells[0]]),
    }
}

fn insertion(table: ItemTable) -> &'static str {
    match table {
        ItemTable::Pokemon => "INSERT INTO pokemon VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        ItemTable::Definition => "INSERT INTO definition VALUES (?, ?, ?, ?, ?)",
        ItemTable::Medal => "INSERT INTO medal VALUES (?, ?)",
        ItemTable::Encounter => "INSERT INTO encounter VALUES (?, ?, ?, ?)",
    }
}

/// The statement that deletes a row. Its one parameter is the row's first cell.
fn deletion(table: ItemTable) -> &'static str {
    match table {
        ItemTable::Pokemon => "DELETE FROM pokemon WHERE id = ?",
        ItemTable::Definition => "DELETE FROM definition WHERE id = ?",
        ItemTable::Medal => "DELETE FROM medal WHERE type = ?",
        ItemTable::Encounter => "DELETE FROM encounter WHERE rules = ?",
    }
}

pub(in crate::files::save) fn counters(
    connection: &Connection,
    counters: Counters,
) -> Result<(), SaveErrorKind> {
    let Counters { pokemon, definition, step } = counters;
    let replace = "REPLACE INTO counter (rowid, pokemon, definition, step) VALUES (1, ?, ?, ?)";
    execute(connection, replace, (pokemon, definition, step))
}

pub(super) fn row_of(item: &Item) -> (ItemTable, Vec<SavedCell<'_>>) {
    match item {
        Item::Pokemon(Entry { id, pokemon }) => {
            let mut cells = Vec::with_capacity(13);
            cells.extend([
                SavedCell::from(*id),
                SavedCell::Text(pokemon.name.folded().as_str().to_owned().into()),
                pokemon.name().into(),
                pokemon.types.first().name().into(),
                pokemon.types.second().map_or(SavedCell::Null, |second| second.name().into()),
                pokemon.total.into(),
            ]);
            cells.extend(pokemon.stats.to_array().map(|stat| SavedCell::from(u32::from(stat))));
            cells.push(SavedCell::Text(details::write(&pokemon.details).into()));
            (ItemTable::Pokemon, cells)
        }
        Item::Definition(id, Definition { kind, name, types, numbers }) => {
            let types = types.iter().map(Type::name).collect::<Vec<_>>().join(TYPE_SEPARATOR);
            (
                ItemTable::Definition,
                vec![
                    (*id).into(),
                    kind.keyword().into(),
                    name.as_str().into(),
                    SavedCell::Text(types.into()),
                    SavedCell::Text(numbers_text(*numbers).into()),
                ],
            )
        }
        Item::Medal(element, tier) => {
            (ItemTable::Medal, vec![element.name().into(), tier.name().into()])
        }
        Item::Encounter(Encounter { species, level, rules, marks }) => {
            let marks = details::write(&Details { marks: *marks, ..Details::NONE });
            let (level, marks) = (SavedCell::Real(level.get()), SavedCell::Text(marks.into()));
            (ItemTable::Encounter, vec![rules.name().into(), species.name().into(), level, marks])
        }
    }
}

/// The column `numbers`: a total and six stats, or a catch rate and perhaps a flee rate.
fn numbers_text(numbers: Option<Numbers>) -> String {
    let numbers: Vec<f64> = match numbers {
        Some(Numbers::Stats(total, stats)) => {
            [total.into()].into_iter().chain(stats.to_array().map(f64::from)).collect()
        }
        Some(Numbers::Rates(rates)) => [rates.catch()].into_iter().chain(rates.flee()).collect(),
        None => Vec::new(),
    };
    numbers.iter().map(f64::to_string).collect::<Vec<_>>().join(" ")
}
