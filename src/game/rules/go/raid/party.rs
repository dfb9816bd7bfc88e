//! The best of a collection against a boss.

use std::cmp::Ordering;

use super::attacker::{Attacker, Outlook, RatingError, alike};
use super::boss::{Boss, Raid};
use super::form::{FAINT_SECONDS, LOBBY_SECONDS, PARTY, RaidFigures, Rated};
use super::tier::RaidTier;
use crate::game::catalog::Species;
use crate::game::pokemon::Pokemon;
use crate::store::FastSet;

/// How one Pokémon does in one of its forms. It is small, so one can be held for every Pokémon.
#[derive(Clone, Copy)]
pub(crate) struct Score {
    /// The Pokémon's place among those that are rated.
    pub(super) index: usize,
    cp: Option<u16>,
    /// The form's place among the Pokémon's.
    form: usize,
    species: Species,
    mega_evolves: bool,
    pub(super) figures: RaidFigures,
}

impl Score {
    /// That of `attacker` in the form at `place`, with an index of 0. `None` if its eDPS is below
    /// `floor`.
    fn new(attacker: &Attacker, place: usize, boss: &Boss, floor: f64) -> Option<Self> {
        let form = &attacker.forms[place];
        Some(Self {
            index: 0,
            cp: attacker.cp,
            form: place,
            species: form.species,
            mega_evolves: form.mega_evolves(),
            figures: form.rate(boss, floor)?.figures,
        })
    }

    /// As [`Self::new`], for the best form that takes no Mega Evolution.
    pub(super) fn best_without_mega(attacker: &Attacker, boss: &Boss, floor: f64) -> Option<Self> {
        let places = (0..attacker.forms.len()).filter(|&it| !attacker.forms[it].mega_evolves());
        places.filter_map(|place| Self::new(attacker, place, boss, floor)).min_by(Self::order)
    }

    /// One for each form that `attacker` may be picked in.
    fn all_of(attacker: &Attacker, boss: &Boss) -> Vec<Self> {
        let megas = (0..attacker.forms.len()).filter(|&it| attacker.forms[it].mega_evolves());
        let megas = megas.filter_map(|place| Self::new(attacker, place, boss, 0.0));
        megas.chain(Self::best_without_mega(attacker, boss, 0.0)).collect()
    }

    /// The same score, for the Pokémon at `index`.
    pub(super) fn for_index(self, index: usize) -> Self {
        Self { index, ..self }
    }

    /// The higher eDPS first, then the higher CP, then the earlier.
    pub(super) fn order(&self, other: &Self) -> Ordering {
        (other.figures.edps.total_cmp(&self.figures.edps))
            .then(other.cp.cmp(&self.cp))
            .then((self.index, self.form).cmp(&(other.index, other.form)))
    }
}

/// How many players it takes to win a raid.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Players {
    /// So many, not rounded, win within the raid's time limit.
    Needed {
        count: f64,
        seconds: u16,
    },
    Unknown(Unknowable),
}

/// Why the boss's HP and a party's damage do not settle the number of players.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Unknowable {
    /// A shadow boss becomes enraged, until the players have used enough Purified Gems.
    Rage,
    /// A Super Mega boss raises shields, which the players must break.
    Shields,
    /// The tier's time limit is not known.
    TimeLimit,
}

/// Some Pokémon, rated against one boss.
pub(crate) struct Lineup<'a> {
    pokemon: &'a [&'a Pokemon],
    boss: &'a Boss,
    outlook: Outlook,
    /// Best first.
    scores: Vec<Score>,
    /// A reason for each Pokémon that has no score.
    pub(crate) unrated: Vec<RatingError>,
}

