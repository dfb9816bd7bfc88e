//! Today's program gives the answers that are frozen in `tests/released`.

#[path = "../../released/api.rs"]
mod api;
mod compare;

use std::fs;

use serde_json::Value;

use crate::support::{Home, files_in, in_repo};
use compare::{keeps_csv, keeps_json, keeps_json_answer, keeps_text};

/// The line between two transcripts of one file.
const SEPARATOR: &str = "=====\n";

/// Each file in a folder of `tests/released`: its path from that folder, and its text.
fn frozen(folder: &str) -> Vec<(String, String)> {
    files_in(&format!("tests/released/{folder}"))
}

fn read(path: &str) -> String {
    fs::read_to_string(in_repo(&format!("tests/released/{path}"))).unwrap()
}

fn home_with_fixtures() -> Home {
    let home = Home::new();
    for (name, text) in frozen("fixtures") {
        home.write(&format!("fixtures/{name}"), text);
    }
    home
}

/// A typed line with its prompt, and what it printed.
struct Exchange<'a> {
    typed: &'a str,
    printed: Vec<&'a str>,
}

impl Exchange<'_> {
    fn text(&self) -> String {
        self.printed.join("\n").trim_end_matches('\n').to_owned()
    }
}

fn exchanges(transcript: &str) -> Vec<Exchange<'_>> {
    let mut exchanges = Vec::new();
    for line in transcript.lines() {
        if line.starts_with("pdx> ") || line.starts_with("...> ") {
            exchanges.push(Exchange { typed: line, printed: Vec::new() });
        } else if let Some(last) = exchanges.last_mut() {
            last.printed.push(line);
        }
    }
    assert!(!exchanges.is_empty(), "no command in:\n{transcript}");
    exchanges
}

fn difference(place: &str, typed: &str, released: &str, now: &str) -> String {
    format!("\n{place}: {typed}\n--- released\n{released}\n--- now\n{now}\n")
}

/// Has `pdx test --bless` fill in the answers to a bare copy of the typed lines, and compares them.
fn assert_transcripts_are_kept(folder: &str) {
    let home = home_with_fixtures();
    let mut differences = String::new();
    for (name, text) in frozen(folder) {
        for released in text.split(SEPARATOR).map(exchanges) {
            let typed: Vec<&str> = released.iter().map(|exchange| exchange.typed).collect();
            home.write("copy/lines.pdxt", typed.join("\n") + "\n");
            home.pdx(&["test", "--bless", "copy/lines.pdxt"]).ok();
            let blessed = home.read("copy/lines.pdxt");
            let now = exchanges(&blessed);
            assert_eq!(now.iter().map(|exchange| exchange.typed).collect::<Vec<_>>(), typed);
            for (released, now) in released.iter().zip(now) {
                if !keeps_text(&released.text(), &now.text()) {
                    differences += &difference(&name, now.typed, &released.text(), &now.text());
                }
            }
        }
    }
    assert!(differences.is_empty(), "in tests/released/{folder}:{differences}");
}

#[test]
fn the_transcripts_are_kept() {
    assert_transcripts_are_kept("acceptance");
    assert_transcripts_are_kept("transcripts");
}

#[test]
fn the_errors_are_kept() {
    assert_transcripts_are_kept("errors");
}

#[test]
fn the_examples_of_the_manual_are_kept() {
    assert_transcripts_are_kept("docs");
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|error| panic!("{error} in {text}"))
}

#[test]
fn the_json_answers_are_kept() {
    let mut differences = String::new();
    for (name, text) in frozen("json") {
        let released = exchanges(&text);
        let lines: Vec<&str> =
            released.iter().map(|exchange| &exchange.typed["pdx> ".len()..]).collect();
        let ran = home_with_fixtures()
            .write("json/lines", lines.join("\n"))
            .sh("cd json && \"$0\" --json --seed 0 --keep-going < lines");
        let (mut answers, mut has_failure) = (ran.out.lines(), false);
        for exchange in &released {
            for released in &exchange.printed {
                let now = answers.next().unwrap_or("null");
                has_failure |= json(released).get("error").is_some();
                if !keeps_json_answer(&json(released), &json(now)) {
                    differences += &difference(&name, exchange.typed, released, now);
                }
            }
        }
        assert_eq!((answers.next(), ran.code), (None, has_failure.into()), "{name}{differences}");
    }
    assert!(differences.is_empty(), "in tests/released/json:{differences}");
}

#[test]
fn the_export_formats_are_kept_and_the_released_files_read_back() {
    type Keeps = fn(&str, &str) -> bool;
    let formats: [(&str, Keeps); 4] = [
        ("box.txt", |released, now| released == now),
        ("box.pdx", |released, now| released == now),
        ("box.json", |released, now| keeps_json(&json(released), &json(now))),
        ("box.csv", keeps_csv),
    ];
    for (name, keeps) in formats {
        let released = read(&format!("exports/{name}"));
        for (command, input) in
            [("source", read("exports/source.pdx")), ("import", released.clone())]
        {
            let home = Home::new();
            home.write("input", input).piped(&[], format!("{command} input\nexport {name}")).ok();
            let now = home.read(name);
            assert!(keeps(&released, &now), "{}", difference(name, command, &released, &now));
        }
    }
}

#[test]
fn the_lab_output_is_kept() {
    for name in ["battle", "every_line", "small"] {
        let input = in_repo(&format!("tests/released/lab/{name}.in"));
        assert_eq!(Home::new().pdx(&["lab", &input]).ok(), read(&format!("lab/{name}.out")));
        assert_eq!(
            Home::new().pdx(&["lab", "--size", "5", &input]).ok(),
            read(&format!("lab/{name}.size5.out"))
        );
    }
}

#[test]
fn blessing_leaves_the_frozen_files_alone() {
    // Every transcript of the copy is stale, so that blessing would change any that it reached.
    let spoil = |text: &str| text.replace("pdx> ", "pdx> count\nstale\npdx> ");
    let (home, files) = (Home::new(), frozen(""));
    for (name, text) in &files {
        home.write(&format!("tests/released/{name}"), spoil(text));
    }
    home.write("tests/live.pdxt", spoil("pdx> count\n0\n"));
    home.pdx(&["test", "--bless", "tests"]).ok();
    assert_eq!(home.read("tests/live.pdxt"), "pdx> count\n0\npdx> count\n0\n");
    for (name, text) in &files {
        assert_eq!(home.read(&format!("tests/released/{name}")), spoil(text), "{name}");
    }
}
