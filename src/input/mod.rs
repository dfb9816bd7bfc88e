//! From bytes to text, and from text to lines.

pub(crate) mod decode;
mod io_error;
pub(crate) mod lines;

pub(crate) use io_error::describe;
