//! How an attribute is written after a record's numbers.

use super::row::{FileRow, RowResult};
use crate::game::pokemon::{Details, Text};
use crate::text::quoted;

pub(crate) struct Detail {
    pub(crate) word: &'static str,
    /// Records print their details in the order of this number.
    pub(super) place: u8,
    pub(crate) syntax: Syntax,
    /// Reads it from a row of a file, which has the attribute's fields.
    pub(super) from_row: fn(&FileRow<'_>, &mut Details) -> RowResult<()>,
    /// Whether a table shows it in the column of notes.
    pub(super) is_noted: bool,
    /// The word with a value, as a record prints it.
    pub(crate) example: &'static str,
    /// For help, which puts neighbours with one meaning on one line.
    pub(crate) meaning: &'static str,
}

pub(crate) enum Syntax {
    /// The word alone.
    Flag { get: fn(&Details) -> bool, set: fn(&mut Details) },
    /// The word, and then one more.
    Value {
        /// As in "missing the level".
        missing: &'static str,
        /// As in "not a valid level".
        what: &'static str,
        expected: &'static str,
        /// `None` if the text is not valid.
        read: fn(&str, &mut Details) -> Option<()>,
        write: fn(&Details) -> Option<String>,
    },
    /// One of several words, alone.
    Choice {
        what: &'static str,
        words: &'static [&'static str],
        get: fn(&Details) -> Option<&'static str>,
        set: fn(&str, &mut Details),
    },
    /// The word and then any text, as often as there are slots.
    Text { missing: &'static str, what: &'static str, slots: &'static [Text] },
}

impl Detail {
    /// Its words in the record of a Pokémon with these details, if it has any.
    pub(crate) fn written(&self, details: &Details) -> Option<String> {
        match self.syntax {
            Syntax::Flag { get, .. } => get(details).then(|| self.word.to_owned()),
            Syntax::Value { write, .. } => Some(format!("{} {}", self.word, write(details)?)),
            Syntax::Choice { get, .. } => get(details).map(str::to_owned),
            Syntax::Text { slots, .. } => {
                let texts = slots.iter().filter_map(|&slot| details.texts.get(slot));
                let each = texts.map(|text| format!("{} {}", self.word, as_word(text)));
                each.reduce(|all, next| all + " " + &next)
            }
        }
    }

    /// The words that may start it.
    pub(crate) fn words(&self) -> &[&'static str] {
        match self.syntax {
            Syntax::Choice { words, .. } => words,
            _ => std::slice::from_ref(&self.word),
        }
    }

    pub(crate) fn takes_value(&self) -> bool {
        matches!(self.syntax, Syntax::Value { .. } | Syntax::Text { .. })
    }
}

/// Outside quotes, an underscore would be read as a space, a semicolon as a second command, and
/// a dollar as a value.
fn as_word(text: &str) -> String {
    let is_special =
        |c: char| c.is_whitespace() || ['"', '_', '#', ';', '$', '\u{FEFF}'].contains(&c);
    if text.contains(is_special) { quoted(text) } else { text.to_owned() }
}
