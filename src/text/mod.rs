//! Text that every layer reads or shows: decoding it, its numbers, and users' words in messages.

pub(crate) mod decode;
mod escape;
mod guard;
mod io_error;
pub(crate) mod number;
mod quote;
mod shown;

pub(crate) use escape::{escaped, steers_terminal};
pub(crate) use guard::{guarded, unguarded};
pub(crate) use io_error::describe;
pub(crate) use quote::quoted;
pub(crate) use shown::{Shown, either};

/// A byte-order mark is a space, so that files joined with `cat` still read.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{FEFF}'
}
