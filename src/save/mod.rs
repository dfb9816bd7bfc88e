//! The saved collection: one SQLite file. `docs/files.md` describes its format.
//!
//! SQLite only keeps the rows. Every query is answered by the stores, which load from here.

mod connection;
mod rows;

use std::path::PathBuf;

use rusqlite::{Connection, Params, params_from_iter};
use serde_json::Value;

use connection::FileId;
use rows::{Cell, ItemTable};

use crate::catalog::NameKey;
use crate::pokedex::{Entry, EntryId};
use crate::state::Access;
use crate::state::{Action, Backing, Cause, Change, Item, StorageError, Stored};

pub(crate) struct SaveFile {
    path: PathBuf,
    /// `None` until there is a file. Reading never creates one.
    open: Option<Open>,
}

struct Open {
    connection: Connection,
    file: Option<FileId>,
    has_tables: bool,
    /// SQLite changes it whenever another connection commits.
    data_version: Option<i64>,
}

impl SaveFile {
    pub(crate) fn at(path: PathBuf) -> Self {
        Self { path, open: None }
    }

    fn fail(&self, cause: Cause) -> StorageError {
        StorageError { path: self.path.clone(), cause }
    }

    /// Runs `work` on the tables. Where there are none yet, there is nothing to read.
    fn with_tables<T: Default>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Cause>,
    ) -> Stored<T> {
        let open = self.open.as_ref().filter(|open| open.has_tables);
        open.map_or_else(|| Ok(T::default()), |open| work(&open.connection))
            .map_err(|cause| self.fail(cause))
    }

    fn try_begin(&mut self, access: Access) -> Result<bool, Cause> {
        let file = FileId::at(&self.path)?;
        let was_replaced = self.open.take_if(|open| open.file != file).is_some();
        let open = match &mut self.open {
            Some(open) => open,
            None if file.is_none() && access < Access::Write => return Ok(was_replaced),
            None => {
                let connection = connection::open(&self.path)?;
                self.open.insert(Open {
                    connection,
                    file: FileId::at(&self.path)?,
                    has_tables: false,
                    data_version: None,
                })
            }
        };
        run(
            &open.connection,
            if access == Access::Write { "BEGIN IMMEDIATE" } else { "BEGIN" },
            [],
        )?;
        open.has_tables = connection::has_tables(&open.connection)?;
        if !open.has_tables && access == Access::Write {
            connection::create_tables(&open.connection)?;
            open.has_tables = true;
        }
        let version = open.connection.query_row("PRAGMA data_version", [], |row| row.get(0))?;
        Ok(open.data_version.replace(version) != Some(version))
    }
}

impl Backing for SaveFile {
    fn begin(&mut self, access: Access) -> Stored<bool> {
        self.try_begin(access).map_err(|cause| self.fail(cause))
    }

    fn settings(&mut self) -> Stored<Vec<Item>> {
        self.with_tables(|connection| {
            let mut items = Vec::new();
            for table in [&rows::DEFINITION, &rows::MEDAL, &rows::ENCOUNTER] {
                each_item(connection, table, table.select, [], |item| items.push(item))?;
            }
            Ok(items)
        })
    }

    fn last_id(&mut self) -> Stored<EntryId> {
        self.with_tables(|connection| {
            Ok(connection
                .query_row("SELECT ifnull(max(id), 0) FROM pokemon", [], |row| row.get(0))?)
        })
    }

    fn pokemon(&mut self, name: Option<&NameKey>, visit: &mut dyn FnMut(Entry)) -> Stored {
        let table = &rows::POKEMON;
        let mut visit = |item| {
            if let Item::Pokemon(entry) = item {
                visit(entry);
            }
        };
        self.with_tables(|connection| match name {
            None => each_item(connection, table, table.select, [], visit),
            // Rows hold their own spelling, folded, so the file does not depend on which spellings
            // a release's catalog treats as one name.
            Some(key) => key.spellings().into_iter().try_for_each(|spelling| {
                each_item(
                    connection,
                    table,
                    "SELECT * FROM pokemon WHERE folded_name = ?",
                    [spelling],
                    &mut visit,
                )
            }),
        })
    }

