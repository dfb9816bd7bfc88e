//! Running many lines: a script, or piped input.

use std::io::{self, Read};
use std::time::Duration;

use super::Shell;
use super::feed::{Arrival, Feed, Parsed, parse_ahead};
use crate::files::FileError;
use crate::input::lines::Chunk;
use crate::interpreter::{RunError, Stop};
use crate::interrupt;
use crate::syntax::Located;
use crate::text::Shown;

/// How many lines ahead the collection's rows are fetched. Their slots are fetched twice as far
/// ahead.
const LOOKAHEAD: usize = 8;
/// Without prefetching the benchmark W takes at least 40% longer.
/// Below this many Pokémon the collection stays in the cache anyway.
const WORTH_PREFETCHING: usize = 10_000;
/// More lines than this at once come from a program or a file.
const MANY_LINES: usize = 32;
/// A source that has just sent many lines is about to send more, and a commit costs more than this.
const GRACE: Duration = Duration::from_millis(2);
/// How often a wait for input looks for Ctrl-C.
const POLL: Duration = Duration::from_millis(100);

impl Shell {
    /// Runs lines until they end or one fails. Any question ends with them.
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
        self.run_feed(Feed::new(stream), name, Self::is_asking)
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
        self.end_question()
    }

    /// Runs lines that are at hand until one fails.
    pub(crate) fn run_chunk(&mut self, chunk: &Chunk, name: Option<&str>) -> Result<(), Stop> {
        self.run_chunk_while(chunk, parse_ahead(chunk), name, |_| true)
    }

    fn run_chunk_while(
        &mut self,
        chunk: &Chunk,
        parsed: Parsed,
        name: Option<&str>,
        wants_more: fn(&Self) -> bool,
    ) -> Result<(), Stop> {
        let mut upcoming = parsed.into_iter();
        for line in chunk.lines() {
            self.stop_if_interrupted()?;
            let Some(parsed) = upcoming.next().filter(|_| wants_more(self)) else { break };
            let pokedex = self.interpreter.state.cached_pokedex();
            if pokedex.len() >= WORTH_PREFETCHING {
                let key_at = |ahead: usize| upcoming.as_slice().get(ahead)?.as_ref().ok()?.1.key();
                pokedex.prefetch(key_at(LOOKAHEAD), key_at(2 * LOOKAHEAD));
            }
            match self.run_line(line, parsed, name) {
                Err(Stop::Failed) if self.options.keep_going => {}
                result => result?,
            }
        }
        Ok(())
    }

    fn stop_if_interrupted(&mut self) -> Result<(), Stop> {
        if interrupt::is_pending() {
            Err(self.fail(&Located::nowhere(RunError::Interrupted), None))
        } else {
            Ok(())
        }
    }

    fn fail_to_read(&mut self, name: &str, error: io::Error) -> Stop {
        self.fail(
            &Located::nowhere(RunError::File {
                verb: "read",
                file: Shown::path(name),
                cause: FileError::Io(error),
            }),
            None,
        );
        Stop::Aborted
    }
}
