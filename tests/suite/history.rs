//! `changes`, `undo N` and `redo`: in memory, saved, and across the migration from format 1.

use std::fs;
use std::time::Duration;

use proptest::prelude::*;
use rusqlite::Connection;
use serde_json::Value;

use crate::support::{Conversation, Home, Json, in_repo, seeded};

const LINES: &[&str] = &[
    "add Mew",
    "add mew level 5",
    "add Mew level 5 lucky",
    "add Zap plasma 6 1 1 1 1 1 1",
    "remove Mew",
    "remove Caterpie",
    "release total>100",
    "spawn classic Caterpie level 3",
    "throw Master",
    "define species ad fire",
    "define species ad plasma",
    "define species ba ice",
    "define effective plasma water fire",
    "define ineffective plasma fire",
    "forget species ad",
    "forget effective plasma",
    "medal fire gold",
    "medal fire silver",
    "medal fire none",
    "undo",
    "undo 1",
    "undo 3",
    "redo",
];

/// Together they show all that a step can change, the order of equals and of slots included.
const VIEWS: [&str; 7] = [
    "dex",
    "medal",
    "table species",
    "table effective",
    "table ineffective",
    "weak fire",
    "best Mew",
];

/// The number of steps and the state after each of `lines`, and the state after `last`. A line that
/// fails is part of the test.
fn observe(lines: &[&str], last: &str, flags: &[&str]) -> (Vec<(usize, String)>, String) {
    let home = Home::new();
    let looked = |line: &str| format!("{line}\nchanges\n{}\n", VIEWS.join("\n"));
    let script: Vec<String> =
        ["count"].iter().chain(lines).chain([&last]).map(|it| looked(it)).collect();
    // A saved collection is opened anew every few lines.
    let runs = script.chunks(if flags.is_empty() { script.len() } else { 6 });
    let flags = [flags, &["--json", "--keep-going"]].concat();
    let output: String = runs.map(|lines| home.piped(&flags, lines.concat()).out).collect();
    let answers: Vec<&str> = output.lines().collect();
    let mut seen: Vec<_> = (answers.chunks(2 + VIEWS.len()))
        .map(|answers| {
            let changes: Value = serde_json::from_str(answers[1]).unwrap();
            (changes["steps"].as_array().unwrap().len(), answers[2..].join("\n"))
        })
        .collect();
    assert_eq!(seen.len(), script.len());
    let (_, at_end) = seen.pop().unwrap();
    (seen, at_end)
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn undo_n_gives_the_state_of_n_steps_before(
        lines in prop::collection::vec(prop::sample::select(LINES), 10..40),
        share in 0.0..1.0f64,
    ) {
        let lines = [&["add Onix"], &lines[..]].concat();
        let (in_memory, _) = observe(&lines, "count", &[]);
        let steps = in_memory.last().unwrap().0;
        let back = 1 + (share * steps as f64) as usize;
        let (_, expected) = in_memory.iter().find(|(count, _)| *count == steps - back).unwrap();
        for flags in [&[][..], &["--saved"]] {
            let (along_the_way, at_end) = observe(&lines, &format!("undo {back}"), flags);
            prop_assert_eq!(&along_the_way, &in_memory);
            prop_assert_eq!(&at_end, expected);
        }
    }
}

#[test]
fn a_hundred_steps_are_kept_and_plain_undo_reaches_past_them() {
    let defines: Vec<String> =
        (0..130).map(|number| format!("define move m{number} ice\n")).collect();
    let ending = "undo\nundo 100\ncount\n";
    let expected =
        "Undone: took out 1.\nUndone: brought back 1 Pokémon, took out 99 definitions.\n2\n";
    let home = Home::new();
    let start = "add Abra\nadd Mew\n";
    assert!(
        home.piped(&[], format!("{start}{}{ending}", defines.concat())).ok().ends_with(expected)
    );

    home.piped(&["--saved"], start).ok();
    defines.chunks(50).for_each(|lines| drop(home.piped(&["--saved"], lines.concat()).ok()));
    let changes: Value = serde_json::from_str(&home.pdx(&["--json", "changes"]).ok()).unwrap();
    assert_eq!(changes["steps"].as_array().unwrap().len(), 100);
    assert_eq!(changes["steps"][99]["line"], "define move m30 ice");
    let kept = "SELECT count(DISTINCT step) FROM step_change";
    let file = Connection::open(home.saved()).unwrap();
    assert_eq!(file.query_row(kept, [], |row| row.get::<_, i64>(0)).unwrap(), 101);
    assert_eq!(home.piped(&["--saved"], ending).ok(), expected);
}

