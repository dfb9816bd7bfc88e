//! League ranks, costs and appraisals, against values from outside the project.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{Json, seeded};

/// The row of `rank` for one species in one league.
pub fn place<'a>(answer: &'a Value, name: &str, league: &str) -> Option<&'a Value> {
    let mut rows = answer["ranks"].as_array().unwrap().iter();
    rows.find(|row| row["name"] == name && row["league"] == league)
}

fn fields<const N: usize>(object: &Value, keys: [&str; N]) -> [f64; N] {
    keys.map(|key| object[key].as_f64().unwrap_or_else(|| panic!("no {key} in {object}")))
}

const COST: [&str; 3] = ["dust", "candy", "xl"];

#[test]
fn ranks_are_the_published_ones() {
    let mut session = Json::new();
    for (line, name, league, expected) in [
        ("Azumarill 0/15/15", "Azumarill", "great", [1.0, 45.5, 1499.0, 100.0]),
        ("Medicham 5/15/15", "Medicham", "great", [1.0, 50.0, 1499.0, 100.0]),
        ("Skarmory 13/15/15", "Skarmory", "great", [2172.0, 25.0, 1487.0, 94.87]),
        ("Skarmory 13/15/15", "Skarmory", "ultra", [8.0, 50.0, 2354.0, 98.77]),
        ("Jangmo-o 0/14/10", "Jangmo-o", "little", [50.0, 21.0, 495.0, 98.02]),
        ("Jangmo-o 0/14/10", "Kommo-o", "ultra", [37.0, 28.5, 2486.0, 99.01]),
        ("Mewtwo 15/15/14", "Mewtwo", "master", [4.0, 50.0, 4713.0, 99.48]),
    ] {
        let answer = session.ask(&format!("rank {line}"));
        let row = place(&answer, name, league).unwrap();
        assert_eq!(fields(row, ["rank", "level", "cp", "percent"]), expected, "{line} {league}");
    }
    let with_buddy = session.ask("rank Medicham 5/15/15 cap 51");
    assert_eq!(place(&with_buddy, "Medicham", "great").unwrap()["rank"], 7);
}

#[test]
fn a_rank_has_a_cost_only_with_a_level() {
    let mut session = Json::new();
    let mut ultra = |line| place(&session.ask(line), "Kommo-o", "ultra").unwrap().clone();
    let without = ultra("rank Jangmo-o 0/14/10");
    assert_eq!(COST.map(|key| without.get(key)), [None; 3]);
    assert_eq!(fields(&ultra("rank Jangmo-o 0/14/10 level 3"), COST), [104_700.0, 231.0, 0.0]);
}

#[test]
fn each_command_takes_the_others_spellings() {
    let mut session = Json::new();
    let rank = "rank Shadow Machop 1/14/15 level 8";
    let cost = "cost Shadow Machop level 8 to 20 iv 1/14/15";
    for (usual, other) in [
        (rank, "rank Machop 1/14/15 Lvl 8 shadow"),
        (rank, "rank Machop shadow level 8 iv 1/14/15"),
        (rank, "rank Shadow Machop IVs 1/14/15 level 8"),
        (cost, "cost Machop 1/14/15 lvl 8 to 20 shadow"),
        (cost, "cost Shadow Machop ivs 1/14/15 level 8 to 20"),
        ("ivs Shadow Machop cp 260 level 8", "ivs Machop lvl 8 cp 260 shadow"),
        ("raid Groudon weather clear", "raid Groudon in Sun"),
    ] {
        assert_eq!(session.ask(other), session.ask(usual), "{other}");
    }
    assert_eq!(session.ask("rank Calyrex Shadow 1/1/1")["name"], "Calyrex-Shadow");
}

#[test]
fn equal_products_share_a_rank() {
    // At level 40, Dialga's stamina IVs of 14 and 15 both give 173 HP.
    let mut session = Json::new();
    let ranks = ["15/15/15", "15/15/14"].map(|ivs| {
        place(&session.ask(&format!("rank Dialga {ivs} cap 40")), "Dialga", "master").cloned()
    });
    assert_eq!(ranks.map(|row| row.unwrap()["rank"].clone()), [1, 1]);
}

