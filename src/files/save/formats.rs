//! The versions of the file's format, and the migration from any of them to the newest.
//!
//! A file in an older format is read as it is, by that format's reader, so that looking at it never
//! changes it. It is migrated within the first transaction that may write. A new file starts in
//! format 1 and takes every migration too, so new and migrated files cannot differ.
//!
//! To change the format, give it a module with a reader, a writer and the SQL that leads to it, add
//! it to [`FORMATS`], and write with it here and in `save`.

use rusqlite::Connection;

use super::format1::{self, Format1};
use super::format2::{self, Format2};
use super::format3::{self, Format3};
use super::reader::FormatReader;
use crate::collection::{Counters, Item, SaveErrorKind, Step};
use crate::files::COLLECTION_MARK;

const APPLICATION_ID: i32 = i32::from_be_bytes(COLLECTION_MARK);

/// A format's number, from 1. The file keeps it as SQLite's `user_version`.
pub(super) type Version = i32;

/// For each format in turn: the SQL that makes its tables from those before, and its reader.
static FORMATS: [(&str, &dyn FormatReader); 3] =
    [(format1::SCHEMA, &Format1), (format2::TABLES, &Format2), (format3::TABLES, &Format3)];

pub(super) const NEWEST: Version = FORMATS.len() as Version;

/// The file's format, or `None` for an empty database. Any other file is refused.
pub(super) fn version_of(connection: &Connection) -> Result<Option<Version>, SaveErrorKind> {
    let number = |query| connection.query_row(query, [], |row| row.get::<_, i32>(0));
    match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
        (APPLICATION_ID, found) if found > NEWEST => {
            Err(SaveErrorKind::Newer { found, known: NEWEST })
        }
        (APPLICATION_ID, found) if found < 1 => {
            Err(SaveErrorKind::Damaged(format!("there is no format version {found}")))
        }
        (APPLICATION_ID, found) => Ok(Some(found)),
        (0, 0) if number("SELECT count(*) FROM sqlite_schema")? == 0 => Ok(None),
        _ => Err(SaveErrorKind::Foreign),
    }
}

pub(super) fn reader(version: Version) -> &'static dyn FormatReader {
    FORMATS[version as usize - 1].1
}

/// Brings a file from the format that [`version_of`] found to the newest, or else leaves it as it
/// was. The rows of items stay where they are. The steps, which each format keeps in its own way,
/// are read first and written again last.
pub(super) fn migrate(
    connection: &mut Connection,
    from: Option<Version>,
) -> Result<(), SaveErrorKind> {
    // A savepoint is a transaction that may be within another. Dropping it rolls it back.
    let savepoint = connection.savepoint()?;
    let history = from.map(|version| history(&savepoint, reader(version))).transpose()?;
    for (sql, _) in &FORMATS[from.unwrap_or(0) as usize..] {
        savepoint.execute_batch(sql)?;
    }
    let (steps, counters) = history.unwrap_or_default();
    for Step { summary, changes } in &steps {
        format3::steps::push(&savepoint, summary.number, summary.stack, &summary.line, changes)?;
    }
    format3::write::counters(&savepoint, counters)?;
    savepoint.pragma_update(None, "application_id", APPLICATION_ID)?;
    savepoint.pragma_update(None, "user_version", NEWEST)?;
    Ok(savepoint.commit()?)
}

fn history(
    connection: &Connection,
    reader: &dyn FormatReader,
) -> Result<(Vec<Step>, Counters), SaveErrorKind> {
    let steps = match reader.steps(connection) {
        // A damaged history must not block the migration. The backup still has its rows.
        Err(SaveErrorKind::Damaged(_)) => Vec::new(),
        steps => steps?,
    };
    let mut counters = reader.counters(connection)?;
    // A deleted item keeps its id for `undo`, so the counters must be above such ids too. Format
    // 1's counters were not.
    for change in steps.iter().flat_map(|step| &step.changes) {
        match &change.item {
            Item::Pokemon(entry) => counters.pokemon = counters.pokemon.max(entry.id),
            &Item::Definition(id, _) => counters.definition = counters.definition.max(id),
            Item::Medal(..) | Item::Encounter(_) => {}
        }
    }
    Ok((steps, counters))
}
