//! `hash`, `table dex`, `table compare`, `set` and `map`, as a user runs them.

use std::collections::BTreeMap;

use pdx::Session;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{Home, Json, seeded};

fn schemes() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    let probings = |hash| ["quadratic", "linear"].map(|probe| (hash, probe));
    (["poly", "first-two", "fnv"].into_iter().flat_map(probings))
        .flat_map(|(hash, probe)| ["double", "prime", "never"].map(|grow| (hash, probe, grow)))
}

/// The slots that `key` may have, in order, straight from the manual's formulas.
fn probes(hash: &str, probe: &str, key: &str, capacity: u64) -> Vec<u64> {
    let bytes = key.bytes().map(u64::from);
    let hash = match hash {
        "poly" => bytes.fold(0, |hash, byte| hash * 3 + byte),
        "first-two" => bytes.zip([3, 1]).map(|(byte, weight)| byte * weight).sum(),
        _ => bytes.fold(14_695_981_039_346_656_037_u64, |hash, byte| {
            (hash ^ byte).wrapping_mul(1_099_511_628_211)
        }),
    };
    let power = if probe == "linear" { 1 } else { 2 };
    (0..capacity).map(|i| (hash % capacity + i.pow(power)) % capacity).collect()
}

fn ask(session: &mut Session, line: &str) -> Option<Value> {
    session.run(line).ok().map(|answer| serde_json::from_str(&answer).unwrap())
}

fn keys_by_slot(map: &Value) -> BTreeMap<u64, &str> {
    let slots = map["slots"].as_array().unwrap().iter();
    slots.map(|slot| (slot["slot"].as_u64().unwrap(), slot["key"].as_str().unwrap())).collect()
}

/// A key, and whether to put it or remove it.
fn steps() -> impl Strategy<Value = Vec<(String, bool)>> {
    prop::collection::vec(("[a-d][a-d]?[ab]?", prop::bool::weighted(0.7)), 60)
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn every_scheme_agrees_with_a_model(steps in steps(), size in 1..17u64) {
        for (hash, probe, grow) in schemes() {
            let (session, mut model) = (&mut Session::with_seed(1).json(), BTreeMap::new());
            ask(session, &format!("map m new size {size} hash {hash} probe {probe} grow {grow}"));
            let mut before = ask(session, "map m").unwrap();
            for (value, (key, is_put)) in steps.iter().enumerate() {
                let (held, old) = (keys_by_slot(&before), before["capacity"].as_u64().unwrap());
                let due = (probes(hash, probe, key, old).into_iter())
                    .find(|slot| held.get(slot).is_none_or(|held| held == key));
                let mut must_grow = false;
                if *is_put {
                    let put = ask(session, &format!("map m put {key} {value}"));
                    prop_assert_eq!(put.is_none(), grow == "never" && due.is_none());
                    if let Some(put) = put {
                        model.insert(key.as_str(), value.to_string());
                        let is_crowded = model.len() as u64 * 4 > old * 3;
                        must_grow = grow != "never" && (due.is_none() || is_crowded);
                        prop_assert_eq!(put["capacity"] != old, must_grow);
                        prop_assert!(must_grow || put["slot"].as_u64() == due);
                    }
                } else {
                    let answer = ask(session, &format!("map m remove {key}")).unwrap();
                    prop_assert_eq!(answer["removed"] == 1, model.remove(key.as_str()).is_some());
                }
                let got = ask(session, &format!("map m get {key}")).unwrap();
                prop_assert_eq!(&got["value"], &json!(model.get(key.as_str())));

                let after = ask(session, "map m").unwrap();
                let (held, new) = (keys_by_slot(&after), after["capacity"].as_u64().unwrap());
                prop_assert_eq!(held.len(), model.len());
                for (key, value) in &model {
                    let mut used = probes(hash, probe, key, new).into_iter();
                    let slot = used.find(|slot| held.get(slot).is_none_or(|held| held == key));
                    let mut slots = after["slots"].as_array().unwrap().iter();
                    let entry = slots.find(|entry| entry["slot"].as_u64() == slot);
                    prop_assert!(entry.is_some_and(|entry| entry["value"] == *value), "{}", key);
                }
                let has_grown_rightly = match grow {
                    "never" => new == size,
                    "double" => new % size == 0 && (new / size).is_power_of_two(),
                    _ => !must_grow || new > 2 * old && (2..new).all(|divisor| new % divisor != 0),
                };
                prop_assert!(has_grown_rightly, "{} {} {}", grow, old, new);
                before = after;
            }
        }
    }

    #[test]
    fn a_recording_puts_every_key_back_in_its_slot(steps in steps(), size in 1..17u64) {
        let (mut script, mut show) = (String::new(), String::new());
        for (name, (hash, probe, grow)) in schemes().enumerate() {
            let scheme = format!("hash {hash} probe {probe} grow {grow}");
            script += &format!("map {name} new size {size} {scheme}\n");
            for (key, is_put) in &steps {
                let (verb, value) = if *is_put { ("put", "\"a b\"") } else { ("remove", "") };
                script += &format!("map {name} {verb} {key} {value}\n");
            }
            show += &format!("map {name}\n");
        }
        script += "set e clear\nset s insert 1 2 3 4 5 6 7 8 \"#\" a\\ b\"c\nrecord r.pdx\n";
        show += "set e\nset s\n";
        let home = Home::new();
        let last_answers = |script: String| -> Vec<String> {
            let out = home.piped(&["--json", "--keep-going"], script + &show).out;
            out.lines().rev().take(show.lines().count()).map(str::to_owned).collect()
        };
        let real = last_answers(script);
        prop_assert!(real[0].contains("items") && real[2].contains("slots"));
        let recording = home.read("r.pdx");
        prop_assert_eq!(last_answers(recording.strip_suffix(&show).unwrap().to_owned()), real);
    }
}