    fn last_step(&mut self) -> Stored<Vec<Change>> {
        self.with_tables(|connection| {
            let mut changes = Vec::new();
            let query = "SELECT step, action, table_name, row FROM undo ORDER BY step";
            each_row(connection, "undo", query, [], |cells| {
                read_change(cells).map(|change| changes.push(change))
            })?;
            Ok(changes)
        })
    }

    fn write(&mut self, change: &Change) -> Stored {
        let (table, cells) = rows::row_of(&change.item);
        self.with_tables(|connection| match change.action {
            Action::Insert => run(connection, table.insert, params_from_iter(&cells)),
            Action::Delete => run(connection, table.delete, [&cells[0]]),
        })
    }

    fn write_last_step(&mut self, changes: &[Change]) -> Stored {
        self.with_tables(|connection| {
            run(connection, "DELETE FROM undo", [])?;
            changes.iter().try_for_each(|change| {
                let (table, cells) = rows::row_of(&change.item);
                let row = Value::from_iter(cells.iter().map(Cell::to_json)).to_string();
                let insert = "INSERT INTO undo (action, table_name, row) VALUES (?, ?, ?)";
                run(connection, insert, (action_name(change.action), table.name, row))
            })
        })
    }

    fn commit(&mut self) -> Stored {
        let Some(open) = &mut self.open else { return Ok(()) };
        let result = run(&open.connection, "COMMIT", []);
        // The file's time has just changed, and that change is our own.
        open.file = FileId::at(&self.path).ok().flatten();
        result.map_err(|cause| self.fail(cause))
    }

    /// Closing the connection rolls back, whatever state an error has left it in.
    fn roll_back(&mut self) {
        self.open = None;
    }
}

fn run(connection: &Connection, sql: &str, params: impl Params) -> Result<(), Cause> {
    connection.prepare_cached(sql)?.execute(params)?;
    Ok(())
}

fn each_item(
    connection: &Connection,
    table: &ItemTable,
    sql: &str,
    params: impl Params,
    mut visit: impl FnMut(Item),
) -> Result<(), Cause> {
    each_row(connection, table.name, sql, params, |cells| (table.read)(cells).map(&mut visit))
}

/// `read` returns `None` for a row that makes no sense.
fn each_row(
    connection: &Connection,
    table: &str,
    sql: &str,
    params: impl Params,
    mut read: impl FnMut(&[Cell<'_>]) -> Option<()>,
) -> Result<(), Cause> {
    let mut statement = connection.prepare_cached(sql)?;
    let columns = statement.column_count();
    let mut rows = statement.query(params)?;
    while let Some(row) = rows.next()? {
        let cells: Vec<Cell> = (0..columns)
            .map(|column| row.get_ref(column).map_or(Cell::Unreadable, Cell::from))
            .collect();
        let first = || cells.first().map_or(Value::Null, Cell::to_json);
        read(&cells).ok_or_else(|| {
            Cause::Damaged(format!("row {} of the table `{table}` is not valid", first()))
        })?;
    }
    Ok(())
}

fn action_name(action: Action) -> &'static str {
    match action {
        Action::Insert => "insert",
        Action::Delete => "delete",
    }
}

fn read_change(cells: &[Cell<'_>]) -> Option<Change> {
    let [_, action, table, row] = cells else { return None };
    let action = [Action::Insert, Action::Delete]
        .into_iter()
        .find(|&known| Some(action_name(known)) == action.text())?;
    let row: Vec<Value> = serde_json::from_str(row.text()?).ok()?;
    let item =
        (rows::table_named(table.text()?)?.read)(&row.iter().map(Cell::from).collect::<Vec<_>>())?;
    Some(Change { action, item })
}
