//! `pdx check`.

use crate::support::{Home, in_repo};

const ZAPPY: &str = "Zappy FIRE 6 1 1 1 1 1 1\n";

/// The places of the errors in `script`.
#[track_caller]
fn errors(home: &Home, script: &str) -> Vec<String> {
    let ran = home.write("a.pdx", script).pdx(&["check", "a.pdx"]);
    let errors = ran.err.split("error: ").skip(1);
    let places: Vec<String> = errors
        .map(|error| error.lines().find_map(|it| it.strip_prefix(" --> ")).unwrap().to_owned())
        .collect();
    assert_eq!(ran.code, i32::from(!places.is_empty()), "{}", ran.err);
    places
}

#[test]
fn every_bad_line_is_reported_and_nothing_is_shown_or_written() {
    let home = Home::new();
    let script = "add Mew\ncuont\nexport out.csv\nrecord r.pdx\nquit\n  info Pikchu\necho \"open\n";
    assert_eq!(errors(&home, script), ["a.pdx:2:1", "a.pdx:6:8", "a.pdx:7:6"]);
    assert_eq!(home.pdx(&["check", "a.pdx"]).fails(1, "did you mean `count`").out, "3 errors.\n");
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 1);
    assert_eq!(home.piped(&["check", "-"], "oops").fails(1, "<stdin>:1:1").out, "1 error.\n");
    home.pdx(&["check", "a.pdx", "missing.pdx"]).fails(2, "cannot check");
    home.pdx(&["check", "--saved", "a.pdx"]).fails(2, "refuses --saved");
}

#[test]
fn a_name_is_known_for_as_long_as_the_script_has_it() {
    let home = Home::new();
    let script = format!(
        "info Zappy\n{ZAPPY}info Zappy\ndefine move Zap fire\nforget move Zap\ninfo Zap\n\
         undo 1\ninfo Zap\n"
    );
    assert_eq!(errors(&home, &script), ["a.pdx:1:6", "a.pdx:6:6"]);
    home.write("adds.pdx", ZAPPY).write("uses.pdx", "info Zappy\n");
    home.pdx(&["check", "adds.pdx", "uses.pdx"]).fails(1, "uses.pdx:1:6");
}

#[test]
fn a_check_and_a_run_refuse_the_same_calcs_and_forgets() {
    let home = Home::new();
    let script = "forget species Zappy\n\
                  damage 253 Atk Mew Pound vs. Mew\n\
                  ohko Mew Counter vs. Mew\n\
                  survive Mew Pound vs. Mew at 400 HP\n\
                  define species Mew psychic 700 200 100 100 100 100 100\n\
                  survive Mew Pound vs. Mew at 400 HP\n\
                  forget species Mew\n";
    assert_eq!(errors(&home, script), ["a.pdx:1:16", "a.pdx:2:1", "a.pdx:3:1", "a.pdx:4:1"]);
    assert_eq!(home.pdx(&["check", "a.pdx"]).err, home.pdx(&["--keep-going", "a.pdx"]).err);
    // The file may define other stats.
    assert!(errors(&home, "source later.pdx\ndamage Mew Pound vs. Mew at 400 HP\n").is_empty());
}

#[test]
fn a_check_and_a_run_refuse_the_same_ranks_and_costs() {
    let home = Home::new();
    let script = "rank Azumarill 0/15/15 floor 10\n\
                  rank Azumarill 0/15/15 level 45 cap 40\n\
                  cost Marill level 10 to 20 as Mewtwo\n\
                  rank Azumarill 10/15/15 floor 10\n\
                  cost Marill level 10 to 20 as Azumarill\n";
    assert_eq!(errors(&home, script), ["a.pdx:1:1", "a.pdx:2:1", "a.pdx:3:1"]);
    assert_eq!(home.pdx(&["check", "a.pdx"]).err, home.pdx(&["--keep-going", "a.pdx"]).err);
}

#[test]
fn sourced_and_imported_files_bring_their_names() {
    let home = Home::new();
    home.write("lib/b.pdx", "import c.txt\noops\n").write("lib/c.txt", ZAPPY);
    let script = "source lib/b.pdx\nsource lib/b.pdx\ninfo Zappy\ninfo Zippy\n";
    assert_eq!(errors(&home, script), ["lib/b.pdx:2:1", "a.pdx:4:6"]);

    let script = format!("{ZAPPY}export z.csv\nremove Zappy\nimport z.csv\ninfo Zappy\noops\n");
    assert_eq!(errors(&home, &script), ["a.pdx:6:1"]);
    assert!(home.pdx(&["check", "a.pdx"]).err.starts_with("warning: cannot import"));
    assert_eq!(errors(&home, "source a.pdx\noops\n"), ["a.pdx:2:1"]);
}

#[test]
fn the_answers_of_a_hunt_are_not_commands() {
    let home = Home::new();
    let hunt = "hunt\nMaster\nRazz\nNo\nY\nMaster\nNone\nyes\nN\n";
    assert_eq!(errors(&home, &format!("{hunt}cuont\nPoke\n")), ["a.pdx:10:1", "a.pdx:11:1"]);
    assert_eq!(errors(&home, "hunt\nPoke\nquit\ncuont\n"), ["a.pdx:4:1"]);
    assert_eq!(errors(&home, "hunt\nPoke\ninfo Pikchu\n"), ["a.pdx:3:6"]);
    let slip = home.write("a.pdx", "hunt\nPoke\nad Mew\n").pdx(&["check", "a.pdx"]);
    assert!(slip.err.starts_with("warning: this is no command, and no answer"), "{}", slip.err);
    assert!(slip.err.contains("a.pdx:3"), "{}", slip.err);
    // How many of these are asked for is up to chance.
    let throws = "Ultra\nRazz\nNo\n".repeat(50);
    assert!(errors(&home, &format!("hunt\n{throws}quit\n")).is_empty());
}

#[test]
fn the_example_scripts_have_no_errors() {
    for script in std::fs::read_dir(in_repo("scripts")).unwrap() {
        let ran = Home::new().pdx(&["check", script.unwrap().path().to_str().unwrap()]);
        assert_eq!((ran.err.as_str(), ran.out.as_str()), ("", "No errors.\n"));
    }
}
