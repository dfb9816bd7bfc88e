//! Trainer battles against a model of their rules in JavaScript, whose full path is in
//! `PDX_BENCH_MODEL`.

use std::path::Path;
use std::time::Instant;

use pdx::Level;
use pdx::trainer::{Combatant, Matchup};
use rayon::prelude::*;
use serde_json::Value;

use crate::timing::{Job, race};
use crate::{PDX, as_fast, duration, script, verdict};

const BASELINE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/rivals/battles.mjs");
const CASES: &str = "5000";
const QUICK_ROUNDS: usize = 1000;

/// Both sides have much HP, and moves that change stages, so there are very many ways to play.
const TOO_HARD: &str = "battle Chansey level 50 fast Lock-On charged Power-Up_Punch charged \
    Chilling_Water vs Chansey level 49 fast Lock-On charged Chilling_Water charged Power-Up_Punch \
    shields 2-2\n";

pub fn against_model(folder: &Path) {
    let Ok(model) = std::env::var("PDX_BENCH_MODEL") else {
        return println!("skipped trainer battles: PDX_BENCH_MODEL does not name the model");
    };
    let text = |words: &[&str]| String::from_utf8(Job::new(folder, words).output()).unwrap();
    let cases = text(&["node", &model, "1", CASES]);
    let cases: Vec<Value> = cases.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let lines: Vec<&str> = cases.iter().map(|case| case["line"].as_str().unwrap()).collect();
    let theirs = text(&["node", BASELINE, &model, CASES]);
    let theirs: Vec<f64> = theirs.split_whitespace().map(|it| it.parse().unwrap()).collect();

    let ours = script(folder, "other.pdx", lines.iter().map(|line| format!("battle {line}\n")));
    as_fast("5,000 battles by best play, against the model", race(9, [&ours])[0], theirs[0], 20.0);
    as_fast("the same by the quick policy", quick_seconds(&lines, &cases), theirs[1], 100.0);

    script(folder, "other.pdx", [TOO_HARD.to_owned()].into_iter());
    let refused = Job::new(folder, &["sh", "-c", "\"$0\" other.pdx 2>&1 || true", PDX]);
    let error = String::from_utf8(refused.output()).unwrap();
    assert!(error.contains("too many states"), "the battle no longer reaches the limit");
    let ([seconds], peak) = (race(3, [&refused]), refused.peak_mib());
    println!(
        "{:<46}{:>9}, {peak:.0} MiB  (at most 5 s and 256 MiB: {})",
        "refusing a battle with too many states",
        duration(seconds),
        verdict(seconds <= 5.0 && peak <= 256.0)
    );
}

/// The time for one round of all the cases through the library, on all cores.
fn quick_seconds(lines: &[&str], cases: &[Value]) -> f64 {
    let battles: Vec<_> = lines.iter().map(|line| battle_of(line)).collect();
    let play = |(pair, shields): &([Combatant; 2], [u8; 2])| {
        let matchup = Matchup::new(pair.each_ref());
        matchup.play_quickly(matchup.start(*shields)).hp()
    };
    for (battle, case) in battles.iter().zip(cases) {
        assert_eq!(serde_json::json!(play(battle)), case["quick"], "{}", case["line"]);
    }
    let start = Instant::now();
    (0..QUICK_ROUNDS).into_par_iter().for_each(|_| {
        battles.iter().for_each(|battle| _ = std::hint::black_box(play(battle)));
    });
    start.elapsed().as_secs_f64() / QUICK_ROUNDS as f64
}

/// Reads `SPECIES level N iv A/D/S [shadow] fast MOVE charged MOVE... vs ... shields A-B`.
fn battle_of(line: &str) -> ([Combatant; 2], [u8; 2]) {
    let (sides, shields) = line.split_once(" shields ").unwrap();
    let sides: [&str; 2] = sides.split_once(" vs ").unwrap().into();
    let shields: [&str; 2] = shields.split_once('-').unwrap().into();
    (sides.map(combatant_of), shields.map(|count| count.parse().unwrap()))
}

fn combatant_of(side: &str) -> Combatant {
    let words: Vec<&str> = side.split(' ').collect();
    let after = |key| {
        words.windows(2).filter(|pair| pair[0] == key).map(|pair| pair[1]).collect::<Vec<_>>()
    };
    let level = Level::new(after("level")[0].parse().unwrap()).unwrap();
    let ivs: Vec<_> = after("iv")[0].split('/').map(|iv| iv.parse::<u8>().unwrap()).collect();
    let ivs = ivs.try_into().unwrap();
    let plain = Combatant::new(words[0], level, ivs, after("fast")[0], &after("charged")).unwrap();
    if words.contains(&"shadow") { plain.shadow() } else { plain }
}
