//! Every way in which a line can fail, and the advice for each.

use crate::collection::{MadeUpError, SaveError, StateError};
use crate::files::FileError;
use crate::interrupt;
use crate::syntax::{Located, SyntaxError};
use crate::text::Shown;

pub(crate) type RunResult<T> = Result<T, Located<RunError>>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum RunError {
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    #[error(transparent)]
    State(#[from] StateError),
    #[error("cannot {verb} {file}: {cause}")]
    File { verb: &'static str, file: Shown, cause: FileError },
    /// The state does not allow the command.
    #[error(transparent)]
    Refused(#[from] CommandError),
    /// The way in which the program is being run does not allow it.
    #[error(transparent)]
    NotHere(CommandError),
    #[error("cancelled; nothing has changed")]
    Cancelled,
    #[error("interrupted")]
    Interrupted,
    /// The run must stop, and there is nothing more to tell.
    #[error("stopped")]
    Stopped(EarlyExit),
}

/// Fails if Ctrl-C has been pressed. Work that grows with the collection calls it as it goes.
pub(crate) fn check_interrupt() -> RunResult<()> {
    if interrupt::is_pending() { Err(RunError::Interrupted.into()) } else { Ok(()) }
}

/// Why no more lines should be run. The user has been told whatever there is to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EarlyExit {
    /// A command failed; `--keep-going` goes on.
    Failed,
    /// The saved file or the input failed, or the user interrupted. Only the prompt goes on.
    Aborted,
    /// The user wants no more, or output can no longer be written.
    Quit,
}

/// An error of one command's own.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub(crate) struct CommandError {
    message: String,
    advice: Option<String>,
}

impl CommandError {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), advice: None }
    }

    pub(crate) fn advising(self, advice: impl Into<String>) -> Self {
        Self { advice: Some(advice.into()), ..self }
    }
}

impl RunError {
    /// What to try, given the ways to write the command that the line began with.
    pub(crate) fn help(&self, usages: &[String]) -> Vec<String> {
        let advice = match self {
            Self::Syntax(error) => return error.help(usages),
            Self::State(StateError::Save(error)) => Some(error.help()),
            Self::File { cause, .. } => cause.help(),
            Self::Refused(refusal) | Self::NotHere(refusal) => refusal.advice.as_deref(),
            _ => None,
        };
        advice.into_iter().map(str::to_owned).collect()
    }

    pub(crate) fn is_interruption(&self) -> bool {
        matches!(
            self,
            Self::Interrupted | Self::Cancelled | Self::File { cause: FileError::Cancelled, .. }
        )
    }

    /// Whether the same line would fail in the same way on another machine.
    pub(crate) fn would_replay(&self) -> bool {
        match self {
            Self::Syntax(SyntaxError::LongLine | SyntaxError::InvalidUtf8) => false,
            Self::Syntax(_) | Self::Refused(_) => true,
            _ => false,
        }
    }
}

impl From<RunError> for Located<RunError> {
    fn from(error: RunError) -> Self {
        Self::nowhere(error)
    }
}

impl From<CommandError> for Located<RunError> {
    fn from(refusal: CommandError) -> Self {
        Self::nowhere(refusal)
    }
}

impl From<EarlyExit> for Located<RunError> {
    fn from(stop: EarlyExit) -> Self {
        RunError::Stopped(stop).into()
    }
}

impl From<Located<SyntaxError>> for Located<RunError> {
    fn from(fault: Located<SyntaxError>) -> Self {
        fault.convert()
    }
}

impl From<StateError> for Located<RunError> {
    fn from(error: StateError) -> Self {
        Self::nowhere(error)
    }
}

impl From<SaveError> for Located<RunError> {
    fn from(error: SaveError) -> Self {
        StateError::from(error).into()
    }
}

impl From<MadeUpError> for Located<RunError> {
    fn from(missing: MadeUpError) -> Self {
        Self::nowhere(SyntaxError::from(missing))
    }
}
