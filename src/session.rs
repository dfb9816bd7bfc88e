//! Running lines from another program.

use std::fmt;

use serde_json::Value;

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

    /// Runs a line, and returns what it printed: its answer, after any warning. During a hunt the
    /// line answers the open question.
    ///
    /// A block may come a line at a time, and then runs at its `end`. Text of several lines runs as
    /// a script does, and must close the blocks that it opens.
    ///
    /// ```
    /// let mut session = pdx::Session::new();
    /// let printed = session.run("for n in 1..2\n  echo turn $n\nend")?;
    /// assert_eq!(printed, "turn 1\nturn 2\n");
    /// # Ok::<(), pdx::SessionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a line fails. That line has then changed nothing, and the session can go on.
    pub fn run(&mut self, line: &str) -> Result<String, SessionError> {
        match self.evaluator.capture(line) {
            (printed, Ok(()) | Err(EarlyExit::Quit)) => Ok(printed),
            (printed, Err(EarlyExit::Failed | EarlyExit::Aborted)) => Err(SessionError { printed }),
        }
    }

    /// Runs a command, and returns its answer as the value that `$(command)` has in a script. That
    /// is its JSON answer, or just the number for `count`, the Pokémon or null for `best` and
    /// `remove`, and the list for `dex` and `find`. Warnings are dropped.
    ///
    /// ```
    /// let mut session = pdx::Session::new();
    /// session.run("add Mew level 30")?;
    /// assert_eq!(session.value("count")?, 1);
    /// assert_eq!(session.value("best Mew")?["level"], 30);
    /// assert!(session.value("best Ditto")?.is_null());
    /// # Ok::<(), pdx::SessionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the command fails, or has no answer, as `source` and `hunt` have not.
    pub fn value(&mut self, command: &str) -> Result<Value, SessionError> {
        let (printed, result) = self.evaluator.capture_value(command);
        result.map(|value| value.to_json()).map_err(|_| SessionError { printed })
    }

    /// Gives the variable `name` a value, as `let` does. This is the safe way to put text from
    /// elsewhere into a command, since a value is never read as syntax.
    ///
    /// ```
    /// let mut session = pdx::Session::new();
    /// session.set("nickname", "\"Ace\" # 1");
    /// session.run("add Mew nickname $nickname")?;
    /// assert_eq!(session.value("best Mew")?["nickname"], "\"Ace\" # 1");
    /// # Ok::<(), pdx::SessionError>(())
    /// ```
    pub fn set(&mut self, name: &str, value: impl Into<Value>) {
        self.evaluator.variables.set(name, (&value.into()).into());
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
