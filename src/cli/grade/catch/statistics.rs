//! Whether a game's catches, species and levels fit the rules of the classic game.

use super::diagnosis;
use super::reading::Mention;
use crate::cli::grade::examination::Complaint;
use crate::game::rules::catch::{
    self, Ball, Berry, CLASSIC_CPM, CLASSIC_MAX_LEVEL, CLASSIC_SPECIES, Quality, Throw,
};

/// A count that is further than so many standard deviations from its mean fails. A right program
/// does that in about one game of 5,000.
const MOST_DEVIATIONS: f64 = 4.5;

pub(super) const SPECIES: usize = CLASSIC_SPECIES.len();

const fn setting(ball: Ball, berry: Berry, curve: bool) -> Throw {
    Throw { ball, berry, curve, quality: Quality::Plain }
}

/// The throws that are made in turn: a plain one, each multiplier alone, and three together.
pub(super) const SETTINGS: [(&str, Throw); 8] = [
    ("a plain throw", setting(Ball::Poke, Berry::None, false)),
    ("the Great Ball", setting(Ball::Great, Berry::None, false)),
    ("the Ultra Ball", setting(Ball::Ultra, Berry::None, false)),
    ("the Razz berry", setting(Ball::Poke, Berry::Razz, false)),
    ("the Silver Pinap berry", setting(Ball::Poke, Berry::SilverPinap, false)),
    ("the Golden Razz berry", setting(Ball::Poke, Berry::GoldenRazz, false)),
    ("a curveball", setting(Ball::Poke, Berry::None, true)),
    ("a Great Ball with a Razz berry and a curve", setting(Ball::Great, Berry::Razz, true)),
];

/// The chance of a catch, for each setting and species.
pub(super) type CatchChances = [[f64; SPECIES]; SETTINGS.len()];

pub(super) fn right_chances() -> CatchChances {
    SETTINGS.map(|(_, throw)| {
        CLASSIC_SPECIES.map(|(_, rate, _)| catch::chance(rate, CLASSIC_CPM, throw, 1.0))
    })
}

#[derive(Default)]
pub(super) struct Tallies {
    /// The throws and the catches, for each setting and species.
    throws: [[(f64, f64); SPECIES]; SETTINGS.len()],
    met: [f64; SPECIES],
    has_met_level: [bool; CLASSIC_MAX_LEVEL as usize + 1],
    too_high: Option<Mention>,
}

fn is_plausible(count: f64, mean: f64, variance: f64) -> bool {
    (count - mean).abs() <= MOST_DEVIATIONS * variance.sqrt()
}

impl Tallies {
    pub(super) fn meet(&mut self, met: Mention) -> Mention {
        self.met[met.species] += 1.0;
        match self.has_met_level.get_mut(met.level as usize) {
            Some(has_met) => *has_met = true,
            None => self.too_high = Some(met),
        }
        met
    }

    pub(super) fn count_throw(&mut self, setting: usize, species: usize, has_caught: bool) {
        let (throws, catches) = &mut self.throws[setting][species];
        (*throws, *catches) = (*throws + 1.0, *catches + f64::from(has_caught));
    }

    /// Those about the catch rates, the species and the levels.
    pub(super) fn complaints(&self, needs_every_level: bool) -> [Option<Complaint>; 3] {
        let of_rates = self
            .misfit(&right_chances())
            .map(|(expected, found)| Complaint::new(diagnosis::likely_bug(self), expected, found));
        [of_rates, self.wrong_shares(), self.wrong_levels(needs_every_level)]
    }

    /// Each setting and species with its throws, its catches, and its chance among `chances`.
    fn cells(&self, chances: &CatchChances) -> impl Iterator<Item = ([usize; 2], f64, f64, f64)> {
        let places =
            (0..SETTINGS.len()).flat_map(|setting| (0..SPECIES).map(move |it| [setting, it]));
        places.map(|place @ [setting, species]| {
            let (throws, catches) = self.throws[setting][species];
            (place, throws, catches, chances[setting][species])
        })
    }

    /// What was expected and found for the first setting or species whose catches do not fit.
    pub(super) fn misfit(&self, chances: &CatchChances) -> Option<(String, String)> {
        let settings = SETTINGS.iter().enumerate().map(|(index, it)| (0, index, "with", it.0));
        let species = CLASSIC_SPECIES.iter().enumerate().map(|(index, it)| (1, index, "at", it.0));
        settings.chain(species).find_map(|(axis, index, preposition, name)| {
            let [throws, catches, mean, variance] = (self
                .cells(chances)
                .filter(|cell| cell.0[axis] == index))
            .fold([0.0; 4], |[a, b, c, d], (_, n, catches, p)| {
                [a + n, b + catches, c + n * p, d + n * p * (1.0 - p)]
            });
            let expected =
                format!("about {mean:.0} catches in {throws} throws {preposition} {name}");
            (!is_plausible(catches, mean, variance))
                .then(|| (expected, format!("{catches} catches")))
        })
    }

    /// The logarithm of the probability of these catches, but for a term that no chance affects.
    pub(super) fn log_likelihood(&self, chances: &CatchChances) -> f64 {
        let ln = |chance: f64| chance.max(f64::MIN_POSITIVE).ln();
        self.cells(chances)
            .map(|(_, throws, catches, p)| catches * ln(p) + (throws - catches) * ln(1.0 - p))
            .sum()
    }

    /// The handout can be read as asking for quarters or for thirds.
    fn wrong_shares(&self) -> Option<Complaint> {
        let all: f64 = self.met.iter().sum();
        let fits = |shares: [f64; SPECIES]| {
            self.met
                .iter()
                .zip(shares)
                .all(|(&met, p)| is_plausible(met, all * p, all * p * (1.0 - p)))
        };
        if fits(CLASSIC_SPECIES.map(|(.., quarters)| quarters as f64 / 4.0))
            || fits([1.0 / 3.0; SPECIES])
        {
            return None;
        }
        let cause = if self.met.contains(&0.0) {
            "a species never appears: the range of the random number is likely too small"
        } else {
            "the species appear in the wrong shares: the range of the random number is likely too \
             large"
        };
        let counts =
            CLASSIC_SPECIES.iter().zip(self.met).map(|((name, ..), met)| format!("{met} {name}"));
        let expected =
            "a quarter Bulbasaur, a quarter Charmander and half Caterpie, or a third each";
        Some(Complaint::new(cause, expected, counts.collect::<Vec<_>>().join(", ")))
    }

    /// The handout leaves open whether 0 and the highest level are in the range.
    fn wrong_levels(&self, needs_every_level: bool) -> Option<Complaint> {
        let expected =
            format!("levels from 0 or 1 to {} or {CLASSIC_MAX_LEVEL}", CLASSIC_MAX_LEVEL - 1);
        if let Some(met) = self.too_high {
            return Some(Complaint::new("a level is too high", expected, met.to_string()));
        }
        let missing = (1..CLASSIC_MAX_LEVEL).find(|&level| !self.has_met_level[usize::from(level)]);
        let cause = "some levels never appear: the range of the random number is too small";
        missing
            .filter(|_| needs_every_level)
            .map(|level| Complaint::new(cause, expected, format!("never level {level}")))
    }
}
