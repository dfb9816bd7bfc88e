//! The lines typed in earlier runs.
//!
//! rustyline reads the file, but would write a full one by cutting it to nothing first. So lines
//! are only ever appended here, and the oldest go when a prompt starts, by an atomic write.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::Editor;
use crate::cli::environment;
use crate::files::{self, FileError};
use crate::syntax::blocks::BlockReader;
use crate::syntax::lines::Line;
use crate::text::describe;

pub(super) const MAX_LINES: usize = 10_000;
/// The file may grow by this many more, so that it is seldom rewritten.
const SPARE_LINES: usize = 1_000;
/// The first line of rustyline's format, in which a backslash is doubled and `\n` is a line end.
const HEADER: &str = "#V2\n";

pub(super) struct PromptHistory {
    /// `None` where there is nowhere to write, or writing has failed.
    path: Option<PathBuf>,
    /// The lines of an entry that is not finished. A block is one entry.
    entry: Vec<String>,
    /// Tells which line ends a block, so that the block is written before it runs.
    blocks: BlockReader,
}

impl PromptHistory {
    pub(super) fn load(editor: &mut Editor<'_>) -> Self {
        let path = environment::history_file();
        // There is none on a first run; a file that cannot be used is reported at the first write.
        if let Some(path) = path.as_ref().filter(|path| path.is_file()) {
            let _ = drop_oldest(path);
            let _ = editor.load_history(path);
        }
        Self { path, entry: Vec::new(), blocks: BlockReader::default() }
    }

    /// Takes a line that is about to run.
    pub(super) fn add(&mut self, editor: &mut Editor<'_>, line: Line<'_>) -> Result<(), String> {
        self.entry.push(line.text.to_owned());
        // The evaluator reports what is wrong with the line.
        let _ = self.blocks.push(line);
        if self.blocks.is_open() { Ok(()) } else { self.end_entry(editor) }
    }

    /// Writes at once, so that a crash loses nothing and two prompts keep each other's lines.
    pub(super) fn end_entry(&mut self, editor: &mut Editor<'_>) -> Result<(), String> {
        self.blocks.abandon();
        let line = &std::mem::take(&mut self.entry).join("\n");
        let is_new = !line.trim().is_empty() && editor.add_history_entry(line).unwrap_or(false);
        let Some(path) = self.path.take_if(|_| is_new) else { return Ok(()) };
        append(&path, line).map_err(|error| {
            let (path, cause) = (path.display(), describe(&error));
            format!("history is not kept, since {path} cannot be written: {cause}")
        })?;
        self.path = Some(path);
        Ok(())
    }
}

fn append(path: &Path, line: &str) -> io::Result<()> {
    let _lock = lock(path)?;
    let mut file = open_privately(path)?;
    let header = if file.metadata()?.len() == 0 { HEADER } else { "" };
    let escaped = line.replace('\\', r"\\").replace('\n', r"\n");
    files::append_whole(&mut file, &format!("{header}{escaped}\n"))
}

fn drop_oldest(path: &Path) -> Result<(), FileError> {
    let _lock = lock(path)?;
    let bytes = fs::read(path)?;
    let lines: Vec<&[u8]> = bytes.split_inclusive(|&byte| byte == b'\n').collect();
    if lines.len() > MAX_LINES + SPARE_LINES {
        let newest = lines[lines.len() - MAX_LINES..].concat();
        files::write_atomically(path, true, |out| {
            out.write_all(HEADER.as_bytes()).and_then(|()| out.write_all(&newest))
        })?;
    }
    Ok(())
}

/// Keeps other prompts out until it is dropped. The lock is on a file of its own, since the history
/// itself may be replaced while another prompt waits.
fn lock(history: &Path) -> io::Result<File> {
    let file = open_privately(&history.with_extension("lock"))?;
    file.lock()?;
    Ok(file)
}

fn open_privately(path: &Path) -> io::Result<File> {
    files::create_private_folder_for(path)?;
    let mut file = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
    file.read(true).append(true).create(true).open(path)
}
