//! The versions of the file's format, and the migrations from each to the next.
//!
//! A file in an older format is read as it is, by that format's reader, so that looking at it never
//! changes it. It is migrated within the first transaction that may write. A new file starts in
//! format 1 and takes every migration too, so new and migrated files cannot differ.
//!
//! To change the format, give it a module with a reader and a writer, add a [`Migration`] to
//! [`FORMATS`], and make it the `newest_format` of `save`. The earlier modules stay as they are.

use rusqlite::Connection;

use super::format1::{self, Format1};
use super::format2::{self, Format2};
use super::reader::Reader;
use crate::files::COLLECTION_MARK;
use crate::state::{Cause, Item};

const APPLICATION_ID: i32 = i32::from_be_bytes(COLLECTION_MARK);

/// The formats that this release knows.
pub(super) static FORMATS: Formats =
    Formats { migrations: &[Migration { apply: to_format_2, reader: &Format2 }] };

/// The tables of items stay as they are, and the one step becomes the start of the history.
fn to_format_2(connection: &Connection) -> Result<(), Cause> {
    let step = match format1::last_step(connection) {
        // Damage here must not shut the user out. The copy beside the file still has the rows.
        Err(Cause::Damaged(_)) => None,
        step => step?,
    };
    let mut counters = Format1.counters(connection)?;
    // What the step took out keeps its id, for when it comes back.
    for change in step.iter().flat_map(|step| &step.changes) {
        match &change.item {
            Item::Pokemon(entry) => counters.pokemon = counters.pokemon.max(entry.id),
            &Item::Definition(id, _) => counters.definition = counters.definition.max(id),
            Item::Medal(..) | Item::Encounter(_) => {}
        }
    }
    connection.execute_batch(format2::TABLES)?;
    format2::write::steps(connection, step.as_ref().as_slice(), counters)
}

/// A format's number, from 1. The file keeps it as SQLite's `user_version`.
pub(super) type Version = i32;

/// Format 1, and one more format for each migration.
pub(super) struct Formats {
    /// The first leads from format 1 to 2, the next from 2 to 3, and so on.
    pub(super) migrations: &'static [Migration],
}

/// The step to a format from the one before it.
pub(super) struct Migration {
    /// Changes the tables and their rows, within a transaction that it must leave open.
    pub(super) apply: fn(&Connection) -> Result<(), Cause>,
    /// Reads the format that results.
    pub(super) reader: &'static dyn Reader,
}

impl Formats {
    pub(super) fn newest(&self) -> Version {
        1 + self.migrations.len() as Version
    }

    /// The file's format, or `None` for an empty database. Any other file is refused.
    pub(super) fn version_of(&self, connection: &Connection) -> Result<Option<Version>, Cause> {
        let number = |query| connection.query_row(query, [], |row| row.get::<_, i32>(0));
        match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
            (APPLICATION_ID, found) if found > self.newest() => {
                Err(Cause::Newer { found, known: self.newest() })
            }
            (APPLICATION_ID, found) if found < 1 => {
                Err(Cause::Damaged(format!("there is no format version {found}")))
            }
            (APPLICATION_ID, found) => Ok(Some(found)),
            (0, 0) if number("SELECT count(*) FROM sqlite_schema")? == 0 => Ok(None),
            _ => Err(Cause::Foreign),
        }
    }

    pub(super) fn reader(&self, version: Version) -> &'static dyn Reader {
        self.up_to(version).last().map_or(&Format1, |migration| migration.reader)
    }

    /// Brings a file from the format that [`version_of`](Self::version_of) found to the newest, or
    /// else leaves it as it was.
    pub(super) fn migrate(
        &self,
        connection: &mut Connection,
        from: Option<Version>,
    ) -> Result<(), Cause> {
        // A savepoint is a transaction that may be within another. Dropping it rolls it back.
        let savepoint = connection.savepoint()?;
        if from.is_none() {
            savepoint.execute_batch(format1::SCHEMA)?;
            savepoint.pragma_update(None, "application_id", APPLICATION_ID)?;
        }
        let applied = self.up_to(from.unwrap_or(1)).len();
        for migration in &self.migrations[applied..] {
            (migration.apply)(&savepoint)?;
        }
        savepoint.pragma_update(None, "user_version", self.newest())?;
        Ok(savepoint.commit()?)
    }

    /// The migrations that a file in this format has been through.
    fn up_to(&self, version: Version) -> &'static [Migration] {
        &self.migrations[..version as usize - 1]
    }
}
