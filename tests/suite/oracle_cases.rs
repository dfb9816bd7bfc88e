//! `damage`, against the answers of the simulator `@pkmn/sim`.

use std::sync::LazyLock;

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::damage::{cases_in, damage};
use crate::support::{Json, seeded};

/// `tools/damage/choose.js` writes them.
static CASES: LazyLock<Vec<Value>> = LazyLock::new(|| cases_in("damage.jsonl", 301));

fn answer(pdx: &mut Json, asker: &Value) -> Value {
    pdx.ask(&format!("damage {}", asker["line"].as_str().unwrap()))
}

/// The lowest and the highest roll of each hit. A use that does nothing has one hit.
fn hits_of(answer: &Value) -> Value {
    let later = answer["later"].as_array().filter(|_| answer["max"] != 0);
    let hits = [&answer["rolls"]].into_iter().chain(later.into_iter().flatten());
    hits.map(|rolls| json!([rolls[0], rolls[15]])).collect()
}

#[test]
fn every_hit_of_the_first_use_is_the_simulators() {
    let mut pdx = Json::new();
    let mut differences = Vec::new();
    for case in &*CASES {
        let answer = answer(&mut pdx, case);
        let ours = json!([answer["min"], answer["max"], hits_of(&answer), answer["hp"]]);
        let theirs = json!([case["min"], case["max"], case["hits"], case["hp"]]);
        if ours != theirs {
            differences.push(format!("{}\n  pdx {ours}\n  and {theirs}", case["line"]));
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

/// `tools/damage/pairs.js` writes these cases. For each use, `fainted` says whether the defender
/// has fainted after all the lowest rolls, and after all the highest.
#[test]
fn where_two_rules_meet_the_hits_and_the_uses_to_ko_are_the_simulators() {
    let mut pdx = Json::new();
    for case in cases_in("damage_pairs.jsonl", 22) {
        let answer = answer(&mut pdx, &case);
        assert_eq!(hits_of(&answer), case["hits"], "{}", case["line"]);
        let fainted = case["fainted"].as_array().unwrap();
        let chances = answer["ko"].as_array().unwrap().iter().take(fainted.len());
        let ours: Vec<Value> = chances.map(|it| json!([*it == 1.0, *it != 0.0])).collect();
        assert_eq!(&ours, fainted, "{}", case["line"]);
    }
}

#[test]
fn every_answers_line_runs_again_to_the_same_answer() {
    let mut pdx = Json::new();
    for case in &*CASES {
        let first = answer(&mut pdx, case);
        assert_eq!(answer(&mut pdx, &first), first, "{}", case["line"]);
    }
}

/// On a first turn these do nothing. The lines are those of `@smogon/calc`.
#[test]
fn an_ability_that_needs_an_ally_or_a_switch_is_active_where_it_is_printed() {
    for (line, range) in [
        ("0 SpA Plus Plusle Thunderbolt vs. 0 HP / 0 SpD Mew: 127-150 (37.2 - 43.9%)", 127..=150),
        ("0 SpA Minus Minun Thunderbolt vs. 0 HP / 0 SpD Mew: 115-136 (33.7 - 39.8%)", 115..=136),
        ("0 Atk Stakeout Gumshoos Crunch vs. 0 HP / 0 Def Mew: 248-294 (72.7 - 86.2%)", 248..=294),
    ] {
        assert_eq!(damage(line).range(), range, "{line}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// The attacker of one of the cases against the defender of another.
    #[test]
    fn the_chance_to_ko_never_falls_and_stays_a_chance(first: usize, second: usize) {
        let line_at = |at: usize| CASES[at % CASES.len()]["line"].as_str().unwrap();
        let halves = |at| line_at(at).split_once(" vs. ").unwrap();
        let line = format!("{} vs. {}", halves(first).0, halves(second).1);
        // A side may take the other's level, and then have less HP than is written.
        let has_hp = line.split(" at ").skip(1).any(|it| it.contains(" HP"));
        prop_assume!(!(has_hp && line.contains("Lvl")));
        let ko = damage(&line).ko();
        prop_assert!(ko.is_sorted() && ko[0] >= 0.0 && ko[8] <= 1.0, "{line}: {ko:?}");
    }
}
