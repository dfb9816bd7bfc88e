//! A script's lines are parsed before the earlier ones have run. That must never change an answer.

use pdx::Session;
use proptest::prelude::*;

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
fn in_a_hunt_a_command_is_only_a_wrong_answer() {
    let answers = Home::new().piped(&["--keep-going"], "hunt\nthrow Master\nquit\ncount\n").out;
    assert!(!answers.contains("Caught!") && answers.ends_with("\n0\n"), "{answers}");
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_script_answers_as_its_lines_do_one_by_one(
        lines in prop::collection::vec(prop::sample::select(LINES), 80),
        place in prop::sample::select(&["--memory", "--saved"][..]),
    ) {
        let answers = Home::new().piped(&[place, "--seed", "1", "--keep-going"], lines.join("\n")).out;
        prop_assert_eq!(answers, one_by_one(&lines));
    }
}
