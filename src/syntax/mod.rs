//! From text to a syntax tree, and from a command's words to its arguments.
//!
//! A stream is cut into [`lines`], and the [`lexer`] splits each into [`Words`]. The [`grammar`]
//! reads statements and expressions, which [`blocks`] joins into a [`tree`]. When a command's turn
//! comes, its values are [`filled`] in, and its parser reads the words with the [`combinators`] and
//! the shared [`arguments`]. Such a parser learns of the user's state only through [`Names`].

pub(crate) mod arguments;
pub(crate) mod blocks;
pub(crate) mod combinators;
mod error;
mod filled;
pub(crate) mod grammar;
pub(crate) mod lexer;
pub(crate) mod lines;
pub(crate) mod names;
mod span;
mod suggest;
pub(crate) mod tree;
mod value;
mod words;

pub(crate) use arguments::filter::{Filter, Scope};
pub(crate) use combinators::{ParseError, ParseResult, Parsed};
pub(crate) use error::SyntaxError;
pub(crate) use filled::{FilledLine, FilledWord};
pub(crate) use names::{Known, KnownMove, NameKind, Names, Resolver};
pub(crate) use span::{Located, Span};
pub(crate) use suggest::Unknown;
pub(crate) use value::{MAX_EXACT, Value};
pub(crate) use words::{Token, TokenKind, Word, Words};

/// No line may be longer.
pub(crate) const MAX_LINE_BYTES: usize = 64 * 1024;

/// How deeply blocks may be nested, and likewise brackets.
pub(crate) const MAX_DEPTH: usize = 32;

/// A record's total and six stats.
const RECORD_NUMBERS: usize = 7;
