//! The best of a collection against a boss.

use std::cmp::Ordering;

use super::attacker::{Attacker, Outlook};
use super::boss::{Boss, Raid};
use super::form::{FAINT_SECONDS, Form, LOBBY_SECONDS, PARTY, Rated};
use crate::catalog::Species;
use crate::pokemon::Pokemon;
use crate::store::FastMap;

#[derive(Clone, Copy)]
pub(crate) struct Pick<'a> {
    /// Its place among the attackers.
    index: usize,
    pub(crate) pokemon: &'a Pokemon,
    pub(crate) rated: Rated<'a>,
}

impl Pick<'_> {
    /// The higher eDPS first, then the higher CP, then the earlier.
    fn order(&self, other: &Self) -> Ordering {
        (other.rated.figures.edps.total_cmp(&self.rated.figures.edps))
            .then(other.pokemon.cp().cmp(&self.pokemon.cp()))
            .then(self.index.cmp(&other.index))
    }
}

/// The `count` with the highest eDPS, best first. Each Mega form goes only to the one that makes
/// the most of it: six of the same would be no choice, as only one can be active.
pub(crate) fn best<'a>(attackers: &'a [Attacker<'_>], boss: &Boss, count: usize) -> Vec<Pick<'a>> {
    let mut holders: FastMap<Species, usize> = FastMap::new();
    loop {
        let picks = best_of(attackers, boss, count, |index, form| {
            !form.mega_evolves() || holders.get(&form.species).is_none_or(|&it| it == index)
        });
        let mut is_settled = true;
        for Pick { index, rated, .. } in picks.iter().filter(|it| it.rated.form.mega_evolves()) {
            is_settled &= *holders.get_or_insert_with(rated.form.species, || *index) == *index;
        }
        if is_settled {
            return picks;
        }
    }
}

/// The best `count`, where only some forms of each attacker, given by its index, are `allowed`.
fn best_of<'a>(
    attackers: &'a [Attacker<'_>],
    boss: &Boss,
    count: usize,
    allowed: impl Fn(usize, &Form) -> bool,
) -> Vec<Pick<'a>> {
    let mut ceilings: Vec<(usize, f64)> =
        attackers.iter().map(|attacker| attacker.ceiling(boss)).enumerate().collect();
    ceilings.sort_unstable_by(|a, b| b.1.total_cmp(&a.1));
    let mut picks: Vec<Pick<'_>> = Vec::new();
    for (index, ceiling) in ceilings {
        // Most of a collection is never rated in full.
        if picks.len() == count && picks.last().is_none_or(|it| ceiling < it.rated.figures.edps) {
            break;
        }
        let attacker = &attackers[index];
        if let Some(rated) = attacker.rate(boss, |form| allowed(index, form)) {
            let pick = Pick { index, pokemon: attacker.pokemon, rated };
            picks.insert(picks.partition_point(|held| held.order(&pick).is_lt()), pick);
            picks.truncate(count);
        }
    }
    picks
}

/// The best six that can fight together, as only one can be Mega Evolved at a time.
fn party<'a>(attackers: &'a [Attacker<'_>], boss: &Boss) -> Vec<Pick<'a>> {
    let picks = best(attackers, boss, PARTY);
    match picks.iter().find(|pick| pick.rated.form.species.is_mega()) {
        Some(mega) => best_of(attackers, boss, PARTY, |index, form| {
            index == mega.index || !form.species.is_mega()
        }),
        None => picks,
    }
}

/// How many players it takes to win in time, if each has the best party of these attackers and
/// revives it whenever it has fainted. `None` with no attackers.
pub(crate) fn players_needed(attackers: &[Attacker<'_>], boss: &Boss) -> Option<f64> {
    let figures: Vec<_> = party(attackers, boss).iter().map(|pick| pick.rated.figures).collect();
    let swaps = figures.len().checked_sub(1)? as f64;
    let damage: f64 = figures.iter().map(|each| each.tdo).sum();
    let fighting: f64 = figures.iter().map(|each| each.tdo / each.dps).sum();
    let dps = damage / (fighting + swaps * FAINT_SECONDS + LOBBY_SECONDS);
    let tier = boss.raid.tier;
    Some(f64::from(tier.hp()) / (dps * f64::from(tier.seconds())))
}

/// For each Pokémon, whether it is among the best six against any legendary, mythical or Ultra
/// Beast boss, at its usual tier and in no weather. Of equals, the earlier is picked.
pub(crate) fn picked_against_legendaries(pokemon: &[&Pokemon]) -> Vec<bool> {
    let attackers = pokemon.iter().map(|pokemon| Attacker::new(pokemon, Outlook::default(), None));
    let (places, attackers): (Vec<_>, Vec<_>) =
        attackers.enumerate().filter_map(|(place, it)| Some((place, it.ok()?))).unzip();
    let rare = Species::all_in_go().filter(|species| species.is_rare());
    let mut picked = vec![false; pokemon.len()];
    for boss in rare.map(Raid::against).filter_map(Boss::new) {
        for pick in best(&attackers, &boss, PARTY) {
            picked[places[pick.index]] = true;
        }
    }
    picked
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Weather;
    use crate::pokemon::{Ivs, Level};

    /// Every seventh species, at assorted levels and IVs.
    fn assorted() -> Vec<Pokemon> {
        let one = |(species, n): (Species, u16)| {
            let mut pokemon = species.pokemon().with_level(Level::whole(1 + (n * 13 % 50) as u8));
            pokemon.details.ivs = Ivs::exact([3, 5, 7].map(|step| (n * step % 16) as u8));
            pokemon
        };
        Species::all().step_by(7).zip(0..).map(one).collect()
    }

    #[test]
    fn no_rating_is_above_its_ceiling() {
        let collection = assorted();
        let bosses = Species::all_in_go().step_by(37).zip(Weather::ALL.into_iter().cycle());
        for (species, weather) in bosses {
            let weather = Some(weather);
            let boss = Boss::new(Raid { weather, ..Raid::against(species) }).unwrap();
            let attacker = |pokemon| Attacker::new(pokemon, Outlook::default(), weather).ok();
            for attacker in collection.iter().filter_map(attacker) {
                let edps = attacker.rate(&boss, |_| true).unwrap().figures.edps;
                let name = attacker.pokemon.name();
                assert!(edps > 0.0 && edps <= attacker.ceiling(&boss), "{name} on {species:?}");
            }
        }
    }

    #[test]
    fn every_boss_hurts_so_that_every_figure_is_finite() {
        let ditto = Species::named("Ditto").unwrap().pokemon();
        let attackers = [Attacker::new(&ditto, Outlook::default(), None).unwrap()];
        for boss in Species::all_in_go().map(Raid::against).filter_map(Boss::new) {
            let players = players_needed(&attackers, &boss).unwrap();
            assert!(players.is_finite(), "{:?}", boss.raid.species);
        }
    }
}
