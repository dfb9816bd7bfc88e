//! A GO row's CP follows from its species, form, level and IVs, and so it checks all four.

use std::ops::RangeInclusive;

use super::go_name::is_alike;
use crate::game::catalog::{GoStats, Species};
use crate::game::pokemon::{Details, Ivs, Level, LevelRange, MAX_IV};
use crate::text::either;

const MAX_IV_SUM: u16 = 3 * MAX_IV as u16;

/// What a row says beside its name.
#[derive(Clone, Copy)]
pub(super) struct Scan {
    cp: u16,
    level: Option<LevelRange>,
    ivs: Option<Ivs>,
    /// Whether it was the best buddy, whose CP is that of a level more. Most exports do not say.
    is_boosted: Option<bool>,
}

/// What is to be done with a row whose CP does not fit, and what to tell the user.
pub(super) struct Misfit {
    /// The one other form that fits, of its species or of the species with its dex number.
    pub(super) form: Option<Species>,
    pub(super) message: String,
}

impl Scan {
    /// `None` without a CP. Some apps write 0 for one that they could not read.
    pub(super) fn new(details: &Details, is_boosted: Option<bool>) -> Option<Self> {
        let cp = details.cp.filter(|&cp| cp > 0)?;
        let level = details.level.filter(|level| level.min() >= Level::whole(1));
        Some(Self { cp, level, ivs: details.ivs, is_boosted })
    }

    /// `None` if the CP fits `species`, or GO does not have it. `numbered` is the species with the
    /// row's dex number.
    pub(super) fn check(self, species: Species, numbered: Option<Species>) -> Option<Misfit> {
        let stats = species.go_stats()?;
        if self.fits(stats, self.is_boosted != Some(false)) {
            return None;
        }
        let misfit = self.describe(species, stats);
        let by_number = numbered.filter(|other| other.base() != species.base());
        // The name may be a nickname, so a dex number that the CP agrees with outweighs it.
        let by_number = by_number.map(|other| self.forms_of(other)).filter(|it| !it.is_empty());
        Some(match &by_number.unwrap_or_else(|| self.forms_of(species))[..] {
            [] => Misfit { form: None, message: misfit },
            // Without a level, nearly any CP fits some stronger form.
            &[form] if self.level.is_some() => Misfit {
                form: Some(form),
                message: format!("{misfit}; taken as {}, which fits", form.name()),
            },
            forms => {
                let names: Vec<_> = forms.iter().map(|form| form.name()).collect();
                let message = format!("{misfit}; it fits {}", either(&names));
                Misfit { form: None, message }
            }
        })
    }

    /// The forms that fit, but for those that only dress up another, as Charizard-Gmax does.
    fn forms_of(self, species: Species) -> Vec<Species> {
        let fits = |form: &Species| {
            form.go_stats().is_some_and(|stats| self.fits(stats, self.is_boosted == Some(true)))
        };
        let all: Vec<_> = species.forms_in_go().filter(fits).collect();
        let dresses_up = |form: Species, plain: Species| {
            form != plain && form.name().starts_with(plain.name()) && is_alike(form, plain)
        };
        all.iter().copied().filter(|&form| !all.iter().any(|&it| dresses_up(form, it))).collect()
    }

    fn fits(self, stats: GoStats, with_boost: bool) -> bool {
        let fits_with = |is_boosted| match self.ivs {
            Some(Ivs::Exact(ivs)) => self.levels(is_boosted).any(|at| stats.cp(at, ivs) == self.cp),
            _ => self.cps(stats, is_boosted).is_some_and(|cps| cps.contains(&self.cp)),
        };
        fits_with(false) || with_boost && fits_with(true)
    }

    /// A best buddy's boost adds one to each.
    fn levels(self, is_boosted: bool) -> impl Iterator<Item = Level> {
        let (min, max) =
            self.level.map_or((Level::whole(1), Level::MAX), |it| (it.min(), it.max()));
        (min.halves()..=max.halves())
            .filter_map(move |halves| Level::new(f64::from(halves) / 2.0 + f64::from(is_boosted)))
    }

