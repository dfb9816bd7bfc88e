//! From bytes to lines.

pub(crate) mod decode;
pub(crate) mod lines;
