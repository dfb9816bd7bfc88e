//! Why a well-formed command cannot be carried out.

use crate::command::Located;
use crate::state::{StateError, StorageError};
use crate::syntax::{Fault, Shown, SyntaxError, Unknown};

/// The outcome of running part of a command.
pub(crate) type Ran<T> = Result<T, Located<RunError>>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum RunError {
    /// A fault in words that only the state could make sense of.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    #[error(transparent)]
    State(#[from] StateError),
    #[error("there is no encounter")]
    NoEncounter,
    #[error("`level` needs a species before it")]
    LevelWithoutSpecies,
    #[error("no wild species fits this filter")]
    NoWildSpecies { rare_ones_fit: bool },
    #[error("cancelled; nothing has changed")]
    Cancelled,
}

/// Something that a user should know, though the command worked.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Warning {
    #[error(
        "the total of {name} is {total} but its stats add up to {sum}; totals are kept as written"
    )]
    Total { name: String, total: u32, sum: u32 },
    #[error("{answer} is not a {what}, so it counts as {fallback}")]
    UnknownAnswer { answer: Shown, what: &'static str, fallback: &'static str },
}

impl From<Unknown> for RunError {
    fn from(unknown: Unknown) -> Self {
        Self::Syntax(unknown.into())
    }
}

impl From<Fault> for Located<RunError> {
    fn from(fault: Fault) -> Self {
        fault.convert()
    }
}

impl From<StateError> for Located<RunError> {
    fn from(error: StateError) -> Self {
        Self::nowhere(error)
    }
}

impl From<StorageError> for Located<RunError> {
    fn from(error: StorageError) -> Self {
        StateError::from(error).into()
    }
}
