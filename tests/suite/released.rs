//! What the releases stored still opens whole, and what they ran still gives the same answers.

#[path = "../released/api.rs"]
mod api;

use std::fs;

use serde_json::Value;

use crate::support::{Home, in_repo};

const FORMATS: [&str; 3] = ["format-1", "format-2", "format-3"];
const NEWEST: &str = FORMATS[FORMATS.len() - 1];

fn released(path: &str) -> String {
    in_repo(&format!("tests/released/{path}"))
}

fn text_of(path: &str) -> String {
    fs::read_to_string(released(path)).unwrap()
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|error| panic!("{error} in {text}"))
}

/// `now` without the fields that `released` lacks, since an object may gain fields.
fn without_new_fields(now: &Value, released: &Value) -> Value {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => now
            .iter()
            .filter_map(|(key, now)| {
                Some((key.clone(), without_new_fields(now, released.get(key)?)))
            })
            .collect(),
        (Value::Array(now), Value::Array(released)) if now.len() == released.len() => now
            .iter()
            .zip(released)
            .map(|(now, released)| without_new_fields(now, released))
            .collect(),
        _ => now.clone(),
    }
}

/// Compares the Pokémon in the saved collection of `home` with the release's own JSON export.
#[track_caller]
fn assert_holds_the_pokemon(home: &Home, format: &str, source: &str) {
    home.lines(&["export now.json overwrite"]).ok();
    let now = &json(&home.read("now.json"))["pokemon"];
    let released = &json(&text_of(&format!("{format}/box.json")))["pokemon"];
    assert_eq!(&without_new_fields(now, released), released, "{format}/{source}");
}

/// Compares the definitions, medals and encounter with those in the release's `.pdx` export.
#[track_caller]
fn assert_holds_the_settings(home: &Home, format: &str) {
    let settings = |script: String| -> Vec<String> {
        script.lines().filter(|line| !line.starts_with("add ")).map(str::to_owned).collect()
    };
    home.lines(&["export now.pdx overwrite"]).ok();
    assert_eq!(settings(home.read("now.pdx")), settings(text_of(&format!("{format}/box.pdx"))));
}

fn home_with_saved_file(format: &str) -> Home {
    let home = Home::new();
    let bytes = fs::read(released(&format!("{format}/saved.db"))).unwrap();
    home.write(".local/share/pdx/pokedex.db", bytes);
    home
}

#[test]
fn each_export_imports_whole() {
    for format in FORMATS {
        for export in ["box.csv", "box.json", "box.txt", "box.pdx"] {
            let home = Home::new();
            home.pdx(&["import", &released(&format!("{format}/{export}"))]).ok();
            assert_holds_the_pokemon(&home, format, export);
            if export == "box.pdx" {
                assert_holds_the_settings(&home, format);
            }
        }
    }
}

#[test]
fn each_saved_file_opens_whole_before_and_after_its_migration() {
    for format in FORMATS {
        let home = home_with_saved_file(format);
        let original = fs::read(home.saved()).unwrap();
        let steps = home.lines(&["changes"]).ok();
        assert_holds_the_pokemon(&home, format, "saved.db");
        assert_holds_the_settings(&home, format);
        assert!(fs::read(home.saved()).unwrap() == original, "reading must change nothing");

        if format == NEWEST {
            continue;
        }
        // This may write, so it migrates the file, though it changes nothing.
        home.lines(&["medal fire gold"]).ok();
        assert!(fs::read(home.saved()).unwrap() != original);
        assert!(fs::read(home.saved().with_extension(format!("db.{format}"))).unwrap() == original);
        assert_holds_the_pokemon(&home, format, "saved.db");
        assert_holds_the_settings(&home, format);
        assert_eq!(home.lines(&["changes"]).ok(), steps);
    }
}

#[test]
fn the_last_step_of_format_1_can_be_undone() {
    let home = home_with_saved_file("format-1");
    assert_eq!(home.lines(&["undo", "count Onix"]).ok(), "Undone: took out 1.\n0\n");
}

/// See the end of `format-2/made-by.pdx`, which undoes and redoes in each way that 0.2.0 could.
#[test]
fn the_history_of_format_2_can_be_walked_in_both_directions() {
    let home = home_with_saved_file("format-2");
    let counts = ["count Zubat", "count Onix", "count Mew", "count Ditto", "count Snorlax"];
    for (line, expected) in [
        ("redo", "1 1 1 1 1"),
        ("undo", "0 1 1 1 1"),
        ("undo", "0 0 1 1 1"),
        ("undo", "0 0 0 0 1"),
        ("undo", "0 0 0 0 0"),
    ] {
        home.lines(&[line]).ok();
        assert_eq!(home.lines(&counts).ok().trim_end().replace('\n', " "), expected, "{line}");
    }
}

#[test]
fn seeded_scripts_give_the_released_text() {
    for name in ["pokedex", "catching", "hunt", "battles"] {
        let now = Home::new().pdx(&[&released(&format!("runs/{name}.pdx"))]).ok();
        // A catch under GO's rules now has moves, and lines that show it, as the changelog says.
        let is_new = |line: &&str| line.starts_with("  CP ") || line.starts_with("  New! ");
        let without_moves = |line: &str| match line.split_once(" caught fast ") {
            Some((record, _)) => format!("{record} caught\n"),
            None => format!("{line}\n"),
        };
        let now: String = now.lines().filter(|line| !is_new(line)).map(without_moves).collect();
        assert_eq!(now, text_of(&format!("runs/{name}.out")), "{name}");
    }
    // A set now has commas between its items, as the changelog says.
    let with_commas = |line: &str| match line.strip_prefix("  [") {
        Some(items) => format!("  [{}\n", items.replace(' ', ",")),
        None => format!("{line}\n"),
    };
    let expected: String = text_of("runs/lab.out").lines().map(with_commas).collect();
    assert_eq!(Home::new().pdx(&["lab", &released("runs/lab.in")]).ok(), expected);
}

/// A catch under GO's rules now has moves, as the changelog says.
fn forget_moves(value: &mut Value) {
    match value {
        Value::Object(pokemon) if pokemon.get("caught") == Some(&Value::Bool(true)) => {
            pokemon["fast"] = Value::Null;
            pokemon["charged"] = Value::Array(Vec::new());
        }
        Value::Object(fields) => fields.values_mut().for_each(forget_moves),
        Value::Array(items) => items.iter_mut().for_each(forget_moves),
        _ => {}
    }
}

#[test]
fn seeded_scripts_give_the_released_json_fields() {
    for name in ["pokedex", "catching", "battles"] {
        let answers = |text: String| text.lines().map(json).collect::<Value>();
        let mut now =
            answers(Home::new().pdx(&["--json", &released(&format!("runs/{name}.pdx"))]).ok());
        forget_moves(&mut now);
        let released = answers(text_of(&format!("runs/{name}.jsonl")));
        assert_eq!(without_new_fields(&now, &released), released, "{name}");
    }
}
