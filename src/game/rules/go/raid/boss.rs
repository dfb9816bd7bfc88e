//! A raid boss, and how hard it hits.

use super::fighter::{RaidFighter, RaidStrike};
use super::tier::RaidTier;
use crate::game::catalog::{GoMove, GoWeather, MoveSource, Species};
use crate::game::pokemon::MAX_IV;

/// The seconds that a boss waits after a fast move, and after a charged one.
const FAST_PAUSE: f64 = 1.75;
const CHARGED_PAUSE: f64 = 0.5;
/// The energy that it gains each second from the damage that it takes.
const ENERGY_FROM_DAMAGE: f64 = 25.0;
/// The chance that it uses its charged move when it can.
const CHARGED_CHANCE: f64 = 0.3;

/// Whether `species` is a form that is fought only in Max Battles, and never in a raid.
pub(crate) fn is_max_form(species: Species) -> bool {
    species.name().ends_with("-Gmax") || species.name().ends_with("-Eternamax")
}

/// A raid as a player describes it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Raid {
    pub(crate) species: Species,
    pub(crate) is_shadow: bool,
    pub(crate) tier: RaidTier,
    pub(crate) weather: Option<GoWeather>,
    /// The boss's fast and charged move, where they are known.
    pub(crate) moves: Option<(GoMove, GoMove)>,
}

impl Raid {
    pub(crate) fn against(species: Species) -> Self {
        let tier = RaidTier::usual_for(species);
        Self { species, is_shadow: false, tier, weather: None, moves: None }
    }

    /// Each fast and charged move that the boss may have. It has no elite ones.
    fn movesets(&self) -> Vec<(GoMove, GoMove)> {
        if let Some(moves) = self.moves {
            return vec![moves];
        }
        let ordinary = self.species.go_moves().filter(|&(_, source)| source == MoveSource::Tm);
        let (fast, charged): (Vec<_>, Vec<_>) =
            ordinary.map(|(known, _)| known).partition(|known| known.is_fast());
        fast.iter().flat_map(|&fast| charged.iter().map(move |&charged| (fast, charged))).collect()
    }
}

/// One moveset of a boss, as it uses it: some fast moves, and then the charged one.
#[derive(Clone)]
pub(super) struct Cycle {
    pub(super) fast: RaidStrike,
    pub(super) charged: RaidStrike,
    fast_moves: f64,
    seconds: f64,
}

impl Cycle {
    fn new(fast: RaidStrike, charged: RaidStrike) -> Self {
        let (fast_seconds, charged_seconds) =
            (fast.seconds + FAST_PAUSE, charged.seconds + CHARGED_PAUSE);
        let to_charge = (charged.energy - ENERGY_FROM_DAMAGE * charged_seconds)
            / (fast.energy + ENERGY_FROM_DAMAGE * fast_seconds);
        let fast_moves = to_charge.max(0.0) + 1.0 / CHARGED_CHANCE - 1.0;
        Self { fast, charged, fast_moves, seconds: fast_moves * fast_seconds + charged_seconds }
    }

    /// Its damage each second, given that of each strike.
    pub(super) fn dps(&self, damage: impl Fn(&RaidStrike) -> f64) -> f64 {
        (self.fast_moves * damage(&self.fast) + damage(&self.charged)) / self.seconds
    }
}

/// A raid's boss, with its figures worked out.
#[derive(Clone)]
pub(crate) struct Boss {
    pub(crate) raid: Raid,
    pub(super) fighter: RaidFighter,
    /// Never empty.
    pub(super) cycles: Vec<Cycle>,
    /// The DPS of its strongest moveset, on a defense of 1 and before types count.
    pub(super) greatest_force: f64,
}

impl Boss {
    /// `None` if the species has no GO stats, or no moves are known for it.
    pub(crate) fn new(raid: Raid) -> Option<Self> {
        let [attack, defense, _] = raid.species.go_stats()?.with_ivs([MAX_IV.into(); 3]);
        let stats = [attack, defense].map(|stat| stat * f64::from(raid.tier.cp_multiplier()));
        let fighter = RaidFighter::new(raid.species, stats, raid.is_shadow, raid.weather);
        let cycle = |(fast, charged)| Cycle::new(fighter.strike(fast), fighter.strike(charged));
        let cycles: Vec<Cycle> = raid.movesets().into_iter().map(cycle).collect();
        let greatest_force =
            cycles.iter().map(|cycle| cycle.dps(|strike| strike.force)).reduce(f64::max)?;
        Some(Self { raid, fighter, cycles, greatest_force })
    }

    pub(crate) fn movesets(&self) -> usize {
        self.cycles.len()
    }
}
