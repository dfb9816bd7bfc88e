//! The wording of an error from the system.

use std::io;

/// The cause of a failed read or write, in words that are the same on every system.
pub(crate) fn describe(error: &io::Error) -> String {
    let words = match error.kind() {
        io::ErrorKind::NotFound => "there is no such file or folder",
        io::ErrorKind::PermissionDenied => "permission is denied",
        io::ErrorKind::IsADirectory => "it is a folder",
        io::ErrorKind::NotADirectory => "part of its path is not a folder",
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "the disk is full",
        io::ErrorKind::ReadOnlyFilesystem => "the disk is read-only",
        kind if error.get_ref().is_some() && kind != io::ErrorKind::Other => {
            return kind.to_string();
        }
        _ => return error.to_string(),
    };
    words.to_owned()
}
