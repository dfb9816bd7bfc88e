//! Slips that must cost no data: closed pipes, wrong targets, Ctrl-C, and restoring a backup.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use rusqlite::Connection;

use crate::support::{Home, Ran, in_repo, run};

const JOURNAL: &str = ".local/share/pdx/pokedex.db-journal";
const SIGHUP: i32 = 1;
const SIGINT: i32 = 2;
const SIGTERM: i32 = 15;

fn adds(name: &str, count: usize) -> String {
    (0..count).map(|number| format!("add {name} FIRE {number} {number} 0 0 0 0 0\n")).collect()
}

fn names_in(home: &Home, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(home.path(folder)).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

/// Starts a run whose answers go to a pipe that nobody reads.
fn start_unread(home: &Home, args: &[&str], input: impl Into<Stdio>) -> Child {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    home.command(args).stdin(input).stdout(writer).stderr(Stdio::piped()).spawn().unwrap()
}

fn ended(child: Child) -> Ran {
    child.wait_with_output().unwrap().into()
}

#[test]
fn arguments_and_script_files_run_to_their_end_when_nobody_reads() {
    let home = Home::new();
    let unread = |args: &[&str], input: Stdio| ended(start_unread(&home, args, input));
    let script = |file| format!("add Mew\n{}export {file}\n", "chart\n".repeat(200));
    home.write("a.pdx", script("a.txt")).write("b.pdx", script("b.txt"));
    unread(&["a.pdx"], Stdio::null()).ok();
    unread(&[], fs::File::open(home.path("b.pdx")).unwrap().into()).ok();
    unread(&["-c", &script("c.txt"), "-c", "oops"], Stdio::null()).fails(1, "`oops`");
    for file in ["a.txt", "b.txt", "c.txt"] {
        assert!(home.read(file).starts_with("Mew "));
    }
}

#[test]
fn endless_input_stops_when_nobody_reads_and_names_the_last_line_that_was_saved() {
    let home = Home::new();
    let endless = |args: &[&str]| {
        let mut child = start_unread(&home, args, Stdio::piped());
        let mut input = child.stdin.take().unwrap();
        let add = |number| writeln!(input, "add Zap{number} FIRE 0 0 0 0 0 0 0");
        (0_u64..).try_for_each(add).unwrap_err();
        ended(child)
    };
    let in_memory = endless(&[]);
    assert_eq!((in_memory.code, in_memory.err.as_str()), (0, ""));
    let saved = endless(&["--saved"]);
    let count = home.lines(&["count"]).ok();
    saved.fails(1, &format!("line {} of <stdin> was the last to run", count.trim()));
}

#[test]
fn an_empty_collection_replaces_only_a_file_that_holds_nothing_more() {
    let home = Home::new();
    for file in ["bk.pdx", "bk.txt", "bk.csv", "bk.json"] {
        let export = format!("export {file} overwrite\n");
        home.write(file, "").piped(&[], export.repeat(2)).ok();
        home.lines(&["add Mew", &export]).ok();
        home.piped(&[], format!("medal bug gold\n{export}")).fails(1, "the collection is empty");
        assert!(home.read(file).contains("Mew"));
    }
}

#[test]
fn a_filter_that_matches_nothing_empties_no_file() {
    let home = Home::new();
    home.lines(&["add Mew"]).ok();
    for file in ["bk.pdx", "bk.txt", "bk.csv", "bk.json"] {
        let of_none = format!("export {file} overwrite Pikachu");
        home.lines(&[&of_none, &of_none, &format!("export {file} overwrite")]).ok();
        home.lines(&[&of_none]).fails(1, "no Pokémon matches");
        assert!(home.read(file).contains("Mew"));
    }
}

#[test]
fn a_recording_that_begins_empty_replaces_no_backup() {
    let home = Home::new();
    home.lines(&["medal bug gold", "add Mew", "export bk.pdx", "record bk.pdxt"]).ok();
    home.write("typed.pdx", "\u{FEFF}Zap FIRE 6 1 1 1 1 1 1\r\n");
    for file in ["bk.pdx", "bk.pdxt", "typed.pdx"] {
        let before = home.read(file);
        home.pdx(&["--memory", "record", file, "overwrite"]).fails(1, "the collection is empty");
        assert_eq!(home.read(file), before);
        home.pdx(&["record", file, "overwrite"]).ok();
    }
    for name in ["Abra", "Onix"] {
        home.piped(&[], format!("seed 1\nrecord demo.pdx overwrite\nadd {name}")).ok();
        assert_eq!(home.read("demo.pdx"), format!("seed 1\nadd {name}\n"));
    }
}

#[test]
fn a_dash_is_never_taken_for_the_name_of_a_file_to_write() {
    let home = Home::new();
    for command in ["export", "record"] {
        home.pdx(&["--memory", command, "-"]).fails(1, "cannot write to standard output");
    }
    assert!(!home.path("-").exists());
}

#[test]
fn a_recording_whose_file_is_taken_away_is_kept_under_another_name() {
    let replace = "\"$0\" -c 'add Onix' -c 'export out/r.pdx overwrite'";
    for (taking, ending) in [(replace, "record off\n"), (replace, ""), ("/bin/rm out/r.pdx", "")] {
        let home = Home::new();
        fs::create_dir(home.path("out")).unwrap();
        let mut command = home.command(&[]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        write!(input, "seed 1\nrecord out/r.pdx\nadd Mew\n").unwrap();
        let answers = BufReader::new(child.stdout.as_mut().unwrap());
        assert!(answers.lines().any(|line| line.unwrap().starts_with("Added Mew")));
        home.sh(taking).ok();
        write!(input, "{ending}").unwrap();
        drop(input);

        let ran = ended(child).fails(1, "another program has replaced or deleted `out/r.pdx`");
        let copy = names_in(&home, "out").into_iter().find(|name| name != "r.pdx").unwrap();
        assert!(ran.err.contains(&copy) && !ran.out.contains("Recorded"), "{}", ran.err);
        assert_eq!(home.read(&format!("out/{copy}")), "seed 1\nadd Mew\n");
    }
}

#[test]
fn nothing_writes_over_a_collection_its_journal_or_a_read_only_file() {
    let home = Home::new();
    home.write("in", "Set: a\n").write("locked.pdx", "precious");
    home.pdx(&["--dex", "my.db", "add", "Mew"]).ok();
    home.write("my.db-journal", "");
    let before = fs::read(home.path("my.db")).unwrap();
    fs::hard_link(home.path("my.db"), home.path("hard.pdx")).unwrap();
    symlink("my.db", home.path("soft.pdx")).unwrap();
    symlink("my.db-journal", home.path("journal.pdx")).unwrap();
    fs::set_permissions(home.path("locked.pdx"), Permissions::from_mode(0o444)).unwrap();
    for (file, cause) in [
        ("hard.pdx", "it is a pdx collection"),
        ("soft.pdx", "it is a pdx collection"),
        ("journal.pdx", "it is the journal"),
        ("locked.pdx", "it is read-only"),
    ] {
        for command in ["export", "record"] {
            home.piped(&[], format!("add Abra\n{command} {file} overwrite")).fails(1, cause);
        }
        home.pdx(&["lab", "in", file]).fails(2, cause);
    }
    fs::remove_file(home.path("my.db-journal")).unwrap();
    home.pdx(&["lab", "in", "my.db-journal"]).fails(2, "it is the journal");
    assert!(fs::read(home.path("my.db")).unwrap() == before);
    assert_eq!(home.read("locked.pdx"), "precious");

    home.write("locked.pdxt", "pdx> count\n7\n");
    fs::set_permissions(home.path("locked.pdxt"), Permissions::from_mode(0o444)).unwrap();
    let blessing = home.pdx(&["test", "--bless", "locked.pdxt"]);
    assert!(blessing.code == 1 && blessing.out.contains("it is read-only"));
    assert_eq!(home.read("locked.pdxt"), "pdx> count\n7\n");
}

#[test]
fn a_recording_that_finds_no_room_keeps_the_old_file_or_its_own_whole_lines() {
    let home = Home::new();
    home.write("out/r.pdx", "precious");
    home.write("late.pdx", adds("Zap", 500) + "record out/r.pdx overwrite\n");
    home.sh("ulimit -f 2; \"$0\" late.pdx").fails(1, "cannot record");
    assert_eq!(home.read("out/r.pdx"), "precious");
    assert_eq!(names_in(&home, "out"), ["r.pdx"]);

    home.write("early.pdx", format!("seed 1\nrecord out/r.pdx overwrite\n{}", adds("Zap", 500)));
    home.sh("ulimit -f 2; \"$0\" early.pdx").fails(1, "cannot go on recording");
    assert_eq!(home.read("out/r.pdx"), "seed 1\n");
}

/// Sends `signal` once `is_time`.
fn send(signal: i32, home: &Home, child: &mut Child, is_time: impl Fn() -> bool) {
    while !is_time() {
        assert!(child.try_wait().unwrap().is_none(), "it ended too soon");
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    home.sh(&format!("kill -{signal} {}", child.id())).ok();
}

#[test]
fn ctrl_c_waits_for_a_commit() {
    let home = Home::new();
    home.lines(&["add Mew"]).ok();
    // A reader keeps the commit from finishing.
    let reader = Connection::open(home.saved()).unwrap();
    reader.execute_batch("BEGIN; CREATE TEMP TABLE seen AS SELECT * FROM pokemon").unwrap();
    let mut child = home.command(&["add", "Onix"]).stdout(Stdio::piped()).spawn().unwrap();
    send(SIGINT, &home, &mut child, || home.path(JOURNAL).exists());
    drop(reader);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(SIGINT));
    assert_eq!(output.stdout, b"Added Onix (total 385).\n");
    assert!(!home.path(JOURNAL).exists());
    assert_eq!(home.lines(&["count"]).ok(), "2\n");
}

#[test]
fn ctrl_c_leaves_no_draft_and_no_scratch_folder() {
    let home = Home::new();
    let exports = "export out/all.json overwrite\n".repeat(1000);
    home.write("many.pdx", adds("Zap", 5000) + &exports);
    home.write("t.pdxt", "pdx> source many.pdx\n");
    let has = |folder, prefix| names_in(&home, folder).iter().any(|name| name.starts_with(prefix));
    for (args, folder, prefix) in
        [(&["many.pdx"][..], "out", ".pdx-"), (&["test", "--bless", "t.pdxt"], "tmp", "pdx-")]
    {
        fs::create_dir(home.path(folder)).unwrap();
        let mut command = home.command(args);
        let mut child = command.env("TMPDIR", "tmp").stdout(Stdio::null()).spawn().unwrap();
        send(SIGINT, &home, &mut child, || has(folder, prefix));
        assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
        assert!(!has(folder, prefix));
    }
    assert_eq!(home.read("t.pdxt"), "pdx> source many.pdx\n");
}

#[test]
fn sigterm_and_sighup_leave_no_draft() {
    // Under `nohup` a child would inherit an ignored SIGHUP. A handled one is reset to the default.
    signal_hook::flag::register(SIGHUP, Arc::new(AtomicBool::new(false))).unwrap();
    let home = Home::new();
    fs::create_dir(home.path("out")).unwrap();
    let script = adds("Zap", 5000) + &"export out/all.json overwrite\n".repeat(1000);
    let has_draft = || names_in(&home, "out").iter().any(|name| name.starts_with(".pdx-"));
    for signal in [SIGTERM, SIGHUP] {
        let mut child =
            home.command(&[]).stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        // The pipe stays open, so the thread that reads it is there to be given the signal too.
        let mut input = child.stdin.take().unwrap();
        input.write_all(script.as_bytes()).unwrap();
        send(signal, &home, &mut child, has_draft);
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
        assert_eq!(names_in(&home, "out"), ["all.json"]);
    }
}

#[test]
fn a_sighup_that_is_ignored_stays_ignored() {
    let home = Home::new();
    let lines = "{ echo add Mew; echo export a.txt; until [ -e a.txt ]; do :; done; \
                 kill -HUP $$; echo count; } > pipe";
    let script = format!("trap '' HUP; /usr/bin/mkfifo pipe; {lines} & exec \"$0\" < pipe");
    assert!(home.sh(&script).ok().ends_with("a.txt.\n1\n"));
}

#[test]
fn a_failed_commit_is_rolled_back_before_it_is_reported() {
    let home = Home::new();
    home.piped(&["--saved"], adds("Old", 300)).ok();
    let before = fs::read(home.saved()).unwrap();
    home.write("many.pdx", adds("Zap", 1000));
    // From a journal that does not fit to a file that cannot grow enough, in blocks of 512 bytes.
    for blocks in (8..before.len() / 512 + 64).step_by(24) {
        let ran = home.sh(&format!("ulimit -f {blocks}; \"$0\" import many.pdx"));
        // Below the file's own size, the limit may forbid the rollback too.
        if ran.fails(1, "it may be full").err.contains("keep the `-journal`") {
            assert!(blocks * 512 < before.len() && home.path(JOURNAL).exists());
            assert_eq!(home.lines(&["count"]).ok(), "300\n");
        }
        assert!(fs::read(home.saved()).unwrap() == before, "{blocks} blocks");
        assert!(!home.path(JOURNAL).exists(), "{blocks} blocks");
    }
}

/// Leaves the saved file as a power cut in the middle of a commit does: torn, with its journal.
fn tear(home: &Home) {
    let writer = Connection::open(home.saved()).unwrap();
    // With so small a cache, pages reach the file before the commit.
    writer.execute_batch("PRAGMA cache_size = 1; BEGIN; UPDATE pokemon SET hp = 70000").unwrap();
    let [torn, journal] = [home.saved(), home.path(JOURNAL)].map(|path| fs::read(path).unwrap());
    drop(writer);
    assert!(fs::read(home.saved()).unwrap() != torn);
    fs::write(home.saved(), torn).unwrap();
    home.write(JOURNAL, journal);
}

#[test]
fn the_manuals_backup_and_restore_work_after_an_interrupted_commit() {
    let manual = fs::read_to_string(in_repo("docs/files.md")).unwrap();
    let section = manual.split("### Backup").nth(1).unwrap();
    let mut blocks = section.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let home = Home::new();
    let mut follow_manual = || {
        let script = format!("pdx() {{ \"$0\" \"$@\"; }}\n{}", blocks.next().unwrap());
        let mut sh = home.program("/bin/sh");
        run(sh.args(["-ec", &script, env!("CARGO_BIN_EXE_pdx")]).env("PATH", "/bin:/usr/bin")).ok()
    };
    let settings = "define species Sparky plasma\nmedal bug gold\nspawn Abra level 5\n";
    home.piped(&["--saved"], adds("Zap", 2000) + settings).ok();
    let everything = || home.lines(&["dex", "weak Sparky", "medal", "odds Poke"]).ok();
    let before = everything();

    tear(&home);
    follow_manual();
    home.piped(&["--saved"], adds("Later", 500) + "release total<100\nleave\n").ok();
    tear(&home);
    follow_manual();
    assert!(everything() == before);
    assert_eq!(home.pdx(&["--dex", ".local/share/pdx.old/pokedex.db", "count"]).ok(), "2300\n");
}

#[test]
fn the_data_folder_is_private() {
    let home = Home::new();
    home.sh("umask 022; \"$0\" add Mew").ok();
    let folder = fs::metadata(home.saved().parent().unwrap()).unwrap();
    assert_eq!(folder.permissions().mode() & 0o777, 0o700);
}