#[test]
fn what_was_undone_keeps_its_place_whatever_later_runs_add() {
    let home = Home::new();
    for line in
        ["add Mew lucky", "define move a ice", "undo 2", "add Mew shadow", "define move b ice"]
    {
        home.lines(&[line]).ok();
    }
    let answers = home.lines(&["redo", "best Mew", "table moves"]).ok();
    assert!(answers.contains(" lucky\nmoves: 2/31"), "{answers}");
}

#[test]
fn a_hunt_is_one_step_though_each_answer_is_saved_alone() {
    let home = Home::new();
    let mut run = Conversation::start(&home);
    run.ask("hunt");
    for (answer, more_lines) in [("Master\nNone\nNo", 4), ("Y", 1), ("Master\nNone\nNo", 3)] {
        run.ask(answer);
        run.answers.nth(more_lines - 1);
    }
    run.end();
    assert_eq!(home.lines(&["changes"]).ok(), "#  Line  Effect\n1  hunt  added 2\n");
}

#[test]
fn rows_taken_from_the_middle_of_a_crowd_stay_out_and_come_back_in_order() {
    let mut session = Json::new();
    let record = |total: usize| format!("Zap FIRE {total} {total} 0 0 0 0 0");
    (0..200).for_each(|total| drop(session.ask(&record(total))));
    for total in (0..200).filter(|total| total % 5 != 0) {
        session.ask(&format!("remove exactly {}", record(total)));
    }
    session.ask("undo 4");
    let mut best = || session.ask("remove Zap")["pokemon"]["total"].as_u64();
    let expected = [199, 198, 197, 196].into_iter().chain((0..40).rev().map(|fifth| fifth * 5));
    assert!(std::iter::from_fn(&mut best).eq(expected));
}

fn format_1() -> Vec<u8> {
    fs::read(in_repo("tests/fixtures/format-1.db")).unwrap()
}

#[test]
fn a_format_1_file_is_copied_and_then_migrated_with_its_last_step() {
    let (home, plain) = (Home::new(), Home::new());
    let on_old = |home: &Home, lines: &str| home.piped(&["--dex", "old.db"], lines).ok();
    plain.write("old.db", format_1());
    home.write("old.db", format_1()).write("old.db.format-1", "another collection");
    let before = on_old(&home, "dex\ntable species\nmedal");
    assert!(on_old(&home, "changes").contains("earlier version"));
    assert!(fs::read(home.path("old.db")).unwrap() == format_1(), "reading changes nothing");

    on_old(&home, "add Ditto");
    assert!(fs::read(home.path("old.db.format-1.2")).unwrap() == format_1());
    assert_eq!(home.read("old.db.format-1"), "another collection");
    on_old(&home, "undo 2");
    assert!(on_old(&plain, "undo").starts_with("Undone"));
    assert_eq!(on_old(&home, "dex\ntable species"), on_old(&plain, "dex\ntable species"));
    on_old(&plain, "redo");
    assert_eq!(on_old(&plain, "dex\ntable species\nmedal"), before);
}

#[test]
fn a_kill_during_the_migration_leaves_one_whole_format_or_the_other() {
    const EXTRA: usize = 8000;
    let large = Home::new();
    // A large last step makes the migration long enough to be hit.
    let grow = format!(
        "WITH RECURSIVE n(id) AS (SELECT 100 UNION ALL SELECT id + 1 FROM n LIMIT {EXTRA})
         INSERT INTO pokemon
         SELECT id, 'zap', 'Zap', 'fire', NULL, id, id, 0, 0, 0, 0, 0, '' FROM n;
         DELETE FROM undo;
         INSERT INTO undo (action, table_name, row) SELECT 'insert', 'pokemon',
         json_array(id, 'zap', 'Zap', 'fire', NULL, id, id, 0, 0, 0, 0, 0, '')
         FROM pokemon WHERE id >= 100"
    );
    let path = large.write("old.db", format_1()).path("old.db");
    Connection::open(&path).unwrap().execute_batch(&grow).unwrap();
    let original = fs::read(path).unwrap();

    let mut kills_within = 0;
    for delay in [0, 0, 2, 10, 40] {
        let home = Home::new();
        let mut run = home.write("old.db", &original).command(&["--dex", "old.db", "leave"]);
        let mut child = run.stdout(std::process::Stdio::null()).spawn().unwrap();
        let journal = home.path("old.db-journal");
        while !journal.exists() && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_micros(200));
        }
        std::thread::sleep(Duration::from_millis(delay));
        child.kill().and_then(|()| child.wait()).unwrap();
        kills_within += usize::from(journal.exists());

        assert!(fs::read(home.path("old.db.format-1")).unwrap() == original);
        let answers = home.piped(&["--dex", "old.db"], "count Zap\nundo\ncount").ok();
        assert_eq!(answers, format!("{EXTRA}\nUndone: took out {EXTRA}.\n9\n"));
    }
    assert!(kills_within > 0, "no kill came during the migration");
}

