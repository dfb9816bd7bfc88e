//! What a command is: its arguments go in, and its answer comes out. No command prints.

use std::path::PathBuf;

use super::context::{Context, RunResult};
use crate::answer::Answer;
use crate::files::{Paths, Piece};
use crate::syntax::{Span, Value};

/// A command with its parsed arguments. A loop runs a clone of it in each turn.
pub(crate) trait Command: Clone + Send + 'static {
    type Answer: Into<Reply>;

    const NEEDS: Needs;
    const RECORD_AS: RecordAs = RecordAs::Line;
    const IN_CHECK: InCheck =
        if matches!(Self::NEEDS, Needs::Write) { InCheck::Rehearsed } else { InCheck::Skipped };

    /// If it fails, the evaluator takes back all that it has changed.
    fn run(self, context: &mut Context) -> RunResult<Self::Answer>;

    /// What an import takes from a line with this command. An import runs no command.
    fn piece(self) -> Option<Piece> {
        None
    }
}

/// A [`Command`] behind a `dyn`.
pub(crate) trait AnyCommand: Send {
    fn handling(&self) -> Handling;

    fn clone_boxed(&self) -> Box<dyn AnyCommand>;

    fn run_boxed(self: Box<Self>, context: &mut Context) -> RunResult<Reply>;

    fn into_piece(self: Box<Self>) -> Option<Piece>;
}

impl<C: Command> AnyCommand for C {
    fn handling(&self) -> Handling {
        Handling { needs: C::NEEDS, record_as: C::RECORD_AS, in_check: C::IN_CHECK }
    }

    fn clone_boxed(&self) -> Box<dyn AnyCommand> {
        Box::new(self.clone())
    }

    fn run_boxed(self: Box<Self>, context: &mut Context) -> RunResult<Reply> {
        self.run(context).map(Into::into)
    }

    fn into_piece(self: Box<Self>) -> Option<Piece> {
        self.piece()
    }
}

impl Clone for Box<dyn AnyCommand> {
    fn clone(&self) -> Self {
        (**self).clone_boxed()
    }
}

/// What the evaluator must do around a command.
#[derive(Clone, Copy)]
pub(crate) struct Handling {
    pub(crate) needs: Needs,
    pub(crate) record_as: RecordAs,
    pub(crate) in_check: InCheck,
}

/// What a command needs of the saved file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Needs {
    Nothing,
    Read,
    /// It reads the whole collection, which may take long. So the collection is loaded first, and
    /// the file's lock is given up while the command works.
    ReadAll,
    Write,
    /// It begins and commits its own transactions, so that it holds no lock while it waits for a
    /// file. All earlier lines are saved and answered before it starts.
    OwnTransactions,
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

/// What `pdx check` does with a command that has parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InCheck {
    Skipped,
    /// It runs, since later lines may use the names that it makes. If it fails, that may be due
    /// to the empty collection or the random draws of the check, so it is no error.
    Rehearsed,
    /// It runs for the names in a file. If it fails, that is a warning, since the script itself
    /// may be what writes the file.
    ReadsNames,
    /// It runs, and if it fails the line is wrong. It must change nothing, and depend only on its
    /// own line and the definitions.
    Judged,
}

/// What a command returns.
pub(crate) enum Reply {
    Answer(Box<dyn Answer>),
    Request(Box<Request>),
}

/// What the commands that steer the run itself ask the evaluator to do.
pub(crate) enum Request {
    /// Run the script at `path`, which the line calls `name` at `span`.
    Source {
        path: PathBuf,
        name: String,
        span: Span,
        arguments: Vec<Value>,
    },
    /// Once all else is ready, `create` makes the file with its opening lines.
    StartRecording {
        name: String,
        is_transcript: bool,
        create: CreateRecording,
    },
    StopRecording,
    Quit,
}

pub(crate) type CreateRecording = Box<dyn Fn(&mut Paths, &str) -> RunResult<std::fs::File>>;

impl<A: Answer + 'static> From<A> for Reply {
    fn from(answer: A) -> Self {
        Self::Answer(Box::new(answer))
    }
}

impl From<Request> for Reply {
    fn from(request: Request) -> Self {
        Self::Request(Box::new(request))
    }
}
