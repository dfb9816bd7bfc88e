//! Where the files that commands name are.

use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf, is_separator};

use tempfile::TempDir;

use super::error::FileError;
use crate::interrupt::Watch;

#[derive(Debug, Default)]
pub(crate) struct Paths {
    /// Where relative paths start outside any script; empty for the working folder.
    base: PathBuf,
    /// The running scripts, outermost first.
    scripts: Vec<RunningScript>,
    /// The saved collection, which no command may write over.
    saved: Option<PathBuf>,
    /// The file being recorded to, which no other command may write or run.
    pub(crate) recording: Option<PathBuf>,
    /// How many of the running scripts were started by another line.
    pub(crate) sourced: usize,
    writes_to_scratch: bool,
    /// Made at the first write. Ctrl-C is watched for until it is gone again.
    scratch: Option<(TempDir, Watch)>,
}

#[derive(Debug)]
struct RunningScript {
    /// Where its relative paths start.
    folder: PathBuf,
    /// `None` for a pipe.
    real_path: Option<PathBuf>,
}

impl Paths {
    pub(crate) fn protecting(saved: Option<PathBuf>) -> Self {
        Self { saved, ..Self::default() }
    }

    /// For a transcript in `folder`: it writes only to a scratch folder, where reads look first.
    pub(crate) fn sandboxed(folder: &Path) -> Self {
        Self { base: folder.to_owned(), writes_to_scratch: true, ..Self::default() }
    }

    pub(crate) fn enter(&mut self, script: &Path) {
        // A pipe, as from `<(...)`, has no folder of its own.
        let folder =
            if script.is_file() && !script.starts_with("/dev") { script.parent() } else { None };
        let folder = folder.unwrap_or(self.folder()).to_owned();
        self.scripts.push(RunningScript { folder, real_path: fs::canonicalize(script).ok() });
    }

    pub(crate) fn leave(&mut self) {
        self.scripts.pop();
    }

    pub(crate) fn is_running(&self, script: &Path) -> bool {
        fs::canonicalize(script).is_ok_and(|real| {
            self.scripts.iter().any(|running| running.real_path.as_ref() == Some(&real))
        })
    }

    /// A relative `name` starts in `folder`, or else in that of the running script.
    pub(crate) fn for_reading(&self, name: &str, folder: Option<&Path>) -> PathBuf {
        let written = self.scratch.as_ref().map(|(scratch, _)| within(scratch.path(), name));
        written.filter(|path| path.exists()).unwrap_or_else(|| self.real(name, folder))
    }

    /// As [`for_reading`](Self::for_reading), but it refuses a file that this run is using.
    pub(crate) fn for_writing(
        &mut self,
        name: &str,
        folder: Option<&Path>,
    ) -> Result<PathBuf, FileError> {
        let path =
            if self.writes_to_scratch { self.in_scratch(name)? } else { self.real(name, folder) };
        if self.is_running(&path) {
            Err(FileError::InUse("a script that is running"))
        } else {
            self.unless_in_use(path)
        }
    }

    /// Refuses the files that this run keeps open for writing.
    pub(crate) fn unless_in_use(&self, path: PathBuf) -> Result<PathBuf, FileError> {
        let is = |own: &Option<PathBuf>| own.as_ref().is_some_and(|own| is_same_file(own, &path));
        if is(&self.saved) {
            Err(FileError::InUse("the saved collection"))
        } else if is(&self.recording) {
            Err(FileError::InUse("being recorded to"))
        } else {
            Ok(path)
        }
    }

    fn in_scratch(&mut self, name: &str) -> io::Result<PathBuf> {
        let (scratch, _) = match &self.scratch {
            Some(scratch) => scratch,
            None => {
                let watch = Watch::start();
                self.scratch.insert((TempDir::with_prefix("pdx-")?, watch))
            }
        };
        let path = within(scratch.path(), name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(path)
    }

    /// Where the relative paths that are written in the running script start.
    pub(crate) fn folder(&self) -> &Path {
        self.scripts.last().map_or(&self.base, |script| &script.folder)
    }

    /// No system shell has seen the line, so `~/` is expanded here, and on Windows `~\` too.
    fn real(&self, name: &str, folder: Option<&Path>) -> PathBuf {
        let rest = name.strip_prefix('~').and_then(|rest| rest.strip_prefix(is_separator));
        let in_home = rest.and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        in_home.unwrap_or_else(|| folder.unwrap_or(self.folder()).join(name))
    }
}

/// A place under `root` for any path, even an absolute one or one that climbs.
fn within(root: &Path, name: &str) -> PathBuf {
    let part = |component| match component {
        Component::Normal(name) => Some(name),
        Component::ParentDir => Some("(up)".as_ref()),
        Component::RootDir | Component::Prefix(_) => Some("(root)".as_ref()),
        Component::CurDir => None,
    };
    root.join(Path::new(name).components().filter_map(part).collect::<PathBuf>())
}

pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    let real = |path| fs::canonicalize(path).or_else(|_| std::path::absolute(path)).ok();
    real(one) == real(other)
}

/// In either case, and with `ending` given without its dot.
pub(crate) fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

/// Opens a file to read. A folder would open too, and fail only at the first read.
pub(crate) fn open(path: &Path) -> Result<File, FileError> {
    if path.is_dir() {
        Err(io::Error::from(io::ErrorKind::IsADirectory).into())
    } else {
        Ok(File::open(path)?)
    }
}

/// Creates the missing folders above `file`, on Unix for the user alone.
pub(crate) fn create_private_folder_for(file: &Path) -> io::Result<()> {
    let mut folder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
    file.parent().map_or(Ok(()), |parent| folder.recursive(true).create(parent))
}
