//! The saved collection: across runs, across processes, and when things go wrong.

use std::fs;
use std::io::Write;

use rusqlite::Connection;

use crate::support::{Conversation, Home, in_repo};

fn add(name: &str, number: usize) -> String {
    format!("add {name} FIRE {number} {number} 0 0 0 0 0\n")
}

#[test]
fn a_file_of_format_1_opens_whole() {
    let home = Home::new();
    fs::copy(in_repo("tests/fixtures/format-1.db"), home.path("old.db")).unwrap();
    // The script that made the file, run in memory, says what the file must hold.
    let questions = "export all.pdx overwrite\ncount raichu-alola\ncount flabebe\ntable species\n\
                     undo\ndex\nmedal\ntable moves\nleave\n";
    let made_by = fs::read_to_string(in_repo("tests/fixtures/format-1.pdx")).unwrap();
    let import = made_by
        .lines()
        .last()
        .unwrap()
        .replace("import ", &format!("import {}/", in_repo("tests/fixtures")));
    let expected = home
        .piped(
            &[],
            format!("{}{import}\n{questions}", &made_by[..made_by.rfind("import ").unwrap()]),
        )
        .ok();
    let exported = home.read("all.pdx");

    let answers = home.piped(&["--dex", "old.db"], questions).ok();
    assert!(
        answers.starts_with("Exported 9 to all.pdx.\n2\n1\n") && expected.ends_with(&answers),
        "{answers}"
    );
    assert_eq!(home.read("all.pdx"), exported);
}

#[test]
fn one_run_for_each_line_answers_as_one_run_for_all() {
    let lines = [
        "add Eevee level 5",
        "add eevee level 5 lucky",
        "add Raichu-Alola",
        "add alolan raichu",
        "count Raichu Alolan",
        "remove Eevee",
        "define species ad fire",
        "define species ba ice",
        "count",
        "undo 3",
        "redo",
        "undo",
        "best Eevee",
        "forget species ad",
        "table species",
        "medal bug gold",
        "medal bug silver",
        "spawn classic Caterpie level 3",
        "throw Master",
        "spawn classic Caterpie level 3",
        "throw Master",
        "spawn Scyther",
        "undo",
        "odds Poke",
        "define species Zap Bot plasma 21 1 2 3 4 5 6",
        "define rate Zap Bot 0.05 flee 0",
        "spawn Zap Bot level 3",
        "odds Ultra",
        "add Zap Bot level 3 iv 1/2/3",
        "release total>300",
        "undo",
        "dex",
    ];
    let home = Home::new();
    let apart: String = lines.iter().map(|&line| home.lines(&[line]).ok()).collect();
    assert_eq!(apart, home.piped(&[], lines.join("\n")).ok());
}

#[test]
fn a_command_that_needs_no_file_neither_creates_nor_opens_one() {
    let home = Home::new();
    home.lines(&[
        "count",
        "dex",
        "info Mew",
        "battle Mew pound Mew pound",
        "odds Mew",
        "undo please",
    ])
    .fails(1, "please");
    assert!(!home.path(".local").exists());
    home.write("junk.db", "junk")
        .pdx(&[
            "--dex",
            "junk.db",
            "-c",
            "help",
            "-c",
            "moves Ditto",
            "-c",
            "find type:ice",
            "-c",
            "seed 1",
        ])
        .ok();
}

#[test]
fn a_file_that_is_not_right_is_named_and_left_as_it_was() {
    let home = Home::new();
    home.piped(
        &["--dex", "good.db"],
        (0..500).map(|number| add("Zap", number)).collect::<String>(),
    )
    .ok();
    let good = fs::read(home.path("good.db")).unwrap();
    let altered = |start: &[u8], sql: &str| {
        Connection::open(home.write("altered.db", start).path("altered.db"))
            .unwrap()
            .execute_batch(sql)
            .unwrap();
        fs::read(home.path("altered.db")).unwrap()
    };
    for (bytes, cause) in [
        (b"x".to_vec(), "not a pdx collection"),
        (b"Name,Type\n".repeat(100), "not a pdx collection"),
        (altered(b"", "CREATE TABLE notes (text)"), "not a pdx collection"),
        (altered(&good, "PRAGMA user_version = 4"), "format version 4"),
        (altered(&good, "UPDATE pokemon SET hp = 70000 WHERE id = 7"), "damaged (row 7"),
        (altered(&good, "DROP TABLE medal"), "damaged"),
        (good[..good.len() / 2].to_vec(), "damaged"),
        ([&good[..4096], &vec![0xAB; good.len() - 4096]].concat(), "damaged"),
    ] {
        home.write("bad.db", &bytes);
        for line in ["count", "add Zap ICE 0 0 0 0 0 0 0"] {
            assert_eq!(home.pdx(&["--dex", "bad.db", "-c", line]).fails(1, cause).out, "");
        }
        assert!(fs::read(home.path("bad.db")).unwrap() == bytes, "{cause}");
    }
    home.pdx(&["--dex", ".", "count"]).fails(1, "it is a folder");
    let ran = home.pdx(&["--dex", "bad.db", "--keep-going", "-c", "count", "-c", "moves Ditto"]);
    assert!(ran.fails(1, "damaged").out.contains("Transform"));
}

