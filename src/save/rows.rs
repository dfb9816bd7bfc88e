//! Each kind of item as a row of its table, and as the JSON array that the `undo` table holds.

use std::borrow::Cow;

use rusqlite::ToSql;
use rusqlite::types::{Assign, ValueRef};
use serde_json::Value;

use crate::catalog::{Definition, Species, Table};
use crate::pokedex::Entry;
use crate::pokemon::{Element, Level, Name, Pokemon, Type, Types};
use crate::rules::catch::{Encounter, Rules, Tier};
use crate::state::Item;
use crate::syntax;

/// A table of items, and the statements on it.
pub(super) struct ItemTable {
    pub(super) name: &'static str,
    pub(super) select: &'static str,
    pub(super) insert: &'static str,
    /// Takes the row's first cell.
    pub(super) delete: &'static str,
    /// `None` for a row that no release of this format could have written.
    pub(super) read: fn(&[Cell<'_>]) -> Option<Item>,
}

pub(super) static POKEMON: ItemTable = ItemTable {
    name: "pokemon",
    select: "SELECT * FROM pokemon",
    insert: "INSERT INTO pokemon VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    delete: "DELETE FROM pokemon WHERE id = ?",
    read: read_pokemon,
};
pub(super) static DEFINITION: ItemTable = ItemTable {
    name: "definition",
    select: "SELECT * FROM definition ORDER BY id",
    insert: "INSERT INTO definition VALUES (?, ?, ?, ?)",
    delete: "DELETE FROM definition WHERE id = ?",
    read: read_definition,
};
pub(super) static MEDAL: ItemTable = ItemTable {
    name: "medal",
    select: "SELECT * FROM medal",
    insert: "INSERT INTO medal VALUES (?, ?)",
    delete: "DELETE FROM medal WHERE type = ?",
    read: read_medal,
};
pub(super) static ENCOUNTER: ItemTable = ItemTable {
    name: "encounter",
    select: "SELECT * FROM encounter",
    insert: "INSERT INTO encounter VALUES (?, ?, ?)",
    delete: "DELETE FROM encounter WHERE rules = ?",
    read: read_encounter,
};

/// No name holds a control character, so a tab can stand between types.
const TYPE_SEPARATOR: &str = "\t";

pub(super) fn table_named(name: &str) -> Option<&'static ItemTable> {
    [&POKEMON, &DEFINITION, &MEDAL, &ENCOUNTER].into_iter().find(|table| table.name == name)
}

pub(super) fn row_of(item: &Item) -> (&'static ItemTable, Vec<Cell<'_>>) {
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

fn read_pokemon(cells: &[Cell<'_>]) -> Option<Item> {
    let [
        id,
        _,
        name,
        first,
        second,
        total,
        hp,
        attack,
        defense,
        sp_attack,
        sp_defense,
        speed,
        details,
    ] = cells
    else {
        return None;
    };
    let second = if *second == Cell::Null { None } else { Some(second.text()?.parse().ok()?) };
    let types = Types::new(first.text()?.parse().ok()?, second);
    let stats = [
        hp.whole()?,
        attack.whole()?,
        defense.whole()?,
        sp_attack.whole()?,
        sp_defense.whole()?,
        speed.whole()?,
    ];
    let mut pokemon =
        Pokemon::new(name.text()?, types, stats.into()).ok()?.with_total(total.whole()?).ok()?;
    pokemon.details = syntax::details_in(details.text()?).ok()?;
    Some(Item::Pokemon(Entry { id: id.whole()?, pokemon }))
}

fn read_definition(cells: &[Cell<'_>]) -> Option<Item> {
    let [id, kind, name, types] = cells else { return None };
    let table = Table::ALL.into_iter().find(|table| Some(table.keyword()) == kind.text())?;
    let types =
        types.text()?.split(TYPE_SEPARATOR).map(|name| name.parse().ok()).collect::<Option<_>>()?;
    Some(Item::Definition(
        id.whole()?,
        Definition { table, name: Name::new(name.text()?).ok()?, types },
    ))
}

fn read_medal(cells: &[Cell<'_>]) -> Option<Item> {
    let [element, tier] = cells else { return None };
    Some(Item::Medal(
        Element::named(element.text()?)?,
        Tier::ALL.into_iter().find(|known| Some(known.name()) == tier.text())?,
    ))
}

fn read_encounter(cells: &[Cell<'_>]) -> Option<Item> {
    let [rules, species, Cell::Real(level)] = cells else { return None };
    let rules =
        [Rules::Classic, Rules::Go].into_iter().find(|known| Some(known.name()) == rules.text())?;
    Some(Item::Encounter(Encounter {
        species: Species::named(species.text()?)?,
        level: Level::new(*level)?,
        rules,
    }))
}

/// One value of a row.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Cell<'a> {
    Null,
    Integer(i64),
    Real(f64),
    Text(Cow<'a, str>),
    /// Something that the format never holds.
    Unreadable,
}

impl Cell<'_> {
    pub(super) fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    fn whole<T: TryFrom<i64>>(&self) -> Option<T> {
        if let Self::Integer(number) = *self { number.try_into().ok() } else { None }
    }

    pub(super) fn to_json(&self) -> Value {
        match self {
            Self::Null | Self::Unreadable => Value::Null,
            Self::Integer(number) => (*number).into(),
            Self::Real(number) => (*number).into(),
            Self::Text(text) => (**text).into(),
        }
    }
}

impl From<u32> for Cell<'_> {
    fn from(number: u32) -> Self {
        Self::Integer(number.into())
    }
}

impl<'a> From<&'a str> for Cell<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl<'a> From<ValueRef<'a>> for Cell<'a> {
    fn from(value: ValueRef<'a>) -> Self {
        match value {
            ValueRef::Null => Self::Null,
            ValueRef::Integer(number) => Self::Integer(number),
            ValueRef::Real(number) => Self::Real(number),
            ValueRef::Text(bytes) => str::from_utf8(bytes).map_or(Self::Unreadable, Self::from),
            ValueRef::Blob(_) => Self::Unreadable,
        }
    }
}

impl<'a> From<&'a Value> for Cell<'a> {
    fn from(value: &'a Value) -> Self {
        match value {
            Value::Null => Self::Null,
            Value::Number(number) => number
                .as_i64()
                .map(Self::Integer)
                .or(number.as_f64().map(Self::Real))
                .unwrap_or(Self::Unreadable),
            Value::String(text) => text.as_str().into(),
            _ => Self::Unreadable,
        }
    }
}

impl ToSql for Cell<'_> {
    fn to_sql(&self, parameter: Assign<'_>) -> rusqlite::Result<()> {
        match self {
            Self::Null | Self::Unreadable => parameter.assign_null(),
            Self::Integer(number) => parameter.assign_int(*number),
            Self::Real(number) => parameter.assign_real(*number),
            Self::Text(text) => parameter.assign_transient_text(text),
        }
    }
}
