//! Made-up names for the inputs of checks.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::game::catalog::Species;
use crate::game::pokemon::Element;
use crate::store::FastSet;

/// Gives names that can be spoken, and never the same one twice.
pub(super) struct NameMaker<'a> {
    pub(super) rng: &'a mut ChaCha8Rng,
    given: FastSet<String>,
}

impl<'a> NameMaker<'a> {
    pub(super) fn new(rng: &'a mut ChaCha8Rng) -> Self {
        Self { rng, given: FastSet::new() }
    }

    /// A short name with a capital in front.
    pub(super) fn name(&mut self) -> String {
        self.name_where(5..=7, |_| true)
    }

    /// A name of so many letters that `fits`. Some such name must exist.
    pub(super) fn name_where(
        &mut self,
        letters: RangeInclusive<usize>,
        fits: impl Fn(&str) -> bool,
    ) -> String {
        const ALPHABETS: [&[u8]; 2] = [b"bdfgklmnprstvz", b"aeiou"];
        loop {
            let length = self.rng.random_range(letters.clone());
            let letter = |at: usize| {
                let alphabet = ALPHABETS[at % 2];
                let letter = char::from(alphabet[self.rng.random_range(0..alphabet.len())]);
                if at == 0 { letter.to_ascii_uppercase() } else { letter }
            };
            let name: String = (0..length).map(letter).collect();
            let is_made_up = || Species::named(&name).is_none() && Element::named(&name).is_none();
            if fits(&name) && is_made_up() && self.given.insert(name.clone(), ()).is_none() {
                return name;
            }
        }
    }
}
