//! The moves, gender, nickname, tag and marks of a GO export, this week and next.

use serde_json::json;

use super::{collection, fixture, import};
use crate::support::{Home, in_repo};

const EXPORT: &str = "calcy_iv_details.csv";

/// The records of the saved collection, without what is the same from week to week, sorted.
fn held(home: &Home) -> Vec<String> {
    home.pdx(&["export", "held.txt", "overwrite"]).ok();
    let personal = |record: &str| {
        let details = record.split_once(" scanned").unwrap().1;
        format!("{}{}", record.split(' ').next().unwrap(), details.split(" copy").next().unwrap())
    };
    let mut records: Vec<String> = home.read("held.txt").lines().map(personal).collect();
    records.sort();
    records
}

fn imported(home: &Home, export: &str) -> String {
    home.write("week.csv", export).pdx(&["import", "week.csv"]).ok()
}

const FIRST_WEEK: [&str; 5] = [
    r#"Castform female fast Hex charged "Weather Ball" charged "Lost Art" nickname "\"=1+1\"""#,
    "Ditto",
    "Machop female nickname None",
    r#"Machop male fast "Karate Chop" charged "Cross Chop" nickname Ann"#,
    r#"Machop male favorite nickname Bob tag "Great League""#,
];

#[test]
fn a_collection_of_format_1_takes_its_export_again_and_gains_the_details() {
    for (line, answer) in [
        ("import week.csv", "Added 0, already had 5.\n"),
        (
            "import week.csv replace",
            "Dropped 0 from earlier GO imports.\nAdded 0, already had 5.\n",
        ),
    ] {
        let home = Home::new();
        let old = std::fs::read(in_repo("tests/fixtures/format-1-scanned.db")).unwrap();
        home.write(".local/share/pdx/pokedex.db", old).write("week.csv", fixture(EXPORT));
        assert_eq!(held(&home), ["Castform", "Ditto", "Machop", "Machop", "Machop"]);
        assert_eq!(home.lines(&[line]).ok(), format!("{answer}Updated the details of 4.\n"));
        assert_eq!(held(&home), FIRST_WEEK);
        assert_eq!(home.lines(&[line]).ok(), answer);
    }
}

#[test]
fn next_weeks_changes_are_updates_that_undo_takes_back() {
    let home = Home::new();
    imported(&home, &fixture(EXPORT));
    let next_week = fixture(EXPORT)
        .replace("Karate Chop,Cross Chop", " - ,Low Sweep")
        .replace("Great League,1", "Default,0")
        .replace("None", "Cat");
    assert_eq!(imported(&home, &next_week), "Added 0, already had 5.\nUpdated the details of 3.\n");
    let machops = [
        "Machop female nickname Cat",
        r#"Machop male fast "Karate Chop" charged "Low Sweep" nickname Ann"#,
        "Machop male nickname Bob",
    ];
    assert_eq!(held(&home)[2..], machops);
    assert_eq!(imported(&home, &next_week), "Added 0, already had 5.\n");
    home.lines(&["undo"]).ok();
    assert_eq!(held(&home), FIRST_WEEK);
}

#[test]
fn twins_keep_their_own_details_when_they_change_places_or_one_goes() {
    let (home, export) = (Home::new(), fixture(EXPORT));
    imported(&home, &export);
    let lines: Vec<&str> = export.lines().collect();
    let reordered = [0, 3, 2, 1].map(|line| lines[line]).join("\n");
    assert_eq!(imported(&home, &reordered), "Added 0, already had 3.\n");
    assert_eq!(imported(&home, &[lines[0], lines[2]].join("\n")), "Added 0, already had 1.\n");
    // A file without these columns takes nothing away.
    let bare = "Name,Level,CP,Atk IV,Def IV,Sta IV\nMachop,20,,10,10,10";
    assert_eq!(imported(&home, bare), "Added 0, already had 1.\n");
    assert_eq!(held(&home), FIRST_WEEK);
    let male = [lines[0], &lines[4].replace('♀', "♂")].join("\n");
    assert_eq!(imported(&home, &male), "Added 1, already had 0.\n");
}

#[test]
fn a_mark_or_a_text_that_cannot_be_kept_makes_its_row_bad() {
    let row = |cells: &str| import(format!("Name,CP,IV,Gender,Favorite,Nickname\nMew,,,{cells}"));
    row(",maybe,").fails(1, "favorite is `maybe`");
    row(&format!(",,{}", "x".repeat(101))).fails(1, "nickname has more than 100 characters");

    let ran = row("both,1,\" a\tb\u{1B}\nc\"");
    assert!(ran.err.contains("gender is `both`"), "{}", ran.err);
    let mew = &collection(ran)[0];
    assert_eq!(
        json!([mew["gender"], mew["favorite"], mew["nickname"]]),
        json!([null, true, "a b  c"])
    );
}
