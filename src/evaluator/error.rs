//! An error on its way to being reported.

use crate::commands::context::{CommandError, EarlyExit, RunError};
use crate::commands::{self, Spec};
use crate::syntax::arguments::calc::is_like_a_calc;
use crate::syntax::{Located, Span, SyntaxError, Word, Words};

pub(super) type EvalResult<T> = Result<T, EvalError>;

/// An error of any stage, with its advice. That depends on the command which failed, and with
/// `$(...)` a line may have several.
pub(super) struct EvalError(pub(super) Box<Advised>);

pub(super) struct Advised {
    pub(super) error: RunError,
    pub(super) span: Option<Span>,
    pub(super) help: Vec<String>,
}

impl EvalError {
    /// An error about the value at `span`.
    #[cold]
    pub(super) fn new(span: Span, message: impl Into<String>) -> Self {
        span.blame::<RunError>(CommandError::new(message)).into()
    }

    pub(super) fn advising(mut self, advice: impl Into<String>) -> Self {
        self.0.help.push(advice.into());
        self
    }

    /// An error of the command or statement that has these words.
    #[cold]
    pub(super) fn in_command(Located { error, span }: Located<RunError>, words: Words<'_>) -> Self {
        let command = words.get(0).and_then(|word| commands::named(word.raw()));
        let mut help = error.help(&command.map(Spec::usages).unwrap_or_default());
        if commands::is_record_but_for_its_first_word(words) {
            help.push("to add this as a Pokémon, put `add` in front".to_owned());
        } else if command.is_none() && words.get(1).is_some_and(|word| word.raw() == "=") {
            help = vec!["to set a variable, put `let` in front".to_owned()];
        } else if words.get(0).is_some_and(is_command_from_a_value) {
            help = vec!["a value is never a command's word; write that word out".to_owned()];
        } else if command.is_none() && is_like_a_calc(words) {
            help = vec!["to work out this calc, put `damage` in front".to_owned()];
        }
        let span = span.or(words.get(0).map(Word::span));
        Self(Box::new(Advised { error: *error, span, help }))
    }
}

fn is_command_from_a_value(word: Word<'_>) -> bool {
    word.value().is_some() && commands::named(&word.text()).is_some()
}

impl From<Located<RunError>> for EvalError {
    #[cold]
    fn from(Located { error, span }: Located<RunError>) -> Self {
        Self(Box::new(Advised { help: error.help(&[]), error: *error, span }))
    }
}

impl From<Located<SyntaxError>> for EvalError {
    #[cold]
    fn from(error: Located<SyntaxError>) -> Self {
        error.convert::<RunError>().into()
    }
}

impl From<EarlyExit> for EvalError {
    fn from(exit: EarlyExit) -> Self {
        Located::<RunError>::from(exit).into()
    }
}
