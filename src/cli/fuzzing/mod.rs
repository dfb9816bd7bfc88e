//! Entry points for the fuzz targets in `tools/fuzz`. Only `cargo fuzz` compiles this module.
//!
//! Each checks more than the absence of a panic: a line that fails must change nothing, and what
//! the program writes, from an export to a blessed transcript, must read back the same.

mod checks;
mod files;
mod lines;
mod screen;

pub use files::{graded, import, lab, paste, transcripts, workbook};
pub use lines::{battle, calc, commands, filter, language, records};
