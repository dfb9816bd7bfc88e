//! Small pieces of text that every layer reads or shows: numbers, and users' words in messages.

pub(crate) mod number;
mod shown;

pub(crate) use shown::{Shown, either};
