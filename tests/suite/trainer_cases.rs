//! `battle ... vs`, against the answers of an independent model of the rules.
//!
//! The fixture has 300 of the model's cases. `PDX_BATTLE_CASES` names another file of them.

use serde_json::Value;

use crate::support::{Home, in_repo};

#[test]
fn both_sides_hp_and_the_rating_are_the_models() {
    let path = std::env::var("PDX_BATTLE_CASES");
    let text = std::fs::read_to_string(path.unwrap_or(in_repo("tests/fixtures/battles.jsonl")));
    let objects = |text: &str| -> Vec<Value> {
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    let cases = objects(&text.unwrap());
    assert!(cases.len() >= 300);
    let lines = cases.iter().map(|case| case["line"].as_str().unwrap());
    let script: String = lines.map(|it| format!("battle {it}\nbattle {it} quick\n")).collect();
    let answers = objects(&Home::new().piped(&["--json"], script).ok());
    assert_eq!(answers.len(), 2 * cases.len());
    for (case, [best, quick]) in cases.iter().zip(answers.as_chunks().0) {
        assert_eq!((&best["hp"], &quick["hp"]), (&case["hp"], &case["quick"]), "{}", case["line"]);
        let [ours, theirs] = [best, case].map(|it| it["rating"].as_f64().unwrap());
        assert!((ours - theirs).abs() < 1e-9, "{}: rating {ours}", case["line"]);
    }
}
