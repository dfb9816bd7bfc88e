//! What a command must be able to do, and what it may ask of whoever runs it.

use std::fs::File;
use std::path::Path;

use crate::answer::Answer;
use crate::collection::Access;
use crate::commands::context::{Context, EarlyExit, RunResult};
use crate::files::{Paths, Piece};

/// A command that works on the context alone, as nearly all do. It never prints or reads.
pub(super) trait Command: Send + Sized + 'static {
    type Answer: Answer;

    const RECORD_AS: RecordAs = RecordAs::Line;

    /// Whether `pdx check` runs it for its refusals. It must then change nothing, and refuse only
    /// on account of its own line and the definitions.
    const IS_CHECKED: bool = false;

    /// Whether it reads the whole collection and changes nothing. Its work grows with the
    /// collection, so it is done once all is in memory and the saved file's lock is given up.
    const READS_ALL: bool = false;

    /// What it needs of the saved file.
    fn access(&self) -> Access;

    /// If it fails, all that it has changed is taken back.
    fn run(self, context: &mut Context) -> RunResult<Self::Answer>;

    /// What an import takes from a line with this command. An import runs no command.
    fn piece(self) -> Option<Piece> {
        None
    }
}

/// Any command. Those that involve files or the run itself implement this directly.
pub(crate) trait Execute: Send + 'static {
    /// Does the work and shows the answer.
    fn execute(self: Box<Self>, host: &mut dyn Host) -> RunResult<RecordAs>;

    /// As [`Call::rehearse`](super::Call::rehearse). It must write no file.
    fn rehearse(self: Box<Self>, _: &mut dyn Host) -> RunResult<()> {
        Ok(())
    }

    /// As [`Command::IS_CHECKED`].
    fn is_checked(&self) -> bool {
        false
    }

    /// As [`Command::piece`].
    fn into_piece(self: Box<Self>) -> Option<Piece> {
        None
    }
}

impl<C: Command> Execute for C {
    fn execute(self: Box<Self>, host: &mut dyn Host) -> RunResult<RecordAs> {
        execute(*self, host)
    }

    fn rehearse(self: Box<Self>, host: &mut dyn Host) -> RunResult<()> {
        if self.access() == Access::Write {
            // That the state refuses a command does not make its line wrong.
            let _ = execute(*self, host);
        }
        Ok(())
    }

    fn is_checked(&self) -> bool {
        C::IS_CHECKED
    }

    fn into_piece(self: Box<Self>) -> Option<Piece> {
        self.piece()
    }
}

#[inline(always)]
pub(super) fn execute<C: Command>(
    command: C,
    host: &mut (impl Host + ?Sized),
) -> RunResult<RecordAs> {
    host.begin(command.access())?;
    if C::READS_ALL {
        load_and_unlock(host)?;
    }
    let answer = host.context().atomically(|context| command.run(context))?;
    if answer.is_long() {
        host.show_long(&answer)?;
    } else {
        host.show(&answer);
    }
    Ok(C::RECORD_AS)
}

/// Loads the collection, and then gives up the saved file's lock so that others can write to it.
pub(super) fn load_and_unlock(host: &mut (impl Host + ?Sized)) -> RunResult<()> {
    /// Work on so few Pokémon is quicker than the commit that would end a script's batch.
    const FEW: usize = 100;
    let state = &mut host.context().state;
    if state.is_saved() && state.pokedex()?.len() > FEW { host.commit() } else { Ok(()) }
}

/// How a line goes into a recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RecordAs {
    Line,
    /// An answer to a question.
    Reply,
    /// As it is in a transcript, and as a comment in a script, which it would stop.
    FailedLine,
    /// As it is in a transcript, and as a comment in a script, whose replay must not write files.
    LineThatWrites,
    Comment,
    /// As a comment, and then commands with the same effect.
    Effects,
    Nothing,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Options {
    pub(crate) json: bool,
    pub(crate) csv: bool,
    pub(crate) echo: bool,
    pub(crate) keep_going: bool,
    /// Whether a command may read standard input, which it may not when the lines come from there.
    pub(crate) stdin_is_free: bool,
    pub(crate) shows_progress: bool,
    /// Whether errors leave out their file and line, as they do in a transcript.
    pub(crate) hides_places: bool,
}

/// Whoever runs the commands: the shell, as they see it.
pub(crate) trait Host {
    fn context(&mut self) -> &mut Context;

    fn options(&self) -> Options;

    fn paths(&mut self) -> &mut Paths;

    /// Makes the saved file ready for work that needs `access`.
    fn begin(&mut self, access: Access) -> RunResult<()>;

    /// Saves what earlier lines have changed, shows their answers, and gives up the saved file's
    /// lock. Call it before waiting for anything, and before writing a file, which must never hold
    /// what the collection may yet lose.
    fn commit(&mut self) -> RunResult<()>;

    /// Gives the running command's answer, between the context's warnings and its notes.
    fn show(&mut self, answer: &dyn Answer);

    /// As [`show`](Self::show), for an answer that [is long](Answer::is_long). It commits first.
    fn show_long(&mut self, answer: &dyn Answer) -> RunResult<()> {
        self.commit().map(|()| self.show(answer))
    }

    /// Runs the script in `file`, which is at `path` and which errors call `name`.
    fn run_script(&mut self, file: File, path: &Path, name: &str) -> Result<(), EarlyExit>;

    /// The name of the file that is being recorded to.
    fn recording(&self) -> Option<&str>;

    /// Starts to record to the file called `name`. Once all else is ready, `create` is called to
    /// make it with its opening lines.
    fn start_recording(
        &mut self,
        name: &str,
        as_transcript: bool,
        create: &dyn Fn(&mut Paths, &str) -> RunResult<File>,
    ) -> RunResult<()>;

    fn stop_recording(&mut self);
}
