//! The ways of calling the program, its streams and its exit status.

use crate::support::{Conversation, Home, in_repo, run};

#[test]
fn what_is_typed_is_kept_and_what_is_replayed_starts_clean() {
    let home = Home::new();
    home.write("count.pdx", "add Onix\ncount\n").write("plain", "#!/usr/bin/env pdx\ncount\n");
    home.pdx(&["add", "Mr. Mime"]).ok();
    home.lines(&["add Mew", "add Abra"]).ok();
    for args in [&["count.pdx"][..], &["run", "count.pdx"], &["count.pdx", "--seed", "1"]] {
        assert_eq!(home.pdx(args).ok(), "Added Onix (total 385).\n1\n");
    }
    assert_eq!(home.pdx(&["./plain"]).ok(), "0\n");
    assert_eq!(home.pdx(&["--saved", "--", "plain"]).ok(), "3\n");
    assert_eq!(home.piped(&[], "count").ok(), "0\n");
    assert_eq!(home.pdx(&["--memory", "count"]).ok(), "0\n");
    assert_eq!(home.pdx(&["--dex", "other.db", "count"]).ok(), "0\n");
    assert_eq!(run(home.command(&["count"]).env("PDX_DEX", "other.db")).ok(), "0\n");
    assert_eq!(home.piped(&["--saved"], "count").ok(), "3\n");
    assert_eq!(home.pdx(&["run", "plain", "--saved"]).ok(), "3\n");
}

#[test]
fn a_wrong_call_exits_with_2_and_runs_nothing() {
    let home = Home::new();
    home.write("add.pdx", "add Mew\n");
    for (args, cause) in [
        (&["--saved", "run", "add.pdx", "missing.pdx"][..], "no such file"),
        (&["missing.pdx"], "no such file"),
        (&["run", "."], "folder"),
        (&["--memory", "run", "--saved", "add.pdx"], "--memory"),
        (&["--json", "--echo", "count"], "--echo"),
        (&["add", "Mew", "--json"], "flags come before"),
        (&["--seed", "-1", "spawn"], "-1"),
        (&["test", "--saved", "."], "refuses --saved: each transcript starts empty"),
        (&["--json", "test", "."], "`test` refuses --json: it prints plain text"),
        (&["--csv", "lab", "add.pdx"], "`lab` refuses --csv: it prints plain text"),
        (&["--echo", "check", "add.pdx"], "`check` refuses --echo: it prints plain text"),
        (&["--dex", "x", "lab", "add.pdx"], "refuses --dex"),
        (&["lab", "--size", "0", "add.pdx"], "1 to 1,000,000"),
    ] {
        assert_eq!(home.pdx(args).fails(2, cause).out, "");
    }
    assert!(!home.saved().exists());
}

#[test]
fn the_first_error_stops_a_run_unless_it_keeps_going() {
    let home = Home::new();
    home.write("a.pdx", "count\nsource lib/b.pdx\ncount\n")
        .write("lib/b.pdx", "source c.pdx\n")
        .write("lib/c.pdx", "add Mew\n  info Pikchu\nadd Abra\n");
    assert_eq!(
        home.pdx(&["a.pdx"]).fails(1, " --> c.pdx:2:8\n").out,
        "0\nAdded Mew (total 600).\n"
    );
    assert!(
        home.pdx(&["--keep-going", "a.pdx"])
            .fails(1, "Pikachu")
            .out
            .ends_with("Added Abra (total 310).\n2\n")
    );
    assert_eq!(home.piped(&[], "count\nquit\nnonsense\n").ok(), "0\n");
}

#[test]
fn the_seed_flag_is_the_seed_command() {
    let (home, spawns) = (Home::new(), "spawn wild\n".repeat(20));
    let seeded = home.piped(&["--seed", "5"], spawns.as_str()).ok();
    assert_eq!(seeded, home.piped(&[], format!("seed 5\n{spawns}")).ok());
    assert_ne!(home.piped(&[], spawns.as_str()).ok(), home.piped(&[], spawns).ok());
}

#[test]
fn a_hunt_takes_its_answers_from_the_next_lines_and_ends_with_them() {
    let home = Home::new();
    assert!(
        home.piped(&["--seed", "7", "hunt"], "Master\nNone\nNo\nY\nPoke\n")
            .ok()
            .contains("A level 3 Bulbasaur Caught!")
    );
    assert_eq!(home.lines(&["count", "leave"]).ok(), "1\nThere is no encounter to leave.\n");
}

#[test]
fn an_answer_comes_before_the_next_line_is_waited_for() {
    let home = Home::new();
    let mut run = Conversation::start(&home);
    assert_eq!(run.ask("add Mew"), "Added Mew (total 600).");
    // While it waits it holds no lock, and afterwards it sees what others did.
    home.lines(&["add Mew level 5", "define species Mew fire"]).ok();
    assert_eq!(
        ["count Mew", "undo", "undo", "count Mew"].map(|line| run.ask(line)),
        ["2", "Undone: took out 1 definition.", "Undone: took out 1.", "1"]
    );
    run.end();
}

