//! Text as lines of words, a chunk at a time, so that a long stream is never held whole.

mod chunk;
mod stream;

pub(crate) use chunk::{Chunk, Line};
pub(crate) use stream::Chunks;
