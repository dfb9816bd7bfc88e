//! The terms that a search string starts with, which keep it from finding rare Pokémon.
//!
//! An export does not say that a Pokémon is shiny or has a background, but the game knows. The
//! guards come first so that a string which loses its end still has them.

use std::fmt;

use crate::game::pokemon::{Mark, Marks, Pokemon};

/// A term that is true of every Pokémon in a game that is set to English.
///
/// In another language the game takes an English word for a name that no Pokémon has, so `!shiny`
/// would exclude nothing. This term is misread in the same way, and the string then finds nothing.
const ONLY_IN_ENGLISH: &str = "age0-";

/// The game's words for what nobody should transfer by accident.
const BEFORE_A_TRANSFER: [&str; 11] = [
    "shiny",
    "favorite",
    "costume",
    "lucky",
    "shadow",
    "legendary",
    "mythical",
    "dynamax",
    "gigantamax",
    "background",
    "xxl",
];

/// The game's words for the kinds of Pokémon that a string excludes.
#[derive(Clone, Debug, Default)]
pub(crate) struct SearchGuards {
    words: Vec<&'static str>,
    is_for_transfer: bool,
}

impl SearchGuards {
    pub(crate) fn for_transfer() -> Self {
        Self { words: BEFORE_A_TRANSFER.to_vec(), is_for_transfer: true }
    }

    /// Adds a guard against each of `marks` that the game knows.
    pub(crate) fn and_against(mut self, marks: Marks) -> Self {
        for mark in Mark::ALL.into_iter().filter(|&mark| marks.has(mark)) {
            let is_in_game = !matches!(mark, Mark::Caught | Mark::Scanned);
            if is_in_game && !self.words.contains(&mark.name()) {
                self.words.push(mark.name());
            }
        }
        self
    }

    /// Drops each guard against a mark that `pokemon` has, as `tidy dynamax` needs.
    pub(super) fn let_through(&mut self, pokemon: &Pokemon) {
        self.words.retain(|word| !Mark::named(word).is_some_and(|mark| pokemon.is(mark)));
    }

    pub(crate) fn is_for_transfer(&self) -> bool {
        self.is_for_transfer
    }

    /// Whether the game may hide a Pokémon for something that the collection does not record.
    pub(crate) fn may_hide_any(&self) -> bool {
        !self.words.is_empty()
    }
}

/// As in `age0-&!shiny&!favorite`.
impl fmt::Display for SearchGuards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(ONLY_IN_ENGLISH)?;
        self.words.iter().try_for_each(|word| write!(f, "&!{word}"))
    }
}
