//! The saved collection: one SQLite file. `docs/files.md` describes its format.
//!
//! [`SaveFile`] is the [`Backing`] of a saved state. SQLite only stores rows: they are loaded into
//! memory to answer a query. Each version of the format has a reader, listed in `formats`, and only
//! the newest is written.

mod cell;
mod connection;
mod format1;
mod format2;
mod format3;
mod formats;
mod item_table;
mod old_copy;
mod reader;
mod rescue;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use connection::{FileId, execute};
use format3::steps::Unwritten;
use formats::{NEWEST, Version};
use reader::FormatReader;
use rusqlite::Connection;

use crate::collection::pokedex::Entry;
use crate::collection::{
    Access, Backing, Change, Counters, Item, Rescued, SaveError, SaveErrorKind, SaveResult, Stack,
    StepLog, StepNumber, StepSummary,
};
use crate::game::catalog::NameKey;
use crate::interrupt::Hold;

pub(crate) struct SaveFile {
    path: PathBuf,
    /// `None` until there is a file. Reading never creates one.
    open: Option<OpenFile>,
}

struct OpenFile {
    connection: Connection,
    id: Option<FileId>,
    /// `None` while the file has no tables.
    format: Option<Version>,
    /// SQLite changes it whenever another connection commits.
    data_version: Option<i64>,
    /// Changes to a step that wait to be written. A rollback drops them with the connection.
    unwritten: Unwritten,
}

impl SaveFile {
    pub(crate) fn at(path: PathBuf) -> Self {
        Self { path, open: None }
    }

    fn error(&self, cause: SaveErrorKind) -> SaveError {
        SaveError { path: self.path.clone(), cause }
    }

    /// Runs `work` with the reader of the file's format. A file with no tables has nothing to read,
    /// and is never written to, since a transaction that may write creates them first.
    fn with_tables<T: Default>(
        &self,
        work: impl FnOnce(&Connection, &dyn FormatReader) -> Result<T, SaveErrorKind>,
    ) -> SaveResult<T> {
        let Some(OpenFile { connection, format: Some(version), .. }) = &self.open else {
            return Ok(T::default());
        };
        work(connection, formats::reader(*version)).map_err(|cause| self.error(cause))
    }

    /// Writes the changes that wait in [`Unwritten`].
    fn write_unwritten(&mut self) -> SaveResult {
        let Some(OpenFile { connection, unwritten, .. }) = &mut self.open else { return Ok(()) };
        unwritten.write(connection).map_err(|cause| self.error(cause))
    }

    fn try_rescue(&self) -> Result<Rescued, SaveErrorKind> {
        if FileId::at(&self.path)?.is_none() {
            return Ok(Rescued::default());
        }
        let connection = connection::open_damaged(&self.path)?;
        execute(&connection, "BEGIN", [])?;
        let reader = formats::version_of(&connection)?.map(formats::reader);
        Ok(reader.map(|reader| rescue::rescue(&connection, reader)).unwrap_or_default())
    }

    fn try_begin(&mut self, access: Access) -> Result<bool, SaveErrorKind> {
        let may_write = access == Access::Write;
        let id = FileId::at(&self.path)?;
        let was_replaced = self.open.take_if(|open| open.id != id).is_some();
        let open = match &mut self.open {
            Some(open) => open,
            None if id.is_none() && !may_write => return Ok(was_replaced),
            None => {
                let connection = connection::open(&self.path)?;
                let id = FileId::at(&self.path)?;
                self.open.insert(OpenFile {
                    connection,
                    id,
                    format: None,
                    data_version: None,
                    unwritten: Unwritten::default(),
                })
            }
        };
        execute(&open.connection, if may_write { "BEGIN IMMEDIATE" } else { "BEGIN" }, [])?;
        // Asked within the transaction, since another process may have migrated the file.
        open.format = formats::version_of(&open.connection)?;
        if may_write && open.format != Some(NEWEST) {
            if let Some(version) = open.format {
                old_copy::keep_copy(&mut open.connection, &self.path, version)?;
            }
            formats::migrate(&mut open.connection, open.format)?;
            if open.format.is_some() {
                // What was read in the older format is out of date.
                open.data_version = None;
            }
            open.format = Some(NEWEST);
        }
        let version = open.connection.query_row("PRAGMA data_version", [], |row| row.get(0))?;
        Ok(open.data_version.replace(version) != Some(version))
    }
}

impl StepLog for SaveFile {
    fn steps(&mut self) -> SaveResult<Vec<StepSummary>> {
        self.write_unwritten()?;
        self.with_tables(|connection, reader| reader.summaries(connection))
    }

    fn push(
        &mut self,
        number: StepNumber,
        stack: Stack,
        line: &str,
        changes: &mut Vec<Change>,
    ) -> SaveResult {
        let changes = std::mem::take(changes);
        self.write_unwritten()?;
        self.with_tables(|connection, _| {
            format3::steps::push(connection, number, stack, line, &changes)
        })
    }

    fn extend(&mut self, step: StepNumber, changes: &mut Vec<Change>) -> SaveResult {
        let Some(OpenFile { connection, unwritten, .. }) = &mut self.open else { return Ok(()) };
        unwritten.extend(connection, step, changes).map_err(|cause| self.error(cause))
    }

    fn split_off(&mut self, step: StepNumber, kept: usize) -> SaveResult<Vec<Change>> {
        self.write_unwritten()?;
        self.with_tables(|connection, _| format3::steps::split_off(connection, step, kept))
    }
}

impl Backing for SaveFile {
    fn begin(&mut self, access: Access) -> SaveResult<bool> {
        self.try_begin(access).map_err(|cause| self.error(cause))
    }

    fn settings(&mut self) -> SaveResult<Vec<Item>> {
        self.with_tables(|connection, reader| reader.settings(connection))
    }

    fn counters(&mut self) -> SaveResult<Counters> {
        self.with_tables(|connection, reader| reader.counters(connection))
    }

    fn pokemon(&mut self, name: Option<&NameKey>, visit: &mut dyn FnMut(Entry)) -> SaveResult {
        self.with_tables(|connection, reader| reader.pokemon(connection, name, visit))
    }

    fn rescue(&mut self) -> SaveResult<Rescued> {
        self.try_rescue().map_err(|cause| self.error(cause))
    }

    fn write(&mut self, change: &Change) -> SaveResult {
        self.with_tables(|connection, _| format3::write::change(connection, change))
    }

    fn write_counters(&mut self, counters: Counters) -> SaveResult {
        self.with_tables(|connection, _| format3::write::counters(connection, counters))
    }

    fn commit(&mut self) -> SaveResult {
        self.write_unwritten()?;
        let Some(mut open) = self.open.take() else { return Ok(()) };
        let _hold = Hold::start();
        if let Err(cause) = execute(&open.connection, "COMMIT", []) {
            return Err(self.error(connection::recover(open.connection, &self.path, cause)));
        }
        // The commit changed the file's time, which must not look as if the file was replaced.
        open.id = FileId::at(&self.path).ok().flatten();
        self.open = Some(open);
        Ok(())
    }

    /// Closing the connection rolls back, whatever state an error has left it in.
    fn roll_back(&mut self) {
        self.open = None;
    }
}
