//! The IVs as the game's appraisal shows them: one by one, and as stars.

use super::entry::{Attribute, AttributeTerm, AttributeTest, Measure};
use crate::game::pokemon::{MAX_IV, Pokemon};

/// The lowest sum of IVs for each star. The fourth is the game's search word for a perfect one.
const STARS: [u8; 4] = [23, 30, 37, 45];

pub(super) static APPRAISAL_ATTRIBUTE: Attribute = Attribute {
    terms: &[
        iv_term::<0>("atkiv"),
        iv_term::<1>("defiv"),
        iv_term::<2>("staiv"),
        term("stars", Measure { of: stars, bounds: Some(("number of stars", 0..=4)) }),
    ],
    ..Attribute::EMPTY
};

const fn term(key: &'static str, measure: Measure) -> AttributeTerm {
    let meaning = "fields, where the IVs are exact";
    AttributeTerm { key, meaning, is_individual: true, test: AttributeTest::Number(measure) }
}

const fn iv_term<const INDEX: usize>(key: &'static str) -> AttributeTerm {
    let of = |pokemon: &Pokemon| Some(pokemon.details.ivs?.values()?[INDEX].into());
    term(key, Measure { of, bounds: Some(("IV", 0..=MAX_IV)) })
}

fn stars(pokemon: &Pokemon) -> Option<f64> {
    let sum: u8 = pokemon.details.ivs?.values()?.iter().sum();
    Some(STARS.iter().filter(|&&lowest| sum >= lowest).count() as f64)
}
