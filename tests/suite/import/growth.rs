//! Large files, with memory capped.

use std::fs::File;

use crate::support::{Home, Ran};

/// `-d` caps what the program can write to, and so what it can have resident.
fn import_within(home: &Home, mebibytes: usize, file: &str) -> Ran {
    home.sh(&format!("ulimit -d {}; \"$0\" --memory -c 'import {file}'", mebibytes << 10))
}

#[test]
fn a_large_export_is_read_without_a_tree_of_it() {
    let home = Home::new();
    home.piped(&[], "A ICE 6 1 1 1 1 1 1\nexport one.json").ok();
    let export: serde_json::Value = serde_json::from_str(&home.read("one.json")).unwrap();
    let entry = export["pokemon"][0].to_string();
    let all: Vec<_> = (0..30_000).map(|n| entry.replace("\"A\"", &format!("\"A{n}\""))).collect();
    home.write("all.json", format!(r#"{{"format":"pdx","pokemon":[{}]}}"#, all.join(",")));
    assert_eq!(import_within(&home, 80, "all.json").ok(), "Added 30000, already had 0.\n");
}

#[test]
fn bad_rows_beyond_those_listed_are_only_counted() {
    let home = Home::new();
    home.write("bad.txt", "x\n".repeat(500_000));
    let ran = import_within(&home, 32, "bad.txt").fails(1, "500000 bad rows");
    assert!(ran.err.contains("line 200: `x` is not a record\n  and 499800 more"));
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let home = Home::new();
    let long = format!("A ICE 6 1 1 1 1 1 1 nickname {0} tag {0}\n", "𝔸".repeat(100));
    home.write("many.txt", "A ICE 6 1 1 1 1 1 1\n".repeat(300_001))
        .write("texts.txt", long.repeat(32_000))
        .write("wide.csv", format!("Name,CP,IV\n{}", ",".repeat(8 << 20)))
        .write("latin.csv", vec![0xE9; (64 << 20) + 1]);
    File::create(home.path("large.txt")).unwrap().set_len((250 << 20) + 1).unwrap();
    for (file, cause) in [
        ("many.txt", "the limit is 300,000"),
        ("texts.txt", "the limit is 24 MiB in all"),
        ("wide.csv", "the row on line 2 is too long"),
        ("latin.csv", "the limit for a file that is not UTF-8 is 64 MiB"),
        ("large.txt", "the limit is 250 MiB"),
    ] {
        import_within(&home, 128, file).fails(1, cause);
    }
    let lifted = home.pdx(&["--memory", "import", "texts.txt", "large"]);
    assert_eq!(lifted.ok(), "Added 1, already had 31999.\n");
}