#[test]
fn a_hunt_does_not_throw_at_an_encounter_that_it_has_not_announced() {
    let home = Home::new();
    let mut run = Conversation::start(&home);
    run.ask("hunt\nMaster\nNone");
    assert_eq!(run.answers.nth(2).unwrap().unwrap(), "Is this a curveball? (Yes or No)");
    home.lines(&["spawn Mewtwo"]).ok();
    assert_eq!(run.ask("No"), "You encounter A level 20 Mewtwo");
    run.end();
}

#[cfg(unix)]
#[test]
fn answers_and_errors_keep_one_order_and_echo_makes_a_transcript() {
    let home = Home::new();
    home.write("a.pdx", "count\n\nZap FIRE 7 1 1 1 1 1 1\nhunt\nMaster\n")
        .sh("\"$0\" --echo --seed 0 a.pdx >a.pdxt 2>&1")
        .ok();
    assert!(
        home.read("a.pdxt").starts_with("pdx> count\n0\npdx> Zap FIRE 7 1 1 1 1 1 1\nwarning: ")
    );
    assert_eq!(home.pdx(&["test", "a.pdxt"]).ok(), "1 passed, 0 failed\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_not() {
    let home = Home::new();
    home.write("long.pdx", "chart\n".repeat(1000));
    let ran = home.sh("(\"$0\" long.pdx; echo $? >&2) | /usr/bin/head -c 1");
    assert_eq!(ran.err, "0\n");
    home.sh("\"$0\" chart >/dev/full").fails(1, "the disk is full");
}

#[test]
fn colour_is_off_in_a_pipe_unless_asked_for() {
    let home = Home::new();
    let plain = home.lines(&["info Mew", "oops"]);
    assert!(!plain.out.contains('\x1b') && !plain.err.contains('\x1b'));
    let coloured = run(home
        .command(&["--color", "always", "-c", "info Mew", "-c", "oops"])
        .env("NO_COLOR", "1"));
    assert!(coloured.out.contains('\x1b') && coloured.err.contains('\x1b'));
}

#[test]
fn completions_the_man_page_and_the_version_name_what_they_should() {
    let home = Home::new();
    for args in
        [&["completions", "bash"][..], &["completions", "zsh"], &["completions", "fish"], &["man"]]
    {
        let text = home.pdx(args).ok();
        assert!(["coverage", "going", "bless"].iter().all(|word| text.contains(word)), "{args:?}");
    }
    assert!(home.pdx(&["--version"]).ok().contains("game data 3"));
}

#[test]
fn each_example_script_runs_to_its_end() {
    let export = in_repo("tests/fixtures/week1.csv");
    let endings = [
        ("catching.pdx", None, "3 Pokémon.\n"),
        ("experiment.pdx", Some("Dratini"), "Ultra did best against Dratini\n"),
        ("lesson.pdx", None, "apple,forest,grass,wood\n"),
        ("selftest.pdx", None, "All is well.\n"),
        ("tour.pdx", None, "5 found.\n"),
        ("tournament.pdx", None, "Sparky wins!\n"),
        ("weekly.pdx", Some(export.as_str()), "4 of 17 Pokémon.\n"),
    ];
    assert_eq!(std::fs::read_dir(in_repo("scripts")).unwrap().count(), endings.len());
    for (name, word, ending) in endings {
        let script = in_repo(&format!("scripts/{name}"));
        let args: Vec<&str> = std::iter::once(script.as_str()).chain(word).collect();
        assert!(Home::new().pdx(&args).ok().ends_with(ending), "{name}");
    }
}

#[test]
fn help_and_completion_offer_only_the_flags_that_are_taken_there() {
    let home = Home::new();
    let fish = home.pdx(&["completions", "fish"]).ok();
    let completed = |word: &str, flag: &str| {
        let (place, flag) = (format!("using_subcommand {word}\""), format!(" -l {flag} "));
        fish.lines().any(|line| line.contains(&place) && line.contains(&flag))
    };
    let flags = ["saved", "seed", "json", "csv", "keep-going", "color", "bless"];
    for (word, taken) in [
        ("run", &flags[..6]),
        ("lab", &flags[4..6]),
        ("check", &flags[5..6]),
        ("test", &flags[5..]),
        ("man", &[]),
        ("count", &[]),
    ] {
        let help = home.pdx(&[word, "--help"]).ok();
        for flag in flags {
            let offered = [help.contains(&format!("  --{flag} ")), completed(word, flag)];
            assert_eq!(offered, [taken.contains(&flag); 2], "{word} --{flag}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_dash_alone_runs_standard_input() {
    assert_eq!(Home::new().sh("echo count | \"$0\" -").ok(), "0\n");
}
