//! `raid`: its figures, and what must hold between its answers.

use serde_json::Value;

use crate::support::Json;

const PERFECT: &str = "level 40 iv 15/15/15";

/// The first row of `raid REQUEST` for a collection of one.
fn rated(record: &str, request: &str) -> Value {
    let mut session = Json::new();
    session.ask(&format!("add {record}"));
    session.list(&format!("raid {request}")).remove(0)
}

fn figures(row: &Value) -> String {
    let [dps, tdo, edps] = ["dps", "tdo", "edps"].map(|field| row[field].as_f64().unwrap());
    format!("{dps:.3} {tdo:.2} {edps:.3}")
}

/// All but the last are `DialgaDex`'s own.
#[test]
fn the_figures_are_the_communitys() {
    let mamoswine = format!("Mamoswine {PERFECT} shadow fast Powder_Snow charged Avalanche");
    let kartana = format!("Kartana {PERFECT} fast Razor_Leaf charged Leaf_Blade");
    let necrozma = format!("Necrozma-Dawn-Wings {PERFECT} fast Psycho_Cut charged Moongeist_Beam");
    let gengar = format!("Gengar {PERFECT} fast Lick charged Shadow_Ball");
    let machamp = "Machamp level 30.5 iv 10/12/14 fast Counter charged Dynamic_Punch";
    for (record, request, expected) in [
        (necrozma.as_str(), "Mewtwo", "36.317 1095.71 33.691"),
        (&format!("Mega {gengar}"), "Mewtwo", "35.192 531.81 29.902"),
        (&gengar, "Mewtwo megas", "35.192 531.81 29.902"),
        (&mamoswine, "Rayquaza", "49.435 770.76 43.366"),
        (&kartana, "Kyogre", "25.267 407.44 21.923"),
        (&kartana, "Kyogre with Waterfall/Blizzard", "24.231 272.42 19.867"),
        (machamp, "Mega Tyranitar", "24.002 402.28 20.932"),
        (&mamoswine, "Rayquaza weather snow", "59.324 924.98 51.772"),
    ] {
        let row = rated(record, request);
        assert_eq!(figures(&row), expected, "{record} against {request}");
        assert_eq!(row["assumed"], false, "{record}");
    }
}

#[test]
fn the_tier_follows_the_species() {
    let mut session = Json::new();
    for (boss, tier) in [
        ("Machamp", "3"),
        ("Mega Gengar", "mega"),
        ("Shadow Mewtwo", "5"),
        ("Darkrai", "5"),
        ("Kartana", "5"),
        ("Mega Latios", "primal"),
        ("Primal Kyogre", "primal"),
        ("Shinx tier 1", "1"),
        ("Purified Mewtwo tier 3", "3"),
        ("Mega Dragonite", "super-mega"),
        ("Mega Victreebel", "super-mega"),
        ("Mega Malamar", "super-mega"),
        ("Mega Falinks", "super-mega"),
        ("Mega Skarmory", "super-mega"),
        ("Mega Staraptor", "super-mega"),
        ("Mega Raichu X", "super-mega"),
        ("Raichu-Mega-Y", "super-mega"),
        ("Dragonite", "3"),
        ("Mega Dragonite tier mega", "mega"),
        ("Super Mega Mewtwo X", "super-mega"),
        ("Mega Gengar tier Super Mega limit:1", "super-mega"),
        ("Mega Gengar tier super-mega", "super-mega"),
        ("Elite Hoopa Unbound", "elite"),
        ("Regidrago tier elite", "elite"),
    ] {
        assert_eq!(session.ask(&format!("raid {boss}"))["tier"], tier, "{boss}");
    }
}

#[test]
fn there_is_no_number_of_players_where_damage_does_not_settle_it() {
    let mut session = Json::new();
    session.ask(&format!("add Groudon {PERFECT}"));
    for (boss, cause) in [
        ("Raikou", None),
        ("Shadow Raikou", Some("rage")),
        ("Shadow_Raikou", Some("rage")),
        ("\"Shadow Raikou\"", Some("rage")),
        ("Shadow Shinx tier 1", Some("rage")),
        ("Mega Raichu X", Some("shields")),
        ("Mega Raichu X tier mega", None),
        ("Regieleki tier elite", Some("time_limit")),
    ] {
        let answer = session.ask(&format!("raid {boss}"));
        assert_eq!(answer["players_unknown"].as_str(), cause, "{boss}");
        assert_eq!(answer["players"].is_null(), cause.is_some(), "{boss}");
        assert_eq!(answer["pokemon"][0]["name"], "Groudon", "{boss}");
    }
}

