//! What can be wrong with the words of a line.

use std::borrow::Cow;

use super::span::Located;
use super::suggest::Unknown;
use super::words::Word;
use super::{MAX_DEPTH, MAX_LINE_BYTES};
use crate::collection::MadeUpError;
use crate::game::pokemon::InvalidPokemon;
use crate::game::rules::damage::CalcError;
use crate::text::Shown;

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum SyntaxError {
    #[error("the line is too long: the limit is {} KiB (65,536 bytes)", MAX_LINE_BYTES / 1024)]
    LongLine,
    #[error("the line is not valid UTF-8")]
    InvalidUtf8,
    #[error("this quote is never closed")]
    UnclosedQuote,
    #[error("a closing quote needs a space after it")]
    TextAfterQuote,
    #[error("this bracket is never closed")]
    UnclosedBracket,
    #[error("this {0} has no `end`")]
    MissingEnd(Shown),
    #[error("this `end` closes no block")]
    StrayEnd,
    #[error("this `else` belongs to no `if`")]
    StrayElse,
    #[error("{0} are nested too deeply: the limit is {MAX_DEPTH}")]
    TooDeep(&'static str),
    #[error("the block is too long: the limit is 10,000 lines")]
    LongBlock,
    #[error("with its values the line is too long: the limit is {} KiB", MAX_LINE_BYTES / 1024)]
    LongValue,
    #[error(transparent)]
    Unknown(#[from] Unknown),
    #[error("missing {0}")]
    Missing(&'static str),
    #[error("unexpected {0}")]
    Unexpected(Shown),
    /// A word that the grammar of statements has no place for, with advice.
    #[error("unexpected {0}")]
    Misplaced(Shown, Box<str>),
    #[error("{word} is not a valid {what}: expected {expected}")]
    Invalid { word: Shown, what: &'static str, expected: Cow<'static, str> },
    #[error("the {0} is given twice")]
    Repeated(&'static str),
    #[error(transparent)]
    Name(#[from] InvalidPokemon),
    #[error("a record needs seven numbers, and this one has {0}")]
    NumberCount(usize),
    #[error("a record needs a name and a type before its numbers")]
    RecordWithoutType,
    #[error("a line holds one command, and `;` does not start another")]
    SecondCommand,
    #[error("`{0}` is about your own Pokémon, and this filter is on the catalog")]
    CollectionTerm(&'static str),
    #[error("`forms` is only for `find`")]
    FormsOutsideFind,
    #[error("`{0}` cannot be negated")]
    Negated(&'static str),
    #[error(transparent)]
    MissingFact(#[from] MadeUpError),
    #[error(transparent)]
    Calc(#[from] CalcError),
    /// Against a rule of one command.
    #[error("{rule}")]
    Refused { rule: &'static str, advice: &'static str },
}

impl SyntaxError {
    pub(crate) fn invalid(
        word: Word<'_>,
        what: &'static str,
        expected: &'static str,
    ) -> Located<SyntaxError> {
        word.span().blame(Self::Invalid {
            word: Shown::new(word.raw()),
            what,
            expected: expected.into(),
        })
    }

    pub(crate) fn is_about_quotes(&self) -> bool {
        matches!(self, Self::UnclosedQuote | Self::TextAfterQuote)
    }

    /// What to try, given the ways to write the command that the line began with.
    pub(crate) fn help(&self, usages: &[String]) -> Vec<String> {
        let usages = usages.iter().map(|usage| format!("usage: {usage}"));
        let advice = match self {
            Self::Unknown(unknown) => {
                let usages =
                    usages.filter(|_| unknown.is_option() && unknown.suggestion().is_none());
                return unknown.help().into_iter().chain(usages).collect();
            }
            Self::Missing(_) | Self::Unexpected(_) => return usages.collect(),
            Self::Misplaced(_, advice) => {
                return std::iter::once(advice.to_string()).chain(usages).collect();
            }
            Self::UnclosedBracket => "`$(COMMAND)` ends with `)`; within quotes, `$` is plain",
            Self::MissingEnd(_) => "nothing of the block has run; a line with `end` closes it",
            Self::StrayEnd => "a body after `:` is all on that line, and needs no `end`",
            Self::StrayElse => "an `if` whose body is on the lines below it may have one `else`",
            Self::InvalidUtf8 => "save the file as UTF-8",
            Self::UnclosedQuote => r#"within quotes, `\"` is a quote and does not close them"#,
            Self::NumberCount(_) => "they are Total HP Attack Defense SpAttack SpDefense Speed",
            Self::RecordWithoutType => "for example `Pikachu ELECTRIC 320 35 55 40 50 50 90`",
            Self::SecondCommand => {
                "give each command its own line, or its own `-c`; within quotes, `;` is plain text"
            }
            Self::CollectionTerm(_) => "`dex` filters your collection",
            Self::Refused { advice, .. } => advice,
            Self::MissingFact(missing) => &missing.advice,
            _ => return Vec::new(),
        };
        vec![advice.to_owned()]
    }
}
