//! The words of a line, and the parsers for the arguments that commands share.
//!
//! nom works at two levels: on a line's text to find its words, and on [`Words`] for the rest.
//! A parser learns of the user's state only through [`Names`].

pub(crate) mod arguments;
pub(crate) mod combinators;
mod error;
pub(crate) mod lexer;
pub(crate) mod lines;
pub(crate) mod names;
mod span;
mod suggest;
mod words;

pub(crate) use arguments::filter::{Filter, Scope};
pub(crate) use combinators::{ParseError, ParseResult, Parsed};
pub(crate) use error::SyntaxError;
pub(crate) use names::{Known, KnownMove, NameKind, Names, Resolver};
pub(crate) use span::{Located, Span};
pub(crate) use suggest::Unknown;
pub(crate) use words::{Token, Word, Words};

/// No line may be longer.
pub(crate) const MAX_LINE_BYTES: usize = 64 * 1024;

/// A record's total and six stats.
const RECORD_NUMBERS: usize = 7;
