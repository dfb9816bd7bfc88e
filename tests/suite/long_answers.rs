//! Answers with a row for each Pokémon: their memory, the saved file's lock, and Ctrl-C.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;

use serde_json::Value;

use crate::support::Home;

/// Lines that add `count` different Pokémon of a species, of which `tidy` would keep few.
fn additions(species: &str, count: usize) -> String {
    let line = |number| format!("add {species} level 5 iv 14/2/3 nickname n{number}\n");
    (0..count).map(line).collect()
}

/// The output of `command` on `count` Rattata, in a process that may write to 48 MiB of memory.
fn within_a_limit(count: usize, format: &str, command: &str) -> String {
    let home = Home::new();
    home.write("add.pdx", additions("Rattata", count)).write("ask.pdx", command);
    home.sh("\"$0\" --saved run add.pdx > /dev/null").ok();
    home.sh(&format!("ulimit -d {}; \"$0\" --saved {format} run ask.pdx", 48 << 10)).ok()
}

#[test]
fn json_rows_are_written_as_they_are_made() {
    // As one JSON value, 5,000 rows take over 60 MB.
    for (command, key, least) in [
        ("dex", "pokemon", 5000),
        ("tidy", "pokemon", 4990),
        ("release Rattata", "pokemon", 5000),
        ("league little limit:5000", "pokemon", 5000),
        ("raid Mewtwo limit:5000", "pokemon", 5000),
        ("table dex Rattata", "namesakes", 5000),
    ] {
        let answer: Value = serde_json::from_str(&within_a_limit(5000, "--json", command)).unwrap();
        let rows = answer[key].as_array().unwrap().len();
        assert!((least..=5000).contains(&rows), "{command}: {rows}");
    }
}

#[test]
fn a_raid_holds_the_forms_of_one_pokemon_at_a_time() {
    let answer = within_a_limit(12_000, "", "raid Mewtwo potential megas");
    assert!(answer.contains("\n6  Rattata"), "{answer}");
}

#[test]
fn a_long_answer_is_the_same_in_parts_as_in_one_piece() {
    let home = Home::new();
    home.piped(&["--saved"], additions("Rattata", 2000)).ok();
    for format in [&[][..], &["--csv"]] {
        let ask = |line| home.pdx(&[format, &["-c", line]].concat());
        let (long, short) = (ask("dex"), ask("dex limit:1000"));
        assert!((long.out.clone() + &long.err).ends_with("\n2000 Pokémon.\n"));
        assert_eq!(long.out.lines().filter(|line| line.starts_with("Rattata")).count(), 2000);
        assert!(long.out.lines().take(1001).eq(short.out.lines().take(1001)));
    }
}

#[test]
fn a_reader_that_stalls_holds_up_no_other_process() {
    let home = Home::new();
    home.piped(&["--saved"], additions("Rattata", 2000)).ok();
    let mut command = home.command(&["--json", "-c", "add Mew", "-c", "release Rattata"]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap());
    // The answer is far more than a pipe holds, so the program now waits in the middle of it.
    answers.read_line(&mut String::new()).unwrap();
    answers.read_exact(&mut [0; 1000]).unwrap();
    assert!(home.lines(&["add Onix", "count"]).ok().ends_with("\n2\n"));
    drop(answers);
    assert!(child.wait().unwrap().success());
}

#[test]
fn ctrl_c_ends_a_long_answer_at_the_prompt() {
    let home = Home::new();
    home.piped(&["--saved"], additions("Rattata", 20_000)).ok();
    home.write("ask.pdx", "dex");
    let mut command = home.command(&["--json"]);
    command.env("TERM", "dumb");
    let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
    terminal.exp_string("pdx>").unwrap();
    // A script's answers do not wait for a pager.
    terminal.send_line("source ask.pdx").unwrap();
    terminal.exp_string(r#"{"command":"dex""#).unwrap();
    terminal.send_control('c').unwrap();
    let shown = terminal.exp_string("the rest of the answer is not shown").unwrap();
    assert!(shown.matches("Rattata").count() < 20_000);
    terminal.send_line("count").unwrap();
    terminal.exp_string(r#""count":20000"#).unwrap();
}
