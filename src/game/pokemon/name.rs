//! A name as someone spelled it.

use std::fmt;

use compact_str::CompactString;
use unicode_width::UnicodeWidthStr;

use super::fold::short_word;
use super::{Folded, InvalidPokemon};

pub(crate) const MAX_NAME_CHARS: usize = 100;

/// The checked spelling of a Pokémon's, move's or type's name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Name(CompactString);

impl Name {
    /// Spaces around the name are dropped.
    #[inline(always)]
    pub(crate) fn new(text: &str) -> Result<Self, InvalidPokemon> {
        Self::check(text).map(|text| Self(text.into()))
    }

    /// The name within `text`, if there is a valid one.
    #[inline]
    pub(crate) fn check(text: &str) -> Result<&str, InvalidPokemon> {
        if text.len() <= MAX_NAME_CHARS && is_one_plain_word(text) {
            Ok(text)
        } else {
            Self::check_any(text)
        }
    }

    /// The full rules, for a name that is not one plain word.
    fn check_any(text: &str) -> Result<&str, InvalidPokemon> {
        let text = text.trim();
        let chars = text.chars().count();
        if chars > MAX_NAME_CHARS {
            Err(InvalidPokemon::LongName(chars))
        } else if let Some(control) = text.chars().find(|c| c.is_control()) {
            Err(InvalidPokemon::ControlCharacter(control))
        } else if Folded::new(text).as_str().width() == 0 {
            Err(InvalidPokemon::EmptyName)
        } else {
            Ok(text)
        }
    }

    /// For a spelling that has been a `Name` before, or that comes from the catalog.
    pub(crate) fn trusted(text: impl Into<CompactString>) -> Self {
        Self(text.into())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn folded(&self) -> Folded {
        Folded::new(&self.0)
    }
}

/// Whether `text` is an ASCII letter and then letters and digits, as most names are.
pub(crate) fn is_one_plain_word(text: &str) -> bool {
    let is_plain = || {
        short_word(text).is_some()
            || text.bytes().fold(true, |all, byte| all & byte.is_ascii_alphanumeric())
    };
    // The digits come before `A`, so this refuses a word that starts with one.
    text.as_bytes().first().is_some_and(|first| *first >= b'A') && is_plain()
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
