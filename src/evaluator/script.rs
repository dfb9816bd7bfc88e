//! Running many lines: a script, or piped input.

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::Duration;

use super::Evaluator;
use super::feed::{Arrival, Feed, ParsedLines, parse_ahead};
use super::line::ParsedAhead;
use super::variables::Variables;
use crate::answer::Severity;
use crate::commands::RecordAs;
use crate::commands::context::{CommandError, EarlyExit, RunError, RunResult};
use crate::files::{self, FileError, has_ending};
use crate::interrupt;
use crate::syntax::lines::Chunk;
use crate::syntax::{Located, Span, Value};
use crate::text::Shown;

const STDIN: &str = "<stdin>";

/// How many lines have the memory that they will need prefetched together.
const LOOKAHEAD: usize = 32;
/// Below this many Pokémon the collection stays in the cache anyway.
const WORTH_PREFETCHING: usize = 10_000;
/// More lines than this at once come from a program or a file.
const MANY_LINES: usize = 32;
/// How long to wait for more lines before committing. A source that has just sent many is likely to
/// send more, and a commit takes longer than this.
const GRACE: Duration = Duration::from_millis(2);
/// How often a wait for input looks for Ctrl-C.
const POLL: Duration = Duration::from_millis(100);

/// Where lines come from, and for how long they are wanted.
#[derive(Clone, Copy)]
struct Supply<'a> {
    name: Option<&'a str>,
    wants_more: fn(&Evaluator) -> bool,
    /// Whether the lines come from a pipe, which unlike a file or the arguments may never end.
    may_be_endless: bool,
    /// The number of the last line that has run, apart from blank ones and comments.
    last_run: usize,
}

impl Evaluator {
    /// Runs the script in `file`, which is at `path` and which errors call `name`, until it ends or
    /// a line fails. It has variables of its own, and any question ends with it.
    pub(crate) fn run_file(
        &mut self,
        file: File,
        path: &Path,
        name: &str,
        arguments: Vec<Value>,
    ) -> Result<(), EarlyExit> {
        let outer = std::mem::replace(&mut self.variables, Variables::with_arguments(arguments));
        self.context.paths.enter(path);
        // A long script's answers come in parts, and each would wait in a pager of its own.
        let pager = self.output.pager.take();
        let may_be_endless = !is_ordinary(&file);
        let result = self.run_feed(Feed::new(file), name, may_be_endless, |_| true);
        self.output.pager = pager;
        self.context.paths.leave();
        let own = std::mem::replace(&mut self.variables, outer);
        let mut ignored = own.ignored_arguments().iter().filter_map(Value::as_text);
        if let Some(script) = ignored.find(|word| has_ending(Path::new(word), "pdx"))
            && result.is_ok()
            && self.check.is_none()
        {
            let (script, name) = (Shown::path(script), Shown::path(name));
            let warning = format!(
                "{script} was not run: it is only an argument of {name}; \
                 `pdx run` takes several scripts"
            );
            self.output.tell(Severity::Warning, warning);
        }
        result
    }

    /// Runs a script for a `source` that names it at `span`, as one step for `undo`.
    pub(super) fn source(
        &mut self,
        path: &Path,
        name: &str,
        span: Span,
        arguments: Vec<Value>,
    ) -> RunResult<()> {
        // A recording holds the lines that the script runs, and not a statement that sources it.
        self.record(None, RecordAs::Nothing)?;
        // Opening a named pipe waits for its writer, and no wait may hold the saved file's lock.
        if !path.is_file() {
            self.end_batch()?;
        }
        let cannot = |cause| RunError::File { verb: "source", file: Shown::path(name), cause };
        let file = files::open(path).map_err(|cause| span.blame::<RunError>(cannot(cause)))?;
        self.context.paths.sourced += 1;
        self.context.state.begin_group();
        let result = self.run_file(file, path, name, arguments);
        self.context.state.end_group();
        self.context.paths.sourced -= 1;
        Ok(result?)
    }

    /// As [`run_file`](Self::run_file), for standard input.
    pub(crate) fn run_stdin(&mut self, arguments: Vec<Value>) -> Result<(), EarlyExit> {
        self.variables = Variables::with_arguments(arguments);
        self.run_feed(Feed::new(io::stdin()), STDIN, !stdin_is_ordinary(), |_| true)
    }

    /// As [`run_stdin`](Self::run_stdin), but only for as long as a question is open. If a command
    /// is what ends the question, the input is a script, and the rest of it runs too.
    pub(crate) fn run_answers(&mut self) -> Result<(), EarlyExit> {
        self.has_run_command = false;
        let wants_more = |evaluator: &Self| evaluator.awaits_more() || evaluator.has_run_command;
        self.run_feed(Feed::new(io::stdin()), STDIN, !stdin_is_ordinary(), wants_more)
    }

    fn run_feed(
        &mut self,
        feed: io::Result<Feed>,
        name: &str,
        may_be_endless: bool,
        wants_more: fn(&Self) -> bool,
    ) -> Result<(), EarlyExit> {
        let feed = feed.map_err(|error| self.fail_to_read(name, error))?;
        let mut supply = Supply { name: Some(name), wants_more, may_be_endless, last_run: 0 };
        let result = self.run_arrivals(&feed, name, &mut supply);
        self.end_lines_after(result, supply.name)?;
        self.end_question()
    }