#[test]
fn export_skip_rescues_what_damage_has_left() {
    let home = Home::new();
    let adds = (1..=900).map(|total| format!("add Zap FIRE {total} {total} 0 0 0 0 0\n"));
    home.write("all.pdx", "medal ice gold\n".to_owned() + &adds.collect::<String>());
    home.pdx(&["--dex", "good.db", "import", "all.pdx"]).ok();
    let good = fs::read(home.path("good.db")).unwrap();
    let rescue = |bytes: &[u8]| {
        let on_bad = |line| home.pdx(&["--dex", "bad.db", "--json", "-c", line]);
        home.write("bad.db", bytes);
        on_bad("dex").fails(1, "`export rescued.pdx skip`");
        home.write("rescued.pdx", "a backup");
        on_bad("export rescued.pdx skip overwrite").fails(1, "never replaces a file");
        fs::remove_file(home.path("rescued.pdx")).unwrap();
        let ran = on_bad("export rescued.pdx skip");
        assert!(fs::read(home.path("bad.db")).unwrap() == bytes);
        assert!(home.read("rescued.pdx").ends_with("medal ice gold\n"), "{}", ran.err);
        (serde_json::from_str::<Value>(&ran.out).unwrap(), ran.err)
    };

    let spoil = "UPDATE pokemon SET hp = 70000 WHERE id = 7; INSERT INTO medal VALUES ('x', 'y')";
    let path = home.write("spoilt.db", &good).path("spoilt.db");
    Connection::open(&path).unwrap().execute_batch(spoil).unwrap();
    let (answer, warning) = rescue(&fs::read(path).unwrap());
    assert_eq!([&answer["exported"], &answer["skipped"]], [899, 2]);
    assert!(warning.contains("row 7 of the table `pokemon`: [7,\"zap\",\"Zap\""), "{warning}");

    // The second page of Pokémon is overwritten, and the pages after it must still be read.
    let is_of_pokemon = |page: &&mut [u8]| page.windows(10).any(|bytes| bytes == b"zapZapfire");
    let mut torn = good.clone();
    torn.chunks_mut(4096)
        .filter(|page| page[0] == 13)
        .filter(is_of_pokemon)
        .nth(1)
        .unwrap()
        .fill(0xAB);
    let (answer, warning) = rescue(&torn);
    assert!((700..900).contains(&answer["exported"].as_u64().unwrap()), "{answer}");
    assert!(warning.contains("any rows from ") && home.read("rescued.pdx").contains("FIRE 900 "));
}

#[test]
fn two_saved_spellings_that_have_become_one_name_both_stay() {
    let home = Home::new();
    let rows = "INSERT INTO pokemon VALUES
        (50, 'giratina(originforme)', 'Giratina (Origin Forme)', 'ghost', NULL, 0,0,0,0,0,0,0, ''),
        (51, 'giratinaorigin', 'Giratina-Origin', 'ghost', NULL, 0,0,0,0,0,0,0, '')";
    Connection::open(home.write("old.db", format_1()).path("old.db"))
        .unwrap()
        .execute_batch(rows)
        .unwrap();
    let ask = |line| home.pdx(&["--dex", "old.db", "-c", line]).ok();
    assert_eq!([ask("count Giratina-Origin"), ask("count")], ["2\n", "11\n"]);
    ask("release name:giratina");
    assert_eq!(
        [ask("count"), ask("undo"), ask("count")],
        ["9\n", "Undone: brought back 2.\n", "11\n"]
    );
}