#[test]
fn a_backup_copied_over_the_file_is_noticed() {
    let home = Home::new();
    home.pdx(&["--dex", "backup.db", "add", "Abra"]).ok();
    let mut run = Conversation::start(&home);
    run.ask("add Mew");
    fs::copy(home.path("backup.db"), home.saved()).unwrap();
    // The clock that stamps files may not have ticked since the commit.
    fs::File::options()
        .write(true)
        .open(home.saved())
        .unwrap()
        .set_modified(std::time::UNIX_EPOCH)
        .unwrap();
    assert_eq!([run.ask("count Abra"), run.ask("count Mew")], ["1", "0"]);
    run.end();
}

#[test]
fn no_command_writes_over_the_saved_collection() {
    let home = Home::new();
    home.pdx(&["--dex", "my.pdx", "add", "Mew"]).ok();
    for command in ["export", "record"] {
        home.pdx(&["--dex", "my.pdx", command, "./my.pdx", "overwrite"])
            .fails(1, "it is the saved collection");
    }
    assert_eq!(home.pdx(&["--dex", "my.pdx", "count"]).ok(), "1\n");
}

#[cfg(unix)]
#[test]
fn a_write_that_finds_no_room_is_not_answered_and_changes_nothing() {
    let home = Home::new();
    home.lines(&["add Mew"]).ok();
    let before = fs::read(home.saved()).unwrap();
    home.write("many.pdx", (0..3000).map(|number| add("Zap", number)).collect::<String>());
    assert_eq!(home.sh("ulimit -f 100; \"$0\" import many.pdx").fails(1, "it may be full").out, "");
    assert!(fs::read(home.saved()).unwrap() == before);

    let ran = home.sh("ulimit -f 44; \"$0\" --keep-going -c 'add Onix' -c 'export a.txt' -c count");
    assert_eq!(ran.fails(1, "nothing from line 1 on was saved").out, "");

    let answered = home
        .sh("ulimit -f 100; \"$0\" --saved --keep-going many.pdx")
        .fails(1, "it may be full")
        .out
        .lines()
        .count();
    assert_eq!(home.lines(&["count Zap"]).ok(), format!("{answered}\n"));
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_can_be_read_and_says_why_it_cannot_be_written() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let home = Home::new();
    home.pdx(&["--dex", "ro/dex.db", "add", "Mew"]).ok();
    home.sh("/bin/cp \"$0\" pdx").ok();
    let set_mode = |name, mode| {
        fs::set_permissions(home.path(name), fs::Permissions::from_mode(mode)).unwrap()
    };
    set_mode(".", 0o755);
    set_mode("ro/dex.db", 0o666);
    set_mode("ro", 0o555);
    let pdx = |args: &[&str]| {
        let mut command = home.program(home.path("pdx"));
        // Permissions do not bind root.
        if fs::metadata(home.path("ro")).unwrap().uid() == 0 {
            command.uid(65534);
        }
        crate::support::run(command.args(args))
    };
    assert_eq!(pdx(&["--dex", "ro/dex.db", "add", "Onix"]).fails(1, "read-only").out, "");
    pdx(&["--dex", "ro/new.db", "add", "Onix"]).fails(1, "read-only");
    assert_eq!(pdx(&["--dex", "ro/dex.db", "count"]).ok(), "1\n");
    set_mode("ro", 0o755);
}

#[test]
fn a_kill_at_any_point_loses_nothing_that_was_answered() {
    // Each step adds the next number to Kept and to Passing, and takes the one Passing back out.
    let step = |number| add("Kept", number) + &add("Passing", number) + "remove Passing\n";
    for round in 0..24 {
        let home = Home::new();
        let Conversation { mut child, mut answers } = Conversation::start(&home);
        let mut input = child.stdin.take().unwrap();
        let writer = std::thread::spawn(move || {
            // Pauses make for many small commits, so that kills land inside them too.
            (0..60_000).try_for_each(|number| {
                input
                    .write_all(step(number).as_bytes())
                    .map(|()| std::thread::sleep(std::time::Duration::from_micros(200)))
            })
        });

        let mut answered = answers.by_ref().take(round * 7).count();
        std::thread::sleep(std::time::Duration::from_micros(round as u64 * 377));
        child.kill().unwrap();
        child.wait().unwrap();
        answered += answers.count();
        assert!(writer.join().unwrap().is_err());

        // The file must hold the effect of some first lines, and of no fewer than were answered.
        home.lines(&["export all.txt"]).ok();
        let held = home.read("all.txt");
        let after = |lines: usize| {
            let kept = (0..lines.div_ceil(3)).map(|number| add("Kept", number));
            kept.chain((lines % 3 == 2).then(|| add("Passing", lines / 3)))
                .collect::<String>()
                .replace("add ", "")
        };
        let kept = held.matches("Kept").count();
        assert!(
            (answered.max(3 * kept.saturating_sub(1))..=3 * kept).any(|lines| after(lines) == held),
            "round {round}: {answered} answered, {kept} kept"
        );
    }
}

#[test]
fn two_writers_at_once_lose_nothing_and_add_nothing_twice() {
    const EACH: usize = 150;
    let home = Home::new();
    let write = |own: &str| {
        let mut run = Conversation::start(&home);
        let lines = (0..EACH).flat_map(|number| [add(own, number), add("Shared", number)]);
        let added = lines.filter(|line| run.ask(line).starts_with("Added")).count();
        run.end();
        added
    };
    let added: usize = std::thread::scope(|scope| {
        ["Left", "Right"]
            .map(|own| scope.spawn(move || write(own)))
            .map(|writer| writer.join().unwrap())
    })
    .iter()
    .sum();
    assert_eq!(added, 3 * EACH);
    assert_eq!(
        home.lines(&["count Left", "count Right", "count Shared"]).ok(),
        format!("{EACH}\n").repeat(3)
    );
}
