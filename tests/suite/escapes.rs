//! Users' text stays text in a terminal, and stays as it is in files.

use crate::support::Home;

const ADD: &str = "add \"Evil\u{202E}eman\" FIRE 0 0 0 0 0 0 0\n";

#[test]
fn an_override_in_a_name_is_shown_escaped_and_tables_still_line_up() {
    let answers = Home::new().piped(&[], format!("{ADD}add Mew\ndex\n")).ok();
    let lines: Vec<&str> = answers.lines().collect();
    assert_eq!(lines[0], r"Added Evil\u202eeman (total 0).");
    assert!(lines[3].starts_with(r"Evil\u202eeman  fire"), "{answers}");
    assert!(lines[4].starts_with("Mew             psychic"), "{answers}");
}

#[test]
fn json_is_escaped_and_means_the_same() {
    let answer = Home::new().piped(&["--json"], ADD).ok();
    assert!(answer.is_ascii());
    let answer: serde_json::Value = serde_json::from_str(&answer).unwrap();
    assert_eq!(answer["name"], "Evil\u{202E}eman");
}

#[test]
fn exports_and_recordings_keep_the_name() {
    let home = Home::new();
    home.piped(&[], format!("record r.pdxt\n{ADD}export a.csv\n")).ok();
    assert!(home.read("a.csv").contains("Evil\u{202E}eman"));
    assert!(home.read("r.pdxt").contains("Added Evil\u{202E}eman"));
    home.pdx(&["test", "r.pdxt"]).ok();
}

#[test]
fn escape_codes_are_shown_escaped_with_or_without_colour() {
    let home = Home::new();
    let code = "\x1b[2J\u{9B}\x07";
    home.write("lab.in", format!("Set: {code}\n"))
        .write(&format!("names/{code}\n.pdxt"), "pdx> count\n1\n")
        .write("diff.pdxt", format!("pdx> count\n{code}\n"));
    for color in ["never", "always"] {
        for args in [
            &["--memory", "-c", &format!("export \"{code}{color}.csv\"")][..],
            &["--memory", "-c", &format!("record \"{code}{color}.pdx\"")],
            &["--echo", "-c", &format!("# {code}")],
            &["lab", "lab.in"],
            &["test", "names"],
            &["test", "diff.pdxt"],
        ] {
            let out = home.pdx(&[&["--color", color], args].concat()).out;
            assert!(out.contains(r"\u001b[2J\u009b\u0007"), "{args:?}: {out:?}");
            assert!(!out.contains("\x1b[2J") && !out.contains("\n.pdxt"), "{args:?}: {out:?}");
        }
    }
    home.pdx(&["lab", "lab.in", "lab.out"]).ok();
    assert!(home.read("lab.out").contains(code));
}