    /// From the lowest CP that the levels and IVs allow to the highest.
    fn cps(self, stats: GoStats, is_boosted: bool) -> Option<RangeInclusive<u16>> {
        let (min, max) = (self.levels(is_boosted).min()?, self.levels(is_boosted).max()?);
        let (least, most) = match self.ivs {
            Some(Ivs::Exact(ivs)) => return Some(stats.cp(min, ivs)..=stats.cp(max, ivs)),
            // An app averages over all the IVs that give this CP at any of the levels. So some of
            // those add up to no less than the average, and some to no more.
            Some(Ivs::Average { per_mille }) => {
                let thousandths = per_mille * MAX_IV_SUM;
                (thousandths / 1000, thousandths.div_ceil(1000))
            }
            None => (0, MAX_IV_SUM),
        };
        let lowest = lopsided_ivs(least).map(|ivs| stats.cp(min, ivs)).min()?;
        Some(lowest..=stats.cp(max, strongest_ivs(stats, most)))
    }

    fn describe(self, species: Species, stats: GoStats) -> String {
        let (lowest, highest) = self.cps(stats, false).map_or((0, 0), RangeInclusive::into_inner);
        let level = self.level.map(|level| format!(" level {level}")).unwrap_or_default();
        let ivs = self.ivs.map(|ivs| format!(" iv {ivs}")).unwrap_or_default();
        let (what, cp) = (format!("{}{level}{ivs}", species.name()), self.cp);
        if lowest == highest {
            format!("{what} has CP {lowest}, not {cp}")
        } else if (lowest..=highest).contains(&cp) {
            format!("{what} never has CP {cp}")
        } else {
            format!("{what} has CP {lowest} to {highest}, not {cp}")
        }
    }
}

/// The IVs with this sum that fill one stat before the next. Each point in a stat adds less than
/// the one before, so the lowest CP is among these.
fn lopsided_ivs(sum: u16) -> impl Iterator<Item = [u8; 3]> {
    let max = u16::from(MAX_IV);
    let [a, b, c] = [0, max, 2 * max].map(|spent| sum.saturating_sub(spent).min(max) as u8);
    [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]].into_iter()
}

/// The IVs with this sum that give the highest CP: each point goes where it adds the most.
fn strongest_ivs(stats: GoStats, sum: u16) -> [u8; 3] {
    let mut ivs = [0; 3];
    for _ in 0..sum {
        // The square of CP is in proportion to attack squared, defense and stamina.
        let [attack, defense, stamina] =
            stats.with_ivs(ivs.map(f64::from)).map(|stat| (stat + 1.0) / stat);
        let gains = [attack * attack, defense, stamina];
        let open = (0..3).filter(|&stat| ivs[stat] < MAX_IV);
        if let Some(best) = open.max_by(|&one, &other| gains[one].total_cmp(&gains[other])) {
            ivs[best] += 1;
        }
    }
    ivs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bounds_for_a_sum_are_those_of_trying_all_ivs() {
        let level = Level::whole(40);
        for name in ["Chansey", "Shuckle", "Deoxys-Attack", "Shedinja", "Mew"] {
            let stats = Species::named(name).and_then(Species::go_stats).unwrap();
            let all = (0..4096_u16).map(|bits| [0, 4, 8].map(|shift| (bits >> shift & 15) as u8));
            for sum in 0..=MAX_IV_SUM {
                let with_sum = all.clone().filter(|ivs| u16::from(ivs.iter().sum::<u8>()) == sum);
                let cps = with_sum.map(|ivs| stats.cp(level, ivs));
                let lowest = lopsided_ivs(sum).map(|ivs| stats.cp(level, ivs)).min();
                assert_eq!(lowest, cps.clone().min(), "{name} {sum}");
                assert_eq!(Some(stats.cp(level, strongest_ivs(stats, sum))), cps.max());
            }
        }
    }
}
