//! `pdx grade`, on the solutions in `tests/solutions`.

use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::support::{Home, Ran, in_repo};

/// The path of the solutions' program.
static SOLUTION: LazyLock<String> = LazyLock::new(|| {
    let path = format!("{}/solution{}", env!("CARGO_TARGET_TMPDIR"), std::env::consts::EXE_SUFFIX);
    // Another test process may be running it, so it is replaced in one step.
    let new = format!("{path}.{}", std::process::id());
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition", "2024", &in_repo("tests/solutions/main.rs"), "-o", &new]);
    assert!(rustc.status().unwrap().success());
    std::fs::rename(new, &path).unwrap();
    path
});

/// The seed is both the grader's and the catching game's.
fn run_in(home: &Home, assignment: &str, variant: &str, seed: u64, flags: &[&str]) -> Ran {
    let seed = &seed.to_string();
    let mut words =
        [&["grade", assignment, "--seed", seed], flags, &["--", &SOLUTION, assignment, variant]]
            .concat();
    words.extend((assignment == "catch").then_some(&**seed));
    home.pdx(&words)
}

fn grade(assignment: &str, variant: &str, seed: u64, flags: &[&str]) -> Value {
    let ran = run_in(&Home::new(), assignment, variant, seed, &[flags, &["--json"]].concat());
    let report: Value = serde_json::from_str(&ran.out).expect(&ran.err);
    assert_eq!(ran.code, i32::from(report["passed"] == false));
    report
}

fn failures(report: &Value) -> Vec<&Value> {
    report["checks"].as_array().unwrap().iter().filter(|check| check["passed"] == false).collect()
}

/// Much of a grading is spent waiting, so several run at once.
fn in_threads<T: Send>(items: impl IntoIterator<Item = T>, test: impl Fn(T) + Sync) {
    let test = &test;
    std::thread::scope(|scope| {
        items.into_iter().for_each(|item| _ = scope.spawn(move || test(item)))
    });
}

fn assert_both_pass_on_20_seeds(assignment: &str, checks: usize, flags: &[&str]) {
    in_threads([("plain", 0), ("other", 0), ("plain", 10), ("other", 10)], |(variant, first)| {
        for seed in first..first + 10 {
            let report = grade(assignment, variant, seed, flags);
            assert_eq!(report["passed"], true, "{variant}: {report:#}");
            assert_eq!(report["checks"].as_array().unwrap().len(), checks);
        }
    });
}

/// Each bug with the first check that it must fail, and a part of the cause.
fn assert_bugs_are_named(assignment: &str, seed: u64, flags: &[&str], bugs: &[(&str, &str, &str)]) {
    for &(variant, check, cause) in bugs {
        let report = grade(assignment, variant, seed, flags);
        let failures = failures(&report);
        assert!(failures.first().is_some_and(|it| it["name"] == check), "{variant}: {report:#}");
        assert!(failures[0]["cause"].as_str().unwrap().contains(cause), "{variant}: {report:#}");
        for failure in failures.iter().filter(|_| variant != "no-rehash") {
            assert!(
                failure["input"].as_str().unwrap().lines().count() <= 5,
                "{variant}: {failure:#}"
            );
        }
    }
}

#[test]
fn right_pokedexes_pass() {
    assert_both_pass_on_20_seeds("pokedex", 7, &[]);
}

#[test]
fn right_labs_pass() {
    assert_both_pass_on_20_seeds("lab", 8, &[]);
    let bonus = |variant| grade("lab", variant, 1, &[])["bonus"].clone();
    assert_eq!(["plain", "other", "no-rehash"].map(bonus), [false, true, false]);
    let sectioned = grade("lab", "sections", 1, &[]);
    assert_eq!(
        (&sectioned["passed"], &sectioned["checks"][0]["name"]),
        (&true.into(), &"battles".into())
    );
}

/// A whole game takes seconds. The unit tests of the statistics play 20 at full length.
#[test]
fn right_games_pass() {
    assert_both_pass_on_20_seeds("catch", 5, &["--throws", "2000"]);
}

#[test]
fn the_bugs_of_a_pokedex_are_named() {
    let bugs = [
        ("empty-bucket", "an absent name", "an empty bucket"),
        ("crashes-when-empty", "an absent name", "139; likely cause: an empty bucket"),
        ("peeks", "an absent name", "does not take it out"),
        ("removes-all", "the best first", "more than the one"),
        ("oldest-first", "the best first", "the best first"),
        ("copies", "one record twice", "copies are stored"),
        ("equal-totals", "equal totals", "equality compares too little"),
        ("ignores-types", "equal totals", "equality compares too little"),
        ("mixed-bucket", "names with one hash", "names in one bucket are mixed"),
        ("no-rehash", "500 names", "as the table grows"),
        ("chatty", "an absent name", "is no reply"),
    ];
    assert_bugs_are_named("pokedex", 1, &[], &bugs);
}

#[test]
fn the_bugs_of_a_lab_are_named() {
    let bugs = [
        ("set-order", "sets", "not kept in order"),
        ("set-repeats", "sets", "repeated item"),
        ("hash", "hash", "the hash function is wrong"),
        ("linear", "probing", "probing is linear"),
        ("cumulative", "probing", "probing is cumulative"),
        ("overwrites", "probing", "a key is lost"),
        ("twice", "repeated keys", "stored twice"),
        ("overflow", "long keys", "the hash overflows"),
        ("no-resistance", "battles", "effectiveness is misjudged"),
        ("no-tie", "battles", "a tie is given a winner"),
        ("unlisted", "a type with no matchups", "has no Effective: or Ineffective: line"),
        ("no-rehash", "growth", "the new capacity"),
    ];
    (1..=3).for_each(|seed| assert_bugs_are_named("lab", seed, &[], &bugs));
    assert_eq!(
        grade("lab", "linear", 1, &[])["skipped"],
        serde_json::json!(["repeated keys", "long keys", "growth"])
    );
}

