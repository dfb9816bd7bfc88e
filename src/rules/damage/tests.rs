//! The tables, against the catalog and against the oracle's cases.

use serde_json::Value;

use super::effect::{Basis, Count, Does, Effect, Trait, Trigger};
use super::tables::{abilities, items, moves};
use super::{Calc, Fighter, Technique};
use crate::catalog::{Ability, Item, Move, Species};

/// Made by `tools/damage/choose.js`.
const CASES: &str = include_str!("../../../tests/fixtures/damage.jsonl");

/// These have rows that the oracle lacks, so `tests/suite/damage.rs` has their cases.
#[rustfmt::skip]
const BEYOND_THE_ORACLE: [&str; 6] =
    ["Endeavor", "Last Respects", "Ruination", "Super Fang", "Loaded Dice", "Skill Link"];

fn bears_on_first_use(effect: &Effect) -> bool {
    match effect.does {
        Does::Caveat(_) | Does::Advises(..) | Does::Refused(_) | Does::Decoy(..) => false,
        Does::Heals(_) | Does::Wears(_) | Does::Haunts(_) => false,
        Does::Grows(_, Count::EarlierUses, _) | Does::Power(Basis::ByUse(_)) => false,
        Does::On(trigger, _) => matches!(trigger, Trigger::Entry | Trigger::Charge),
        Does::Is(Trait::ReadsHp | Trait::BlocksPriority | Trait::KeepsItem) => false,
        Does::Is(it) => (it as u8) < Trait::Padded as u8,
        _ => true,
    }
}

#[test]
fn each_row_that_bears_on_a_hit_has_a_case_that_it_changes() {
    let shown: Vec<Value> = CASES
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["shows"].take())
        .collect();
    let rows = Ability::all()
        .map(|it| (it.name(), abilities::effects_of(it.name())))
        .chain(Item::all().map(|it| (it.name(), items::effects_of(it))))
        .chain(Move::all().map(|it| (it.name(), Some(moves::effects_of(it.name())))));
    let unshown: Vec<&str> = rows
        .filter(|(_, effects)| {
            effects.is_some_and(|effects| effects.iter().any(bears_on_first_use))
        })
        .map(|(name, _)| name)
        .filter(|name| !BEYOND_THE_ORACLE.contains(name) && !shown.iter().any(|it| it == name))
        .collect();
    assert_eq!(unshown, [""; 0]);
}

#[test]
fn only_what_these_games_lack_has_no_row() {
    let abilities =
        Ability::all().map(Ability::name).filter(|it| abilities::effects_of(it).is_none());
    assert_eq!(
        abilities.collect::<Vec<_>>(),
        ["Dragonize", "Eelevate", "Fire Mane", "Mega Sol", "Piercing Drill", "Spicy Spray"]
    );
    let items = Item::all().filter(|&it| it.is_current() && items::effects_of(it).is_none());
    assert_eq!(items.map(Item::name).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_move_with_no_listed_power_has_a_rule_or_is_refused() {
    let mew = Fighter::new("Mew").unwrap().item("Iron Ball").unwrap();
    for known in Move::all().filter(|&it| Technique::from(it).is_attack() && it.power().is_none()) {
        let answer =
            Calc::of(mew.clone().at_hp(1), known.into(), Fighter::new("Pikachu").unwrap()).damage();
        match answer {
            Ok(damage) => assert!(damage.rolls()[0] > 0, "{}", known.name()),
            Err(error) => assert!(error.to_string().contains("is not modelled"), "{error}"),
        }
    }
}

#[test]
fn every_species_has_its_first_ability_and_a_weight() {
    for species in Species::all().filter(|it| !it.name().ends_with("-Gmax")) {
        assert!(Fighter::of_species(species).ability.is_some(), "{species:?}");
        assert!(species.weight() > 0 || species.name() == "Eternatus-Eternamax", "{species:?}");
    }
}
