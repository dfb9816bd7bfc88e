//! Running lines from another program.

use std::fmt;

use crate::answer::{AnswerFormat, Output};
use crate::collection::State;
use crate::commands::context::{Context, EarlyExit};
use crate::evaluator::Evaluator;

/// An interpreter with an empty collection in memory.
///
/// Commands such as `export` and `source` reach real files, from the working folder.
///
/// ```
/// let mut session = pdx::Session::with_seed(0);
/// let answer = session.run("battle Charmander flamethrower Squirtle water_gun")?;
/// assert!(answer.ends_with("Squirtle wins!\n"));
///
/// let error = session.run("info Pikachoo").unwrap_err();
/// assert!(error.to_string().contains("did you mean `Pikachu`?"));
/// # Ok::<(), pdx::SessionError>(())
/// ```
pub struct Session {
    evaluator: Evaluator,
}

/// A line that failed. It displays as all that the line printed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", printed.trim_end())]
pub struct SessionError {
    printed: String,
}

impl Session {
    /// A session whose random stream is different every time.
    pub fn new() -> Self {
        Self::with_seed(rand::random())
    }

    /// A session whose random stream starts as it does after `seed N`.
    pub fn with_seed(seed: u64) -> Self {
        Self { evaluator: Evaluator::new(Context::new(State::default(), seed), Output::captured()) }
    }

    /// The same session, answering in JSON as `pdx --json` does.
    ///
    /// ```
    /// let mut session = pdx::Session::new().json();
    /// assert_eq!(session.run("count")?, "{\"command\":\"count\",\"count\":0}\n");
    /// # Ok::<(), pdx::SessionError>(())
    /// ```
    #[must_use]
    pub fn json(mut self) -> Self {
        self.evaluator.output.format = AnswerFormat::Json;
        self.evaluator.output.drop_diagnostics();
        self
    }

    /// Runs one line, and returns what it printed: its answer, after any warning. During a hunt
    /// the line answers the open question.
    ///
    /// # Errors
    ///
    /// If the line fails. It has then changed nothing, and the session can go on.
    pub fn run(&mut self, line: &str) -> Result<String, SessionError> {
        match self.evaluator.capture(line) {
            (printed, Ok(()) | Err(EarlyExit::Quit)) => Ok(printed),
            (printed, Err(EarlyExit::Failed | EarlyExit::Aborted)) => Err(SessionError { printed }),
        }
    }
}

impl Default for Session {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session").finish_non_exhaustive()
    }
}
