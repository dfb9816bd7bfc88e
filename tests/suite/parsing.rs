//! No line makes the interpreter panic, and a line that fails changes nothing.

use pdx::Session;
use proptest::prelude::*;

use crate::support::{Home, seeded};

/// No command here takes a file.
const COMMANDS: &str = "add count remove best dex release undo spawn throw leave odds hunt medal seed battle info weak \
                        counters coverage moves define forget table help Zap";
const WORDS: &str = "Mew Mr. Mime Type: Null 25 0 1 99999999999 -1 1.5 1e9 nan inf level iv cp copy 1/2/3 ~5 fire WATER plasma \
                     tackle ice beam Ultra Great Yes Razz wild classic rate balls species move effective exactly shadow spare \
                     type:fire !iv>5 sort:-cp gen:1.. name:\"a b\" \" \"\" \\\" # - _ , : K İ ß ♀ é \u{301} ピ \0 \u{FEFF}";

fn line() -> impl Strategy<Value = String> {
    let pick = |words: &'static str| prop::sample::select(words.split(' ').collect::<Vec<_>>());
    let word = prop_oneof![10 => pick(WORDS).prop_map(str::to_owned), 1 => Just("6 1 1 1 1 1 1".to_owned()), 1 => ".{0,4}"];
    (pick(COMMANDS), prop::collection::vec(word, 0..5))
        .prop_map(|(command, words)| format!("{command} {}", words.join(" ")))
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
        for line in lines.iter().map(String::as_str).chain(["quit", "dex", "medal", "table species", "undo", "leave", "spawn"]) {
            match all.run(line) {
                Ok(answer) => prop_assert_eq!(Ok(answer), working.run(line), "{}", line),
                Err(error) => prop_assert!(error.to_string().starts_with("error: ")),
            }
            for session in [&mut all, &mut working].into_iter().filter(|_| line.starts_with("hunt")) {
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
    home.pdx(&["import", "huge.csv"]).fails(1, "1 GiB");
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
