//! `record`: what happened here replays elsewhere.

use crate::support::{Conversation, Home, in_repo};

/// Starts recording in the middle of a run, on a saved collection, with an encounter open. Returns
/// the recording and the answers to the lines after `help quit`.
fn record_a_session(file: &str) -> (String, String) {
    let home = Home::new();
    home.lines(&[
        "add Eevee level 5",
        "add EEVEE level 5 lucky",
        "medal dragon gold",
        "define species Zap plasma",
    ])
    .ok();
    home.write("more.pdx", "add Onix\n");
    let import = format!("import \"{}\"", in_repo("tests/fixtures/poke_genie.csv"));
    let before = [
        "spawn",
        "throw Master",
        "spawn wild type:dragon",
        &format!("record {file}"),
        "cuont",
        "import nowhere.csv",
    ];
    let changes =
        [&import, "source more.pdx", "export out.csv", "remove Eevee", "undo", "help quit"];
    let after = [
        "odds Ultra",
        "throw Master",
        "best Eevee",
        "dex",
        "weak Zap",
        "hunt",
        "Master",
        "None",
        "No",
        "N",
        "spawn wild",
    ];
    let output = home
        .piped(&["--saved", "--keep-going"], [&before[..], &changes, &after].concat().join("\n"))
        .out;
    (home.read(file), after_help(&output))
}

fn after_help(output: &str) -> String {
    output.split_once("Example: quit\n").unwrap().1.to_owned()
}

#[test]
fn a_recorded_script_gives_the_same_answers_elsewhere() {
    let (script, answers) = record_a_session("session.pdx");
    assert!(
        script.contains("\n# cuont\n")
            && !script.contains("\nimport")
            && !script.contains("\nundo"),
        "{script}"
    );
    assert!(
        answers.contains("\nEevee NORMAL"),
        "undo must put it back ahead of its equal:\n{answers}"
    );
    assert_eq!(after_help(&Home::new().write("s.pdx", script).pdx(&["s.pdx"]).ok()), answers);
}

#[test]
fn a_recorded_transcript_passes_elsewhere_and_shows_what_the_terminal_did() {
    let (transcript, answers) = record_a_session("session.pdxt");
    assert!(transcript.contains("pdx> cuont\nerror: unknown command"), "{transcript}");
    let is_typed = |line: &&str| line.starts_with("pdx> ") || line.starts_with("...> ");
    assert!(after_help(&transcript).lines().filter(|line| !is_typed(line)).eq(answers.lines()));
    assert_eq!(
        Home::new().write("t/s.pdxt", transcript).pdx(&["test", "t"]).ok(),
        "1 passed, 0 failed\n"
    );
}

#[test]
fn changes_by_another_process_are_recorded_too() {
    let home = Home::new();
    let mut run = Conversation::start(&home);
    run.ask("record s.pdxt");
    home.lines(&["add Mew"]).ok();
    assert_eq!([run.ask("count"), run.ask("record off")], ["1", "Recorded to s.pdxt."]);
    assert!(home.read("s.pdxt").ends_with("Added Mew (total 600).\npdx> count\n1\n"));
    run.end();
}

#[test]
fn a_recording_replaces_a_file_only_when_told_to() {
    let home = Home::new();
    home.write("s.pdx", "precious").piped(&[], "record s.pdx").fails(1, "exists already");
    assert_eq!(home.read("s.pdx"), "precious");
    home.piped(&[], "seed 9\nrecord s.pdx overwrite\ncount\nrecord off\ncount").ok();
    assert_eq!(home.read("s.pdx"), "seed 9\ncount\n");
}

#[test]
fn a_change_by_another_process_during_a_hunt_waits_for_its_end() {
    let home = Home::new();
    let mut run = Conversation::start(&home);
    run.ask("record s.pdx\nseed 7\nhunt\nMaster");
    run.answers.nth(2);
    home.lines(&["add Mew"]).ok();
    run.ask("None\nNo\nN\ncount");
    assert_eq!(run.answers.nth(4).unwrap().unwrap(), "2");
    run.end();
    assert!(home.pdx(&["s.pdx"]).ok().ends_with("\n2\n"));
}

#[test]
fn a_file_in_use_is_neither_replaced_nor_fed_to_itself() {
    let home = Home::new();
    home.piped(&[], "record a.pdx\nexport a.pdx overwrite").fails(1, "being recorded to");
    home.piped(&[], "record b.pdx\nsource b.pdx").fails(1, "being recorded to");
    home.write("c.pdx", "record c.pdx overwrite\n")
        .pdx(&["c.pdx"])
        .fails(1, "a script that is running");
}

#[test]
fn an_echoed_command_in_a_hunt_or_a_duel_replays() {
    let home = Home::new();
    let script = "seed 1\nhunt\nodds Poke\nduel Mew vs Onix\ncount\n";
    let transcript = home.piped(&["--echo"], script).ok();
    assert!(transcript.contains("...> stay\npdx> odds Poke\n"), "{transcript}");
    home.write("t.pdxt", transcript).pdx(&["test", "t.pdxt"]).ok();
}
