//! Naming the slip that best explains a game's wrong catch rates.

use super::statistics::{CatchChances, SETTINGS, Tallies};
use crate::game::rules::catch::{Ball, Berry, CLASSIC_CPM, CLASSIC_SPECIES, Throw};

const FORMULA: &str = "1 - (1 - base / (2 * cpm)) ^ multipliers";

/// The settings that have one multiplier alone.
const SINGLE_MULTIPLIERS: std::ops::Range<usize> = 1..7;

/// A chance from the base rate and the product of the multipliers.
type CatchFormula = fn(f64, f64) -> f64;

const RIGHT: CatchFormula =
    |base, factor| 1.0 - (1.0 - base / (2.0 * CLASSIC_CPM)).max(0.0).powf(factor);

const WRONG_FORMULAS: [(&str, CatchFormula); 3] = [
    ("brackets are missing, so it has base / 2 * cpm", |base, factor| {
        1.0 - (1.0 - base / 2.0 * CLASSIC_CPM).powf(factor)
    }),
    ("it has base * cpm", |base, factor| 1.0 - (1.0 - base * CLASSIC_CPM).powf(factor)),
    ("it has (base / (2 * cpm)) ^ multipliers", |base, factor| {
        (base / (2.0 * CLASSIC_CPM)).powf(factor)
    }),
];

/// What a game may take for the product of a throw's multipliers.
type WrongFactor = fn(Throw) -> f64;

const WRONG_FACTORS: [(&str, WrongFactor); 4] = [
    ("every ball counts as a Poké Ball: its multiplier is left out", |throw| {
        factor(Throw { ball: Ball::Poke, ..throw })
    }),
    ("every berry is ignored: its multiplier is left out", |throw| {
        factor(Throw { berry: Berry::None, ..throw })
    }),
    ("Yes and No are mixed up: the curveball's multiplier is used for a plain throw", |throw| {
        factor(Throw { curve: !throw.curve, ..throw })
    }),
    ("the multipliers are added, and should be multiplied", |throw| {
        let plain = Throw::new(Ball::Poke);
        [Throw::new(throw.ball), plain.berry(throw.berry), plain.curve(throw.curve)]
            .map(factor)
            .iter()
            .sum()
    }),
];

fn factor(throw: Throw) -> f64 {
    throw.factor().unwrap_or(1.0)
}

/// The likeliest of the usual slips, if the catches fit it as a right game's would fit the rules.
pub(super) fn likely_bug(tallies: &Tallies) -> String {
    let rated = slips().map(|(cause, chances)| (tallies.log_likelihood(&chances), cause, chances));
    let likeliest = rated.max_by(|a, b| a.0.total_cmp(&b.0));
    match likeliest.filter(|(.., chances)| tallies.misfit(chances).is_none()) {
        Some((_, cause, _)) => cause,
        None => format!(
            "the chance of a catch is wrong, and no one slip explains it: it should be {FORMULA}"
        ),
    }
}

/// Each slip in words, with the chances that it gives.
fn slips() -> impl Iterator<Item = (String, CatchChances)> {
    let rates = CLASSIC_SPECIES.map(|(_, rate, _)| rate);
    let of_formulas = WRONG_FORMULAS.into_iter().map(move |(slip, formula)| {
        let chances = SETTINGS.map(|(_, throw)| rates.map(|rate| formula(rate, factor(throw))));
        (format!("the formula is wrong: {slip}, and should be {FORMULA}"), chances)
    });
    let of_factors = WRONG_FACTORS.into_iter().map(move |(slip, factor)| {
        (slip.to_owned(), SETTINGS.map(|(_, throw)| rates.map(|rate| RIGHT(rate, factor(throw)))))
    });
    let rates_to_try = (0..rates.len())
        .flat_map(|species| (0..=100).map(move |it| (species, f64::from(it) / 100.0)));
    let of_rates = rates_to_try.map(move |(species, rate)| {
        let ((name, right, _), mut wrong) = (CLASSIC_SPECIES[species], rates);
        wrong[species] = rate;
        let way = if rate > right { "high" } else { "low" };
        let cause = format!(
            "the base catch rate of {name} is too {way}: \
             it seems to be about {rate}, and should be {right}"
        );
        (cause, SETTINGS.map(|(_, throw)| wrong.map(|rate| RIGHT(rate, factor(throw)))))
    });
    let multipliers_to_try = SINGLE_MULTIPLIERS
        .flat_map(|setting| (0..=60).map(move |it| (setting, f64::from(it) / 10.0)));
    let of_multipliers = multipliers_to_try.map(move |(setting, wrong)| {
        let (name, alone) = SETTINGS[setting];
        let right = factor(alone);
        let cause = match wrong {
            // No slip of the pen gives a multiplier so near to none at all.
            0.8..=1.2 => format!(
                "{name} is ignored: its multiplier should be {right}, \
                 so its answer may not be recognised"
            ),
            _ => format!(
                "the multiplier of {name} is wrong: \
                 it seems to be about {wrong}, and should be {right}"
            ),
        };
        let scale = |throw| if includes(throw, alone) { wrong / right } else { 1.0 };
        (
            cause,
            SETTINGS.map(|(_, throw)| rates.map(|rate| RIGHT(rate, factor(throw) * scale(throw)))),
        )
    });
    of_formulas.chain(of_factors).chain(of_rates).chain(of_multipliers)
}

/// Whether `throw` has the one multiplier of `alone`.
fn includes(throw: Throw, alone: Throw) -> bool {
    let plain = SETTINGS[0].1;
    (alone.ball == plain.ball || alone.ball == throw.ball)
        && (alone.berry == plain.berry || alone.berry == throw.berry)
        && (!alone.curve || throw.curve)
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::super::reading::Mention;
    use super::super::statistics::right_chances;
    use super::*;

    /// The causes of all complaints about a whole game with these chances.
    fn causes(chances: &CatchChances, seed: u64) -> String {
        let (mut rng, mut tallies, mut open) =
            (ChaCha8Rng::seed_from_u64(seed), Tallies::default(), None);
        for setting in (0..SETTINGS.len()).cycle().take(80_000) {
            let met = open.unwrap_or_else(|| {
                tallies.meet(Mention {
                    species: rng.random_range(0..4).min(2),
                    level: rng.random_range(0..=20),
                })
            });
            let has_caught = rng.random_bool(chances[setting][met.species]);
            tallies.count_throw(setting, met.species, has_caught);
            open = (!has_caught).then_some(met);
        }
        tallies.complaints(true).into_iter().flatten().map(|complaint| complaint.cause).collect()
    }

    #[test]
    fn a_right_game_passes_at_full_length_on_20_seeds() {
        (0..20).for_each(|seed| assert_eq!(causes(&right_chances(), seed), ""));
    }

    #[test]
    fn a_multiplier_that_is_slightly_off_is_named() {
        let mut chances = right_chances();
        chances[4] = [0.2, 0.2, 0.5].map(|rate| RIGHT(rate, 1.5));
        assert!(
            causes(&chances, 1).starts_with("the multiplier of the Silver Pinap berry is wrong")
        );
    }
}
