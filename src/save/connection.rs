//! Opening the SQLite file, making sure that it is ours, and naming what goes wrong.

use std::fs::{self, Metadata};
use std::io;
use std::path::Path;
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::state::Cause;

/// `pdx1` in ASCII.
const APPLICATION_ID: i32 = 0x7064_7831;
const FORMAT_VERSION: i32 = 1;
const LOCK_PATIENCE_SECONDS: u16 = 10;

/// Tells a file from one that has since been moved or copied over it. SQLite notices only the
/// changes that are made through SQLite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FileId {
    /// The device and inode. Outside Unix an open file cannot be replaced.
    #[cfg(unix)]
    node: (u64, u64),
    modified: Option<SystemTime>,
}

impl FileId {
    fn of(metadata: &Metadata) -> Self {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        Self {
            #[cfg(unix)]
            node: (metadata.dev(), metadata.ino()),
            modified: metadata.modified().ok(),
        }
    }

    pub(super) fn at(path: &Path) -> Result<Option<Self>, Cause> {
        match fs::metadata(path) {
            Ok(metadata) if metadata.is_dir() => Err(Cause::Folder),
            // SQLite would take a file of one byte for an empty database, and write over it.
            Ok(metadata) if !metadata.is_file() || metadata.len() == 1 => Err(Cause::Foreign),
            Ok(metadata) => Ok(Some(Self::of(&metadata))),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error.into()),
        }
    }
}

/// Opens the file, creating it and its folder if need be.
pub(super) fn open(path: &Path) -> Result<Connection, Cause> {
    // An absolute path is never taken for `:memory:` or a `file:` URI.
    let path = std::path::absolute(path)?;
    if FileId::at(&path)?.is_none() {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        // SQLite would only say "unable to open"; the system says why.
        fs::File::options().append(true).create(true).open(&path)?;
    }
    let mut connection = Connection::open_with_flags(
        path,
        OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    connection.busy_handler(Some(wait_for_lock))?;
    // EXTRA also syncs the folder once the journal is gone, which is the moment of commit. Without
    // spilling, readers are shut out only while a commit is being written.
    connection.execute_batch("PRAGMA synchronous = EXTRA; PRAGMA cache_spill = OFF")?;
    Ok(connection)
}

/// Polls every millisecond: SQLite's own back-off would miss the gaps that a busy writer leaves.
fn wait_for_lock(attempts: i32) -> bool {
    std::thread::sleep(Duration::from_millis(1));
    attempts < i32::from(LOCK_PATIENCE_SECONDS) * 1000
}

/// Whether the file has our tables. The only other kind that is accepted is an empty one.
pub(super) fn has_tables(connection: &Connection) -> Result<bool, Cause> {
    let number = |query| connection.query_row(query, [], |row| row.get::<_, i32>(0));
    match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
        (APPLICATION_ID, FORMAT_VERSION) => Ok(true),
        (APPLICATION_ID, found) if found > FORMAT_VERSION => {
            Err(Cause::Newer { found, known: FORMAT_VERSION })
        }
        (APPLICATION_ID, found) => {
            Err(Cause::Damaged(format!("there is no format version {found}")))
        }
        (0, 0) if number("SELECT count(*) FROM sqlite_schema")? == 0 => Ok(false),
        _ => Err(Cause::Foreign),
    }
}

pub(super) fn create_tables(connection: &Connection) -> Result<(), Cause> {
    connection.execute_batch(include_str!("schema.sql"))?;
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    Ok(connection.pragma_update(None, "user_version", FORMAT_VERSION)?)
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::Other(crate::files::describe(&error)),
        }
    }
}

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::Foreign,
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => Self::ReadOnly,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
                Self::Locked(LOCK_PATIENCE_SECONDS.into())
            }
            Some(ErrorCode::CannotOpen) => {
                Self::Other("it cannot be opened; it or its folder may be read-only".into())
            }
            Some(ErrorCode::SystemIoFailure) => {
                Self::Other("the disk refused to read or write it; it may be full".into())
            }
            Some(ErrorCode::OutOfMemory) => Self::Other(error.to_string()),
            // What is left is a bad page, or a table that is not as the format has it.
            _ => Self::Damaged(error.to_string()),
        }
    }
}
