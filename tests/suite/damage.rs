//! `damage`, `survive` and `ohko`, against the games' rules and against trying everything.

use pdx::damage::{Calc, Damage};
use serde_json::{Value, json};

use crate::support::{Json, in_repo};

/// The fixture of this name, which has an oracle's answer on each of at least `least` lines.
pub fn cases_in(fixture: &str, least: usize) -> Vec<Value> {
    let text = std::fs::read_to_string(in_repo(&format!("tests/fixtures/{fixture}"))).unwrap();
    let cases: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(cases.len() >= least, "{fixture} has only {} cases", cases.len());
    cases
}

#[track_caller]
pub fn damage(line: &str) -> Damage {
    line.parse::<Calc>().and_then(|calc| calc.damage()).unwrap_or_else(|e| panic!("{line}: {e}"))
}

#[test]
fn moves_without_a_listed_power_follow_the_games() {
    let first = |line: &str| damage(line).rolls()[0];
    assert_eq!(first("Rattata Super Fang vs. Mew at 301 HP"), 150);
    assert_eq!(first("Ting-Lu Ruination vs. Mew at 1 HP"), 1);
    assert_eq!(first("Rattata at 1 HP Endeavor vs. Mew at 300 HP"), 299);
    // Three fainted allies take its power from 50 to 200, which is that of no other Ghost move.
    let respects = damage("3 allies fainted Houndstone Last Respects vs. Mew").rolls();
    let plain = damage("Houndstone Last Respects vs. Mew").rolls();
    assert!((3.8..4.0).contains(&(f64::from(respects[15]) / f64::from(plain[15]))));
    for (holder, hits) in [("Shell Armor", 3), ("Loaded Dice Shell Armor", 4), ("Skill Link", 5)] {
        let line = format!("{holder} Cloyster Icicle Spear vs. Mew");
        assert_eq!(damage(&line).later().len() + 1, hits, "{line}");
    }
}

#[test]
fn neutralizing_gas_stops_what_acts_before_the_move() {
    for (ability, rest) in [
        ("Download", "Porygon2 Tri Attack vs. Neutralizing Gas Weezing"),
        ("Cloud Nine", "Golduck Surf vs. Neutralizing Gas Weezing in Rain"),
        ("Klutz", "Choice Band Lopunny Tackle vs. Neutralizing Gas Weezing"),
        ("Unnerve", "Mewtwo Psychic vs. Payapa Berry Neutralizing Gas Weezing"),
        ("Simple", "Bibarel Meteor Beam vs. Neutralizing Gas Weezing"),
        ("Forecast", "Castform Surf vs. Neutralizing Gas Weezing in Rain"),
    ] {
        let rolls = |ability: &str, rest: &str| damage(&format!("{ability} {rest}")).rolls();
        assert_eq!(rolls(ability, rest), rolls("Run Away", rest), "{ability}");
        let without_gas = rest.replace("Neutralizing Gas", "Stench");
        assert_ne!(rolls(ability, &without_gas), rolls("Run Away", &without_gas), "{ability}");
    }
    let shielded = damage("Ability Shield Download Porygon2 Surf vs. Neutralizing Gas Weezing");
    assert_eq!(shielded.rolls(), damage("Download Porygon2 Surf vs. Stench Weezing").rolls());
}

#[test]
fn a_leading_stage_is_that_of_the_stat_at_stake() {
    for (short, long) in [
        ("+2 Mew Surf vs. -1 Mew", "Mew at +2 SpA Surf vs. Mew at -1 SpD"),
        ("+2 Mew Psyshock vs. +1 Mew", "Mew at +2 SpA Psyshock vs. Mew at +1 Def"),
        ("+2 Mew Body Press vs. Mew", "Mew at +2 Def Body Press vs. Mew"),
        ("+2 Mew Foul Play vs. Mew", "Mew Foul Play vs. Mew at +2 Atk"),
        (
            "+1 Tera Ice Mew at +1 Atk Tera Blast vs -1 Mew",
            "Tera Ice Mew at +2 Atk at +1 SpA Tera Blast vs Mew at -1 Def at -1 SpD",
        ),
    ] {
        assert_eq!(short.parse::<Calc>(), long.parse(), "{short}");
    }
}

#[test]
fn names_that_run_into_each_other_are_told_apart() {
    for (typed, read) in [
        ("Magnet Pull Magnezone Spark vs Mew", "0 Atk Magnet Pull Magnezone Spark"),
        ("Magnet Magnezone Spark vs Mew", "0 Atk Magnet Magnezone Spark"),
        ("Rotom Heat Wave vs Mew", "0 SpA Rotom Heat Wave"),
        ("Rotom Heat Overheat vs Mew", "0 SpA Rotom-Heat Overheat"),
        ("Darmanitan Zen Headbutt vs Mew", "0 Atk Darmanitan Zen Headbutt"),
        ("level 5 Level Ball Mew Pound vs Mew", "Lvl 5 0 Atk Level Ball Mew Pound"),
        ("tera shell tera fire mew pound vs mew", "0 Atk Tera Shell Tera Fire Mew Pound"),
        ("Gastrodon-East Surf vs Mew", "0 SpA Gastrodon Surf"),
        ("4 hp/252+ atk Mew rock_blast 2 hits vs Mew", "4 HP / 252+ Atk Mew Rock Blast (2 hits)"),
    ] {
        let line = typed.parse::<Calc>().unwrap().to_string();
        assert_eq!(line.split(" vs. ").next(), Some(read));
    }
}

