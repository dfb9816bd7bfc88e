//! Lines as the standard calculator prints them, with their results.

use serde_json::json;

use crate::damage::{cases_in, damage};
use crate::support::Json;

/// Seeded sets, as `@smogon/calc` describes them. Half are at level 50 in Doubles.
const CASES: &str = "pasted.jsonl";

#[test]
fn the_range_is_the_printed_one_and_the_line_runs_again() {
    let mut pdx = Json::new();
    for case in cases_in(CASES, 300) {
        let line = case["line"].as_str().unwrap();
        let answer = pdx.ask(&format!("damage {line}"));
        assert_eq!([&answer["min"], &answer["max"]], [&case["min"], &case["max"]], "{line}");
        assert!(!answer["caveats"].to_string().contains("nearest"), "{line}");
        let again = pdx.ask(&format!("damage {}", answer["line"].as_str().unwrap()));
        for field in ["line", "rolls", "ko"] {
            assert_eq!(again[field], answer[field], "{field} of {line}");
        }
    }
}

#[test]
fn a_result_that_no_reading_gives_is_told_beside_the_nearest() {
    let line = "252 Atk Weavile Night Slash vs. 252 HP / 252+ Def Slowbro";
    let found = damage(&format!("{line}: 146-174 (37 - 44.1%) -- guaranteed 3HKO"));
    assert_eq!((found.range(), found.caveats().count()), (146..=174, 0));
    let missed = damage(&format!("{line}: 150-178 (38 - 45.1%)"));
    assert_eq!(missed.range(), 146..=174);
    assert!(missed.caveats().any(|it| it.contains("150-178 (38 - 45.1%)")));
    let stronger = "252 Atk Annihilape Rage Fist vs. 252 HP / 252+ Def Amoonguss";
    assert_eq!(damage(&format!("{stronger}: 141-166 (63.8 - 75.1%)")).hp(), 221, "at level 50");
}

#[test]
fn other_evs_do_not_make_the_printed_result_a_miss() {
    let line = "252+ Atk Garchomp Stone Edge vs. 0 HP / 0 Def Gyarados: 292-344 (88.2 - 103.9%)";
    let answer = Json::new().ask(&format!("survive {line}"));
    assert_eq!([&answer["total"], &answer["caveats"]], [&json!(32), &json!([])]);
}

#[test]
fn what_the_printed_chance_counts_is_counted() {
    let line = "252 Atk Weavile Night Slash vs. 252 HP / 252+ Def Slowbro";
    let result = "146-174 (37 - 44.1%) -- guaranteed 3HKO after Stealth Rock";
    let mut pdx = Json::new();
    let answer = pdx.ask(&format!("damage {line}: {result}, Leftovers recovery, and Steelsurge"));
    assert_eq!(answer["between"], json!(["Stealth Rock", "Leftovers"]));
    assert!(answer["caveats"][0].as_str().unwrap().contains("`Steelsurge`"));

    // The calculator's own chance with three layers is 98.4%.
    let spiked = pdx.ask(&format!("damage {line}: 146-174 (37 - 44.1%) after 3 layers of Spikes"));
    assert_eq!([&spiked["ko"][1], &spiked["caveats"]], [&json!(252.0 / 256.0), &json!([])]);
    assert_eq!(pdx.ask(&format!("damage {}", spiked["line"].as_str().unwrap())), spiked);
    let salted = pdx.ask(&format!("damage {line}: 146-174 (37 - 44.1%) after Salt Cure"));
    assert_eq!(salted["ko_by_turn"][1], 1);
}

#[test]
fn the_calculators_words_work_without_a_result() {
    for (written, alike) in [
        ("Mew Pound (80 BP) vs. Snorlax", "Mew Strength vs. Snorlax"),
        ("Mew Surf (90 BP Fire) vs. Scizor", "Mew Flamethrower vs. Scizor"),
        ("Mew Surf (Electric) vs. Kyogre", "Mew Thunderbolt vs. Kyogre"),
        ("Mew Knock Off (97.5 BP) vs. Mew", "Mew Knock Off vs. Leftovers Mew"),
        ("Mew Triple Axel (120 BP) (3 hits) vs. Mew", "Mew Triple Axel vs. Mew"),
        ("Mew Battery boosted Surf vs. Mew", "Mew Surf (117 BP) vs. Mew"),
        ("Mew Power Spot boosted Pound vs. Mew", "Mew Pound (52 BP) vs. Mew"),
        ("Mew with an ally's Steely Spirit Iron Head vs. Mew", "Mew Iron Head (120 BP) vs. Mew"),
        ("Mew with an ally’s Flower Gift Pound vs. Mew in Sun", "Choice Band Mew Pound vs. Mew"),
        ("Mew Surf vs. Mew with an ally's Aurora Veil", "Mew Surf vs. Mew through Light Screen"),
        ("Mew Bite vs. Mew with an ally's Friend Guard", "Mew Bite vs. Filter Mew"),
        ("Guts Sword of Ruin Mew Pound vs. Mew", "Sword of Ruin Mew Pound vs. Mew"),
    ] {
        let answer = damage(written);
        assert_eq!(answer.range(), damage(alike).range(), "{written}");
        let line = written.parse::<pdx::damage::Calc>().unwrap().to_string();
        assert_eq!(damage(&line), answer, "{line}");
    }
}

#[test]
fn the_answers_line_runs_again_whatever_follows_a_result() {
    let calc = "Delphox Night Shade vs. 172 HP Banette: 100-100 (32 - 32%) -- 4HKO after";
    for ending in ["a\" b $ c", "x (y) after after z, and and w", "q; r and"] {
        let line = Json::new().ask(&format!("damage {calc} {ending}"));
        let again = Json::new().ask(&format!("damage {}", line["line"].as_str().unwrap()));
        assert_eq!(again["line"], line["line"]);
    }
}
