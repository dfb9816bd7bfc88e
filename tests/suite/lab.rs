//! `pdx lab`.

use crate::support::{Home, in_repo};

#[test]
fn the_acceptance_battle_matches_byte_for_byte() {
    let (home, input) = (Home::new(), in_repo("tests/acceptance/lab_battle.in"));
    let expected = std::fs::read_to_string(in_repo("tests/acceptance/lab_battle.out")).unwrap();
    assert_eq!(home.pdx(&["lab", &input]).ok(), expected);
    assert_eq!(home.pdx(&["lab", &input, "out.txt"]).ok(), "");
    assert_eq!(home.read("out.txt"), expected);
}

#[test]
fn a_small_table_probes_and_a_pair_in_both_tables_is_neutral() {
    let output =
        Home::new().pdx(&["lab", "--size", "5", &in_repo("tests/fixtures/small_lab.in")]).ok();
    assert!(output.contains(
        "\n\nPokemon: 3/5\n  [0:Squirtle->water]\n  [1:Charmander->fire]\n  [2:Bulbasaur->grass]\n"
    ));
    assert!(output.contains("  ember is super effective against [bug,grass] type Pokemon.\n"));
    assert!(output.contains("  Charmander's ember is effective against Bulbasaur\n"));
    assert!(output.ends_with("  The battle between Charmander and Bulbasaur is a tie.\n"));
}

#[test]
fn keys_are_exact_and_a_repeat_replaces() {
    let output = Home::new()
        .piped(&["lab", "-"], "Moves\r\nMove: a x\r\nMove: \"A #\r\nMove: a y\r\nMoves")
        .ok();
    assert_eq!(
        output,
        "Moves: 0/31\nMove: a x\nMove: \"A #\nMove: a y\n\nMoves: 2/31\n  [4:a->y]\n  [12:\"A->#]\n"
    );
}

#[test]
fn an_error_names_its_place_and_spoils_no_file() {
    let home = Home::new();
    home.write("in.txt", "Pokemon: Onix rock\nBattle: Onix bind Onix bind\n")
        .write("out.txt", "earlier");
    home.pdx(&["lab", "in.txt", "out.txt"]).fails(1, "unknown move `bind`\n --> in.txt:2:14");
    assert_eq!(home.read("out.txt"), "earlier");
    home.pdx(&["lab", "in.txt", "./in.txt"]).fails(2, "is the input");
    home.piped(&["lab", "-"], "Pokemon: Onix").fails(1, "missing a type");
}
