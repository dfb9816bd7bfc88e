//! The last step of a line: a command's [`Answer`], or an error, becomes text, JSON or CSV in an
//! [`Output`]. This module knows of no command.

mod canvas;
mod content;
mod diagnostic;
mod output;
mod slots;
mod style;
mod table;

pub(crate) use canvas::{Canvas, Look, bar};
pub(crate) use content::{Answer, Rows, list, merged};
pub(crate) use diagnostic::{Diagnostic, Place, Severity};
pub(crate) use output::{AnswerFormat, Output, OutputError};
pub(crate) use slots::Strip;
pub(crate) use style::Style;
pub(crate) use table::{Cell, Column};
