//! Writing a file so that it is either whole or as it was.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::FileError;

/// Writes beside `path`, syncs, and then renames. An existing file is replaced only on `overwrite`.
pub(crate) fn write_atomically(
    path: &Path,
    overwrite: bool,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), FileError> {
    // Following a link first keeps the link, and replaces the file that it leads to.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let existing = fs::metadata(&path).ok();
    match &existing {
        Some(metadata) if metadata.is_dir() => {
            return Err(io::Error::from(io::ErrorKind::IsADirectory).into());
        }
        Some(_) if !overwrite => return Err(FileError::Exists),
        // A device or a pipe must be written to, not replaced.
        Some(metadata) if !metadata.is_file() => {
            return Ok(buffered(&File::create(&path)?, write)?);
        }
        _ => {}
    }
    let folder = path.parent().unwrap_or(&path);
    // The default would make the file private; this leaves that to the user's umask.
    let draft =
        tempfile::Builder::new().prefix(".pdx-").make_in(folder, |path| File::create_new(path))?;
    if let Some(metadata) = existing {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    buffered(draft.as_file(), write)?;
    draft.as_file().sync_all()?;
    match if overwrite { draft.persist(&path) } else { draft.persist_noclobber(&path) } {
        Ok(_) => Ok(()),
        Err(failed) if failed.error.kind() == io::ErrorKind::AlreadyExists => {
            Err(FileError::Exists)
        }
        Err(failed) => Err(failed.error.into()),
    }
}

fn buffered(file: &File, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut writer = BufWriter::new(file);
    write(&mut writer)?;
    writer.flush()
}
