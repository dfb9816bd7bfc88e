//! `damage` against the npm package `@smogon/calc`. It needs `npm install` in `tools/damage` first.

use std::fs;
use std::path::Path;

use crate::timing::{Job, race};
use crate::{PDX, as_fast};

const RIVAL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tools/damage/bench.js");

pub fn against_calculator(folder: &Path) {
    let folder = &folder.join("damage");
    fs::create_dir(folder).unwrap();
    let rival = |words: [&str; 2]| Job::new(folder, &["node", RIVAL, words[0], words[1]]);
    rival(["draw", "100000"]).output();

    let all = [&Job::new(folder, &[PDX, "run", "calcs.pdx"]), &rival(["answer", "calcs.json"])];
    let [ours, theirs] = race(3, all);
    as_fast("100,000 calcs, against @smogon/calc", ours, theirs, 10.0);

    let lines = fs::read_to_string(folder.join("calcs.pdx")).unwrap();
    let first = lines.lines().next().unwrap().split(' ');
    let one = Job::new(folder, &[PDX].into_iter().chain(first).collect::<Vec<_>>());
    let [ours, theirs] = race(41, [&one, &rival(["answer", "one.json"])]);
    as_fast("one calc from a cold start, against the same", ours, theirs, 50.0);
}
