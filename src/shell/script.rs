//! Running many lines: a script, piped input, and `source`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use super::error::MAX_SOURCE_DEPTH;
use super::feed::{Arrival, Feed, Parsed, parse_ahead};
use super::transfer::blaming;
use super::{Halt, Shell, ShellError, Stop, interrupt};

use crate::command::{Located, Word};
use crate::files::FileError;
use crate::input::lines::Chunk;
use crate::syntax::Shown;

/// How many lines ahead the collection's rows are fetched. Their slots are fetched twice as far ahead.
const LOOKAHEAD: usize = 8;
/// Below this many Pokémon the collection stays in the cache anyway.
const WORTH_PREFETCHING: usize = 10_000;
/// More lines than this at once come from a program or a file.
const MANY_LINES: usize = 32;
/// A source that has just sent many lines is about to send more, and a commit costs more than this.
const GRACE: Duration = Duration::from_millis(2);
/// How often a wait for input looks for Ctrl-C.
const POLL: Duration = Duration::from_millis(100);

impl Shell {
    /// Runs the script in `file`, which is at `path`. Relative paths within it are from its folder.
    pub(crate) fn run_file(&mut self, file: File, path: &Path, name: &str) -> Result<(), Stop> {
        self.paths.enter(path);
        let result = self.run_stream(file, name);
        self.paths.leave();
        result
    }

    /// Runs lines until they end or one fails. A hunt ends with them.
    pub(crate) fn run_stream(
        &mut self,
        stream: impl Read + Send + 'static,
        name: &str,
    ) -> Result<(), Stop> {
        self.run_feed(Feed::new(stream), name, |_| true)
    }

    /// As [`run_stream`](Self::run_stream), but only for as long as a question is open.
    pub(crate) fn run_answers(
        &mut self,
        stream: impl Read + Send + 'static,
        name: &str,
    ) -> Result<(), Stop> {
        self.run_feed(Feed::new(stream), name, |shell| shell.interpreter.question().is_some())
    }

    fn run_feed(
        &mut self,
        feed: io::Result<Feed>,
        name: &str,
        wants_more: fn(&Self) -> bool,
    ) -> Result<(), Stop> {
        let feed = feed.map_err(|error| self.fail_to_read(name, error))?;
        let mut patience = Duration::ZERO;
        while wants_more(self) {
            match feed.wait(patience).map_err(|error| self.fail_to_read(name, error))? {
                Arrival::Lines(chunk, parsed) => {
                    self.run_chunk_while(&chunk, parsed, Some(name), wants_more)?;
                    patience = if chunk.len() > MANY_LINES { GRACE } else { Duration::ZERO };
                }
                Arrival::NotYet => {
                    self.flush()?;
                    self.stop_if_interrupted()?;
                    patience = POLL;
                }
                Arrival::End => break,
            }
        }
        self.end_hunt()
    }

    /// Runs lines that are at hand until one fails.
    pub(crate) fn run_chunk(&mut self, chunk: &Chunk, name: Option<&str>) -> Result<(), Stop> {
        self.run_chunk_while(chunk, parse_ahead(chunk), name, |_| true)
    }

    fn run_chunk_while(
        &mut self,
        chunk: &Chunk,
        mut parsed: Parsed,
        name: Option<&str>,
        wants_more: fn(&Self) -> bool,
    ) -> Result<(), Stop> {
        for index in 0..parsed.len() {
            self.stop_if_interrupted()?;
            if !wants_more(self) {
                break;
            }
            let pokedex = self.interpreter.state.cached_pokedex();
            if pokedex.len() >= WORTH_PREFETCHING {
                let key_at =
                    |lines_ahead: usize| parsed.get(index + lines_ahead)?.as_ref()?.1.key();
                pokedex.prefetch(key_at(LOOKAHEAD), key_at(2 * LOOKAHEAD));
            }
            let result = match parsed[index].take() {
                Some((spec, command)) if self.can_run_alone(&command) => self
                    .run_parsed(spec, command, chunk.number_of(index))
                    .map_err(|halt| self.halt(halt, chunk.line(index), name)),
                _ => self.run_line(chunk.line(index), name),
            };
            match result {
                Err(Stop::Failed) if self.options.keep_going => {}
                result => result?,
            }
        }
        Ok(())
    }

    pub(super) fn source(&mut self, file: Word<'_>) -> Result<(), Halt> {
        let name = file.text();
        let path = self
            .paths
            .unless_recording(self.paths.for_reading(&name))
            .map_err(blaming("source", file))?;
        if self.paths.is_running(&path) {
            return Err(Halt::Error(
                file.span().blame(ShellError::SourceCycle(Shown::path(&name))),
            ));
        }
        if self.depth == MAX_SOURCE_DEPTH {
            return Err(Halt::Error(file.span().blame(ShellError::SourceDepth)));
        }
        // Opening a named pipe waits for its writer, and no wait may hold the lock.
        if !path.is_file() {
            self.release()?;
        }
        let opened = super::paths::open(&path).map_err(blaming("source", file))?;
        self.depth += 1;
        let result = self.run_file(opened, &path, &name);
        self.depth -= 1;
        Ok(result?)
    }

    #[inline]
    fn stop_if_interrupted(&mut self) -> Result<(), Stop> {
        if interrupt::is_pending() {
            Err(self.fail(&Located::nowhere(ShellError::Interrupted), None))
        } else {
            Ok(())
        }
    }

    fn fail_to_read(&mut self, name: &str, error: io::Error) -> Stop {
        self.fail(
            &Located::nowhere(ShellError::File {
                verb: "read",
                file: Shown::path(name),
                cause: FileError::Io(error),
            }),
            None,
        );
        Stop::Aborted
    }
}