#[test]
fn the_bugs_of_a_game_are_named() {
    let quick = [
        ("skipped-read", "three catches", "a read is skipped"),
        ("zero-rate", "three catches", "likely 0"),
        ("forgets", "three catches", "the list at the end"),
        ("brackets", "catch rates", "base / 2 * cpm"),
        ("power", "catch rates", "(base / (2 * cpm)) ^ multipliers, and"),
        ("no-berries", "catch rates", "every berry is ignored"),
        ("high-levels", "levels", "too high"),
    ];
    in_threads(quick, |bug| assert_bugs_are_named("catch", 1, &["--throws", "2000"], &[bug]));
    let slower = [
        ("no-curve", "catch rates", "a curveball is ignored"),
        ("base-rate", "catch rates", "Charmander is too high"),
        ("ultra", "catch rates", "the multiplier of the Ultra Ball"),
        ("five-way", "species", "wrong shares"),
        ("low-levels", "levels", "never appear"),
    ];
    slower.chunks(1).for_each(|bug| assert_bugs_are_named("catch", 1, &[], bug));
}

#[test]
fn a_program_that_misbehaves_gets_a_verdict() {
    let ways =
        [("hangs", "hangs"), ("floods", "floods"), ("crashes", "crashes, with"), ("quits", "")];
    let cases = ["pokedex", "catch", "lab"].into_iter().flat_map(|it| ways.map(|way| (it, way)));
    in_threads(
        cases.chain([("lab", ("floods-file", "floods"))]),
        |(assignment, (variant, cause))| {
            let report = grade(assignment, variant, 1, &[]);
            let quit =
                if assignment == "lab" { "is not written" } else { "ends, or stops reading" };
            let (first, cause) =
                (&report["checks"][0], if cause.is_empty() { quit } else { cause });
            assert!(first["cause"].as_str().unwrap().contains(cause), "{assignment}: {report:#}");
            assert_eq!(
                variant == "crashes",
                first["found"].as_str().unwrap().ends_with("of cheese")
            );
        },
    );
    let ran = Home::new().pdx(&["grade", "lab", "--", "./absent"]);
    assert!(ran.code == 1 && ran.out.contains("`./absent` cannot be started"), "{}", ran.out);
}

#[test]
#[cfg(target_os = "linux")]
fn the_children_of_a_program_are_ended_with_it() {
    let home = Home::new();
    assert_eq!(run_in(&home, "catch", "leaves-child", 1, &[]).code, 1);
    // The verdict comes once its pipes are closed, which a killed process does as it ends. Its
    // entry may last longer, but with no memory, and so with no command line.
    let words = std::fs::read(format!("/proc/{}/cmdline", home.read("child")));
    assert_eq!(words.unwrap_or_default(), b"");
}

#[test]
fn a_class_gets_a_row_each_and_what_students_wrote_stays_text() {
    let home = Home::new();
    for (folder, variant) in [("=ada", "plain"), ("bo", "linear"), (".git", "hash")] {
        std::fs::create_dir(home.path(folder)).unwrap();
        home.write(&format!("{folder}/variant"), variant);
    }
    home.write("notes.txt", "");
    let ran = run_in(&home, "lab", "from-file", 1, &["--each", "*", "--csv"]);
    let rows: Vec<&str> = ran.out.lines().collect();
    assert_eq!(
        (ran.code, &rows[..2]),
        (1, &["Folder,Result,Passed,Of,Bonus,Causes", "'=ada,passed,8,8,no,"][..])
    );
    assert!(
        rows.len() == 3 && rows[2].starts_with("bo,failed,4,8,,\"probing is linear"),
        "{rows:?}"
    );
    assert_eq!(run_in(&home, "lab", "from-file", 1, &["--each", "=*"]).code, 0);

    for (variant, flags) in [("formula", &["--csv"][..]), ("formula", &[]), ("crashes", &[])] {
        let out = run_in(&home, "lab", variant, 1, flags).out;
        assert!(!out.contains('\x1b') && (out.contains("=1+1") || out.contains("cheese")), "{out}");
    }
}

#[test]
fn a_wrong_call_is_told_from_a_failure() {
    let home = Home::new();
    home.pdx(&["grade", "lab"]).fails(2, "COMMAND");
    home.pdx(&["grade", "maze", "--", "x"]).fails(2, "pokedex, catch, lab");
    home.pdx(&["grade", "lab", "--driver"]).fails(2, "only `grade pokedex`");
    home.pdx(&["grade", "lab", "--throws", "2000", "--", "x"]).fails(2, "only `grade catch`");
    home.pdx(&["grade", "lab", "--each", "none*", "--", "x"]).fails(2, "no folder fits `none*`");
    home.pdx(&["grade", "lab", "--each", "[", "--", "x"]).fails(2, "not a valid pattern");
    home.pdx(&["grade", "lab", "--saved", "--", "x"]).fails(2, "takes only --seed");
    home.pdx(&["grade", "lab", "--json", "--csv", "--", "x"]).fails(2, "--csv cannot");
    assert!(home.pdx(&["grade", "pokedex", "--driver"]).ok().contains("public class Driver"));
}