/// The least total of the spreads for which `works`.
fn least_total(spreads: impl Iterator<Item = [u16; 2]>, works: impl Fn([u16; 2]) -> bool) -> Value {
    json!(spreads.filter(|&spread| works(spread)).map(|[first, second]| first + second).min())
}

#[test]
fn survive_agrees_with_trying_every_spread() {
    let (mut pdx, amounts) = (Json::new(), || (0..=252).step_by(4));
    let mut totals = Vec::new();
    for (attack, stat, key, defender) in [
        ("252+ Atk Garchomp Stone Edge", "Def", "defense", "Moxie Gyarados after Stealth Rock"),
        ("252+ Atk Garchomp Outrage", "Def", "defense", "Weavile"),
        (
            "Lvl 50 252+ SpA Download Porygon-Z Hyper Beam",
            "SpD",
            "spdefense",
            "Lvl 50 Justified Arcanine",
        ),
        (
            "252 Atk Overcoat Cloyster Icicle Spear (4 hits)",
            "Def",
            "defense",
            "Sitrus Berry Roserade",
        ),
        ("252+ Atk Choice Band Garchomp Earthquake", "Def", "defense", "Heatran"),
    ] {
        let line = |[hp, evs]: [u16; 2]| format!("{attack} vs. {hp} HP / {evs} {stat} {defender}");
        let survives = |spread| damage(&line(spread)).ko()[0] == 0.0;
        let answer = pdx.ask(&format!("survive {attack} vs. {defender}"));
        let spreads = amounts().flat_map(|hp| amounts().map(move |evs| [hp, evs]));
        assert_eq!(answer["total"], least_total(spreads, survives), "{answer}");
        if !answer["evs"].is_null() {
            assert!(survives(["hp", key].map(|it| answer["evs"][it].as_u64().unwrap() as u16)));
        }
        assert_eq!(pdx.ask(&format!("survive {}", answer["line"].as_str().unwrap())), answer);
        totals.push(answer["total"].as_u64());
    }
    assert!(totals.contains(&None) && totals.iter().any(|&total| total > Some(0)), "{totals:?}");
}

#[test]
fn survive_tries_both_defences_against_a_move_that_picks_one() {
    let attack = "252+ Atk / 252 SpA Regenerator Slowbro-Galar Shell Side Arm";
    let answer = Json::new().ask(&format!("survive {attack} vs. Overgrow Meowscarada"));
    let evs = ["hp", "defense", "spdefense"].map(|key| answer["evs"][key].as_u64().unwrap());
    let survives = |[hp, defense, special]: [u64; 3]| {
        let spread = format!("{hp} HP / {defense} Def / {special} SpD");
        damage(&format!("{attack} vs. {spread} Overgrow Meowscarada")).ko()[0] == 0.0
    };
    assert!(survives(evs), "{answer}");
    for stat in 0..3 {
        let mut fewer = evs;
        fewer[stat] -= 4;
        assert!(!survives(fewer), "{fewer:?}");
    }
}

#[test]
fn ohko_agrees_with_trying_every_spread() {
    let (mut pdx, mut totals) = (Json::new(), Vec::new());
    for (stat, rest) in [
        ("+ SpA", "Heatran Flamethrower vs. 252 HP Amoonguss"),
        ("+ Atk", "Life Orb Garchomp Stone Edge vs. Moxie Gyarados"),
        (" Atk", "Booster Energy Flutter Mane Play Rough vs. Hydreigon"),
        ("+ Def", "Corviknight Body Press vs. Weavile"),
        ("+ Atk", "Garchomp Earthquake vs. Focus Sash Heatran"),
    ] {
        let kos = |[evs, _]: [u16; 2]| damage(&format!("{evs}{stat} {rest}")).ko()[0] == 1.0;
        let answer = pdx.ask(&format!("ohko 252{stat} {rest}"));
        assert_eq!(answer["total"], least_total((0..=252).map(|evs| [evs, 0]), kos), "{answer}");
        assert_eq!(pdx.ask(&format!("ohko {}", answer["line"].as_str().unwrap())), answer);
        totals.push(answer["total"].as_u64());
    }
    assert!(totals.contains(&None) && totals.iter().any(|&total| total > Some(0)), "{totals:?}");
}
