//! Small pieces of text that every layer reads or shows: numbers, and users' words in messages.

mod escape;
mod guard;
pub(crate) mod number;
mod quote;
mod shown;

pub(crate) use escape::{escaped, steers_terminal};
pub(crate) use guard::{guarded, unguarded};
pub(crate) use quote::quoted;
pub(crate) use shown::{Shown, either};

/// A byte-order mark is a space, so that files joined with `cat` still read.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{FEFF}'
}
