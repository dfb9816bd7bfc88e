//! How one set of IVs compares with all the others of a species, under a CP limit.

use std::cell::RefCell;
use std::collections::VecDeque;

use super::growth::{HIGHEST_POWERED, LevelStep};
use crate::game::catalog::{GoStats, Species};
use crate::game::pokemon::{Level, MAX_IV};
use crate::store::FastMap;

/// Which Pokémon are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bounds {
    /// The highest level.
    pub(crate) cap: Level,
    /// The lowest IV.
    pub(crate) floor: u8,
}

impl Bounds {
    pub(crate) const USUAL: Self = Self { cap: HIGHEST_POWERED, floor: 0 };
}

/// All that a ranking depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Contest {
    pub(super) species: Species,
    pub(super) cp_limit: Option<u16>,
    pub(super) bounds: Bounds,
}

/// Where one set of IVs stands, at the highest level that fits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Standing {
    pub(crate) rank: u16,
    /// Attack times defense times HP.
    pub(crate) product: f64,
    /// The product, as a share of the greatest.
    pub(crate) percent: f64,
    pub(crate) level: Level,
    pub(crate) cp: u16,
}

impl Contest {
    /// `None` if the species has no GO stats.
    pub(super) fn standing(self, ivs: [u8; 3]) -> Option<Standing> {
        thread_local!(static MEMO: RefCell<Memo> = RefCell::default());
        let stats = self.species.go_stats()?;
        Some(MEMO.with_borrow_mut(|memo| memo.standing(self, stats, ivs)))
    }

    /// The IVs of rank 1 and their level. Of several, those with the highest attack, then defense,
    /// then stamina. `None` if the species has no GO stats.
    pub(super) fn best_ivs(self) -> Option<([u8; 3], Level)> {
        let ladder = Ladder::new(self, self.species.go_stats()?);
        let index = ladder.products.iter().rposition(|&product| product == ladder.greatest)?;
        let count = IV_COUNT - usize::from(self.bounds.floor);
        let digits = [index / count / count, index / count % count, index % count];
        let ivs = digits.map(|digit| self.bounds.floor + digit as u8);
        Some((ivs, ladder.standing(ivs).level))
    }
}

/// A cache of rankings, each of which takes 4,096 stat products to work out.
#[derive(Default)]
struct Memo {
    /// The latest ladders. A few are enough, since a collection is ranked one name at a time.
    ladders: VecDeque<(Contest, Ladder)>,
    /// Sorting a table by rank asks about each Pokémon again, in an order that would miss
    /// `ladders`.
    standings: FastMap<(Contest, [u8; 3]), Standing>,
}

impl Memo {
    /// At 32 KiB each. Eevee and its evolutions need 36.
    const MAX_LADDERS: usize = 48;
    const MAX_STANDINGS: usize = 100_000;

    fn standing(&mut self, contest: Contest, stats: GoStats, ivs: [u8; 3]) -> Standing {
        if self.standings.len() > Self::MAX_STANDINGS {
            self.standings.clear();
        }
        *self.standings.get_or_insert_with((contest, ivs), || {
            let kept = self.ladders.iter().position(|(kept, _)| *kept == contest);
            let index = kept.unwrap_or_else(|| {
                self.ladders.truncate(Self::MAX_LADDERS - 1);
                self.ladders.push_front((contest, Ladder::new(contest, stats)));
                0
            });
            self.ladders[index].1.standing(ivs)
        })
    }
}

/// The product of every set of IVs. They are left unsorted: few ranks are asked of one ladder, and
/// counting the greater products takes a fraction of the time of a sort.
struct Ladder {
    fitter: Fitter,
    steps: &'static [LevelStep],
    products: Vec<f64>,
    greatest: f64,
}

impl Ladder {
    /// A higher IV never allows a higher level, so each search for a level goes on from where that
    /// of the IV below ended, and seldom takes a step.
    fn new(Contest { cp_limit, bounds, .. }: Contest, stats: GoStats) -> Self {
        let fitter = Fitter::new(stats, cp_limit);
        let (steps, floor) = (LevelStep::up_to(bounds.cap), bounds.floor);
        let ivs = floor..MAX_IV + 1;
        let mut products = Vec::with_capacity(ivs.len().pow(3));
        let mut greatest = 0.0;
        let mut for_attack = steps;
        for attack in ivs.clone() {
            for_attack = fitter.fitting(for_attack, [attack, floor, floor]);
            let mut for_defense = for_attack;
            for defense in ivs.clone() {
                for_defense = fitter.fitting(for_defense, [attack, defense, floor]);
                let mut fitting = for_defense;
                products.extend(ivs.clone().map(|stamina| {
                    let ivs = [attack, defense, stamina];
                    fitting = fitter.fitting(fitting, ivs);
                    let product = fitter.product(fitting[fitting.len() - 1], ivs);
                    greatest = if product > greatest { product } else { greatest };
                    product
                }));
            }
        }
        Self { fitter, steps, products, greatest }
    }

