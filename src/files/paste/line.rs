//! What one line of a paste is, by its shape.

use crate::catalog::Species;
use crate::pokemon::Folded;
use crate::text::is_space;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line<'a> {
    Blank,
    /// `=== [gen9ou] Name ===`, where either part may be empty.
    Header {
        format: &'a str,
        name: &'a str,
    },
    Detail(Key, &'a str),
    /// The first line of a set, unless it is a mistake.
    Other(Opening<'a>),
}

/// What a line after a set's first can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Ability,
    Level,
    Evs,
    Ivs,
    Nature,
    TeraType,
    HiddenPower,
    Move,
    /// What has no bearing on a battle of Scarlet and Violet.
    Idle,
}

/// The words that may stand before a colon.
pub(super) const LABELS: [(&str, Key); 13] = [
    ("Ability", Key::Ability),
    ("Trait", Key::Ability),
    ("Level", Key::Level),
    ("EVs", Key::Evs),
    ("IVs", Key::Ivs),
    ("Nature", Key::Nature),
    ("Tera Type", Key::TeraType),
    ("Hidden Power", Key::HiddenPower),
    ("Shiny", Key::Idle),
    ("Happiness", Key::Idle),
    ("Pokeball", Key::Idle),
    ("Dynamax Level", Key::Idle),
    ("Gigantamax", Key::Idle),
];

/// Showdown writes the first, and editors and forums turn it into the others.
const BULLETS: [char; 6] = ['-', '~', '–', '—', '•', '*'];

impl<'a> Line<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        // Files that were joined have byte-order marks within them.
        let text = text.trim_matches(is_space);
        // A rule, a slot with no move, or the fence that a chat puts around a paste.
        if text.chars().all(|c| BULLETS.contains(&c) || c == '`') {
            return Self::Blank;
        }
        if let Some(title) = text.strip_prefix("===").and_then(|rest| rest.strip_suffix("===")) {
            let title = title.trim_matches('=').trim();
            let parts = title.strip_prefix('[').and_then(|rest| rest.split_once(']'));
            let (format, name) = parts.unwrap_or(("", title));
            return Self::Header { format: format.trim(), name: name.trim() };
        }
        let opening = Opening::of(text);
        let Some((key, value)) = detail(text) else { return Self::Other(opening) };
        // A nickname may look like anything, but `Ability: As One (Glastrier)` is no Glastrier.
        let is_nickname = (key != Key::Ability || opening.item.is_some())
            && opening.nicknamed().is_some_and(|(_, name)| Species::in_any_look(name).is_some());
        if is_nickname { Self::Other(opening) } else { Self::Detail(key, value.trim()) }
    }
}

fn detail(text: &str) -> Option<(Key, &str)> {
    let labelled = || {
        let (label, value) = text.split_once(':')?;
        let label = Folded::new(label);
        LABELS.iter().find(|(known, _)| Folded::new(known) == label).map(|&(_, key)| (key, value))
    };
    let nature = || {
        let (name, last) = text.rsplit_once(char::is_whitespace)?;
        last.eq_ignore_ascii_case("nature").then_some((Key::Nature, name))
    };
    text.strip_prefix(BULLETS).map(|name| (Key::Move, name)).or_else(labelled).or_else(nature)
}

/// `Nickname (Species) (F) @ Item`, of which only the species must be there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Opening<'a> {
    /// The species, with any nickname.
    pub(super) names: &'a str,
    pub(super) gender: Option<&'a str>,
    pub(super) item: Option<&'a str>,
}

impl<'a> Opening<'a> {
    fn of(text: &'a str) -> Self {
        // An `@` with a bracket after it is part of the nickname.
        let (names, item) = match text.rsplit_once('@') {
            Some((names, item)) if !item.contains(')') => (names.trim_end(), Some(item.trim())),
            _ => (text, None),
        };
        match bracketed_end(names) {
            Some((names, gender @ ("M" | "F" | "m" | "f"))) => {
                Self { names, gender: Some(gender), item }
            }
            _ => Self { names, gender: None, item },
        }
    }

    /// The nickname and the species, if it has that shape.
    pub(super) fn nicknamed(self) -> Option<(&'a str, &'a str)> {
        bracketed_end(self.names)
    }
}

/// What is before the brackets that end `text`, and what is in them.
fn bracketed_end(text: &str) -> Option<(&str, &str)> {
    let (before, within) = text.strip_suffix(')')?.rsplit_once('(')?;
    Some((before.trim_end(), within.trim()))
}
