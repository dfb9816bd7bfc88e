//! No line makes the interpreter panic, and a line that fails changes nothing.

use std::sync::LazyLock;

use pdx::Session;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

use crate::support::{Home, Json, seeded};

/// Words that no help text would show.
const AWKWARD: &str = "Type: Null 0 1 99999999999 -1 1.5 1e9 nan inf ~5 !iv>5 gen:1.. \
                       name:\"a b\" \" \"\" \\\" # - _ , : K İ ß ♀ é \u{301} ピ \0 \u{FEFF}";

/// What `help` says of the commands that touch no file and do not end the run.
struct Vocabulary {
    names: Vec<String>,
    examples: Vec<String>,
    /// Those of the usages and examples, and the terms of the topics.
    words: Vec<String>,
}

fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().unwrap().iter().map(|text| text.as_str().unwrap())
}

fn ends_the_run(command: &Value) -> bool {
    let script: Vec<&str> = texts(&command["example"]).chain(["not a command"]).collect();
    Home::new().piped(&["--json"], script.join("\n")).code == 0
}

static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let help = Json::new().ask("help");
    let commands: Vec<&Value> = (help["commands"].as_array().unwrap().iter())
        .filter(|command| !texts(&command["usage"]).any(|usage| usage.contains("FILE")))
        .filter(|command| !ends_the_run(command))
        .collect();
    let names: Vec<String> =
        commands.iter().map(|command| command["name"].as_str().unwrap().to_owned()).collect();
    let examples: Vec<String> = (commands.iter().flat_map(|command| texts(&command["example"])))
        .filter(|line| names.iter().any(|name| line.split(' ').next() == Some(name)))
        .map(str::to_owned)
        .collect();
    let terms = (help["topics"].as_array().unwrap().iter())
        .flat_map(|topic| topic["terms"].as_array().unwrap())
        .map(|term| term[0].as_str().unwrap());
    let mut words: Vec<String> = (commands.iter().flat_map(|command| texts(&command["usage"])))
        .chain(examples.iter().map(String::as_str))
        .chain(terms)
        .flat_map(|text| text.split([' ', '[', ']', '|']).filter(|word| !word.is_empty()))
        .map(str::to_owned)
        .collect();
    words.sort();
    words.dedup();
    Vocabulary { names, examples, words }
});

/// A command word, an example or the start of a record, and then any words.
fn line() -> impl Strategy<Value = String> {
    let Vocabulary { names, examples, words } = &*VOCABULARY;
    let start = prop_oneof![
        10 => select(names.clone()),
        10 => select(examples.clone()),
        1 => Just("Zap FIRE".to_owned()),
    ];
    let word = prop_oneof![
        7 => select(words.clone()),
        3 => select(AWKWARD.split(' ').map(str::to_owned).collect::<Vec<_>>()),
        1 => Just("6 1 1 1 1 1 1".to_owned()),
        1 => ".{0,4}",
    ];
    (start, prop::collection::vec(word, 0..4))
        .prop_map(|(start, words)| format!("{start} {}", words.join(" ")))
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn no_bytes_make_the_program_panic(bytes in prop::collection::vec(any::<u8>(), 0..20_000)) {
        let ran = Home::new().piped(&["--keep-going"], bytes);
        prop_assert!(ran.code <= 1 && !ran.err.contains("panicked"), "{}", ran.err);
    }

    #[test]
    fn a_line_that_fails_changes_nothing(lines in prop::collection::vec(line(), 60)) {
        // One session is given every line, and the other only those that work.
        let (mut all, mut working) = (Session::with_seed(1), Session::with_seed(1));
        // At the end, each command alone shows or uses whatever state it has.
        for line in lines.iter().chain(&VOCABULARY.names) {
            // A line end within it would make two lines, of which the first may work and stand.
            let line = line.replace(['\r', '\n'], " ");
            // As a script of two lines, it cannot leave a block open for the lines after it.
            let line = &format!("{line}\n#");
            match all.run(line) {
                // Each session's Pokedex has a hash of its own, so only the first line is the same.
                Ok(answer) if answer.contains("seeded anew") => {
                    let other = working.run(line).unwrap();
                    prop_assert_eq!(answer.lines().next(), other.lines().next(), "{}", line);
                }
                Ok(answer) => prop_assert_eq!(Ok(answer), working.run(line), "{}", line),
                Err(error) => prop_assert!(error.to_string().starts_with("error: ")),
            }
            // An open question would take all the later lines for answers.
            for session in [&mut all, &mut working] {
                session.run("quit").unwrap();
            }
        }
    }
}

#[test]
fn limits_are_refused_with_their_numbers() {
    let home = Home::new();
    home.piped(&[], format!("count {}", "x".repeat(70_000))).fails(1, "64 KiB");
    home.piped(&[], "add \"a\u{7}b\" FIRE 6 1 1 1 1 1 1").fails(1, "U+0007");
    for depth in 0..40 {
        home.write(&format!("{depth}.pdx"), format!("source {}.pdx\n", depth + 1));
    }
    home.write("33.pdx", "count\n");
    assert_eq!(home.pdx(&["1.pdx"]).ok(), "0\n");
    home.pdx(&["0.pdx"]).fails(1, "the limit is 32");

    std::fs::File::create(home.path("huge.csv")).unwrap().set_len((1 << 30) + 1).unwrap();
    home.pdx(&["import", "huge.csv"]).fails(1, "250 MiB");
    // Long keys, so that the lab's hash spreads them and the test is quick.
    let key = |number: u64| {
        (0..14).map(|bit| ["aaa", "zzz"][number as usize >> bit & 1]).collect::<String>()
    };
    let defines: String =
        (0..=10_000).map(|number| format!("define move {} fire\n", key(number))).collect();
    home.piped(&[], defines.as_str()).fails(1, "10,000 keys\n --> <stdin>:10001:1");
    home.piped(&["lab", "-"], defines.replace("define move", "Move:")).fails(1, "10,000 keys");
}

#[cfg(unix)]
#[test]
fn an_endless_line_ends_the_run() {
    Home::new().pdx(&["run", "/dev/zero"]).fails(1, "64 KiB");
    Home::new().pdx(&["run", "--keep-going", "/dev/zero"]).fails(1, "no end");
}

#[test]
fn bad_bytes_are_pointed_at_unless_in_a_comment() {
    let ran = Home::new()
        .piped(&[], b"# caf\xE9\ncount # caf\xE9\ncount caf\xE9\n".as_slice())
        .fails(1, "not valid UTF-8\n --> <stdin>:3:10");
    assert_eq!(ran.out, "0\n");
}

#[test]
fn scripts_read_the_same_however_they_were_saved() {
    let script = "add Flabébé\n\n  # a comment\nCOUNT \t flabebe\u{A0}# another\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{script}").encode_utf16().flat_map(bytes).collect()
    };
    for bytes in [
        script.into(),
        format!("\u{FEFF}{}", script.replace('\n', "\r\n")).into(),
        script.replace('\n', "\r").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        let bytes: Vec<u8> = bytes;
        assert_eq!(Home::new().piped(&[], bytes).ok(), "Added Flabébé (total 303).\n1\n");
    }
}
