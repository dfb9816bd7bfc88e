//! Why a calc has no answer.

use crate::text::Shown;

/// Why a [`Fighter`](super::Fighter) or a [`Calc`](super::Calc) is refused. Its text names the
/// cause.
///
/// ```
/// let error = pdx::damage::Fighter::new("Garchomp")?.item("Choise Band").unwrap_err();
/// assert_eq!(error.to_string(), "unknown item `Choise Band`");
/// # Ok::<(), pdx::damage::CalcError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct CalcError(String);

impl CalcError {
    /// The usual reason why something is not modelled.
    pub(crate) const NOT_IN_GAMES: &str = "Scarlet and Violet do not have it";

    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self(cause.into())
    }

    pub(super) fn unknown(what: &str, name: &str) -> Self {
        Self(format!("unknown {what} {}", Shown::new(name)))
    }

    pub(crate) fn not_modelled(name: &str, reason: &str) -> Self {
        Self(format!("{name} is not modelled: {reason}"))
    }
}
