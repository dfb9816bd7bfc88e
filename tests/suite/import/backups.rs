//! Files that pdx wrote, imported into a collection that has moved on since.

use super::{collection, fixture, import, names};
use crate::support::Home;

fn with_weeks() -> Home {
    let home = Home::new();
    home.write("week1.csv", fixture("week1.csv")).write("week2.csv", fixture("week2.csv"));
    home
}

fn dex(home: &Home) -> String {
    home.pdx(&["--json", "dex"]).ok()
}

#[test]
fn an_older_backup_doubles_no_scan_and_undoes_no_newer_detail() {
    for backup in ["w.pdx", "w.txt", "w.csv", "w.json"] {
        let home = with_weeks();
        // In the second week the Machamp of CP 2285 has new moves, and the other loses its star.
        home.write("week2.csv", fixture("week2.csv").replacen(",0,0,1", ",0,0,0", 1));
        home.lines(&["import week1.csv", &format!("export {backup}"), "import week2.csv"]).ok();
        let before = dex(&home);
        assert_eq!(home.pdx(&["import", backup]).ok(), "Added 0, already had 17.\n");
        assert_eq!(dex(&home), before, "{backup}");
    }
}

#[test]
fn a_backup_fills_in_what_was_never_seen_and_brings_back_a_twin() {
    let home = Home::new();
    home.write(
        "backup.pdx",
        "add Mew cp 900 scanned nickname Old\n\
         add Mew cp 900 scanned nickname Ann fast Pound dynamax copy 2\n",
    );
    home.lines(&["add Mew cp 900 scanned nickname Ann"]).ok();
    assert_eq!(
        home.lines(&["import backup.pdx"]).ok(),
        "Added 1, already had 1.\nUpdated the details of 1.\n"
    );
    let expected = "add Mew cp 900 scanned nickname Old\n\
                    add Mew cp 900 scanned nickname Ann fast Pound dynamax\n";
    assert_eq!(dex(&home).trim_end(), import(expected).ok().lines().last().unwrap());
}

#[test]
fn the_csv_of_dex_reads_back_whole_and_adds_nothing() {
    let home = with_weeks();
    home.lines(&[
        "import week1.csv",
        "add Rattata level 5 iv 1/2/3 shadow charged Swift charged Dig nickname - tag Default",
        "add Mew PSYCHIC 600 100 100 100 100 100 100 level 20-21 iv ~82.2 lucky caught copy 2",
        "add \"=Zap, Jr.\" \"SOUND WAVE\" ICE 7 1 1 1 1 1 1 shiny gigantamax female",
        "add \"Charizard Mega X\" dynamax nickname \"\u{202E}None\"",
    ])
    .ok();
    let (before, table) = (dex(&home), home.pdx(&["--csv", "dex"]).ok());
    assert_eq!(
        home.write("d.csv", &table).lines(&["import d.csv"]).ok(),
        "Added 0, already had 21.\n"
    );
    assert_eq!(dex(&home), before);
    assert_eq!(import(table.as_str()).ok().lines().last().unwrap(), before.trim_end());

    home.lines(&["add Odd FIRE/WATER 6 1 1 1 1 1 1 charged A/B"]).ok();
    let slashes = home.pdx(&["--csv", "dex"]).ok();
    assert_eq!(import(slashes).ok().lines().last().unwrap(), dex(&home).trim_end());

    let as_on_screen = table.lines().map(|row| row.rsplitn(4, ',').last().unwrap());
    home.write("d.csv", as_on_screen.collect::<Vec<_>>().join("\n"));
    assert_eq!(home.lines(&["import d.csv"]).ok(), "Added 0, already had 21.\n");
    import(table.replace("lucky caught", "for trade")).fails(1, "Notes is `for trade copy 2`");
}

#[test]
fn replacing_with_the_same_export_stores_nothing() {
    let home = with_weeks();
    home.lines(&["import week1.csv"]).ok();
    assert_eq!(
        home.lines(&["import week2.csv replace"]).ok(),
        "Dropped 4 from earlier GO imports.\nAdded 1, already had 13.\nUpdated the details of 1.\n"
    );
    let size = || std::fs::metadata(home.saved()).unwrap().len();
    let before = size();
    let answers = home.lines(&["import week2.csv replace"; 100]).ok();
    assert_eq!(
        answers,
        "Dropped 0 from earlier GO imports.\nAdded 0, already had 14.\n".repeat(100)
    );
    assert_eq!(size(), before);
}

#[test]
fn a_twin_that_replace_leaves_alone_is_no_longer_a_copy() {
    let home = Home::new();
    home.write("both.csv", "Name,CP,IV,Nickname\nMew,900,,Ann\nMew,900,,Bob\n")
        .write("one.csv", "Name,CP,IV,Nickname\nMew,900,,Bob\n");
    home.lines(&["import both.csv", "import one.csv replace"]).ok();
    let held = collection(home.pdx(&["--json", "dex"]));
    assert_eq!((held.len(), &held[0]["nickname"], &held[0]["copy"]), (1, &"Bob".into(), &1.into()));
}

#[test]
fn a_record_whose_name_starts_with_a_commands_word_is_a_record() {
    for name in ["Rank", "Team Rocket", "Echo", "echo a", "Set", "Count", "Add", "Define", "Spawn"]
    {
        assert_eq!(names(import(format!("{name} FIRE 60 10 10 10 10 10 10"))), [name]);
    }
    let export = "define species X FIRE 60 10 10 10 10 10 10\nadd X level 5\n\
                  add Rank FIRE 60 10 10 10 10 10 10\nadd \"add\" FIRE 60 10 10 10 10 10 10\n\
                  medal fire gold\nspawn Mew level 5\n";
    assert_eq!(names(import(export)), ["add", "Rank", "X"]);
    import("remove exactly Zap FIRE 60 10 10 10 10 10 10").fails(1, "the command `remove`");
    import("define species X FIRE 60 10 10 10 10 10 10 lucky").fails(1, "line 1");
}

#[test]
fn an_export_of_records_also_runs_as_a_script() {
    let home = Home::new();
    home.lines(&[
        "add Add FIRE 6 1 1 1 1 1 1",
        "add remove me FIRE 6 1 1 1 1 1 1",
        "add Team Rocket FIRE 6 1 1 1 1 1 1 nickname \"x;count\"",
        "export box.txt",
    ])
    .ok();
    for line in ["source box.txt", "import box.txt"] {
        let answers = home.pdx(&["--memory", "--json", "-c", line, "-c", "dex"]).ok();
        assert_eq!(answers.lines().last().unwrap(), dex(&home).trim_end(), "{line}");
    }
}
