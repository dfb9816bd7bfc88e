//! A calc is the first turn after both have come in, unless it is `as written`.

use pdx::damage::{Calc, Fighter};
use serde_json::{Value, json};

use crate::damage::{cases_in, damage};
use crate::support::Json;

/// Seeded sets, each pair of which `@pkmn/sim` has played for one turn. For half of them, something
/// that acts on entry changes the range.
const CASES: &str = "first_turn.jsonl";

#[test]
fn the_range_is_the_simulators_and_the_line_runs_again() {
    let mut pdx = Json::new();
    for case in cases_in(CASES, 300) {
        let line = case["line"].as_str().unwrap();
        let answer = pdx.ask(&format!("damage {line}"));
        assert_eq!([&answer["min"], &answer["max"]], [&case["min"], &case["max"]], "{line}");
        assert_eq!(pdx.ask(&format!("damage {}", answer["line"].as_str().unwrap())), answer);
    }
}

/// Each left side must have the rolls of its right side `as written`, which names what has acted.
#[track_caller]
fn assert_alike(pairs: &[(&str, &str)]) {
    for (first_turn, written) in pairs {
        let rolls = damage(&format!("{written} as written")).rolls();
        assert_eq!(damage(first_turn).rolls(), rolls, "{first_turn}");
        assert_ne!(damage(&format!("{first_turn} as written")).rolls(), rolls, "{first_turn}");
    }
}

#[test]
fn what_the_simulators_cases_leave_out_acts_too() {
    assert_alike(&[
        (
            "Terapagos-Stellar Surf vs. Drought Torkoal",
            "Tera Stellar Terapagos-Stellar Surf vs. Torkoal",
        ),
        ("Regigigas Pound vs. Mew", "Regigigas at -2 Atk Pound vs. Mew"),
        ("Aegislash Iron Head vs. Mew", "Aegislash-Blade Iron Head vs. Mew"),
        ("Mew Surf vs. Terapagos", "Mew Surf vs. Terapagos-Terastal"),
        ("Mew Pound vs. Eiscue-Noice in Snow", "Mew Pound vs. Eiscue"),
        ("Mew Surf vs. Minior", "Mew Surf vs. Minior-Meteor"),
        ("Rusted Sword Zacian Crunch vs. Mew", "+1 Zacian-Crowned Crunch vs. Mew"),
        ("Ogerpon-Wellspring Pound vs. Mew", "Wellspring Mask Ogerpon-Wellspring Pound vs. Mew"),
        ("Mirror Herb Mew Pound vs. Zacian", "+1 Mew Pound vs. Zacian"),
        ("Opportunist Espathra Pound vs. Zacian", "+1 Espathra Pound vs. Zacian"),
        ("Defiant Kingambit Pound vs. Supersweet Syrup Dipplin", "+2 Kingambit Pound vs. Dipplin"),
        ("Trace Porygon2 Pound vs. Huge Power Mew", "Huge Power Porygon2 Pound vs. Mew"),
        ("Imposter Ditto Psychic vs. Mewtwo", "Mewtwo Psychic vs. Mewtwo"),
        ("Mew Lash Out vs. Intimidate Arcanine", "-1 Mew Lash Out (150 BP) vs. Arcanine"),
        ("Flame Orb Tera Fire Mew Pound vs. Mew", "burned Tera Fire Mew Pound vs. Mew"),
        ("Tera Stellar Mew Surf vs. Mew", "Tera Stellar (First Use) Mew Surf vs. Mew"),
        (
            "Sword of Ruin Koraidon Fire Fang vs. Mew",
            "Orichalcum Pulse Sword of Ruin Koraidon Fire Fang vs. Mew in Sun",
        ),
        ("Lvl 50 Mew Surf vs. Mew", "Lvl 50 Mew Surf vs. Lvl 50 Mew"),
        (
            "Tera Fire Ogerpon-Hearthflame Ivy Cudgel vs. Mew",
            "Hearthflame Mask Tera Fire Ogerpon-Hearthflame-Tera Ivy Cudgel vs. Mew",
        ),
        (
            "Tera Stellar Terapagos Surf vs. Drought Torkoal",
            "Tera Stellar Terapagos-Stellar Surf vs. Torkoal",
        ),
    ]);
}

#[test]
fn what_is_written_wins() {
    for (first_turn, written) in [
        ("Drought Torkoal Ember vs. Mew in Rain", "Torkoal Ember vs. Mew in Rain"),
        ("+0 Mew Pound vs. Intimidate Arcanine", "Mew Pound vs. Arcanine"),
        ("+1 Defiant Kingambit Pound vs. Intimidate Arcanine", "+1 Kingambit Pound vs. Arcanine"),
        ("+1 Glimmora Meteor Beam vs. Mew", "+2 Glimmora Power Gem (120 BP) vs. Mew"),
        ("Lvl 50 Mew Surf vs. Lvl 100 Mew", "Lvl 50 Mew Surf vs. Mew"),
        ("Twisted Spoon Tera Dark Mew Fling vs. Mew", "Tera Dark Mew Bite vs. Mew"),
        ("Flame Orb Mew Pound vs. Mew in Misty Terrain", "Mew Pound vs. Mew"),
        // Download picks before the written stage, by which Sp. Def would be the higher.
        ("Download Porygon2 Surf vs. Mew at +2 SpD", "+1 Trace Porygon2 Surf vs. +2 Mew"),
    ] {
        let rolls = damage(&format!("{written} as written")).rolls();
        assert_eq!(damage(first_turn).rolls(), rolls, "{first_turn}");
    }
}

