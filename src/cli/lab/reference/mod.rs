//! The reference solution of the "Pokémon maps and sets" course lab. It reads both kinds of input
//! file, `keyworded` and `sectioned`, and uses the lab's own tables, never the user's collection.

mod keyworded;
mod kinds;
mod limits;
mod line;
mod sectioned;
mod tables;
mod trace;

use std::num::NonZeroUsize;

use keyworded::Keyworded;
use limits::BytesUsed;
use sectioned::Sectioned;
pub(crate) use tables::{LabError, Repeats};
use tables::{LabResult, Tables};

use crate::store::Scheme;

pub(crate) struct Lab {
    tables: Tables,
    /// Told by the first line that is not blank or a comment.
    format: Option<LabFormat>,
    usage: BytesUsed,
}

enum LabFormat {
    Keyworded(Keyworded),
    Sectioned(Sectioned),
}

impl Lab {
    pub(crate) fn new(slots: NonZeroUsize, scheme: Scheme, is_traced: bool) -> Self {
        Self {
            tables: Tables::new(slots, scheme, is_traced),
            format: None,
            usage: BytesUsed::default(),
        }
    }

    /// The same lab, with another rule for a key that comes again.
    pub(crate) fn with_repeats(mut self, repeats: Repeats) -> Self {
        self.tables.repeats = repeats;
        self
    }

    /// Whether, in the latest battle, a move's type was listed as both effective and ineffective
    /// against its target. The lab does not say what that means.
    pub(crate) fn is_last_battle_contested(&self) -> bool {
        self.tables.is_last_battle_contested
    }

    /// Runs a line of a lab file, and returns what it prints.
    pub(crate) fn run(&mut self, text: &str) -> LabResult<String> {
        let text = line::without_comment(text);
        if text.is_empty() {
            return Ok(String::new());
        }
        self.usage.input_bytes = self.usage.input_bytes.saturating_add(text.len());
        self.usage.check().map_err(|error| line::span_of(text, text).blame(error))?;
        let format = self.format.get_or_insert_with(|| {
            if sectioned::is_heading(text) {
                LabFormat::Sectioned(Sectioned::default())
            } else {
                LabFormat::Keyworded(Keyworded::default())
            }
        });
        let mut printed = match format {
            LabFormat::Keyworded(file) => file.run(&mut self.tables, text)?,
            LabFormat::Sectioned(file) => file.run(&mut self.tables, text)?,
        };
        printed.extend(self.tables.take_trace());
        self.usage.output_bytes += printed.len();
        Ok(printed)
    }

    /// What is left to print at the end of the file.
    pub(crate) fn finish(self) -> String {
        match self.format {
            Some(LabFormat::Sectioned(file)) => file.dump(&self.tables),
            _ => String::new(),
        }
    }
}
