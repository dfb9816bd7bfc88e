//! A word that is not known, and the known ones nearest to it.

use crate::game::catalog::Species;
use crate::game::pokemon::{Folded, MAX_NAME_CHARS};
use crate::text::{Shown, either};

const MAX_SUGGESTIONS: usize = 3;
/// Up to this many options are listed when none is near.
const MAX_LISTED: usize = 18;

#[derive(Clone, Debug, thiserror::Error)]
#[error("unknown {what} {word}")]
pub(crate) struct Unknown {
    what: &'static str,
    word: Shown,
    nearest: Vec<String>,
    /// The edit distance to the nearest options, or `usize::MAX` if none is near.
    distance: usize,
    /// Shown when nothing is near.
    otherwise: Option<String>,
    /// Whether the word stood where an option is due. The help then shows the command's usage.
    is_option: bool,
}

impl Unknown {
    #[cold]
    pub(crate) fn among<S: AsRef<str>>(
        what: &'static str,
        word: &str,
        options: impl IntoIterator<Item = S>,
    ) -> Self {
        let options: Vec<S> = options.into_iter().collect();
        let options: Vec<&str> = options.iter().map(S::as_ref).collect();
        let (distance, nearest) = nearest(word, &options);
        let otherwise = (1..=MAX_LISTED)
            .contains(&options.len())
            .then(|| format!("expected {}", either(&options)));
        Self { what, word: Shown::new(word), nearest, distance, otherwise, is_option: false }
    }

    /// A word that is none of a command's options.
    pub(crate) fn option<S: AsRef<str>>(word: &str, options: impl IntoIterator<Item = S>) -> Self {
        Self { is_option: true, ..Self::among("option", word, options) }
    }

    pub(crate) fn species(word: &str) -> Self {
        Self::pokemon("Pokémon", word, Species::all().flat_map(Species::names))
    }

    /// As [`among`](Self::among), for a name where a dex number might have been meant.
    pub(super) fn pokemon<S: AsRef<str>>(
        what: &'static str,
        word: &str,
        names: impl IntoIterator<Item = S>,
    ) -> Self {
        let unknown = Self::among(what, word, names);
        let is_number = word.trim_start_matches('#').parse::<u128>().is_ok();
        let last = Species::all().last().map_or(0, Species::number);
        if is_number {
            unknown.instead(format!("dex numbers go from 1 to {last}"))
        } else {
            unknown
        }
    }

    /// Gives `advice` where nothing is near.
    pub(crate) fn otherwise(self, advice: impl Into<String>) -> Self {
        Self { otherwise: Some(advice.into()), ..self }
    }

    /// Gives `advice` in place of any suggestion.
    pub(crate) fn instead(self, advice: String) -> Self {
        Self { nearest: Vec::new(), ..self.otherwise(advice) }
    }

    pub(super) fn is_option(&self) -> bool {
        self.is_option
    }

    pub(crate) fn distance(&self) -> usize {
        self.distance
    }

    pub(crate) fn help(&self) -> Option<String> {
        self.suggestion().or_else(|| self.otherwise.clone())
    }

    /// The options that are near, as a question.
    pub(crate) fn suggestion(&self) -> Option<String> {
        let quoted: Vec<String> = self.nearest.iter().map(|option| format!("`{option}`")).collect();
        (!quoted.is_empty()).then(|| format!("did you mean {}?", either(&quoted)))
    }
}

/// The options that are the fewest edits from `word`, or else those that begin with it.
fn nearest(word: &str, options: &[&str]) -> (usize, Vec<String>) {
    let word = Folded::new(word);
    let (text, own) = (word.as_str(), Outline::of(&word));
    let len = own.chars;
    let allowed = (len / 3).clamp(1, 3);
    let distance = |option: &str| {
        let option = Folded::new(option);
        let may_be_near = own.fewest_edits_to(Outline::of(&option)) <= allowed;
        let edits = may_be_near.then(|| strsim::osa_distance(text, option.as_str()));
        let is_longer = || len >= 3 && option.as_bytes().starts_with(word.as_bytes());
        let near = edits.filter(|&edits| edits <= allowed && edits < len);
        near.or_else(|| is_longer().then_some(allowed + 1))
    };
    let options = if len > MAX_NAME_CHARS { &[] } else { options };
    let scored: Vec<(usize, &str)> =
        options.iter().filter_map(|&option| Some((distance(option)?, option))).collect();
    let least = scored.iter().map(|&(distance, _)| distance).min().unwrap_or(usize::MAX);
    let mut nearest: Vec<String> = Vec::new();
    for (_, option) in scored.into_iter().filter(|&(distance, _)| distance == least) {
        if nearest.len() < MAX_SUGGESTIONS
            && nearest.iter().all(|kept| Folded::new(kept) != Folded::new(option))
        {
            nearest.push(option.to_owned());
        }
    }
    (least, nearest)
}

/// The length and letters of a name. They rule out nearly all options, so that the slow edit
/// distance is computed for only a few.
#[derive(Clone, Copy)]
struct Outline {
    chars: usize,
    /// A bit for the first byte of each character. Different bytes may share a bit.
    letters: u64,
}

impl Outline {
    fn of(name: &Folded) -> Self {
        name.as_bytes().iter().fold(Self { chars: 0, letters: 0 }, |outline, &byte| {
            let starts_char = byte & 0xC0 != 0x80;
            Self {
                chars: outline.chars + usize::from(starts_char),
                letters: outline.letters | u64::from(starts_char) << (byte % 64),
            }
        })
    }

    /// An edit changes the length by at most one, and brings in and takes out at most one letter.
    fn fewest_edits_to(self, other: Self) -> usize {
        let gained = (other.letters & !self.letters).count_ones();
        let lost = (self.letters & !other.letters).count_ones();
        self.chars.abs_diff(other.chars).max(gained.max(lost) as usize)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::properties::seeded(256))]

        #[test]
        fn an_outline_rules_out_no_near_name(
            one in "[a-e1ピカжя]{0,6}",
            other in "[a-e1ピカжя]{0,6}",
        ) {
            let (one, other) = (Folded::new(&one), Folded::new(&other));
            let edits = strsim::osa_distance(one.as_str(), other.as_str());
            prop_assert!(Outline::of(&one).fewest_edits_to(Outline::of(&other)) <= edits);
        }
    }
}
