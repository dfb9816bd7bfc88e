//! The words of a line, and the parsers for the arguments that commands share.
//!
//! ```text
//! line      = { word } [ comment ]
//! statement = keyword arguments | record
//! record    = name type [ type ] total hp attack defense spattack spdefense speed { detail }
//! detail    = flag | keyword value
//! filter    = { [ "!" ] ( flag | key ":" value { "," value } | field comparison N ) }
//! throw     = ball { berry | curve | quality }
//! ```
//!
//! nom works at two levels: on a line's text to find its words, and on [`Words`] for the rest.
//! A parser learns of the user's state only through [`Names`].

pub(crate) mod calc;
pub(crate) mod combinators;
pub(crate) mod details;
mod error;
pub(crate) mod filter;
mod known;
pub(crate) mod lexer;
pub(crate) mod name_and_types;
mod names;
pub(crate) mod print;
pub(crate) mod record;
mod span;
mod suggest;
pub(crate) mod throw;
mod words;

pub(crate) use combinators::{Attempt, Mismatch, Parsed};
pub(crate) use error::{Fault, SyntaxError};
pub(crate) use filter::{Filter, Scope};
pub(crate) use known::{Known, KnownMove};
pub(crate) use names::{NameKind, Names};
pub(crate) use span::{Located, Span};
pub(crate) use suggest::Unknown;
pub(crate) use words::{Token, Word, Words};

/// No line may be longer.
pub(crate) const MAX_LINE_BYTES: usize = 64 * 1024;

/// A record's total and six stats.
const RECORD_NUMBERS: usize = 7;
