//! Helpers for text that every layer uses: decoding bytes, parsing numbers, and making users' text
//! safe to show in a message, a terminal, a script or a spreadsheet. They know nothing of Pokémon.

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
pub(crate) use quote::{has_value, quoted, starts_value};
pub(crate) use shown::{Shown, either};

/// Whether `c` separates words. A byte-order mark does, since `cat` leaves one between files.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{FEFF}'
}
