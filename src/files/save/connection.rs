//! Opening the SQLite file, and turning SQLite's errors into causes that a user can act on.

use std::fs::{self, Metadata};
use std::io;
use std::path::Path;
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, ErrorCode, OpenFlags, Params};

use crate::collection::SaveErrorKind;
use crate::{files, text};

const LOCK_TIMEOUT_SECONDS: u16 = 10;

/// Detects that the file has been replaced, as by `mv` or `cp`. SQLite notices only the changes
/// that are made through SQLite.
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

    /// `None` where there is no file.
    pub(super) fn at(path: &Path) -> Result<Option<Self>, SaveErrorKind> {
        match fs::metadata(path) {
            Ok(metadata) if metadata.is_dir() => Err(SaveErrorKind::Folder),
            // SQLite would take a file of one byte for an empty database, and write over it.
            Ok(metadata) if !metadata.is_file() || metadata.len() == 1 => {
                Err(SaveErrorKind::Foreign)
            }
            Ok(metadata) => Ok(Some(Self::of(&metadata))),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error.into()),
        }
    }
}

/// Opens the file, creating it and a private folder for it if need be.
pub(super) fn open(path: &Path) -> Result<Connection, SaveErrorKind> {
    if FileId::at(path)?.is_none() {
        files::create_private_folder_for(path)?;
        // Create the file here, since the system's error names a cause and SQLite's does not.
        fs::File::options().append(true).create(true).open(path)?;
    }
    let mut connection = open_existing(path)?;
    connection.busy_handler(Some(wait_for_lock))?;
    // EXTRA also syncs the folder once the journal is gone, which is the moment of commit. Without
    // spilling, readers are shut out only while a commit is being written. On macOS a sync stops
    // at the drive's cache unless it is a full one; other systems ignore that setting.
    let settings = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA cache_spill = OFF";
    connection.execute_batch(settings)?;
    // The cache may grow to 32 MiB. Changed pages cannot leave it before their commit, so in the
    // default 2 MiB a long script would crowd out all others, and read them again for each line.
    connection.execute_batch("PRAGMA cache_size = -32768")?;
    Ok(connection)
}

/// Ends a commit that failed for `cause`, and returns what to report.
///
/// A failed commit may leave the file half written until the next reader plays its journal back, so
/// this reads it at once. If another process has the lock, that one has already repaired it.
pub(super) fn recover(failed: Connection, path: &Path, cause: SaveErrorKind) -> SaveErrorKind {
    drop(failed);
    let Ok(reader) = open_existing(path) else { return cause };
    let read = reader
        .busy_timeout(Duration::ZERO)
        .and_then(|()| reader.query_row("PRAGMA schema_version", [], |_| Ok(())));
    match read.err().and_then(|error| error.sqlite_error_code()) {
        Some(ErrorCode::SystemIoFailure | ErrorCode::DiskFull) => {
            SaveErrorKind::Torn(Box::new(cause))
        }
        _ => cause,
    }
}

fn open_existing(path: &Path) -> Result<Connection, SaveErrorKind> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    // An absolute path is never taken for `:memory:` or a `file:` URI.
    Ok(Connection::open_with_flags(std::path::absolute(path)?, flags)?)
}

/// Opens the file only to read, even if it is shorter than its header says.
pub(super) fn open_damaged(path: &Path) -> Result<Connection, SaveErrorKind> {
    let mut connection = open_existing(path)?;
    connection.busy_handler(Some(wait_for_lock))?;
    connection.execute_batch("PRAGMA writable_schema = ON; PRAGMA query_only = ON")?;
    Ok(connection)
}

/// Polls every millisecond: SQLite's own back-off would miss the gaps that a busy writer leaves.
fn wait_for_lock(attempts: i32) -> bool {
    std::thread::sleep(Duration::from_millis(1));
    attempts < i32::from(LOCK_TIMEOUT_SECONDS) * 1000
}

/// Runs one statement, which stays prepared for the next time.
pub(super) fn execute(
    connection: &Connection,
    sql: &str,
    params: impl Params,
) -> Result<(), SaveErrorKind> {
    connection.prepare_cached(sql)?.execute(params)?;
    Ok(())
}

impl From<io::Error> for SaveErrorKind {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::Other(text::describe(&error)),
        }
    }
}

impl From<rusqlite::Error> for SaveErrorKind {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::Foreign,
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => Self::ReadOnly,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
                Self::Locked(LOCK_TIMEOUT_SECONDS.into())
            }
            Some(ErrorCode::CannotOpen) => {
                Self::Other("it cannot be opened; it or its folder may be read-only".into())
            }
            Some(ErrorCode::SystemIoFailure) => {
                Self::Other("the disk refused to read or write it; it may be full".into())
            }
            Some(ErrorCode::OutOfMemory) => Self::Other(error.to_string()),
            // Any other error means a corrupt page, or a table that does not match the format.
            _ => Self::Damaged(error.to_string()),
        }
    }
}
