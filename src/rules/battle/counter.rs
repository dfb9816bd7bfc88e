//! How good a Pokémon is against a raid boss in Pokémon GO, by types alone.
//!
//! Each side is taken to attack with the best of its own types. `rules::go::raid` uses real moves.

use crate::catalog::{Definitions, Species, cp_multiplier};
use crate::pokemon::{Ivs, Level, Mark, Pokemon, Type, Types};

/// A shadow Pokémon deals this much more damage, and takes this much more.
const SHADOW_FACTOR: f64 = 1.2;

/// One of the user's Pokémon, rated against a boss.
#[derive(Clone, Debug)]
pub(crate) struct Counter {
    pub(crate) pokemon: Pokemon,
    /// Its type that does the most to the boss, with GO's multiplier.
    pub(crate) deals: (Type, f64),
    /// The boss's type that does the most to it, with GO's multiplier.
    pub(crate) takes: (Type, f64),
    /// Its GO attack at its level.
    pub(crate) attack: f64,
    /// The geometric mean of its GO defense and stamina at its level.
    pub(crate) bulk: f64,
    pub(crate) score: f64,
}

impl Counter {
    /// `None` for a Pokémon with no GO stats. An unknown level counts as 20, and unknown IVs count
    /// as average.
    pub(crate) fn rate(pokemon: Pokemon, boss: &Types, chart: &Definitions) -> Option<Self> {
        let stats = Species::behind(pokemon.name())?.go_stats()?;
        let ivs = Ivs::estimate(pokemon.details.ivs);
        let cpm = cp_multiplier(pokemon.level().unwrap_or(Level::RAID));
        let [attack, defense, stamina] = stats.with_ivs(ivs).map(|stat| stat * cpm);
        let (deals, takes) =
            (hardest_hit(&pokemon.types, boss, chart), hardest_hit(boss, &pokemon.types, chart));
        let shadow = if pokemon.is(Mark::Shadow) { SHADOW_FACTOR } else { 1.0 };

        let damage = attack * deals.1 * shadow;
        let staying_power = defense * stamina / (takes.1 * shadow);
        // A raid is a race against the clock, so damage weighs three times as much as lasting.
        let score = (damage * damage * damage * staying_power).sqrt().sqrt();
        Some(Self { pokemon, deals, takes, attack, bulk: (defense * stamina).sqrt(), score })
    }
}

/// The attacker's type with the highest multiplier; its first type where they are equal.
fn hardest_hit(attacker: &Types, defender: &Types, chart: &Definitions) -> (Type, f64) {
    let hit = |kind: &Type| (kind.clone(), go_multiplier(kind, defender, chart));
    let first = hit(attacker.first());
    attacker.second().map(hit).filter(|second| second.1 > first.1).unwrap_or(first)
}

/// GO's multiplier for an attack of one type: the product over the defender's types.
pub(crate) fn go_multiplier(attack: &Type, defender: &Types, chart: &Definitions) -> f64 {
    let multiplier: f64 =
        defender.iter().map(|defense| go_factor(chart.factor(attack, defense))).product();
    // Rounded to undo the error in products such as 1.6 * 0.625.
    (multiplier * 1e12).round() / 1e12
}

/// GO's multiplier for one of the main series'. GO has no immunity: it resists twice instead.
pub(crate) fn go_factor(main_series: f64) -> f64 {
    match main_series {
        2.0 => 1.6,
        0.5 => 0.625,
        0.0 => 0.390_625,
        other => other,
    }
}
