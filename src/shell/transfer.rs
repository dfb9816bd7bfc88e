//! `import` and `export`.

use std::path::Path;

use super::interrupt::Watch;
use super::progress::Progress;
use super::{Halt, Shell, ShellError, paths};
use crate::command::{Filter, Word};
use crate::files::export::Format;
use crate::files::{self, BadRow, FileError};
use crate::interpreter::Reply;
use crate::render::Severity;
use crate::state::Access;
use crate::syntax::Shown;

/// Turns a file's error into one that points at its name.
pub(super) fn blaming<E: Into<FileError>>(
    verb: &'static str,
    file: Word<'_>,
) -> impl Fn(E) -> Halt {
    move |cause| {
        Halt::Error(file.span().blame(ShellError::File {
            verb,
            file: Shown::path(&file.text()),
            cause: cause.into(),
        }))
    }
}

impl Shell {
    pub(super) fn import(
        &mut self,
        file: Word<'_>,
        skip: bool,
        replace: bool,
        line: usize,
    ) -> Result<Reply, Halt> {
        // Reading may wait, and the import is a batch of its own, so that it can be dropped alone.
        self.release()?;
        let bytes = self.read_to_import(file)?;
        let blame = blaming("import", file);
        let _watch = Watch::start();
        let mut progress = Progress::new(self.options.shows_progress);
        self.begin(Access::Read, line)?;
        self.release()?;
        let contents = files::parse(&bytes, self.interpreter.state.definitions(), &mut |share| {
            progress.go_on(share / 2.0)
        })
        .map_err(&blame)?;
        if !skip && !contents.bad_rows.is_empty() {
            return Err(blame(FileError::BadRows(contents.bad_rows)));
        }
        if replace && (!contents.is_go_export || contents.pieces.is_empty()) {
            return Err(blame(FileError::NothingToReplaceWith));
        }
        let skipped =
            (!contents.bad_rows.is_empty()).then(|| BadRow::list_skipped(&contents.bad_rows));

        self.begin(Access::Write, line)?;
        let reply = self
            .interpreter
            .import(contents, replace, &mut |share| progress.go_on(0.5 + share / 2.0))?;
        // While the bar still shows, since a large commit takes a moment.
        self.interpreter.state.commit()?;
        if let Some(skipped) = skipped {
            self.tell(Severity::Warning, skipped);
        }
        Ok(reply)
    }

    fn read_to_import(&self, file: Word<'_>) -> Result<Vec<u8>, Halt> {
        let blame = blaming("import", file);
        if file.is("-") {
            if !self.options.stdin_is_free {
                return Err(Halt::Error(file.span().blame(ShellError::StdinIsTaken)));
            }
            return files::read_all(std::io::stdin().lock()).map_err(blame);
        }
        let opened = paths::open(&self.paths.for_reading(&file.text())).map_err(&blame)?;
        if opened.metadata().is_ok_and(|metadata| metadata.len() > files::MAX_IMPORT_BYTES) {
            return Err(blame(FileError::TooLarge));
        }
        files::read_all(opened).map_err(blame)
    }

    pub(super) fn export(
        &mut self,
        file: Word<'_>,
        overwrite: bool,
        filter: &Filter,
    ) -> Result<Reply, Halt> {
        let (name, blame) = (file.text(), blaming("export to", file));
        let format = Format::of(Path::new(&*name)).map_err(&blame)?;
        // A file must never hold what the collection may yet lose.
        self.release()?;
        self.begin(Access::Read, 0)?;
        let pokemon = self.interpreter.select_for_export(filter)?;
        self.release()?;

        let count = pokemon.len();
        let path = self.paths.for_writing(&name).map_err(&blame)?;
        files::write_atomically(&path, overwrite, |out| {
            format.write(out, pokemon, &self.interpreter.state)
        })
        .map_err(blame)?;
        Ok(Reply::Exported { count, file: name.into_owned() })
    }
}