impl<'a> Lineup<'a> {
    /// `check` is called before each Pokémon is rated, and its error ends the work.
    pub(crate) fn new<E>(
        pokemon: &'a [&'a Pokemon],
        boss: &'a Boss,
        outlook: Outlook,
        check: impl Fn() -> Result<(), E>,
    ) -> Result<Self, E> {
        let (mut scores, mut unrated) = (Vec::new(), Vec::new());
        for group in alike(pokemon) {
            check()?;
            match Attacker::new(pokemon[group[0]], outlook, boss.raid.weather) {
                Ok(attacker) => {
                    for score in Score::all_of(&attacker, boss) {
                        scores.extend(group.iter().map(|&index| score.for_index(index)));
                    }
                }
                Err(reason) => unrated.extend(group.iter().map(|_| reason)),
            }
        }
        scores.sort_unstable_by(Score::order);
        Ok(Self { pokemon, boss, outlook, scores, unrated })
    }

    /// Each Pokémon once, best first. Each Mega form goes only to the one that makes the most of
    /// it: six of the same would be no choice, as only one can be active.
    pub(crate) fn ranking(&self) -> impl Iterator<Item = &Score> {
        let mut taken = FastSet::new();
        self.each_once(move |score| {
            !score.mega_evolves || taken.insert(score.species, ()).is_none()
        })
    }

    /// The best six that can fight together, as only one can be Mega Evolved at a time.
    fn party(&self) -> impl Iterator<Item = &Score> {
        let mut has_mega = false;
        let may_join = move |score: &Score| {
            !score.species.is_mega() || !std::mem::replace(&mut has_mega, true)
        };
        self.each_once(may_join).take(PARTY)
    }

    /// Each Pokémon's first score that `claim` accepts, best first.
    fn each_once(&self, mut claim: impl FnMut(&Score) -> bool) -> impl Iterator<Item = &Score> {
        let mut is_placed = vec![false; self.pokemon.len()];
        self.scores.iter().filter(move |score| {
            let is_taken = !is_placed[score.index] && claim(score);
            is_placed[score.index] |= is_taken;
            is_taken
        })
    }

    /// Works out again all that lies behind `score`, for `describe` to read.
    pub(crate) fn explain<T>(
        &self,
        score: &Score,
        describe: impl FnOnce(&Pokemon, &Rated<'_>) -> T,
    ) -> Option<T> {
        let pokemon = self.pokemon[score.index];
        let attacker = Attacker::new(pokemon, self.outlook, self.boss.raid.weather).ok()?;
        let rated = attacker.forms[score.form].rate(self.boss, score.figures.edps)?;
        Some(describe(pokemon, &rated))
    }

    /// How many players it takes to win in time, if each has the best party of these Pokémon and
    /// revives it whenever it has fainted. `None` if none is rated.
    pub(crate) fn players_needed(&self) -> Option<Players> {
        let figures: Vec<RaidFigures> = self.party().map(|score| score.figures).collect();
        let swaps = figures.len().checked_sub(1)? as f64;
        let damage: f64 = figures.iter().map(|each| each.tdo).sum();
        let fighting: f64 = figures.iter().map(|each| each.tdo / each.dps).sum();
        let dps = damage / (fighting + swaps * FAINT_SECONDS + LOBBY_SECONDS);
        let Raid { tier, is_shadow, .. } = self.boss.raid;
        Some(match tier.seconds() {
            _ if is_shadow => Players::Unknown(Unknowable::Rage),
            _ if tier == RaidTier::SuperMega => Players::Unknown(Unknowable::Shields),
            None => Players::Unknown(Unknowable::TimeLimit),
            Some(seconds) => {
                let count = f64::from(tier.hp()) / (dps * f64::from(seconds));
                Players::Needed { count, seconds }
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_boss_hurts_so_that_every_figure_is_finite() {
        let party = [&Species::named("Ditto").unwrap().pokemon()];
        let timed = |species| Raid { tier: RaidTier::One, ..Raid::against(species) };
        for boss in Species::all_in_go().map(timed).filter_map(Boss::new) {
            let lineup = Lineup::new(&party, &boss, Outlook::default(), || Ok::<(), ()>(()));
            let players = lineup.unwrap().players_needed().unwrap();
            let is_finite = matches!(players, Players::Needed { count, .. } if count.is_finite());
            assert!(is_finite, "{:?}", boss.raid.species);
        }
    }
}
