//! The backup that is made beside a saved file before it is migrated to a newer format.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, MAIN_DB};

use super::formats::Version;
use crate::collection::SaveErrorKind;
use crate::interrupt::Hold;

/// Copies the file at `path`, whose write lock `connection` holds, to `PATH.format-VERSION`.
pub(super) fn keep_copy(
    connection: &mut Connection,
    path: &Path,
    version: Version,
) -> Result<(), SaveErrorKind> {
    // Read through SQLite: closing a second descriptor of the file would drop this process's lock.
    let bytes = connection.serialize(MAIN_DB)?;
    let beside = |suffix: String| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".format-{version}{suffix}"));
        PathBuf::from(name)
    };
    // An earlier copy may be all that is left of another collection, so none is replaced.
    let mut names =
        (1..).map(|number| beside(if number == 1 { String::new() } else { format!(".{number}") }));
    let is_free_or_same =
        |name: &PathBuf| !name.exists() || fs::read(name).is_ok_and(|held| held == *bytes);
    let Some(copy) = names.find(is_free_or_same).filter(|name| !name.exists()) else {
        return Ok(());
    };

    // The write lock keeps other processes off this name. If a crash leaves the draft behind, the
    // next attempt overwrites it.
    let draft = beside(".partial".to_owned());
    let _hold = Hold::start();
    let write = || {
        let mut file = File::create(&draft)?;
        file.set_permissions(fs::metadata(path)?.permissions())?;
        file.write_all(&bytes)?;
        file.sync_all()?;
        // SQLite syncs the folder when it creates the migration's journal.
        fs::rename(&draft, copy)
    };
    Ok(write().inspect_err(|_| drop(fs::remove_file(&draft)))?)
}
