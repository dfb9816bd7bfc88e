//! Files of records, one a line, and the state-building lines of a `.pdx` export.

use super::{Contents, FileError, LineReader, OnProgress, RowPlace, SizeLimits};
use crate::syntax::lines::{Chunk, Chunks};

/// Whether the first line that says anything is one that such a file holds.
pub(super) fn begins(text: &str, piece_in: LineReader<'_>) -> bool {
    let mut lines = text.lines().map(|line| Chunk::single(line.as_bytes(), 1));
    lines
        .find(|chunk| !chunk.line(0).is_idle())
        .is_some_and(|chunk| piece_in(chunk.line(0)).is_ok())
}

pub(super) fn read(
    text: &str,
    limits: SizeLimits,
    piece_in: LineReader<'_>,
    on_progress: OnProgress<'_>,
) -> Result<Contents, FileError> {
    let mut contents = Contents { limits, ..Contents::default() };

    let mut done = 0;
    for chunk in Chunks::new(text.as_bytes()) {
        for line in chunk?.lines() {
            done += line.text.len() + 1;
            if !on_progress(done as f64 / text.len() as f64) {
                return Err(FileError::Cancelled);
            }
            match (!line.is_idle()).then(|| piece_in(line)) {
                Some(Ok(piece)) => contents.push(piece)?,
                Some(Err(cause)) => contents.bad_rows.push(RowPlace::Line(line.number), cause),
                None => {}
            }
        }
    }
    Ok(contents)
}
