//! Replacing a file atomically, and refusing to replace one that is read-only or a collection.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use super::FileError;
use crate::interrupt::{self, Hold};

/// SQLite's `application_id` in a saved collection.
pub(crate) const COLLECTION_MARK: [u8; 4] = *b"pdx1";

/// Writes beside `path`, syncs, and then renames. An existing file is replaced only on `overwrite`,
/// and never if it is read-only or a collection. Returns the new file, open at its end.
///
/// No transaction may be open: this looks into the old file, and closing any descriptor of the
/// saved collection would drop the process's locks on it.
pub(crate) fn write_atomically(
    path: &Path,
    overwrite: bool,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<File, FileError> {
    // Following a link first keeps the link, and replaces the file that it leads to.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    refuse_collection(&path)?;
    let existing = fs::metadata(&path).ok();
    match &existing {
        Some(metadata) if metadata.is_dir() => {
            return Err(io::Error::from(io::ErrorKind::IsADirectory).into());
        }
        Some(_) if !overwrite => return Err(FileError::Exists),
        // A device or a pipe must be written to, not replaced.
        Some(metadata) if !metadata.is_file() => {
            let device = File::create(&path)?;
            buffered(&device, write)?;
            return Ok(device);
        }
        Some(metadata) if metadata.permissions().readonly() => return Err(FileError::ReadOnly),
        // A rename needs only the folder's permission, so check the file's own. It must be readable
        // too, or `refuse_collection` could not have recognized it.
        Some(_) => drop(File::options().read(true).write(true).open(&path)?),
        None => {}
    }
    let folder = path.parent().unwrap_or(&path);
    // Declared before the draft and so dropped after it: a signal to stop waits until the draft
    // is renamed or deleted.
    let _hold = Hold::start();
    // The default would make the file private; this leaves that to the user's umask.
    let draft =
        tempfile::Builder::new().prefix(".pdx-").make_in(folder, |path| File::create_new(path))?;
    if let Some(metadata) = existing {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    buffered(draft.as_file(), write)?;
    draft.as_file().sync_all()?;
    if interrupt::is_pending() {
        return Err(FileError::Cancelled);
    }
    let renamed = if overwrite { draft.persist(&path) } else { draft.persist_noclobber(&path) };
    let file = renamed.map_err(|failed| match failed.error.kind() {
        io::ErrorKind::AlreadyExists => FileError::Exists,
        _ => failed.error.into(),
    })?;
    // This makes the rename outlast a power cut. Not every system can sync a folder, and the file
    // is in place either way.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(file)
}

/// Adds all of `text` to the end of `file`, or none of it: half a line may read as another line.
pub(crate) fn append_whole(file: &mut File, text: &str) -> io::Result<()> {
    let length = file.metadata()?.len();
    file.write_all(text.as_bytes()).inspect_err(|_| _ = file.set_len(length))
}

fn buffered(file: &File, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut writer = BufWriter::new(file);
    write(&mut writer)?;
    writer.flush()
}

/// Whether the file at `path` holds something, and not just `contents`.
pub(super) fn holds_other_than(path: &Path, contents: &[u8]) -> bool {
    start_of(path, contents.len() + 1).is_some_and(|held| !held.is_empty() && held != contents)
}

fn refuse_collection(path: &Path) -> Result<(), FileError> {
    // SQLite takes a file of such a name for its own, whatever is in it.
    let owner = |ending| path.to_str()?.strip_suffix(ending).map(Path::new);
    if is_collection(path) {
        Err(FileError::InUse("a pdx collection"))
    } else if ["-journal", "-wal"].into_iter().filter_map(owner).any(is_collection) {
        Err(FileError::InUse("the journal of a pdx collection"))
    } else {
        Ok(())
    }
}

/// Whether the file has SQLite's header, with our `application_id` in it.
fn is_collection(path: &Path) -> bool {
    const ID_END: usize = 72;
    start_of(path, ID_END).is_some_and(|header| {
        header.starts_with(b"SQLite format 3\0")
            && header.len() == ID_END
            && header.ends_with(&COLLECTION_MARK)
    })
}

/// Up to `length` bytes of an ordinary file. Opening a pipe would wait for its writer.
fn start_of(path: &Path, length: usize) -> Option<Vec<u8>> {
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    let mut start = Vec::new();
    file.take(length as u64).read_to_end(&mut start).ok()?;
    Some(start)
}
