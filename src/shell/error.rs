//! Every way in which a line can fail, and the advice for each.

use crate::command::Located;
use crate::files::FileError;
use crate::interpreter::RunError;
use crate::state::{StateError, StorageError};
use crate::syntax::{Fault, Shown, Spec, SyntaxError};

pub(super) const MAX_SOURCE_DEPTH: usize = 32;

/// Why no more lines should be run. The user has been told whatever there is to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// A command failed; `--keep-going` goes on.
    Failed,
    /// The saved file or the input failed, or the user interrupted. Only the prompt goes on.
    Aborted,
    /// `quit`, or output that can no longer be written.
    Quit,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum ShellError {
    #[error(transparent)]
    Run(#[from] RunError),
    #[error("cannot {verb} {file}: {cause}")]
    File { verb: &'static str, file: Shown, cause: FileError },
    #[error("standard input cannot be imported here, since the commands come from it")]
    StdinIsTaken,
    #[error("{0} sources itself, which would go past the limit of {MAX_SOURCE_DEPTH} deep")]
    SourceCycle(Shown),
    #[error("scripts source each other too deeply: the limit is {MAX_SOURCE_DEPTH}")]
    SourceDepth,
    #[error("`hunt` asks questions, so it cannot be used with --json")]
    HuntInJson,
    #[error("a recording to {0} is running already")]
    AlreadyRecording(Shown),
    #[error("nothing is being recorded")]
    NotRecording,
    #[error("interrupted")]
    Interrupted,
}

/// How a line ends, when not well.
pub(super) enum Halt {
    /// Not yet reported.
    Error(Located<ShellError>),
    Stop(Stop),
}

impl ShellError {
    /// What to try, given the command that the line began with.
    pub(super) fn help(&self, command: Option<&Spec>) -> Vec<String> {
        let advice = match self {
            Self::Run(RunError::Syntax(error)) => return error.help(command),
            Self::Run(RunError::State(StateError::Storage(error))) => Some(error.help()),
            Self::Run(RunError::NoEncounter) if command.is_some_and(|spec| spec.name == "odds") => {
                Some("name a species, as in `odds Mewtwo`, or `spawn` one")
            }
            Self::Run(RunError::NoEncounter) => Some("`spawn` starts one"),
            Self::Run(RunError::NoWildSpecies { rare_ones_fit: true }) => Some(
                "rare ones appear only with the term legendary, mythical, ultrabeast or paradox",
            ),
            Self::File { cause, .. } => cause.help(),
            Self::StdinIsTaken => Some("pipe the file into `pdx import -`"),
            Self::HuntInJson => Some("use `spawn` and `throw`"),
            Self::AlreadyRecording(_) => Some("`record off` ends it"),
            _ => None,
        };
        advice.into_iter().map(str::to_owned).collect()
    }

    pub(super) fn is_interruption(&self) -> bool {
        matches!(
            self,
            Self::Interrupted
                | Self::Run(RunError::Cancelled)
                | Self::File { cause: FileError::Cancelled, .. }
        )
    }

    /// Whether the same line would fail in the same way on another machine.
    pub(super) fn would_replay(&self) -> bool {
        match self {
            Self::Run(RunError::Syntax(SyntaxError::LongLine | SyntaxError::InvalidUtf8)) => false,
            Self::Run(RunError::State(_) | RunError::Cancelled) => false,
            Self::Run(_) => true,
            _ => false,
        }
    }
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

impl From<ShellError> for Halt {
    fn from(error: ShellError) -> Self {
        Self::Error(Located::nowhere(error))
    }
}

impl From<Located<ShellError>> for Halt {
    fn from(error: Located<ShellError>) -> Self {
        Self::Error(error)
    }
}

impl From<Located<RunError>> for Halt {
    fn from(error: Located<RunError>) -> Self {
        Self::Error(error.convert())
    }
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        fault.convert::<RunError>().into()
    }
}

impl From<StorageError> for Halt {
    fn from(error: StorageError) -> Self {
        Located::<RunError>::from(error).into()
    }
}