#[test]
fn the_figures_of_the_course_come_out() {
    let mut pdx = Json::new();
    assert_eq!(pdx.ask("hash Charmander 5")["hash"], 2_334_981);
    assert_eq!(pdx.ask("hash flamethrower 5")["hash"], 27_415_128);
    pdx.ask("map a new size 5");
    pdx.ask("map b new size 11 hash first-two probe linear");
    for (line, slot) in [
        ("hash Charmander 5", 1),
        ("hash flamethrower 5", 3),
        ("map a put Charmander fire", 1),
        ("map a put Bulbasaur grass", 2),
        ("map a put Squirtle water", 0),
        ("map b put Charmander fire", 8),
        ("map b put Squirtle water", 10),
    ] {
        assert_eq!(pdx.ask(line)["slot"], slot, "{line}");
    }
    let out =
        Home::new().piped(&[], "set s insert grass wood forest apple apple grass\nset s").ok();
    assert_eq!(out.lines().last(), Some("apple,forest,grass,wood"));
}

#[test]
fn the_dex_figures_are_those_of_its_look_ups() {
    let mut pdx = Json::new();
    assert_eq!(pdx.ask("table dex Mew")["namesakes"], json!([]));
    // 448 names are the most that 512 slots take, so some groups overflow.
    for number in 0..500 {
        pdx.ask(&format!("add Mon{} FIRE {} {number} 1 1 1 1 1", number % 448, number + 5));
    }
    let probes: Vec<usize> = (0..448)
        .map(|number| {
            pdx.ask(&format!("table dex Mon{number}"))["groups"].as_array().unwrap().len()
        })
        .collect();
    let table = pdx.ask("table dex mon1");
    assert_eq!([&table["names"], &table["pokemon"], &table["capacity"]], [448, 500, 512]);
    assert_eq!(table["longest_probe"], *probes.iter().max().unwrap());
    let total = (table["mean_probes"].as_f64().unwrap() * 448.0).round();
    assert_eq!(total, probes.iter().sum::<usize>() as f64);
    assert_eq!([0, 1].map(|rank| &table["namesakes"][rank]["total"]), [454, 6]);
}

#[test]
fn table_dex_takes_a_dex_number_as_count_does() {
    let mut pdx = Json::new();
    pdx.ask("add Pikachu");
    assert_eq!(pdx.ask("table dex 25")["namesakes"][0]["name"], "Pikachu");
    pdx.ask("add \"25\" FIRE 6 1 1 1 1 1 1");
    assert_eq!(pdx.ask("table dex 25")["namesakes"][0]["name"], "25");
}

#[test]
fn a_store_at_its_limit_refuses_and_stays_as_it_was() {
    let run = |script: String, cause| {
        let out = Home::new().piped(&["--keep-going"], script).fails(1, cause).out;
        out.lines().last().unwrap().to_owned()
    };
    let puts: String = (0..=1000).map(|key| format!("map m put {key} v\n")).collect();
    assert_eq!(run(format!("map m new hash fnv\n{puts}map m size"), "1,000 keys"), "1000");
    let items: String = (1..10_000).map(|item| format!(" {item}")).collect();
    let script = format!("set s insert{items}\nset s insert a b\nset s size");
    assert_eq!(run(script, "10,000 items"), "9999");
    let sets: String = (0..=32).map(|name| format!("set {name} insert a\n")).collect();
    assert_eq!(run(sets + "set 31", "the limit is 32"), "a");
}
