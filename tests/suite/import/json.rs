//! Other people's JSON.

use super::{collection, import, import_with, names};
use crate::support::Home;

const STATS: &str = r#""hp":44,"atk":48,"def":65,"spa":50,"spd":64,"spe":43"#;

#[test]
fn objects_of_any_shape_read_as_the_record_does() {
    let record = import("Squirtle WATER 314 44 48 65 50 64 43").ok();
    let flat = format!(r#"{{"name":"Squirtle","type":"Water",{STATS}}}"#);
    let listed = [("hp", 44), ("attack", 48), ("defense", 65)]
        .into_iter()
        .chain([("special-attack", 50), ("special-defense", 64), ("speed", 43)])
        .map(|(name, value)| format!(r#"{{"base_stat":{value},"stat":{{"name":"{name}"}}}}"#))
        .collect::<Vec<_>>()
        .join(",");
    for json in [
        r#"[{"id":7,"name":{"english":"Squirtle","french":"Carapuce"},"species":"Tiny Turtle",
            "type":["Water"],"base":{"HP":44,"Attack":48,"Defense":65,"Sp. Attack":50,
            "Sp. Defense":64,"Speed":43}}]"#
            .to_owned(),
        format!("[{flat}]"),
        format!(r#"{{"pokemon":[{flat}]}}"#),
        format!(r#"{{"name":"Mine","data":{{"tags":["a"],"dex":[{flat}]}}}}"#),
        format!(r#"{{"Squirtle":{{"types":["Water"],"baseStats":{{{STATS}}}}}}}"#),
        format!(
            r#"[{{"ability":{{"name":"Torrent"}},"name":"Squirtle","Type 1":"Water","Type 2":null,
                "evs":{{"hp":0}},"battle":{{"values":{{{STATS}}}}}}}]"#
        ),
        format!(
            r#"{{"name":"Squirtle","types":[{{"slot":1,"type":{{"name":"water"}}}}],
                "stats":[{listed}]}}"#
        ),
        flat,
    ] {
        assert_eq!(import(json.as_str()).ok(), record, "{json}");
    }
}

#[test]
fn a_column_that_only_later_entries_have_is_read() {
    let lines = format!(
        "{{\"name\":\"A\",\"type1\":\"Ice\",{STATS}}}\n\
         {{\"name\":\"B\",\"type1\":\"Ice\",\"type2\":\"Bug\",{STATS}}}"
    );
    let records = "A ICE 314 44 48 65 50 64 43\nB ICE BUG 314 44 48 65 50 64 43";
    assert_eq!(import(lines).ok(), import(records).ok());
}

#[test]
fn a_go_export_may_be_json() {
    let ran = import(
        r#"[{"name":"Mewtwo","cp":1821,"level":20,"iv":{"attack":15,"defense":15,
        "stamina":15}}]"#,
    );
    assert!(ran.err.contains("entry 1: Mewtwo level 20 iv 15/15/15 has CP 2387"), "{}", ran.err);
    assert_eq!(names(ran), ["Mewtwo-Armored"]);
}

#[test]
fn of_several_tables_the_first_is_read_only_with_skip() {
    let list = |name| format!(r#"[{{"name":"{name}","type":"Ice",{STATS}}}]"#);
    let (a, b) = (list("A"), list("B"));
    for (json, tables, added) in [
        (format!(r#"{{"one":{a},"two":{b}}}"#), "`one` and `two`", &["A"][..]),
        (format!(r#"{{"forms":{b},"pokemon":{a}}}"#), "`pokemon` and `forms`", &["A"]),
        (format!(r#"{{"pokemon":{a},"forms":{{"rows":{b}}}}}"#), "`pokemon` and `forms`", &["A"]),
        (format!(r#"{{"pokemon":[],"forms":{b}}}"#), "`pokemon` and `forms`", &[]),
    ] {
        import(json.as_str()).fails(1, &format!("more than one table: {tables}"));
        assert_eq!(names(import_with("skip", json)), added);
    }
    assert_eq!(names(import(format!(r#"{{"pokemon":{a},"tags":["x"]}}"#))), ["A"]);
}

#[test]
fn what_is_no_table_is_refused_with_its_cause() {
    let start = r#""name":"A","type":"Ice""#;
    for (json, cause) in [
        (r#"{"theme":"dark"}"#.to_owned(), "has no list of Pokémon"),
        (format!("[{{{start},{STATS}}}"), "not valid JSON"),
        (format!(r#"[{{{start},"evs":{{{STATS}}}}}]"#), "no column for HP"),
        (
            format!(r#"[{{{start},"old":{{{STATS}}},"new":{{{STATS}}}}}]"#),
            "`old.hp` and `new.hp` could both be HP",
        ),
        (format!("[{{{start},{STATS}}},7]"), "entry 2: it is not an object"),
        (format!("[{{{start},{STATS}}},{{{start}}}]"), "entry 2: HP is blank"),
    ] {
        import(json).fails(1, cause);
    }
}

#[test]
fn spaces_around_a_text_of_an_export_are_dropped() {
    let home = Home::new();
    home.lines(&["add Mew female", "export mew.json"]).ok();
    let padded = home.read("mew.json").replace("\"female\"", "\" female \"");
    assert_eq!(collection(import(padded))[0]["gender"], "female");
}
