//! Meeting a Pokémon, and what a throw at it comes to.

use super::{Dice, Figure, Medals, Odds, draw_moves};
use crate::game::catalog::{AnySpecies, Rate, RateSource, Species};
use crate::game::pokemon::{Ivs, Level, MAX_IV, Mark, Marks, Pokemon};

/// Each species with its base catch rate and its share of the spawns, in quarters.
pub(crate) const CLASSIC_SPECIES: [(&str, f64, u64); 3] =
    [("Bulbasaur", 0.2, 1), ("Charmander", 0.2, 1), ("Caterpie", 0.5, 2)];
pub(crate) const CLASSIC_MAX_LEVEL: u8 = 20;
pub(crate) const CLASSIC_CPM: f64 = 0.499_858_44;
const WILD_MAX_LEVEL: u8 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rules {
    /// Three species, one CPM for every level, no medals and no fleeing.
    Classic,
    Go,
}

impl Rules {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Go => "go",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Encounter {
    pub(crate) species: AnySpecies,
    pub(crate) level: Level,
    pub(crate) rules: Rules,
    /// Those that a catch will have, as after `spawn Shadow Mewtwo`.
    pub(crate) marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Caught(Pokemon),
    Escaped,
    Fled,
}

impl Encounter {
    pub(crate) fn new(species: AnySpecies, level: Level, rules: Rules) -> Self {
        Self { species, level, rules, marks: Marks::default() }
    }

    /// The words of its marks, such as `shadow`.
    pub(crate) fn mark_names(&self) -> impl Iterator<Item = &'static str> {
        Marks::IN_NAMES.into_iter().filter(|&mark| self.marks.has(mark)).map(Mark::name)
    }

    /// Draws the level, then the species.
    pub(crate) fn classic(dice: &mut Dice) -> Self {
        let level = Level::whole(dice.below(u64::from(CLASSIC_MAX_LEVEL) + 1) as u8);
        let mut quarters =
            CLASSIC_SPECIES.iter().flat_map(|&(name, _, share)| (0..share).map(move |_| name));
        let species = quarters.nth(dice.below(4) as usize).and_then(Species::named);
        let species = species.expect("four quarters, each a catalog species");
        Self::new(species.into(), level, Rules::Classic)
    }

    /// Draws the level, then the species.
    pub(crate) fn wild(pool: &WildPool, dice: &mut Dice) -> Self {
        let level = Level::whole(1 + dice.below(WILD_MAX_LEVEL.into()) as u8);
        Self::new(pool.draw(dice).into(), level, Rules::Go)
    }

    /// The base catch rate under classic rules, for the species that they know.
    pub(crate) fn classic_rate(species: Species) -> Option<f64> {
        CLASSIC_SPECIES.iter().find(|(name, ..)| *name == species.name()).map(|&(_, rate, _)| rate)
    }

    /// By the catalog's figures for `species`.
    pub(crate) fn odds_of(&self, species: Species, medals: &Medals) -> Odds {
        let classic = |rate| Rate::new(rate, RateSource::Classic);
        match self.rules {
            Rules::Classic => Odds {
                catch_rate: Self::classic_rate(species).map_or(species.catch_rate(), classic),
                flee_rate: classic(0.0),
                cp_multiplier: Figure::exactly(CLASSIC_CPM),
                medal: 1.0,
            },
            Rules::Go => {
                let is_shadow = self.marks.has(Mark::Shadow);
                let catch_rate =
                    if is_shadow { species.shadow_catch_rate() } else { species.catch_rate() };
                let medal = medals.factor(&species.types());
                Odds::at(self.level, [catch_rate, species.flee_rate()], medal)
            }
        }
    }

    /// Draws whether the throw catches. Under GO rules it then draws three IVs after a catch, or
    /// whether the Pokémon flees after a miss.
    pub(crate) fn throw(
        &self,
        specimen: &Pokemon,
        chance: f64,
        flee_rate: f64,
        dice: &mut Dice,
    ) -> Outcome {
        if !dice.happens(chance) {
            let flees = self.rules == Rules::Go && dice.happens(flee_rate);
            return if flees { Outcome::Fled } else { Outcome::Escaped };
        }
        let mut pokemon = specimen.clone().with_level(self.level);
        pokemon.details.marks = self.marks;
        pokemon.details.marks.set(Mark::Caught, true);
        if self.rules == Rules::Go {
            pokemon.details.ivs =
                Some(Ivs::Exact([(); 3].map(|()| dice.below(u64::from(MAX_IV) + 1) as u8)));
            pokemon.complete_cp();
            if let Some(species) = self.species.in_catalog() {
                draw_moves(&mut pokemon, species, dice);
            }
        }
        Outcome::Caught(pokemon)
    }
}

/// The species that may appear in the wild, each as likely as its spawn weight.
#[derive(Debug)]
pub(crate) struct WildPool {
    /// Each species with the sum of the weights up to its own. Never empty.
    running_totals: Vec<(Species, u64)>,
}

impl WildPool {
    pub(crate) fn new(species: impl IntoIterator<Item = Species>) -> Option<Self> {
        let running = species.into_iter().scan(0, |total, species| {
            *total += u64::from(species.spawn_weight());
            Some((species, *total))
        });
        let running_totals: Vec<_> = running.collect();
        (!running_totals.is_empty()).then_some(Self { running_totals })
    }

    fn draw(&self, dice: &mut Dice) -> Species {
        let ticket = dice.below(self.running_totals[self.running_totals.len() - 1].1);
        self.running_totals[self.running_totals.partition_point(|&(_, total)| total <= ticket)].0
    }
}
