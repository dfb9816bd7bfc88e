//! The lines typed in earlier runs.

use std::fs::{DirBuilder, File};
use std::io;
use std::path::{Path, PathBuf};

use rustyline::error::ReadlineError;

use super::Editor;
use crate::frontend::environment;

pub(super) const MAX_LINES: usize = 10_000;

pub(super) struct History {
    /// `None` where there is nowhere to write, or writing has failed.
    path: Option<PathBuf>,
}

impl History {
    pub(super) fn load(editor: &mut Editor<'_>) -> Self {
        let path = environment::history_file();
        // There is none on a first run; a file that cannot be used is reported at the first write.
        let _ = path.as_ref().map(|path| editor.load_history(path));
        Self { path }
    }

    /// Appends under a file lock, so that a crash loses nothing and two prompts keep each other's
    /// lines.
    pub(super) fn add(&mut self, editor: &mut Editor<'_>, line: &str) -> Result<(), String> {
        let is_new = !line.trim().is_empty() && editor.add_history_entry(line).unwrap_or(false);
        let Some(path) = self.path.take_if(|_| is_new) else { return Ok(()) };
        match create_privately(&path)
            .map_err(ReadlineError::Io)
            .and_then(|()| editor.append_history(&path))
        {
            Ok(()) => {
                self.path = Some(path);
                Ok(())
            }
            Err(error) => Err(format!(
                "history is not kept, since {} cannot be written: {error}",
                path.display()
            )),
        }
    }
}

/// rustyline would create the file by truncating, which races with another prompt's first line.
fn create_privately(path: &Path) -> io::Result<()> {
    let (mut folder, mut file) = (DirBuilder::new(), File::options());
    #[cfg(unix)]
    {
        use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
        folder.mode(0o700);
        file.mode(0o600);
    }
    path.parent().map_or(Ok(()), |parent| folder.recursive(true).create(parent))?;
    file.append(true).create(true).open(path).map(drop)
}
