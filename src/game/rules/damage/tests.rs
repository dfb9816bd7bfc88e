//! The tables, against the catalog and against the oracle's cases.

use serde_json::Value;

use super::effect::{
    Basis, BattleChange, BattleCount, Does, Effect, EffectRow, Trait, Trigger, When,
};
use super::tables::{abilities, conditions, items, moves};
use super::{Calc, Fighter, Screen, Status, Technique, Terrain, Weather};
use crate::game::catalog::{Ability, HeldItem, Move, Species};

/// Made by `tools/damage/choose.js`.
const CASES: &str = include_str!("../../../../tests/fixtures/damage.jsonl");

/// No line of the oracle's can show these, so `tests/suite` has cases of its own for them. The
/// first two change the usual number of hits, which such a line always writes out, and the others
/// act only in a line that is pasted from the standard calculator.
const BEYOND_THE_ORACLE: [&str; 5] = ["Loaded Dice", "Skill Link", "Minus", "Plus", "Stakeout"];

/// These act between hits, or on a hit only through another row.
#[rustfmt::skip]
const NEED_NO_CASE: &[Trait] = {
    use Trait::*;
    &[
        ReadsHp, Changeable, Once, NeedsNoCharge, KeepsItem, Padded, Drowsy, IgnoresParalysis,
        DoublesStages, InvertsStages, GuardsStages, GuardsAttack, GuardsDefense, ReflectsDrops,
        DoublesChances, DropsSecondaries, BlocksSecondaries, Endures, Spares, WatchesHp, NoChip,
        NoHazards, Sandproof, HalvesBurn, FeedsOnPoison, TightensBinds, BlocksHealing, EatsEarly,
        DoublesBerries, HealsByBerries, RemembersBerry, ProlongsWeather, ProlongsTerrain, Corrodes,
        SuitsKlutz, Pauses,
    ]
};

/// Each ability, item and move that is modelled.
fn named_rows() -> impl Iterator<Item = EffectRow> {
    let moves = Move::all().map(|it| EffectRow::new(it.name(), moves::effects_of(it.name())));
    Ability::all()
        .filter_map(abilities::row_of)
        .chain(HeldItem::all().filter_map(items::row_of))
        .chain(moves)
}

fn bears_on_first_use(effect: &Effect) -> bool {
    match effect.does {
        Does::Caveat(_) | Does::LaterCaveat(_) | Does::Advises(..) | Does::Refused(_) => false,
        Does::Hazard(_) | Does::Heals(_) | Does::Wears(_) | Does::Haunts(_) | Does::Idles(_) => {
            false
        }
        Does::Grows(_, BattleCount::EarlierUses, _) | Does::Power(Basis::ByUse(_)) => false,
        Does::On(trigger, _) => {
            matches!(trigger, Trigger::Entry | Trigger::FieldChange | Trigger::Charge)
        }
        Does::Is(it) => !NEED_NO_CASE.contains(&it),
        _ => true,
    }
}

#[test]
fn each_row_that_bears_on_a_hit_has_a_case_that_it_changes() {
    let shown: Vec<Value> = CASES
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["shows"].take())
        .collect();
    let unshown: Vec<&str> = named_rows()
        .filter(|row| row.effects.iter().any(bears_on_first_use))
        .map(|row| row.name)
        .filter(|name| !BEYOND_THE_ORACLE.contains(name) && !shown.iter().any(|it| it == name))
        .collect();
    assert_eq!(unshown, [""; 0]);
}

fn assert_is_species(name: &str) {
    assert_eq!(Species::named(name).map(Species::name), Some(name));
}

fn assert_names_are_exact(when: &When) {
    match *when {
        When::Not(when) | When::Foe(when) => assert_names_are_exact(when),
        When::All(whens) | When::Either(whens) => whens.iter().for_each(assert_names_are_exact),
        When::Using(name) => assert_eq!(Move::named(name).map(Move::name), Some(name)),
        When::Holds(name) => assert_eq!(HeldItem::named(name).map(HeldItem::name), Some(name)),
        When::HasAbility(name) | When::Near(name) => {
            assert_eq!(Ability::named(name).map(Ability::name), Some(name))
        }
        When::Family(name) => {
            assert_eq!(Species::named(name).map(|it| it.base().name()), Some(name))
        }
        When::Form(name) | When::Masked(name) => assert_is_species(name),
        _ => {}
    }
}

#[test]
fn each_name_within_a_row_is_spelt_as_in_the_catalog() {
    use conditions::{ANY_MOVE, AURA, CRITICAL_HIT, HELPING_HAND, SPREAD, TERA};
    let rows = named_rows()
        .chain(Weather::ALL.map(conditions::weather))
        .chain(Terrain::ALL.map(conditions::terrain))
        .chain(Screen::ALL.map(conditions::screen))
        .chain(Status::ALL.map(conditions::status))
        .chain([AURA, CRITICAL_HIT, HELPING_HAND, SPREAD, TERA]);
    for effect in rows.flat_map(|row| row.effects).chain(ANY_MOVE) {
        effect.when.iter().for_each(assert_names_are_exact);
        if let Does::Decoy(form, _) | Does::On(_, BattleChange::Becomes(form)) = effect.does {
            assert_is_species(form);
        }
    }
}

#[test]
fn only_what_these_games_lack_has_no_row() {
    let abilities = Ability::all().filter(|&it| abilities::row_of(it).is_none()).map(Ability::name);
    assert_eq!(
        abilities.collect::<Vec<_>>(),
        ["Dragonize", "Eelevate", "Fire Mane", "Mega Sol", "Piercing Drill", "Spicy Spray"]
    );
    let items = HeldItem::all().filter(|&it| it.is_current() && items::row_of(it).is_none());
    assert_eq!(items.map(HeldItem::name).collect::<Vec<_>>(), [""; 0]);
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
        assert!(Fighter::of_species(species).ability_or_first().is_some(), "{species:?}");
        assert!(species.weight() > 0 || species.name() == "Eternatus-Eternamax", "{species:?}");
    }
}
