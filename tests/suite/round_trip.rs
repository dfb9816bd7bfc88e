//! Whatever is added survives every export format, saving, and being printed.

use pdx::Session;
use proptest::prelude::*;

use crate::support::{Home, Json, seeded};

#[rustfmt::skip]
const AWKWARD: &[&str] = &[
    "Pikachu", "Silvally", "Mr. Mime", "Alolan Raichu", "Count Dracula", "Zap Bot", "ZAP BOT",
    "Big Fire", "=1+1", "'=1", "'x", "-5", "@a", "007", "1 2 3 4 5 6 7 x", "a,b;c", "a \"b\"",
    "\"q\"", "back\\", "a \\\"b", "a # b", "#1", "two  spaces", "level", "None", "name",
    "Flabébé", "ピカ", "Straße", "{\"a\"}", "exactly", "a:\"b", "fire", "plasma", "a/b",
];

fn quoted(text: &str) -> String {
    format!("\"{} \"", text.replace('"', "\\\""))
}

fn add_line() -> impl Strategy<Value = String> {
    let word = || {
        prop_oneof![
            4 => prop::sample::select(AWKWARD).prop_map(quoted),
            1 => r"[a-z]\PC{0,5}".prop_map(|text| quoted(&text)),
        ]
    };
    let details = [
        "level 0",
        "level 19.5-21",
        "iv 15/0/7",
        "iv ~82.2",
        "cp 1234",
        "shadow",
        "purified lucky",
        "caught",
        "scanned",
        "copy 2",
    ];
    let details = prop::sample::subsequence(details.to_vec(), 0..4).prop_map(|mut details| {
        details.dedup_by_key(|detail| detail.split(' ').next());
        details.join(" ")
    });
    (
        word(),
        prop::collection::vec(word(), 1..3),
        prop_oneof![Just(6u32), 0..=1_000_000u32],
        any::<u16>(),
        details,
    )
        .prop_map(|(name, types, total, hp, details)| {
            format!("add {name} {} {total} {} 1 1 1 1 1 {details}", types.join(" "), hp % 2 * hp)
        })
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_format_reads_back_without_loss(lines in prop::collection::vec(add_line(), 0..25)) {
        let (home, mut original) = (Home::new(), Json::new());
        let more =
            ["define effective bot water", "spawn", "throw Master", "spawn Mew", "throw Master"];
        for line in lines.iter().map(String::as_str).chain(more) {
            original.ask(line);
        }
        for file in ["box.csv", "box.json", "box.txt", "box.pdx"] {
            let (path, mut copy) = (home.path(file).display().to_string(), Json::new());
            original.ask(&format!("export \"{path}\""));
            copy.ask(&format!("import \"{path}\""));
            prop_assert_eq!(copy.list("dex"), original.list("dex"), "{}", home.read(file));
            prop_assert_eq!(original.number(&format!("import \"{path}\""), "added"), 0.0);
        }
        home.pdx(&["import", "box.json"]).ok();
        let saved: serde_json::Value =
            serde_json::from_str(&home.pdx(&["--json", "dex"]).ok()).unwrap();
        prop_assert_eq!(saved, original.ask("dex"));
    }

    #[test]
    fn a_printed_record_reads_back(lines in prop::collection::vec(add_line(), 20)) {
        for line in lines {
            let mut session = Session::with_seed(0);
            let added = session.run(&line).unwrap();
            let name = added.rsplit_once("Added ").unwrap().1.rsplit_once(" (total").unwrap().0;
            let record = session.run(&format!("best {}", quoted(name))).unwrap();
            let again = session.run(record.trim_end()).unwrap();
            prop_assert_eq!(again, format!("Already have this {name}.\n"), "{}", record);
        }
    }
}

#[test]
fn any_text_survives_every_format_and_the_saved_file() {
    let more =
        ["-", "none", "#", "a_b", "_", "|", "Default", "  padded", "=\"a\"", "\u{202E}x", "?"];
    let (home, mut original) = (Home::new(), Json::new());
    for text in AWKWARD.iter().chain(&more) {
        let words = ["fast", "charged", "charged", "nickname", "tag"];
        let details = words.map(|word| format!("{word} {}", quoted(text))).join(" ");
        original.ask(&format!("add Mew male shiny favorite {details}"));
        let mew = original.list("dex").pop().unwrap();
        assert_eq!(mew["nickname"], text.trim());
        assert_eq!(mew["charged"], serde_json::json!([text.trim(), text.trim()]));
    }
    for file in ["box.csv", "box.json", "box.txt", "box.pdx"] {
        let (path, copy) = (home.path(file).display().to_string(), Home::new());
        original.ask(&format!("export \"{path}\""));
        copy.pdx(&["import", &path]).ok();
        let saved: serde_json::Value =
            serde_json::from_str(&copy.pdx(&["--json", "dex"]).ok()).unwrap();
        assert_eq!(saved, original.ask("dex"), "{file}");
    }
    home.lines(&["add Mew nickname \"a\u{1B}b\""]).fails(1, "no control character");
}

#[test]
fn a_script_export_holds_the_whole_state_and_its_import_is_one_step() {
    let (home, other) = (Home::new(), Home::new());
    let settings = [
        "define species Big Bot plasma fire",
        "define move Arc plasma",
        "define ineffective plasma fire",
        "medal fire gold",
    ];
    home.lines(
        &[&settings[..], &["add Mew", "spawn classic Caterpie level 0", "export all.pdx"]].concat(),
    )
    .ok();
    let questions = ["dex", "medal", "table species", "table moves", "table ineffective", "leave"];
    let empty = other.lines(&questions).ok();
    let import = format!("import {}", home.path("all.pdx").display());
    other.lines(&[&import, "undo"]).ok();
    assert_eq!(other.lines(&questions).ok(), empty);
    other.lines(&[&import]).ok();
    assert_eq!(other.lines(&questions).ok(), home.lines(&questions).ok());
}

#[test]
fn a_formula_stays_text_in_a_spreadsheet() {
    let home = Home::new();
    home.lines(&["=1+1 @TYPE 0 0 0 0 0 0 0", "export box.csv"]).ok();
    assert!(home.read("box.csv").contains("\n'=1+1,'@type,"));
}

#[test]
fn every_attribute_survives_every_format_and_the_saved_file() {
    let help = Json::new().ask("help details");
    let terms = help["topics"][0]["terms"].as_array().unwrap();
    let details: Vec<&str> = terms.iter().map(|term| term[0].as_str().unwrap()).collect();
    let record = format!("Mewtwo PSYCHIC 680 106 110 90 154 90 130 {}", details.join(" "));
    let home = Home::new();
    home.lines(&[&record]).ok();
    assert_eq!(home.lines(&["best Mewtwo"]).ok().trim_end(), record);
    for file in ["box.csv", "box.json", "box.txt", "box.pdx"] {
        home.pdx(&["export", file]).ok();
        let read_back = home.piped(&[], format!("import {file}\nbest Mewtwo")).ok();
        assert_eq!(read_back.lines().last(), Some(&*record), "{file}");
    }
}
