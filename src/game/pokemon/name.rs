//! A name as someone spelled it.

use std::fmt;

use compact_str::CompactString;
use unicode_width::UnicodeWidthStr;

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
        if (1..=MAX_NAME_CHARS).contains(&text.len())
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
        {
            return Ok(text);
        }
        let text = text.trim();
        // A letter or a digit always survives folding.
        let is_visible = || {
            text.bytes().any(|byte| byte.is_ascii_alphanumeric())
                || Folded::new(text).as_str().width() > 0
        };
        if text.len() > MAX_NAME_CHARS && text.chars().count() > MAX_NAME_CHARS {
            Err(InvalidPokemon::LongName(text.chars().count()))
        } else if let Some(control) = text.chars().find(|c| c.is_control()) {
            Err(InvalidPokemon::ControlCharacter(control))
        } else if is_visible() {
            Ok(text)
        } else {
            Err(InvalidPokemon::EmptyName)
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

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
