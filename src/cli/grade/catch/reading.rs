//! Making sense of what a game prints, in its author's own words. All text here is in lower case.

use std::fmt;

use crate::game::rules::catch::CLASSIC_SPECIES;

/// The handout's own spelling of the first species.
const MISSPELT: (&str, usize) = ("blubasaur", 0);

/// A Pokémon that the output names, as in `a level 9 Bulbasaur`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mention {
    /// An index into [`CLASSIC_SPECIES`].
    pub(super) species: usize,
    pub(super) level: u32,
}

impl fmt::Display for Mention {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "level {} {}", self.level, CLASSIC_SPECIES[self.species].0)
    }
}

/// Each number that a species follows, in order.
pub(super) fn mentions(text: &str) -> Vec<Mention> {
    let (mut found, mut rest) = (Vec::new(), text);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let after = rest[start..].trim_start_matches(|c: char| c.is_ascii_digit());
        let level = rest[start..rest.len() - after.len()].parse().unwrap_or(u32::MAX);
        // A level that is kept in a double prints as `9.0`.
        rest = after.strip_prefix(".0").unwrap_or(after).trim_start_matches([' ', '\t']);
        let names = CLASSIC_SPECIES.iter().map(|species| species.0).zip(0..).chain([MISSPELT]);
        let mut named = names.filter(|(name, _)| {
            rest.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name))
        });
        found.extend(named.next().map(|(_, species)| Mention { species, level }));
    }
    found
}

/// The questions of the game, in the order in which they come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GameQuestion {
    Ball,
    Berry,
    Curve,
    GoOn,
}

impl GameQuestion {
    pub(super) fn is_in(self, text: &str) -> bool {
        let has_any = |words: &[&str]| words.iter().any(|word| text.contains(word));
        match self {
            Self::Ball => text.contains("great") && text.contains("ultra"),
            Self::Berry => has_any(&["berry", "razz"]),
            Self::Curve => text.contains("curve"),
            Self::GoOn => has_any(&["continu", "keep", "another"]),
        }
    }

    /// As in "expected a question ...".
    pub(super) fn description(self) -> &'static str {
        match self {
            Self::Ball => "a question that offers the balls Great and Ultra",
            Self::Berry => "a question with the word `berry`",
            Self::Curve => "a question with the word `curve`",
            Self::GoOn => "a question whether to continue",
        }
    }

    /// What to type for each of its choices, given how the question is put in `text`.
    pub(super) fn answers(self, text: &str) -> Vec<String> {
        let (choices, labels): (&[&str], &[&str]) = match self {
            Self::Ball => (&["Poke", "Great", "Ultra"], &["pok", "great", "ultra"]),
            Self::Berry => (
                &["None", "Razz", "SilverPinap", "GoldenRazz"],
                &["no", "razz", "silver", "golden"],
            ),
            _ if text.split(|c: char| !c.is_alphabetic()).any(|word| word == "yes") => {
                (&["Yes", "No"], &["yes", "no"])
            }
            _ => (&["Y", "N"], &["y", "n"]),
        };
        let digits: Option<Vec<char>> =
            labels.iter().map(|label| digit_in_menu(text, label)).collect();
        match digits.filter(|all| (1..all.len()).all(|at| !all[..at].contains(&all[at]))) {
            Some(digits) => digits.into_iter().map(String::from).collect(),
            None => choices.iter().map(|&choice| choice.to_owned()).collect(),
        }
    }
}

/// The digit that stands before the word that starts with `label`, as in `2) great`, `[2] great` or
/// `2 for great`.
fn digit_in_menu(text: &str, label: &str) -> Option<char> {
    let digit_before = |(at, _): (usize, &str)| {
        let before = text[..at].trim_end_matches([' ', '\t']);
        let before = before.strip_suffix(" for").unwrap_or(before);
        let mut before =
            before.trim_end_matches([' ', '\t', '.', ')', ']', ':', '-', '=', '>']).chars();
        let digit = before.next_back().filter(char::is_ascii_digit)?;
        before.next_back().is_none_or(|c| !c.is_ascii_digit() && c != '.').then_some(digit)
    };
    text.rmatch_indices(label).find_map(digit_before)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pokemon_is_a_number_and_a_species() {
        let text = "1. a level 9bulbasaur, 12.0  blubasaur and level 0 caterpie; charmander 7";
        let found: Vec<String> = mentions(text).iter().map(Mention::to_string).collect();
        assert_eq!(found, ["level 9 Bulbasaur", "level 12 Bulbasaur", "level 0 Caterpie"]);
    }

    #[test]
    fn an_answer_takes_the_form_that_its_question_asks_for() {
        use GameQuestion::{Ball, Berry, Curve, GoOn};
        for (question, text, expected) in [
            (Ball, "a level 3 bulbasaur! (poke, great, ultra)", "Poke Great Ultra"),
            (Ball, "poke x1, great x1.5, ultra x2", "Poke Great Ultra"),
            (Ball, "which pokeball?\n0) poké\n1) great\n2) ultra", "0 1 2"),
            (Berry, "[1] razz [2] silver pinap [3] golden razz [4] none", "4 1 2 3"),
            (Curve, "curveball? 1 for yes, 2 for no", "1 2"),
            (Curve, "curveball? (yes or no)", "Yes No"),
            (GoOn, "its eyes shine. continue? (y or n)", "Y N"),
        ] {
            assert_eq!(question.answers(text).join(" "), expected, "{text}");
        }
    }
}
