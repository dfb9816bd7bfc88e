//! Keeping a recording whose file another program has replaced or deleted.
//!
//! The open file still holds all that was recorded, but no name leads to it, so it would be gone as
//! soon as it was closed.

use std::fs::{File, Metadata};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

/// If `path` no longer leads to `file`, copies the file to a new name beside it, and returns that.
pub(super) fn rescue_if_displaced(mut file: &File, path: &Path) -> io::Result<Option<PathBuf>> {
    let open = file.metadata()?;
    if !open.is_file() || path.metadata().is_ok_and(|named| is_same_file(&named, &open)) {
        return Ok(None);
    }
    let [stem, ending] =
        [path.file_stem(), path.extension()].map(|part| part.unwrap_or_default().display());
    let mut copy = tempfile::Builder::new()
        .prefix(&format!("{stem}-"))
        .suffix(&format!(".{ending}"))
        .tempfile_in(path.parent().unwrap_or(path))?;
    file.rewind()?;
    io::copy(&mut file, &mut copy)?;
    copy.as_file().sync_all()?;
    let (_, kept) = copy.keep()?;
    Ok(kept.file_name().map(|name| path.with_file_name(name)))
}

#[cfg(unix)]
fn is_same_file(one: &Metadata, other: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    (one.dev(), one.ino()) == (other.dev(), other.ino())
}

/// The standard library gives a file's identity only on Unix.
#[cfg(not(unix))]
fn is_same_file(one: &Metadata, other: &Metadata) -> bool {
    (one.len(), one.modified().ok()) == (other.len(), other.modified().ok())
}
