//! Putting answers and errors into words, with or without colour. It knows of no command.

mod answer;
mod canvas;
mod diagnostic;
mod slots;
mod style;
mod table;

pub(crate) use answer::{Answer, Rows, list, merged};
pub(crate) use canvas::{Canvas, Look, bar};
pub(crate) use diagnostic::{Diagnostic, Place, Severity};
pub(crate) use slots::Strip;
pub(crate) use style::Style;
pub(crate) use table::{Cell, Column};