#[test]
fn costs_are_the_published_ones() {
    let mut session = Json::new();
    for (line, expected) in [
        ("Machamp level 1 to 40", [270_000.0, 304.0, 0.0]),
        ("Machamp level 40 to 50", [250_000.0, 0.0, 296.0]),
        ("Machamp level 20 to 50 shadow", [570_000.0, 312.0, 360.0]),
        ("Shadow Machamp level 20 to 50", [570_000.0, 312.0, 360.0]),
        ("Lucky Machamp level 1 to 40", [135_000.0, 304.0, 0.0]),
        ("Jangmo-o level 3 to 28.5 as Kommo-o", [104_700.0, 231.0, 0.0]),
    ] {
        assert_eq!(fields(&session.ask(&format!("cost {line}")), COST), expected, "{line}");
    }
    let ranks = session.ask("rank Jangmo-o 0/14/10 level 3");
    assert_eq!(fields(place(&ranks, "Kommo-o", "ultra").unwrap(), COST), [104_700.0, 231.0, 0.0]);
}

#[test]
fn cp_is_worked_out_with_the_games_single_precision() {
    let mut session = Json::new();
    assert_eq!(session.ask("cost Hariyama level 1 to 40 iv 5/2/14")["cp"], 2559);
    let fitting = session.ask("ivs Hariyama cp 2559 level 40");
    assert!(
        fitting["candidates"].as_array().unwrap().iter().any(|it| it["iv"] == json!([5, 2, 14]))
    );
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn league_and_its_filter_term_give_the_best_of_what_rank_lists(
        name in prop::sample::select(&["Eevee", "Machop", "Marill", "Tyrogue", "Mewtwo"][..]),
        (league, useful_cp) in prop::sample::select(
            &[("little", 450), ("great", 1350), ("ultra", 2250), ("master", 3000)][..]
        ),
        [attack, defense, stamina] in prop::array::uniform3(0..16),
        level in 1..30,
    ) {
        let mut session = Json::new();
        let ivs = format!("{attack}/{defense}/{stamina}");
        session.ask(&format!("add {name} level {level} iv {ivs}"));
        let all = session.ask(&format!("rank {name} {ivs} level {level}"));
        let rows = all["ranks"].as_array().unwrap().iter();
        let in_league = rows.filter(|row| row["league"] == league);
        let useful = in_league.clone().filter(|row| row["cp"].as_u64() >= Some(useful_cp));
        let best = useful.map(|row| row["rank"].as_u64().unwrap()).min();

        let term = best.map_or(format!("{league}>0"), |rank| format!("{league}={rank}"));
        prop_assert_eq!(session.list(&format!("dex {term}")).len(), usize::from(best.is_some()));

        let placed = in_league.filter_map(|row| row["place"].as_u64().zip(row["rank"].as_u64()));
        let expected = if league == "little" { best } else { placed.min().map(|(_, rank)| rank) };
        let listed = session.list(&format!("league {league}"));
        prop_assert_eq!(listed.first().map(|row| row["rank"].as_u64().unwrap()), expected);
    }

    #[test]
    fn a_pokemon_is_among_the_candidates_for_its_own_cp(
        number in 1..387,
        ivs @ [attack, defense, stamina] in prop::array::uniform3(0..16),
        halves in 2..=100,
    ) {
        let mut session = Json::new();
        let level = f64::from(halves) / 2.0;
        session.ask(&format!("add {number} level {level} iv {attack}/{defense}/{stamina}"));
        let cp = session.list("dex")[0]["cp"].clone();
        let found = session.ask(&format!("ivs {number} cp {cp}"));
        let is_it = |it: &Value| it["level"].as_f64() == Some(level) && it["iv"] == json!(ivs);
        prop_assert!(found["candidates"].as_array().unwrap().iter().any(is_it));
    }
}
