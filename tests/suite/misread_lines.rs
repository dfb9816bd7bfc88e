//! Lines that scripts and the command line could take for something else.

use crate::support::Home;

#[test]
fn a_command_in_a_script_ends_a_hunt_and_runs() {
    let home = Home::new();
    home.write("hunt.pdx", "hunt\nadd Mew\nexport h.csv\n");
    let answers = home.pdx(&["--echo", "hunt.pdx"]).ok();
    assert!(answers.contains("Ultra)\n...> stay\npdx> add Mew\nAdded Mew"), "{answers}");
    assert!(home.read("h.csv").contains("Mew"));
    let checked = home.pdx(&["check", "hunt.pdx"]);
    assert_eq!((checked.out.as_str(), checked.err.as_str()), ("No errors.\n", ""));
}

#[test]
fn commands_among_the_piped_answers_of_a_hunt_all_run() {
    let answers = Home::new().piped(&["hunt"], "Poke\nadd Mew\nadd Abra\ncount\n").ok();
    assert!(answers.ends_with("Added Abra (total 310).\n2\n"), "{answers}");
}

#[test]
fn an_empty_line_in_a_script_is_no_berry_unless_a_berry_follows() {
    let last_line = |answers: &str| {
        let script = format!("seed 2\nhunt\n{answers}\ncount\n");
        Home::new().piped(&[], script).ok().lines().last().unwrap().to_owned()
    };
    // The first throw of this seed catches with the best berry, and not without one.
    assert_eq!(last_line("Poke\n\nNo"), "0");
    assert_eq!(last_line("Poke\n\nGoldenRazz\n\nNo"), last_line("Poke GoldenRazz No"));
    assert_eq!(last_line("Poke GoldenRazz No"), "1");
}

#[test]
fn a_file_named_like_a_command_does_not_take_its_place() {
    let home = Home::new();
    home.write("tidy", "echo the file ran").write("check", "echo the file ran");
    assert!(!home.pdx(&["tidy"]).ok().contains("the file ran"));
    assert_eq!(home.pdx(&["check"]).code, 2);
    assert_eq!(home.pdx(&["./tidy"]).ok(), "the file ran\n");
}

#[test]
fn one_quoted_argument_may_hold_many_words() {
    let home = Home::new();
    home.lines(&["add Mew level 5"]).ok();
    for arguments in [
        &["damage", "252+ Atk Garchomp Stone Edge vs. Gyarados"][..],
        &["battle", "Charmander flamethrower Squirtle water_gun"],
        &["find", "type:fire speed>120", "limit:1"],
        &["weak Groudon"],
        &["count", "Mew level 5"],
        &["best", "where type:psychic"],
    ] {
        assert_eq!(home.pdx(arguments).ok(), home.lines(&[&arguments.join(" ")]).ok());
    }
    assert_eq!(home.pdx(&["echo", "a   b"]).ok(), "a   b\n");
    home.pdx(&["damage", "Garchomp Stone Egde vs. Gyarados"]).fails(1, "`Stone Edge`");
}

#[test]
fn a_shadow_encounter_stays_one_in_the_saved_file_and_in_an_export() {
    let home = Home::new();
    home.lines(&["spawn Shadow Mewtwo", "export open.pdx"]).ok();
    for first in [&["count"][..], &["release Mewtwo", "import open.pdx"]] {
        home.lines(first).ok();
        assert!(home.lines(&["throw Master", "count Mewtwo shadow"]).ok().ends_with("\n1\n"));
    }
}

#[test]
fn a_dash_is_no_name_for_a_collection() {
    let home = Home::new();
    home.pdx(&["--dex", "-", "add", "Mew"]).fails(2, "--dex needs a file");
    assert!(!home.path("-").exists());
}
