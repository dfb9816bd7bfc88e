//! The details that are text: moves, a nickname and a tag.

use std::sync::Arc;

use compact_str::CompactString;

use crate::text::is_space;

pub(crate) const MAX_TEXT_CHARS: usize = 100;

/// A detail that is text. A move is one too, so that a move which the catalog lacks is not lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Text {
    Fast,
    Charged,
    SecondCharged,
    Nickname,
    Tag,
}

impl Text {
    pub(crate) const ALL: [Self; 5] =
        [Self::Fast, Self::Charged, Self::SecondCharged, Self::Nickname, Self::Tag];

    pub(crate) fn is_move(self) -> bool {
        matches!(self, Self::Fast | Self::Charged | Self::SecondCharged)
    }

    /// `text` without the spaces around it, if a record can hold that.
    pub(crate) fn checked(text: &str) -> Option<&str> {
        let text = trimmed(text);
        let fits = (1..=MAX_TEXT_CHARS).contains(&text.chars().count());
        (fits && !text.contains(char::is_control)).then_some(text)
    }

    /// `text` with a space for each control character, which no record can hold.
    pub(crate) fn mended(text: &str) -> CompactString {
        let spaced: CompactString =
            text.chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
        trimmed(&spaced).into()
    }
}

fn trimmed(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// One pointer, which is null for the many Pokémon that have no text, and shared among clones.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Texts(Option<Arc<[CompactString; Text::ALL.len()]>>);

impl Texts {
    pub(crate) const NONE: Self = Self(None);

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub(crate) fn get(&self, which: Text) -> Option<&str> {
        Some(self.0.as_ref()?[which as usize].as_str()).filter(|text| !text.is_empty())
    }

    /// An empty `text` takes the detail away.
    pub(crate) fn set(&mut self, which: Text, text: &str) {
        if self.get(which).unwrap_or_default() == text {
            return;
        }
        let texts = Arc::make_mut(self.0.get_or_insert_default());
        texts[which as usize] = text.into();
        if texts.iter().all(CompactString::is_empty) {
            self.0 = None;
        }
    }

    /// Replaces all three moves. An empty name is no move.
    pub(crate) fn set_moves(&mut self, [fast, charged, second]: [&'static str; 3]) {
        let kept = |which| self.get(which).unwrap_or_default().into();
        let known = CompactString::const_new;
        let texts =
            [known(fast), known(charged), known(second), kept(Text::Nickname), kept(Text::Tag)];
        self.0 = texts.iter().any(|text| !text.is_empty()).then(|| Arc::new(texts));
    }

    pub(crate) fn charged(&self) -> impl Iterator<Item = &str> {
        [Text::Charged, Text::SecondCharged].into_iter().filter_map(|which| self.get(which))
    }
}
