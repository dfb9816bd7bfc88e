//! The input files of the "Pokémon maps and sets" course lab, run on the lab tables alone.

pub(crate) mod check;
mod keyworded;
mod kinds;
mod line;
mod printed;
mod sectioned;
mod tables;
mod targets;
mod trace;

use std::num::NonZeroUsize;

use keyworded::Keyworded;
pub(crate) use printed::Printed;
use sectioned::Sectioned;
pub(crate) use tables::LabError;
use tables::{LabResult, Tables};

use crate::store::Scheme;
use crate::syntax::Span;

pub(crate) struct Lab {
    tables: Tables,
    /// Told by the first line that is not blank or a comment.
    format: Option<Format>,
}

enum Format {
    Keyworded(Keyworded),
    Sectioned(Sectioned),
}

/// What came of one line.
#[derive(Default)]
pub(crate) struct Step {
    pub(crate) printed: Vec<Printed>,
    /// Words that look like a comment, but were read as part of the line.
    pub(crate) false_comment: Option<Span>,
}

impl Lab {
    pub(crate) fn new(slots: NonZeroUsize, scheme: Scheme, is_traced: bool) -> Self {
        Self { tables: Tables::new(slots, scheme, is_traced), format: None }
    }

    /// Runs line `number` of a lab file.
    pub(crate) fn run(&mut self, number: usize, text: &str) -> LabResult<Step> {
        let (text, uncommented) = (text.trim_end(), line::without_comment(text));
        if uncommented.is_empty() {
            return Ok(Step::default());
        }
        let format = self.format.get_or_insert_with(|| {
            if sectioned::is_heading(uncommented) {
                Format::Sectioned(Sectioned::default())
            } else {
                Format::Keyworded(Keyworded::default())
            }
        });
        let mut step = Step::default();
        match format {
            Format::Keyworded(file) => {
                // `#` may be a key or a type, so a line that reads as it stands has no comment.
                let is_whole = text == uncommented || line::parse(text).is_ok();
                step.false_comment = line::comment_start(text)
                    .filter(|&start| is_whole && &text[start..] != "#")
                    .map(|start| Span::new(start..text.len()));
                let output =
                    file.run(&mut self.tables, if is_whole { text } else { uncommented })?;
                step.printed.push(Printed::in_order(number, output));
            }
            Format::Sectioned(file) => {
                step.printed = file.run(&mut self.tables, number, uncommented)?;
            }
        }
        step.printed.extend(self.tables.take_trace().map(|text| Printed::in_order(number, text)));
        Ok(step)
    }

    /// What is left to print at the end of the file.
    pub(crate) fn finish(self) -> Vec<Printed> {
        match self.format {
            Some(Format::Sectioned(file)) => file.dump(&self.tables),
            _ => Vec::new(),
        }
    }
}
