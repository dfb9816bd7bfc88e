//! What one line of a paste is, by its shape.

use super::packed;
use super::written::Key;
use crate::game::catalog::Species;
use crate::game::pokemon::Folded;
use crate::text::is_space;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum PasteLine<'a> {
    Blank,
    /// `=== [gen9ou] Name ===`, where either part may be empty.
    Header {
        format: &'a str,
        name: &'a str,
    },
    /// A whole team.
    Packed(&'a str),
    /// What a line after a set's first gives.
    Details(Vec<(Key, &'a str)>),
    /// The first line of a set, unless it is a mistake.
    Other(SetOpening<'a>),
}

/// The words that may stand before a colon.
pub(super) const LABELS: [(&str, Key); 14] = [
    ("Item", Key::Item),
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

impl<'a> PasteLine<'a> {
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
        let opening = SetOpening::of(text);
        let has_nickname =
            opening.nicknamed().is_some_and(|(_, name)| Species::in_any_look(name).is_some());
        let details = kit(text).or_else(|| labelled(text)).or_else(|| unlabelled(text));
        match details {
            // A nickname may look like anything, but `Ability: As One (Glastrier)` is no Glastrier.
            Some(details)
                if matches!(details[..], [(Key::Ability, _)]) && opening.item.is_none() =>
            {
                Self::Details(details)
            }
            _ if has_nickname => Self::Other(opening),
            _ if packed::resembles(text) => Self::Packed(text),
            Some(details) => Self::Details(details),
            None => Self::Other(opening),
        }
    }
}

/// `[Ability] @ Item`, the second line of a set in the newer export. Either part may be missing.
fn kit(text: &str) -> Option<Vec<(Key, &str)>> {
    let bracketed = text.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    let (ability, rest) = bracketed.unwrap_or(("", text));
    let item = if rest.is_empty() { rest } else { rest.trim_start().strip_prefix('@')? };
    let is_chosen = |(_, name): &(Key, &str)| {
        !name.is_empty() && Folded::new(name) != Folded::new("(select ability)")
    };
    let both = [(Key::Ability, ability.trim()), (Key::Item, item.trim())];
    Some(both.into_iter().filter(is_chosen).collect())
}

fn labelled(text: &str) -> Option<Vec<(Key, &str)>> {
    let (label, value) = text.split_once(':')?;
    let (label, value) = (Folded::new(label), value.trim());
    // Folding drops a dash, and a line that starts with one is a move.
    let is_its = |known| Folded::new(known) == label && !text.starts_with(BULLETS);
    let &(_, key) = LABELS.iter().find(|(known, _)| is_its(known))?;
    Some(match bracketed_end(value) {
        // The newer export has the nature here: `EVs: 252+ Atk / - SpA (Adamant)`.
        Some((evs, nature)) if key == Key::Evs => vec![(Key::Nature, nature), (key, evs)],
        _ => vec![(key, value)],
    })
}

fn unlabelled(text: &str) -> Option<Vec<(Key, &str)>> {
    let nature = || {
        // The older export explains it: `Timid Nature (+Spd, -Atk)`.
        let text = bracketed_end(text).map_or(text, |(before, _)| before);
        let (name, last) = text.rsplit_once(char::is_whitespace)?;
        last.eq_ignore_ascii_case("nature").then_some((Key::Nature, name.trim()))
    };
    let is_mark = ["Shiny", "Gigantamax"].iter().any(|mark| mark.eq_ignore_ascii_case(text));
    let used = text.strip_prefix(BULLETS).map(|name| (Key::Move, name.trim()));
    used.or_else(nature).or(is_mark.then_some((Key::Idle, text))).map(|detail| vec![detail])
}

/// `Nickname (Species) (F) @ Item`, of which only the species must be there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SetOpening<'a> {
    /// The species, with any nickname.
    pub(super) names: &'a str,
    pub(super) gender: Option<&'a str>,
    pub(super) item: Option<&'a str>,
}

impl<'a> SetOpening<'a> {
    fn of(text: &'a str) -> Self {
        // An `@` with a bracket after it is part of the nickname, unless that is `@ (no item)`.
        let is_item = |item: &str| !item.contains(')') || item.trim() == "(no item)";
        let (names, item) = match text.rsplit_once('@') {
            Some((names, item)) if is_item(item) => (names.trim_end(), Some(item.trim())),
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
