//! A script's lines are parsed before the earlier ones have run. That must never change an answer.

use pdx::Session;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::support::{Home, seeded};

/// The battles read another way, or come out another way, after some of the other lines.
const LINES: &[&str] = &[
    "battle Corviknight Slash Mew Tackle",
    "battle Corvik night Slash Mew Tackle",
    "battle Mew Tackle Corvik night Slash",
    "battle Pikachu Thunder Mr. Mime Tackle",
    "battle 25 Ember Pikachu Surf",
    "battle Mew Zap Mew Tackle",
    "add Corvik GHOST 6 1 1 1 1 1 1",
    "remove Corvik",
    "define species Corvik water",
    "define species Mime ground",
    "define species Pikachu grass",
    "define move Thunder Mr. fire",
    "define move Tackle dark",
    "define effective normal psychic",
    "forget species Corvik",
    "forget move Thunder Mr.",
    "forget move Tackle",
    "spawn",
    "spawn wild type:ghost",
    "throw Great Razz",
    "count Caterpie",
    "undo",
];

/// What `lines` answer when each is parsed only as it runs.
fn one_by_one(lines: &[&str]) -> String {
    let mut session = Session::with_seed(1);
    lines.iter().filter_map(|line| session.run(line).ok()).collect()
}

#[test]
fn a_battle_is_read_with_the_names_of_the_lines_before_it() {
    let battle = "battle Corvik night Slash Mew Tackle";
    for (before, start) in [
        ("count", "Corviknight's Slash"),
        ("add Corvik GHOST 6 1 1 1 1 1 1", "Corvik's Night Slash"),
        ("define species Corvik water", "Corvik's Night Slash"),
        ("define move Slash dark", "Corviknight's Slash is super effective against Mew (x2)"),
    ] {
        let answers = Home::new().piped(&[], format!("{before}\n{battle}\n")).ok();
        assert!(answers.contains(start), "after {before}:\n{answers}");
    }
}

#[test]
fn in_a_hunt_a_throw_is_an_answer() {
    let answers = Home::new().piped(&[], "hunt\nthrow Master\ncount\n").ok();
    assert!(answers.ends_with("Caught!\nContinue Catching Pokemon? (Y or N)\n1\n"), "{answers}");
}

/// More Pokémon than the 10,000 at which the shell starts to prefetch their rows.
const CROWD: usize = 10_500;
/// The reader thread parses only once four chunks of 64 KiB are waiting and a fifth is running.
const BYTES_BEFORE_THE_READER_PARSES: usize = 5 * 64 * 1024;

/// One of [`LINES`], or a line whose rows are prefetched.
fn line() -> impl Strategy<Value = String> {
    let command = prop::sample::select(&["count", "best", "remove"][..]);
    prop_oneof![
        1 => prop::sample::select(LINES).prop_map(str::to_owned),
        2 => (command, 0..CROWD).prop_map(|(command, number)| format!("{command} Extra{number}")),
    ]
}

fn answers(place: &str, lines: &[&str]) -> String {
    let home = Home::new();
    // From a file, since a pipe may hand over less than a chunk at a time.
    home.write("script.pdx", lines.join("\n"));
    home.pdx(&[place, "--seed", "1", "--keep-going", "run", "script.pdx"]).out
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_script_answers_as_its_lines_do_one_by_one(
        lines in prop::collection::vec(prop::sample::select(LINES), 80),
        place in prop::sample::select(&["--memory", "--saved"][..]),
    ) {
        prop_assert_eq!(answers(place, &lines), one_by_one(&lines));
    }
}

#[test]
fn so_does_a_script_long_enough_for_the_reader_to_parse_and_for_prefetching() {
    let crowd: Vec<String> = (0..CROWD)
        .map(|number| format!("add Extra{number} FIRE FLYING 600 100 100 100 100 100 100"))
        .collect();
    assert!(crowd.concat().len() > BYTES_BEFORE_THE_READER_PARSES);
    let mut runner = TestRunner::new(seeded(1));
    let rest = prop::collection::vec(line(), 1500).new_tree(&mut runner).unwrap().current();
    let lines: Vec<&str> = crowd.iter().chain(&rest).map(String::as_str).chain(["count"]).collect();

    let expected = one_by_one(&lines);
    let left: usize = expected.lines().last().unwrap().parse().unwrap();
    assert!(left >= 10_000, "prefetching stopped before the end, with {left} left");
    for place in ["--memory", "--saved"] {
        let answers = answers(place, &lines);
        let difference = answers.lines().zip(expected.lines()).find(|(one, other)| one != other);
        assert_eq!((difference, answers.len()), (None, expected.len()), "{place}");
    }
}
