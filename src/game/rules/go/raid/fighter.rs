//! What both sides of a raid have: stats, types, and moves that they strike with.

use crate::game::catalog::{self, GoMove, GoWeather, Species};
use crate::game::pokemon::{Element, Type};
use crate::game::rules::battle::go_factor;

// The game holds each factor in single precision, which now and then decides a point of damage.
const SAME_TYPE: f64 = 1.2_f32 as f64;
const WEATHER: f64 = 1.2_f32 as f64;
const SHADOW_ATTACK: f64 = 1.2_f32 as f64;
const SHADOW_DEFENSE: f64 = 0.833_333_3_f32 as f64;

/// The type of a move, or `None` for Hidden Power, whose type differs from Pokémon to Pokémon.
pub(crate) fn fixed_element(known: GoMove) -> Option<Element> {
    (known.name() != GoMove::HIDDEN_POWER).then(|| known.element())
}

#[derive(Clone)]
pub(super) struct RaidFighter {
    attack: f64,
    pub(super) defense: f64,
    elements: Vec<Element>,
    /// The multiplier of an attack of each type on it.
    weakness: [f64; Element::COUNT],
    /// The highest of those.
    pub(super) worst_multiplier: f64,
    weather: Option<GoWeather>,
    /// The type of its Hidden Power, where that is known.
    pub(super) hidden_power: Option<Element>,
}

/// A move as one fighter uses it.
#[derive(Clone, Copy)]
pub(super) struct RaidStrike {
    pub(super) used: GoMove,
    pub(super) element: Option<Element>,
    /// Its damage to a defense of 1, before the target's types count.
    pub(super) force: f64,
    pub(super) seconds: f64,
    /// The gain of a fast move, or the cost of a charged one.
    pub(super) energy: f64,
}

impl RaidFighter {
    /// `attack` and `defense` are those at its level.
    pub(super) fn new(
        species: Species,
        [attack, defense]: [f64; 2],
        is_shadow: bool,
        weather: Option<GoWeather>,
    ) -> Self {
        let elements: Vec<Element> = species.types().iter().filter_map(Type::element).collect();
        let factor = |attack, defense| f64::from(go_factor(catalog::chart(attack, defense)) as f32);
        let weakness =
            Element::ALL.map(|attack| elements.iter().map(|&own| factor(attack, own)).product());
        let (attack, defense) = if is_shadow {
            (attack * SHADOW_ATTACK, defense * SHADOW_DEFENSE)
        } else {
            (attack, defense)
        };
        let worst_multiplier = weakness.into_iter().fold(1.0, f64::max);
        Self { attack, defense, elements, weakness, worst_multiplier, weather, hidden_power: None }
    }

    pub(super) fn strike(&self, used: GoMove) -> RaidStrike {
        let element = fixed_element(used).or(self.hidden_power);
        let mut force = 0.5 * f64::from(used.power()) * self.attack;
        if element.is_some_and(|element| self.elements.contains(&element)) {
            force *= SAME_TYPE;
        }
        if self.weather.zip(element).is_some_and(|(weather, element)| weather.boosts(element)) {
            force *= WEATHER;
        }
        RaidStrike { used, element, force, seconds: used.seconds(), energy: used.energy().into() }
    }

    /// What its types make of a strike. One of unknown type is neutral.
    pub(super) fn multiplier(&self, strike: &RaidStrike) -> f64 {
        strike.element.map_or(1.0, |element| self.weakness[element as usize])
    }

    /// The damage that it takes, not rounded.
    pub(super) fn takes(&self, strike: &RaidStrike) -> f64 {
        strike.force * self.multiplier(strike) / self.defense
    }

    /// The damage that it takes, as the game rounds it.
    pub(super) fn takes_rounded(&self, strike: &RaidStrike) -> f64 {
        f64::from(self.takes(strike) as f32 as u32) + 1.0
    }
}
