//! No ability is picked in silence.

use serde_json::{Value, json};

use crate::damage::damage;
use crate::support::Json;

const AZUMARILL: &str = "252+ Atk Choice Band Azumarill Play Rough vs. Garchomp";

/// `field` of each answer in `by_ability`.
fn each(answer: &Value, field: &str) -> Vec<Value> {
    answer["by_ability"].as_array().unwrap().iter().map(|it| it[field].clone()).collect()
}

#[test]
fn each_answer_is_that_of_its_own_line() {
    let mut pdx = Json::new();
    for command in ["damage", "survive", "ohko"] {
        let answer = pdx.ask(&format!("{command} {AZUMARILL}"));
        assert_eq!(each(&answer, "line").len(), 3 * 2);
        for part in answer["by_ability"].as_array().unwrap() {
            let line = part["line"].as_str().unwrap();
            let mut alone = pdx.ask(&format!("{command} {line}"));
            for key in ["attacker_ability", "defender_ability"] {
                assert!(line.contains(part[key].as_str().unwrap()), "{line}");
                alone[key] = part[key].clone();
            }
            alone.as_object_mut().unwrap().remove("command");
            assert_eq!(&alone, part);
        }
    }
}

#[test]
fn a_field_at_the_top_is_null_where_they_differ() {
    let mut pdx = Json::new();
    let answer = pdx.ask(&format!("damage {AZUMARILL}"));
    let top = ["rolls", "min", "ko", "hp"].map(|field| answer[field].clone());
    assert_eq!(json!(top), json!([null, null, null, 357]));

    let answer = pdx.ask(&format!("survive {AZUMARILL}"));
    assert_eq!(answer["total"], Value::Null);
    for (ability, total) in each(&answer, "attacker_ability").iter().zip(each(&answer, "total")) {
        assert_eq!(total, if ability == "Huge Power" { Value::Null } else { json!(0) });
    }
}

#[test]
fn where_all_agree_there_is_one_answer_that_names_none() {
    let answer = Json::new().ask("damage Garchomp Earth Power vs. Arcanine");
    assert_eq!(answer["line"], "0 SpA Garchomp Earth Power vs. 0 HP / 0 SpD Arcanine");
    assert!(answer.get("by_ability").is_none() && answer["max"].is_u64());
    assert_eq!(answer["before"], json!([]), "only some of them have Intimidate");
}

#[test]
fn a_form_taken_on_entry_is_kept_while_its_abilities_are_tried() {
    let mut pdx = Json::new();
    for (written, form) in [
        ("Terapagos", "Terapagos-Terastal"),
        ("Tera Stellar Terapagos", "Terapagos-Stellar"),
        ("Griseous Core Giratina", "Giratina-Origin"),
        ("Rusted Sword Zacian", "Zacian-Crowned"),
    ] {
        let [own, other] = [written, form].map(|it| pdx.ask(&format!("damage Mew Surf vs. {it}")));
        for field in ["hp", "rolls", "ko"] {
            assert!(!own[field].is_null() && own[field] == other[field], "{field} of {written}");
        }
    }
}

#[test]
fn rivalry_goes_by_the_genders_or_has_an_answer_for_each() {
    let mut pdx = Json::new();
    let mut ask = |sides: &str| pdx.ask(&format!("damage Rivalry {sides}"));
    let open = ask("Haxorus Strength vs. Immunity Snorlax");
    let max = |power| {
        json!(damage(&format!("Unnerve Haxorus Pound ({power} BP) vs. Snorlax")).range().end())
    };
    assert_eq!(each(&open, "max"), [max(100), max(60)]);
    assert_eq!(each(&open, "defender_gender"), ["male", "female"]);
    assert_eq!(ask("female Haxorus Strength vs. female Snorlax")["max"], max(100));
    assert_eq!(ask("male Haxorus Strength vs. female Snorlax")["max"], max(60));
    for settled in ["Nidoking Strength vs. Blissey", "Haxorus Strength vs. Mew"] {
        assert!(ask(settled)["max"].is_u64(), "{settled}");
    }
}

#[test]
fn the_library_says_when_another_ability_would_change_its_answer() {
    assert!(damage(AZUMARILL).caveats().any(|caveat| caveat.contains("Huge Power")));
    assert_eq!(damage("Garchomp Earth Power vs. Arcanine").caveats().count(), 0);
}