/// By hand, Outrage deals `floor(0.5 * 110 * 217 * 1.2 / (161 * 0.7903)) + 1`, which is 113, and
/// Mamoswine has `floor(257 * 0.7903)` HP, which is 203.
#[test]
fn an_elite_boss_has_a_cp_multiplier_of_one() {
    let row = rated(&format!("Mamoswine {PERFECT}"), "Elite Regidrago with Bite/Outrage");
    assert_eq!(row["worst_share"], 113.0 / 203.0);
}

#[test]
fn a_max_battle_is_refused_however_it_is_named() {
    let mut session = pdx::Session::new();
    for boss in [
        "Gigantamax Charizard",
        "Charizard-Gmax",
        "charizardgmax",
        "G-Max Charizard",
        "Charizard Gigantamax",
        "Gigantamax Zubat",
        "Urshifu-Rapid-Strike-Gmax tier 5",
        "Dynamax Charizard",
        "\"Dynamax Charizard\"",
        "Dynamax_Moltres",
        "D-Max Moltres",
        "dmax 146",
        "Moltres-Dynamax",
        "Moltres dynamax",
        "Moltres max battle",
        "Shadow Dynamax Moltres",
        "Purified Gigantamax Charizard",
        "Eternamax",
        "Eternamax Eternatus",
        "Eternatus-Eternamax",
        "Moltres tier dynamax",
    ] {
        let error = session.run(&format!("raid {boss}")).unwrap_err().to_string();
        assert!(error.contains("this is a Max Battle"), "{boss}: {error}");
    }
    for raid in ["Baxcalibur", "Moltres tier 5 dynamax", "Moltres !dynamax", "Mew Charizard-Gmax"] {
        assert!(session.run(&format!("raid {raid}")).is_ok(), "{raid}");
    }
}

#[test]
fn unknown_moves_are_the_best_that_are_not_elite() {
    let unknown = rated(&format!("Metagross {PERFECT}"), "Regirock");
    assert_eq!(unknown["assumed"], true);
    assert_ne!(unknown["charged_used"], "Meteor Mash");
    assert_eq!(unknown["tm"], Value::Null);
    assert_eq!(unknown["elite_tm"]["charged"], "Meteor Mash");
}

#[test]
fn a_tm_gains_what_it_promises() {
    let machamp = |moves: &str| rated(&format!("Machamp {PERFECT} {moves}"), "Tyranitar");
    let tm = &machamp("fast Bullet_Punch charged Heavy_Slam")["tm"];
    let taught = machamp(&format!("fast {} charged {}", tm["fast"], tm["charged"]));
    assert_eq!((&taught["edps"], &taught["tm"]), (&tm["edps"], &Value::Null));
}

#[test]
fn potential_is_the_rating_once_the_cost_is_paid() {
    let plan = rated("Machop level 1 iv 15/15/15", "Tyranitar potential");
    assert_eq!(plan["as"], "Machamp");
    assert_eq!([&plan["dust"], &plan["candy"], &plan["xl"]], [270_000, 304 + 125, 0]);
    assert_eq!(figures(&plan), figures(&rated(&format!("Machamp {PERFECT}"), "Tyranitar")));
}

#[test]
fn a_short_list_is_the_start_of_the_whole_one() {
    let mut session = Json::new();
    for number in (1..900).step_by(9) {
        session.ask(&format!("add {number} level {}", 1 + number * 7 % 50));
    }
    for request in ["Mewtwo", "Shuckle tier 1", "Shadow Groudon weather clear potential megas"] {
        let whole = session.list(&format!("raid {request} limit:100"));
        assert!(whole.len() > 90);
        assert_eq!(session.list(&format!("raid {request}")), whole[..6], "{request}");
    }
}

#[test]
fn each_mega_form_is_listed_once_and_never_for_a_shadow() {
    let mut session = Json::new();
    for record in
        ["Gengar level 40", "Gengar level 39", "Absol level 30", "Banette level 40 shadow"]
    {
        session.ask(&format!("add {record}"));
    }
    let rows = session.list("raid Mewtwo megas sort:name");
    let forms: Vec<&Value> = rows.iter().map(|row| &row["as"]).collect();
    assert_eq!(forms, ["Absol-Mega", "Banette", "Gengar-Mega", "Gengar"]);
}

#[test]
fn a_closing_go_is_the_option_unless_the_name_is_quoted() {
    let mut session = Json::new();
    session.ask("add \"Abra Go\" FIRE 6 1 1 1 1 1 1");
    assert_eq!(session.ask("weak Abra go")["multipliers"]["bug"], 1.6);
    assert_eq!(session.ask("weak \"Abra Go\"")["multipliers"]["water"], 2);
}
