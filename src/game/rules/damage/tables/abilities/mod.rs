//! The rows of the abilities, in three files by when they act: on entering, on a hit, or after it.

mod afterwards;
mod entering;
mod on_a_hit;

use afterwards::{between_hits, between_turns, unforeseeable};
use entering::{against_ailments, on_entry};
use on_a_hit::{attacking, defending, on_either_side};

use crate::game::catalog::Ability;
use crate::game::rules::damage::effect::EffectRow;

/// `None` for one that is not modelled.
pub(in crate::game::rules::damage) fn row_of(ability: Ability) -> Option<EffectRow> {
    let name = ability.name();
    let effects = attacking(name)
        .or_else(|| defending(name))
        .or_else(|| on_either_side(name))
        .or_else(|| on_entry(name))
        .or_else(|| against_ailments(name))
        .or_else(|| between_hits(name))
        .or_else(|| between_turns(name))
        .or_else(|| unforeseeable(name))
        .or_else(|| INERT.binary_search(&name).is_ok().then_some(&[]));
    effects.map(|effects| EffectRow::new(name, effects))
}

/// Whether Trace and Imposter get it.
pub(in crate::game::rules::damage) fn can_be_copied(ability: Ability) -> bool {
    #[rustfmt::skip]
    const INIMITABLE: [&str; 15] = [
        "Commander", "Flower Gift", "Forecast", "Hunger Switch", "Illusion", "Imposter",
        "Neutralizing Gas", "Poison Puppeteer", "Power of Alchemy", "Protosynthesis", "Quark Drive",
        "Receiver", "Tera Shell", "Teraform Zero", "Trace",
    ];
    let name = ability.name();
    !(ability.is_fixed() || INIMITABLE.contains(&name) || name.starts_with("Embody Aspect"))
}

/// These change neither a hit nor the defender's HP, where moves never miss, no ally helps and the
/// attacker is not hurt. Tera Shift has acted before a scene opens. In order, for a binary search.
#[rustfmt::skip]
const INERT: [&str; 72] = [
    "Aftermath", "Anticipation", "Arena Trap", "Ball Fetch", "Battery", "Battle Bond",
    "Beast Boost", "Berserk", "Chilling Neigh", "Commander", "Compound Eyes", "Costar",
    "Curious Medicine", "Dancer", "Early Bird", "Forewarn", "Friend Guard", "Frisk", "Good as Gold",
    "Grim Neigh", "Healer", "Honey Gather", "Hospitality", "Illuminate", "Illusion", "Innards Out",
    "Insomnia", "Iron Barbs", "Keen Eye", "Liquid Ooze", "Magic Bounce", "Magma Armor",
    "Magnet Pull", "Moxie", "Multitype", "Mycelium Might", "Natural Cure", "No Guard", "Pickup",
    "Poison Puppeteer", "Power Spot", "Power of Alchemy", "Prankster", "Pressure", "Propeller Tail",
    "RKS System", "Receiver", "Regenerator", "Rock Head", "Rough Skin", "Run Away",
    "Screen Cleaner", "Shadow Tag", "Snow Cloak", "Soul-Heart", "Stalwart", "Steadfast", "Stench",
    "Suction Cups", "Super Luck", "Sweet Veil", "Symbiosis", "Synchronize", "Tangled Feet",
    "Telepathy", "Tera Shift", "Toxic Debris", "Unseen Fist", "Victory Star", "Vital Spirit",
    "Wonder Skin", "Zero to Hero",
];

#[cfg(test)]
mod tests {
    #[test]
    fn the_inert_ones_are_in_order() {
        assert!(super::INERT.is_sorted());
    }
}
