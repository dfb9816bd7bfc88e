//! The one table of commands. It drives parsing, help, completion, hints and the reference page.

mod commands;
#[cfg(test)]
mod reference;
mod topics;

pub(crate) use commands::COMMANDS;
pub(crate) use topics::{TOPICS, Topic};

use super::grammar::Step;
use crate::command::Words;
use crate::state::Access;

/// One command.
#[derive(Debug)]
pub(crate) struct Spec {
    pub(crate) name: &'static str,
    pub(crate) group: Group,
    /// Each way to write the arguments. The placeholders declare their kinds: see `expect::Kind`.
    pub(crate) forms: &'static [&'static str],
    pub(crate) summary: &'static str,
    pub(crate) about: &'static str,
    /// Lines that work in an empty collection.
    pub(crate) example: &'static [&'static str],
    pub(crate) access: Access,
    pub(super) parse: for<'a> fn(Words<'a>) -> Step<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Collection,
    Catching,
    Matchups,
    Definitions,
    Files,
    Session,
}

impl Group {
    pub(crate) const ALL: [Self; 6] = [
        Self::Collection,
        Self::Catching,
        Self::Matchups,
        Self::Definitions,
        Self::Files,
        Self::Session,
    ];

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Collection => "Your Pokémon",
            Self::Catching => "Catching",
            Self::Matchups => "Battles and look-ups",
            Self::Definitions => "Made-up things",
            Self::Files => "Files",
            Self::Session => "Session",
        }
    }

    pub(crate) fn commands(self) -> impl Iterator<Item = &'static Spec> {
        COMMANDS.iter().filter(move |spec| spec.group == self)
    }
}

impl Spec {
    /// The command that `word` starts.
    #[inline]
    pub(crate) fn named(word: &str) -> Option<&'static Self> {
        // Setting this bit lowers a capital, and makes nothing else a letter.
        let is_named = |spec: &&Self| {
            spec.name.len() == word.len()
                && spec.name.bytes().zip(word.bytes()).all(|(own, byte)| own == byte | 0x20)
        };
        // Names are tested too, and many of those can be turned away at once.
        word.as_bytes()
            .last()
            .filter(|last| **last >= b'A')
            .and_then(|_| COMMANDS.iter().find(is_named))
    }

    /// The command that a bare record stands for.
    #[inline]
    pub(crate) fn add() -> &'static Self {
        &COMMANDS[0]
    }

    #[inline]
    pub(crate) fn is_add(&self) -> bool {
        std::ptr::eq(self, Self::add())
    }

    pub(crate) fn keywords() -> impl Iterator<Item = &'static str> {
        COMMANDS.iter().map(|spec| spec.name)
    }

    pub(crate) fn usages(&self) -> impl Iterator<Item = String> {
        self.forms.iter().map(|form| format!("{} {form}", self.name).trim_end().to_owned())
    }
}
