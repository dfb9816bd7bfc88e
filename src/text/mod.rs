//! Small pieces of text that every layer reads or shows: numbers, and users' words in messages.

mod escape;
pub(crate) mod number;
mod shown;

pub(crate) use escape::{escaped, steers_terminal};
pub(crate) use shown::{Shown, either};