    fn standing(&self, ivs: [u8; 3]) -> Standing {
        let fitting = self.fitter.fitting(self.steps, ivs);
        let highest = fitting[fitting.len() - 1];
        let product = self.fitter.product(highest, ivs);
        Standing {
            rank: 1 + self.products.iter().filter(|&&other| other > product).count() as u16,
            product,
            percent: 100.0 * product / self.greatest,
            level: highest.level,
            cp: self.fitter.stats.cp(highest.level, ivs),
        }
    }
}

/// The formula of [`GoStats::cp`] against a limit, with its square roots taken beforehand.
struct Fitter {
    stats: GoStats,
    defense_roots: [f64; IV_COUNT],
    stamina_roots: [f64; IV_COUNT],
    /// The lowest CP that does not fit.
    too_high: f64,
}

const IV_COUNT: usize = MAX_IV as usize + 1;

impl Fitter {
    fn new(stats: GoStats, cp_limit: Option<u16>) -> Self {
        let roots = |base: u16| std::array::from_fn(|iv| (f64::from(base) + iv as f64).sqrt());
        Self {
            stats,
            defense_roots: roots(stats.defense),
            stamina_roots: roots(stats.stamina),
            too_high: cp_limit.map_or(f64::INFINITY, |limit| f64::from(limit) + 1.0),
        }
    }

    /// `steps` without those whose CP is too high. The first always stays.
    #[inline]
    fn fitting<'a>(
        &self,
        mut steps: &'a [LevelStep],
        [attack, defense, stamina]: [u8; 3],
    ) -> &'a [LevelStep] {
        let size = f64::from(self.stats.attack + u16::from(attack))
            * self.defense_roots[usize::from(defense)]
            * self.stamina_roots[usize::from(stamina)];
        while let [lower @ .., LevelStep { cpm, .. }] = steps
            && size * cpm * cpm / 10.0 >= self.too_high
            && !lower.is_empty()
        {
            steps = lower;
        }
        steps
    }

    /// The whole numbers are multiplied first, so that equal products come out exactly equal.
    #[inline]
    fn product(&self, step: LevelStep, [attack, defense, stamina]: [u8; 3]) -> f64 {
        let with = |base: u16, iv: u8| u32::from(base) + u32::from(iv);
        let whole = with(self.stats.attack, attack)
            * with(self.stats.defense, defense)
            * step.hp(with(self.stats.stamina, stamina));
        f64::from(whole) * (step.cpm * step.cpm)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tries every level of every set of IVs, by the plain CP formula.
    fn plain_products(stats: GoStats, cp_limit: u16, bounds: Bounds) -> Vec<f64> {
        let ivs = || bounds.floor..=MAX_IV;
        let all = ivs().flat_map(|a| ivs().flat_map(move |d| ivs().map(move |s| [a, d, s])));
        let product = |ivs: [u8; 3]| {
            let fits = |step: &&LevelStep| stats.cp(step.level, ivs) <= cp_limit;
            let cpm = LevelStep::up_to(bounds.cap).iter().rfind(fits).unwrap().cpm;
            let [attack, defense, stamina] = stats.with_ivs(ivs.map(f64::from));
            attack * defense * (stamina * cpm).floor().max(10.0) * (cpm * cpm)
        };
        all.map(product).collect()
    }

    #[test]
    fn the_quick_search_finds_what_a_plain_one_does() {
        let narrow = Bounds { cap: Level::MAX, floor: 10 };
        for name in ["Shedinja", "Chansey", "Azumarill", "Deoxys-Attack", "Mewtwo"] {
            let species = Species::named(name).unwrap();
            let stats = species.go_stats().unwrap();
            for (limit, bounds) in [(500, Bounds::USUAL), (1500, Bounds::USUAL), (2500, narrow)] {
                let ladder = Ladder::new(Contest { species, cp_limit: Some(limit), bounds }, stats);
                assert!(ladder.products == plain_products(stats, limit, bounds), "{name} {limit}");
            }
        }
    }
}
