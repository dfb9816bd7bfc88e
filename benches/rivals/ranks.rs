//! League ranks for a whole collection, against the npm package `ohbem`.
//!
//! The collection is seeded, or is the GO export whose full path is in `PDX_BENCH_EXPORT`.
//! It needs `npm install --omit=optional` in `benches/rivals/ohbem` first.

use std::fs;
use std::path::Path;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::{Map, Value, json};

use crate::timing::{Job, race};
use crate::{PDX, as_fast, as_long, verdict, workload};

const RIVAL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/rivals/ohbem/ranks.js");

pub fn against_ohbem(folder: &Path) {
    let folder = &folder.join("ranks");
    fs::create_dir(folder).unwrap();
    let pdx = |words: &[&str]| Job::new(folder, &[&[PDX], words].concat());
    match std::env::var("PDX_BENCH_EXPORT") {
        Ok(export) => pdx(&["import", &export]).output(),
        Err(_) => {
            workload::write(&folder.join("box.pdx"), seeded_box());
            pdx(&["--saved", "run", "box.pdx"]).output()
        }
    };

    let everyone = answers(&pdx(&["--json", "dex"])).remove(0);
    let exact = items(&everyone["pokemon"]).filter(|pokemon| !pokemon["iv_attack"].is_null());
    workload::write(&folder.join("ranks.pdx"), exact.map(rank_line));
    let ours = pdx(&["--json", "run", "ranks.pdx"]);
    let our_answers = answers(&ours);
    fs::write(folder.join("box.json"), for_rival(&our_answers).to_string()).unwrap();
    let theirs = Job::new(folder, &["node", RIVAL, "box.json"]);
    compare(&our_answers, &answers(&theirs));

    let [our_time, their_time] = race(5, [&ours, &theirs]);
    let what = format!("all ranks of {} Pokémon, against ohbem", our_answers.len());
    as_fast(&what, our_time, their_time, 25.0);
    let peak = ours.peak_mib();
    println!(
        "{:<46}{peak:>5.0} MiB vs {:>5.0} MiB  (at most 50 MiB: {})",
        "its peak memory",
        theirs.peak_mib(),
        verdict(peak <= 50.0)
    );
    for (line, target) in
        [("raid Mewtwo", 4.0), ("league great", 10.0), ("league great team", 20.0), ("tidy", 20.0)]
    {
        let jobs = [&pdx(&line.split(' ').collect::<Vec<_>>()), &pdx(&["dex"])];
        as_long(&format!("{line}, saved, against dex"), race(21, jobs), target);
    }
    let [seconds] = race(3, [&pdx(&["league-table", "master"])]);
    println!(
        "{:<46}{seconds:>7.2} s  (at most 10 s: {})",
        "a league's table",
        verdict(seconds <= 10.0)
    );
}

/// 2,000 Pokémon of the first five generations, with any IVs.
fn seeded_box() -> impl Iterator<Item = String> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    (0..2000).map(move |_| {
        let [number, level, attack, defense, stamina] =
            [649, 30, 16, 16, 16].map(|bound| rng.next_u64() % bound);
        format!("add {} level {} iv {attack}/{defense}/{stamina}\n", number + 1, level + 1)
    })
}

fn answers(job: &Job) -> Vec<Value> {
    serde_json::Deserializer::from_slice(&job.output()).into_iter().map(Result::unwrap).collect()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

/// The answer to a line, from a session that has nothing saved.
fn ask(line: &str) -> Option<Value> {
    serde_json::from_str(&pdx::Session::with_seed(1).json().run(line).ok()?).ok()
}

/// A costume, as in `Pikachu Fly 5th`, is not part of the species' name.
fn rank_line(pokemon: &Value) -> String {
    let words: Vec<&str> = pokemon["name"].as_str().unwrap().split(' ').collect();
    let mut names = (1..=words.len()).rev().map(|count| words[..count].join(" "));
    let species = names.find(|name| ask(&format!("info \"{name}\"")).is_some()).unwrap();
    let [attack, defense, stamina] =
        ["iv_attack", "iv_defense", "iv_stamina"].map(|it| &pokemon[it]);
    format!("rank \"{species}\" {attack}/{defense}/{stamina}\n")
}

/// `ohbem` fetches its game data from the network, so it is given ours.
fn for_rival(answers: &[Value]) -> Value {
    let mut stats = Map::new();
    let mut describe = |answer: &Value| {
        let once_each = items(&answer["ranks"]).filter(|row| row["league"] == "master");
        let futures: Vec<&str> = once_each.map(|row| row["name"].as_str().unwrap()).collect();
        for &name in &futures {
            stats.entry(name).or_insert_with(|| {
                ask(&format!("info \"{name}\"")).unwrap()["pokemon"]["go"].take()
            });
        }
        json!({ "iv": answer["iv"], "futures": futures })
    };
    let pokemon: Vec<Value> = answers.iter().map(&mut describe).collect();
    json!({ "stats": stats, "pokemon": pokemon })
}

/// `ohbem` breaks ties by attack, so some ranks differ by a little. Levels must not.
fn compare(ours: &[Value], theirs: &[Value]) {
    let (mut equal, mut all) = (0, 0);
    for (ours, theirs) in ours.iter().zip(theirs) {
        for their in items(&theirs["ranks"]) {
            let is_same =
                |our: &&Value| ["name", "league"].iter().all(|key| our[key] == their[key]);
            let our = items(&ours["ranks"]).find(is_same).unwrap();
            assert_eq!(our["level"], their["level"], "{our} against {their}");
            equal += usize::from(our["rank"] == their["rank"]);
            all += 1;
        }
    }
    let given: usize = ours.iter().map(|answer| items(&answer["ranks"]).count()).sum();
    assert!(all > 0, "ohbem ranked nothing");
    println!("pdx gives {given} ranks and ohbem {all}, of which {equal} equal ours");
}
