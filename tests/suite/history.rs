//! `changes`, `undo` and `redo`: in memory, saved, and across the migration from format 1.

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
    "source three.pdx",
];

/// Its last line fails if nothing is defined as `ba`, and the lines before it stand.
const THREE: &str = "add Onix level 7\nremove Mew\nmedal fire bronze\nforget species ba\n";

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

/// The state at the start and after each of `lines`, with the number of steps that `undo` could
/// then take back. A line that fails is part of the test.
fn observe(lines: &[&str], is_saved: bool) -> Vec<(usize, String)> {
    let home = Home::new();
    home.write("three.pdx", THREE);
    let with_views = |line| [&[line, "echo <", "changes"], &VIEWS[..], &["echo >"]].concat();
    let script: Vec<Vec<&str>> = ["count"].iter().chain(lines).copied().map(with_views).collect();
    // A saved collection is opened anew every few lines.
    let runs = script.chunks(if is_saved { 6 } else { script.len() });
    let run = |lines: &[Vec<&str>]| {
        let flags = [if is_saved { "--saved" } else { "--memory" }, "--json", "--keep-going"];
        let commands = lines.iter().flatten().flat_map(|&line| ["-c", line]);
        home.pdx(&flags.into_iter().chain(commands).collect::<Vec<_>>()).out
    };
    let output: String = runs.map(run).collect();
    let read = |views: &str| {
        let (changes, views) =
            views.split_once(r#""text":">"}"#)?.0.trim_start().split_once('\n')?;
        let changes: Value = serde_json::from_str(changes).unwrap();
        Some((changes["steps"].as_array()?.len(), views.to_owned()))
    };
    let seen: Vec<_> = output.split(r#""text":"<"}"#).skip(1).filter_map(read).collect();
    assert_eq!(seen.len(), script.len());
    seen
}

proptest! {
    #![proptest_config(seeded(16))]

    /// The model is a list of the earlier states, and a stack of those that `undo` has left.
    #[test]
    fn undo_and_redo_walk_through_exactly_the_earlier_states(
        lines in prop::collection::vec(prop::sample::select(LINES), 5..25),
        walk in prop::collection::vec(prop::sample::select(&["undo", "undo", "redo"][..]), 40),
    ) {
        let all = [&lines[..], &walk].concat();
        let seen = observe(&all, false);
        prop_assert_eq!(&observe(&all, true), &seen);

        let mut earlier = seen[..=lines.len()].to_vec();
        earlier.dedup_by_key(|(steps, _)| *steps);
        let mut later = Vec::new();
        for (&line, now) in walk.iter().zip(&seen[lines.len() + 1..]) {
            match line {
                "undo" if earlier.len() > 1 => later.extend(earlier.pop()),
                "redo" => earlier.extend(later.pop()),
                _ => {}
            }
            prop_assert_eq!(Some(now), earlier.last());
        }
    }

    #[test]
    fn undo_n_is_n_undos_and_one_redo_brings_them_back(
        lines in prop::collection::vec(prop::sample::select(LINES), 5..25),
        share in 0.0..1.0f64,
    ) {
        let lines = [&["add Onix"], &lines[..]].concat();
        let before = observe(&lines, false);
        let last = before.last().unwrap();
        let back = 1 + (share * last.0 as f64) as usize;
        let expected = before.iter().find(|(steps, _)| *steps == last.0 - back).unwrap();
        for is_saved in [false, true] {
            let undo = format!("undo {back}");
            let seen = observe(&[&lines[..], &[&undo, "redo"]].concat(), is_saved);
            prop_assert_eq!((&seen[lines.len() + 1], &seen[lines.len() + 2]), (expected, last));
        }
    }
}

/// The last line of the answers to `lines`, which must be the same in memory and saved.
#[track_caller]
fn last_answer(home: &Home, lines: &[&str]) -> String {
    let [in_memory, saved] = ["--memory", "--saved"].map(|flag| {
        let commands = lines.iter().flat_map(|&line| ["-c", line]);
        home.pdx(&[flag].into_iter().chain(commands).collect::<Vec<_>>()).ok()
    });
    fs::remove_file(home.saved()).unwrap();
    assert_eq!(in_memory, saved);
    saved.lines().last().unwrap().to_owned()
}

fn adds(count: usize) -> Vec<String> {
    (1..=count).map(|total| format!("add Zap FIRE {total} {total} 0 0 0 0 0")).collect()
}

#[test]
fn a_hundred_steps_can_be_undone_one_by_one_and_all_redone() {
    let (home, adds) = (Home::new(), adds(130));
    let adds: Vec<&str> = adds.iter().map(String::as_str).collect();
    let undone = [&adds[..], &["undo"; 120]].concat();
    assert_eq!(last_answer(&home, &[&undone[..], &["count"]].concat()), "30");
    assert_eq!(last_answer(&home, &[&undone[..], &["redo"; 120], &["count"]].concat()), "130");
}

#[test]
fn a_source_of_any_length_is_one_step_once_it_has_ended() {
    let home = Home::new();
    home.write("many.pdx", adds(150).join("\n"));
    let lines = ["add Machop", "release Machop", "source many.pdx", "undo"];
    assert_eq!(last_answer(&home, &lines), "Undone: took out 150.");
    assert_eq!(last_answer(&home, &[&lines[..], &["undo", "count Machop"]].concat()), "1");
}

#[test]
fn within_a_source_undo_goes_line_by_line_and_takes_an_inner_source_whole() {
    let home = Home::new();
    home.write("inner.pdx", adds(150).join("\n") + "\nundo\nundo 2\n");
    home.write("outer.pdx", "add Mew\nsource inner.pdx\nadd Abra\nundo\nundo\n");
    let lines = ["add Onix", "source outer.pdx"];
    assert_eq!(last_answer(&home, &lines), "Undone: took out 147.");
    assert_eq!(
        last_answer(&home, &[&lines[..], &["undo", "dex columns:name"]].concat()),
        "1 Pokémon."
    );
}

#[test]
fn a_saved_script_or_pipe_is_one_step() {
    let home = Home::new();
    home.write("many.pdx", adds(150).join("\n")).lines(&["add Machop"]).ok();
    home.pdx(&["--saved", "many.pdx"]).ok();
    home.piped(&["--saved"], "add Mew\nadd Abra\nadd Onix\nundo\n").ok();
    let expected = "\
#  Line          Effect
1  pdx < ...     added 2
2  pdx many.pdx  added 150
3  add Machop    added 1
`redo` would bring back `add Onix`.
";
    assert_eq!(home.lines(&["changes"]).ok(), expected);
}

#[test]
fn a_long_script_keeps_only_the_changes_that_do_not_cancel_out() {
    let home = Home::new();
    home.lines(&["add Mew"]).ok();
    let churn = "add Zap FIRE 1 1 0 0 0 0 0\nremove Zap\n".repeat(3000);
    home.piped(&["--saved"], format!("remove Mew\nadd Abra\n{churn}")).ok();
    let file = Connection::open(home.saved()).unwrap();
    let count = "SELECT sum(json_array_length(changes)) FROM step_run";
    let kept = file.query_row(count, [], |row| row.get::<_, i64>(0));
    assert!(kept.unwrap() < 3000);
    assert_eq!(home.lines(&["undo", "count Mew"]).ok(), "Undone: brought back 1, took out 1.\n1\n");
}

/// Writing the whole step again for each catch would make a long hunt take quadratic time.
#[test]
fn each_catch_of_a_saved_hunt_is_written_to_the_history_once() {
    let home = Home::new();
    home.lines(&["leave"]).ok();
    let count_writes = "CREATE TABLE written (step);
        CREATE TRIGGER counts AFTER INSERT ON step_run BEGIN
            INSERT INTO written
            SELECT new.step FROM json_each(new.changes) WHERE value ->> 1 = 'pokemon';
        END";
    let file = Connection::open(home.saved()).unwrap();
    file.execute_batch(count_writes).unwrap();
    let mut run = Conversation::start(&home);
    run.ask("hunt");
    for _ in 0..10 {
        run.ask("Master No\nY");
        run.answers.nth(2);
    }
    run.end();
    let written = file.query_row("SELECT count(*) FROM written", [], |row| row.get::<_, i64>(0));
    assert_eq!(written.unwrap(), 10);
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
fn a_saved_hunt_is_one_step() {
    let home = Home::new();
    home.piped(&["hunt"], "Master\nNone\nNo\nY\nMaster No\nN\n").ok();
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
    // A large last step gives the migration's commit many pages to write.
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

    // The migration cannot commit while another connection reads the file. The first kill comes
    // while it waits for that reader, and the others at various times after the reader has left.
    for delay in [None, Some(0), Some(1), Some(3), Some(10)] {
        let home = Home::new();
        let reader = Connection::open(home.write("old.db", &original).path("old.db")).unwrap();
        reader.execute_batch("BEGIN; SELECT count(*) FROM pokemon WHERE id = 0").unwrap();
        let mut run = home.command(&["--dex", "old.db", "leave"]);
        let mut child = run.stdout(std::process::Stdio::null()).spawn().unwrap();
        let journal = home.path("old.db-journal");
        while !journal.exists() {
            assert_eq!(child.try_wait().unwrap(), None, "it ended before it began to migrate");
            std::thread::sleep(Duration::from_micros(200));
        }
        if let Some(delay) = delay {
            reader.execute_batch("COMMIT").unwrap();
            std::thread::sleep(Duration::from_millis(delay));
        }
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(delay.is_some() || journal.exists(), "the first kill came after the migration");
        drop(reader);

        assert!(fs::read(home.path("old.db.format-1")).unwrap() == original);
        let answers = home.piped(&["--dex", "old.db"], "count Zap\nundo\ncount").ok();
        assert_eq!(answers, format!("{EXTRA}\nUndone: took out {EXTRA}.\n9\n"));
    }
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