#[test]
fn the_slower_ones_weather_stays_and_a_tie_is_told() {
    let answer = |speeds: [&str; 2]| {
        damage(&format!("{} Drought Mew Ember vs. {} Drizzle Mew", speeds[0], speeds[1]))
    };
    let in_weather = |weather| damage(&format!("Mew Ember vs. Mew in {weather}")).rolls();
    for (speeds, weather, caveats) in [
        (["4 Spe", ""], "Rain", 0),
        (["", "4 Spe"], "Sun", 0),
        (["252 Spe", "Choice Scarf"], "Sun", 0),
        (["", ""], "Rain", 1),
    ] {
        let answer = answer(speeds);
        assert_eq!((answer.rolls(), answer.caveats().count()), (in_weather(weather), caveats));
    }
}

#[test]
fn the_answer_names_what_has_acted() {
    let mut pdx = Json::new();
    let mut before = |line: &str| -> Value { pdx.ask(&format!("damage {line}"))["before"].take() };
    assert_eq!(before("Koraidon Flare Blitz vs. Mew"), json!(["Orichalcum Pulse"]));
    assert_eq!(
        before("Defiant Kingambit Iron Head vs. Intimidate Incineroar"),
        json!(["Intimidate", "Defiant"])
    );
    assert_eq!(before("Koraidon Flare Blitz vs. Mew as written"), json!([]));
}

#[test]
fn the_library_has_the_same_default_and_the_same_switch() {
    let mew = Fighter::new("Mew").unwrap();
    let calc = Calc::new(Fighter::new("Koraidon").unwrap().level(50), "Ember", mew).unwrap();
    let line = "Lvl 50 Koraidon Ember vs. Lvl 50 Mew in Sun as written";
    assert_eq!(calc.damage().unwrap().rolls(), damage(line).rolls());
    let line = "Lvl 50 Koraidon Ember vs. Mew as written";
    assert_eq!(calc.as_written(), line.parse().unwrap());
}

/// Each range is the simulator's, with the species' first ability where none is written.
#[test]
fn where_the_standard_calculator_differs_the_games_are_followed() {
    for (line, range) in [
        ("Gale Wings Talonflame Brave Bird vs. Armor Tail Farigiraf", 0..=0),
        ("Gale Wings Talonflame Brave Bird vs. Mew in Psychic Terrain", 0..=0),
        ("Triage Comfey Draining Kiss vs. Dazzling Bruxish", 0..=0),
        ("Rillaboom Grassy Glide vs. Queenly Majesty Tsareena in Grassy Terrain", 0..=0),
        ("Electrode Explosion vs. Damp Golduck", 0..=0),
        ("Damp Golduck Explosion vs. Mew", 0..=0),
        ("Shell Armor Cloyster Icicle Spear vs. Kee Berry Snorlax", 111..=135),
        ("Garchomp Scale Shot vs. White Herb Weak Armor Polteageist", 218..=259),
        ("Hitmonlee Double Kick vs. Eiscue", 102..=122),
        ("Liechi Berry Garchomp at 10 HP Earthquake vs. Snorlax", 288..=339),
        ("burned Thermal Exchange Baxcalibur Glaive Rush vs. Blissey", 748..=882),
        ("burned Water Veil Baxcalibur Glaive Rush vs. Blissey", 748..=882),
        ("burned Rawst Berry Baxcalibur Glaive Rush vs. Blissey", 748..=882),
    ] {
        for line in [line.to_owned(), format!("{line} as written")] {
            let answer = damage(&line);
            assert_eq!(answer.range(), range, "{line}");
            assert!(answer.caveats().all(|it| it.contains("first ability")), "{line}");
        }
    }
}

#[test]
fn what_follows_a_move_is_as_in_the_games() {
    let ko = |line: &str| damage(line).ko();
    let sheer = "Sheer Force Landorus Earth Power vs. {} Snorlax";
    assert_eq!(ko(&sheer.replace("{}", "Maranga Berry")), ko(&sheer.replace("{}", "")));
    let plain = "Sand Force Landorus Earth Power vs. {} Snorlax";
    assert_ne!(ko(&plain.replace("{}", "Maranga Berry")), ko(&plain.replace("{}", "")));

    let graced = ko("Serene Grace Jirachi Charge Beam vs. Whimsicott");
    assert!(graced[3] == 0.0 && graced[4] > 0.0 && graced[5] == 1.0, "{graced:?}");
    assert_eq!(ko("Pressure Jirachi Charge Beam vs. Whimsicott"), [0.0; 9]);

    let resting = "Snorlax Hyper Beam vs. Snorlax";
    assert_eq!(ko(&format!("Metronome {resting}")), ko(resting));
    let noise = "Mew Psychic Noise vs. {} Snorlax";
    assert_ne!(ko(&noise.replace("{}", "Sitrus Berry")), ko(&noise.replace("{}", "")));
    assert_eq!(ko(&noise.replace("{}", "Leftovers")), ko(&noise.replace("{}", "")));

    for once in ["Electrode Explosion vs. Mew", "Lokix First Impression vs. Snorlax"] {
        assert_eq!(ko(once), [0.0; 9], "{once}");
    }
}