    fn run_arrivals(
        &mut self,
        feed: &Feed,
        name: &str,
        supply: &mut Supply<'_>,
    ) -> Result<(), EarlyExit> {
        let mut patience = Duration::ZERO;
        while (supply.wants_more)(self) {
            match feed.wait(patience).map_err(|error| self.fail_to_read(name, error))? {
                Arrival::Lines(chunk, parsed) => {
                    self.run_supplied(&chunk, parsed, supply)?;
                    patience = if chunk.len() > MANY_LINES { GRACE } else { Duration::ZERO };
                }
                Arrival::NotYet => {
                    self.flush()?;
                    self.stop_if_interrupted()?;
                    // Wait one poll before giving up, since a pipe that is about to close is not
                    // endless.
                    if patience == POLL {
                        self.stop_if_unread(supply)?;
                    }
                    patience = POLL;
                }
                Arrival::End => break,
            }
        }
        Ok(())
    }

    /// Drops any block that the lines of `file` have left open. That is an error, unless they were
    /// cut short by the `result` of running them.
    fn end_lines_after(
        &mut self,
        result: Result<(), EarlyExit>,
        file: Option<&str>,
    ) -> Result<(), EarlyExit> {
        if result.is_err() {
            self.blocks.abandon();
        }
        result.and_then(|()| self.end_of_lines(file))
    }

    /// Runs lines that are at hand until one fails.
    pub(crate) fn run_chunk(&mut self, chunk: &Chunk, name: Option<&str>) -> Result<(), EarlyExit> {
        let mut supply = Supply { name, wants_more: |_| true, may_be_endless: false, last_run: 0 };
        let result = self.run_supplied(chunk, parse_ahead(chunk), &mut supply);
        self.end_lines_after(result, name)
    }

    fn run_supplied(
        &mut self,
        chunk: &Chunk,
        parsed: ParsedLines,
        supply: &mut Supply<'_>,
    ) -> Result<(), EarlyExit> {
        let mut upcoming = parsed.into_iter();
        for line in chunk.lines() {
            self.stop_if_interrupted()?;
            if (line.number - chunk.number_of(0)).is_multiple_of(LOOKAHEAD) {
                self.prefetch_for(upcoming.as_slice());
            }
            let Some(parsed) = upcoming.next().filter(|_| (supply.wants_more)(self)) else { break };
            self.stop_if_unread(supply)?;
            if !line.is_idle() {
                supply.last_run = line.number;
            }

            match self.run_line(line, parsed, supply.name) {
                Err(EarlyExit::Failed) if self.keep_going => {}
                result => result?,
            }
        }
        Ok(())
    }

    /// Without prefetching the benchmark W takes at least 40% longer.
    fn prefetch_for(&self, upcoming: &[ParsedAhead]) {
        let pokedex = self.context.state.cached_pokedex();
        if pokedex.len() >= WORTH_PREFETCHING {
            let commands = upcoming.iter().take(LOOKAHEAD).flatten().flatten();
            pokedex.prefetch(commands.filter_map(|(_, call)| call.key()));
        }
    }

    /// Gives up on lines that may never end once nobody reads their answers.
    fn stop_if_unread(&mut self, supply: &Supply<'_>) -> Result<(), EarlyExit> {
        if self.output.is_closed() && supply.may_be_endless {
            Err(self.stop_unread(supply))
        } else {
            Ok(())
        }
    }

    /// Stopping early is an error if the collection is saved, since the changes of the remaining
    /// lines are then missing from it.
    #[cold]
    fn stop_unread(&mut self, supply: &Supply<'_>) -> EarlyExit {
        if !self.context.state.is_saved() {
            return EarlyExit::Quit;
        }
        let name = supply.name.unwrap_or_default();
        let how_far = match supply.last_run {
            0 => format!("no line of {name} was run"),
            line => format!("line {line} of {name} was the last to run"),
        };
        let refusal = CommandError::new(format!("the answers' pipe was closed, so {how_far}"))
            .advising("to run every line, send the answers to a file, or run a script file");
        // The line that it names must be saved by then.
        if self.flush().is_ok() {
            self.fail(Located::<RunError>::nowhere(RunError::NotHere(refusal)), None);
        }
        EarlyExit::Aborted
    }

    fn stop_if_interrupted(&mut self) -> Result<(), EarlyExit> {
        if interrupt::is_pending() {
            Err(self.fail(Located::<RunError>::nowhere(RunError::Interrupted), None))
        } else {
            Ok(())
        }
    }

    pub(super) fn fail_to_read(&mut self, name: &str, error: io::Error) -> EarlyExit {
        self.fail(
            Located::<RunError>::nowhere(RunError::File {
                verb: "read",
                file: Shown::path(name),
                cause: FileError::Io(error),
            }),
            None,
        );
        EarlyExit::Aborted
    }
}

fn is_ordinary(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

/// Whether standard input is a file, as in `pdx < FILE`.
fn stdin_is_ordinary() -> bool {
    #[cfg(unix)]
    let copy = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let copy = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    copy.is_ok_and(|copy| is_ordinary(&copy.into()))
}
