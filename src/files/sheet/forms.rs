//! Finding a form from its words, wherever in a name they stand.

use crate::game::catalog::Species;
use crate::game::pokemon::{Folded, MAX_NAME_CHARS};

/// As in `Paldean Combat Breed`.
const MAX_FORM_WORDS: usize = 3;
/// As many as a valid name can have.
const MAX_SEARCHED_WORDS: usize = MAX_NAME_CHARS.div_ceil(2);
/// Every ordered choice of words is tried, so a very long name is searched for pairs at most.
const MAX_CHOICES_TO_EXTEND: usize = 256;

/// The regions in Japanese, Korean and Chinese, which write no space between them and the name.
const REGIONS: [(&str, &[&str]); 4] = [
    ("Alola", &["アローラ", "알로라", "阿羅拉", "阿罗拉"]),
    ("Galar", &["ガラル", "가라르", "伽勒爾", "伽勒尔"]),
    ("Hisui", &["ヒスイ", "히스이", "洗翠"]),
    ("Paldea", &["パルデア", "팔데아", "帕底亞", "帕底亚"]),
];

/// The words of a name, also those that a hyphen, a bracket or the French `d'` sets apart.
fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|c: char| c.is_whitespace() || "-_,/()[]'’".contains(c))
        .filter(|word| !word.is_empty())
}

/// A name and a form from another column as one, without what both of them say.
pub(super) fn joined(name: &str, form: &str) -> String {
    let is_in_name = |word| words(name).any(|held| Folded::new(held) == Folded::new(word));
    let names_species = form.split([' ', '-']).any(|word| Folded::new(word) == Folded::new(name))
        || form.contains(name);
    if names_species {
        form.to_owned()
    } else if words(form).next().is_some() && words(form).all(is_in_name) {
        name.to_owned()
    } else {
        format!("{name} {form}")
    }
}

/// The words of a name that is known to be of one species, but for the species' own.
pub(super) struct FormWords<'a> {
    base: Species,
    pub(super) words: Vec<&'a str>,
    /// Whether the species was among the words, as it is unless they are in another language.
    pub(super) names_species: bool,
}

/// A form, and the words that did not help to name it.
pub(super) struct MatchedForm<'a> {
    pub(super) species: Species,
    pub(super) other_words: Vec<&'a str>,
}

impl<'a> FormWords<'a> {
    pub(super) fn new(species: Species, name: &'a str) -> Self {
        let base = species.base();
        let own = Folded::new(base.name());
        let mut words: Vec<&str> = words(name).collect();
        let mut names_species = false;
        for length in 1..=self::words(base.name()).count() {
            let is_own = |run: &[&str]| Folded::new(&run.concat()) == own;
            while let Some(start) = words.windows(length).position(is_own) {
                words.drain(start..start + length);
                names_species = true;
            }
        }
        for word in &mut words {
            let region = REGIONS.iter().find(|(_, names)| names.iter().any(|it| word.contains(it)));
            *word = region.map_or(word, |(english, _)| english);
        }
        Self { base, words, names_species }
    }

    /// The forms that the most of the words spell, in any order. Several mean a contradiction.
    pub(super) fn forms(&self) -> Vec<MatchedForm<'a>> {
        let searched = self.words.len().min(MAX_SEARCHED_WORDS);
        let mut choices = vec![Vec::new()];
        let mut best = Vec::new();
        for _ in 0..MAX_FORM_WORDS {
            if choices.len() > MAX_CHOICES_TO_EXTEND {
                break;
            }
            let longer = |choice: Vec<usize>| {
                let unused = (0..searched).filter(|index| !choice.contains(index));
                unused.map(|index| [&choice[..], &[index]].concat()).collect::<Vec<_>>()
            };
            choices = choices.into_iter().flat_map(longer).collect();
            let mut found: Vec<_> = choices.iter().filter_map(|it| self.spelled_by(it)).collect();
            found.sort_by_key(|form| form.species);
            found.dedup_by_key(|form| form.species);
            if !found.is_empty() {
                best = found;
            }
        }
        best
    }

    fn spelled_by(&self, choice: &[usize]) -> Option<MatchedForm<'a>> {
        // `Nidoran female` is a spelling, and `Nidoran♀ female` is not.
        let stem = self.base.name().trim_end_matches(['♀', '♂']);
        let chosen: String = choice.iter().map(|&index| self.words[index]).collect();
        let species = Species::with_key(&Folded::joined(stem, &chosen))
            .filter(|species| species.base() == self.base)?;
        let others = self.words.iter().enumerate().filter(|(index, _)| !choice.contains(index));
        Some(MatchedForm { species, other_words: others.map(|(_, word)| *word).collect() })
    }
}
