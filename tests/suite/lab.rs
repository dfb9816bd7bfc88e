//! `pdx lab`.

use crate::support::{Home, Ran, in_repo};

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
        .piped(&["lab", "-"], "Moves\r\nMove: a x\r\nMove: \"A z\r\nMove: a y\r\nMoves")
        .ok();
    assert_eq!(
        output,
        "Moves: 0/31\nMove: a x\nMove: \"A z\nMove: a y\n\nMoves: 2/31\n  [4:a->y]\n  [12:\"A->z]\n"
    );
}

#[test]
fn targets_from_many_lines_are_shown_once_and_in_order() {
    // Steps of 7 reach each of the 1,000 numbers twice, in no order.
    let name = |number| format!("t{number:05}");
    let adds: String =
        (0..2000).map(|at| format!("Effective: fire {}\n", name(at * 7 % 1000))).collect();
    let output = lab(&[], &format!("{adds}Effectivities\n")).ok();
    let all: Vec<String> = (0..1000).map(name).collect();
    assert!(output.ends_with(&format!(":fire->{}]\n", all.join(","))));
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

const SECTIONS: &str = include_str!("../fixtures/sections.in");
/// Written by hand, with each table in alphabetical order.
const SOLUTION: &str = include_str!("../fixtures/sections.out");

fn lab(flags: &[&str], input: &str) -> Ran {
    Home::new().piped(&[&["lab", "-"], flags].concat(), input)
}

fn check(input: &str, solution: impl AsRef<[u8]>) -> Ran {
    let home = Home::new();
    home.write("in", input).write("out", solution).pdx(&["lab", "in", "--check", "out"])
}

/// Checks `solution`, and then that changing every `step`th of its lines that has `part`, one at a
/// time, to have `slip` there fails at that line.
pub fn assert_each_slip_fails(input: &str, solution: &str, [part, slip]: [&str; 2], step: usize) {
    assert!(check(input, solution).ok().starts_with("out matches ("));
    assert!(solution.contains(part));
    for (at, _) in solution.match_indices(part).step_by(step) {
        let changed = [&solution[..at], slip, &solution[at + part.len()..]].concat();
        let line = 1 + solution[..at].matches('\n').count();
        check(input, changed).fails(1, &format!(" --> out:{line}:"));
    }
}

#[test]
fn a_comment_is_never_read_as_data() {
    let input = "# starters\nPokemon: Onix rock # big\n  #\nMoves # none yet";
    assert_eq!(lab(&[], input).ok(), "Pokemon: Onix rock\n\nMoves: 0/31\n");
    let ran = lab(&[], "Set: b a C# # two\nEffective: fire ice #and more\nEffectivities");
    assert!(ran.out.starts_with("Set: b a C#\n  [C#,a,b]\n"), "{}", ran.out);
    assert!(ran.out.ends_with(":fire->ice]\n") && ran.err.is_empty(), "{}{}", ran.out, ran.err);
}

#[test]
fn a_sectioned_file_is_answered_in_slot_order() {
    // 97, 98 and 99 fall in slots 1, 2 and 0 of 3; the third key makes it 6, and 1, 2 and 3.
    let input = "pokemon:\nc x\nb y\na z\nMoves:\nEffectivities:\ny:z x\nx\ny : w";
    assert_eq!(
        lab(&["--size", "3"], input).ok(),
        "Pokemon:\na: z\nb: y\nc: x\n\nMoves:\n\nEffectivities:\nx:\ny: w x z\n"
    );
}

#[test]
fn a_slip_in_a_sectioned_file_is_not_read_as_a_type() {
    for (written, slip, cause) in [
        ("Ineffectivities:", "Inefectivities:", "unknown heading `Inefectivities:`"),
        ("Ineffectivities:", "Ineffective:", "unknown heading"),
        ("Battles:", "Battles", "`Battles:`"),
        ("Battles:\n", "Battles: ", "its lines take no keyword"),
        ("Battles:\n", "", "only the first type of a line takes a colon"),
        ("water fire\ngrass: grass", "water, fire\ngrass: grass", "unexpected `,`"),
        ("Eevee normal", "Eevee", "missing a type"),
        ("Eevee: pound", "Evee: pound", "unknown Pokémon `Evee`"),
    ] {
        lab(&[], &SECTIONS.replace(written, slip)).fails(1, cause);
    }
    lab(&[], "Move: a x\nPokemon:\nOnix rock").fails(1, "missing a name");
}

#[test]
fn each_wrong_result_fails_a_check() {
    assert_each_slip_fails(SECTIONS, SOLUTION, [" wins", "x wins"], 1);
    let (input, output) =
        (include_str!("../acceptance/lab_battle.in"), include_str!("../acceptance/lab_battle.out"));
    for slip in [
        ["cat,dog", "dog,cat"],
        ["->", "->x"],
        ["2/31", "3/31"],
        ["2/31", "2/62"],
        ["[30:", "[29:"],
        ["ineffective against Squirtle", "effective against Squirtle"],
        ["Squirtle wins", "a tie"],
    ] {
        assert_each_slip_fails(input, output, slip, 1);
    }
}

/// All three keys have the home slot 4 among 31.
const COLLIDING: &str = "Move: a x\nMove: aU x\nMove: bR x\nMoves  # all three";

#[test]
fn a_check_names_the_bug_and_shows_the_input_line_behind_it() {
    let ran = check(COLLIDING, "Moves: 3/31\n  [4:a->x]\n  [5:aU->x]\n  [6:bR->x]\n");
    let expected = "\
error: probing is linear: it tries the offsets 0 1 2 3, and not the squares 0 1 4 9
 --> out:4:1
  | [6:bR->x]
  | ^^^^^^^^^
note: the reference has
  | [8:bR->x]
  | ^^^^^^^^^
note: for this line of the input
 --> in:4:1
  | Moves  # all three
  | ^^^^^^^^^^^^^^^^^^
";
    assert_eq!((ran.code, ran.out.as_str(), ran.err.as_str()), (1, "", expected));
    check(COLLIDING, "").fails(1, "a result is missing");
    check("Set: a", "[a]\n[a]").fails(1, "may be handled twice");
    check("Move: a x", "anything").fails(2, "nothing to compare");
}

#[test]
fn a_check_allows_what_the_lab_leaves_open() {
    assert_eq!(
        check("Set: b a\nSet:", "Set: b a [a b]\n\nDone\n[]").ok(),
        "out matches (2 sets).\n"
    );
    let repeated = "Effective: a x\nEffective: a y\nEffectivities";
    for values in ["x", "y", "x,y"] {
        check(repeated, format!("1/31 [4:a->{values}]")).ok();
    }
    check(repeated, "1/31 [4:a->z]").fails(1, "wrong value");

    // These keys have 24 different homes, so only the capacity differs.
    let keys: Vec<char> = ('a'..='x').collect();
    let input: String = keys.iter().map(|key| format!("Move: {key} x\n")).collect();
    for capacity in [31, 62, 67] {
        let slots = keys.iter().map(|&key| format!("[{}:{key}->x]\n", u32::from(key) % capacity));
        let output = format!("Moves: 24/{capacity}\n{}", slots.collect::<String>());
        check(&format!("{input}Moves"), output).ok();
    }

    let both = "Pokemon: A t\nPokemon: B u\nMove: m t\nEffective: t u\nIneffective: t u";
    check(&format!("{both}\nBattle: A m B m"), "A wins").ok();
}

#[test]
fn a_solution_may_be_saved_in_any_common_way() {
    let (input, solution) = ("Set: Flabébé fairy", "[Flabébé,fairy]\n");
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    for bytes in [
        solution.replace('\n', " \t\r\n\r\n").into_bytes(),
        solution.replace('\n', "\r").into_bytes(),
        format!("\u{FEFF}{}", solution.trim_end()).into_bytes(),
        utf16(&format!("\u{FEFF}{solution}")),
        b"[Flab\xE9b\xE9,fairy]\n".to_vec(),
    ] {
        assert_eq!(check(input, bytes).ok(), "out matches (1 set).\n");
    }
    check(input, utf16(solution)).fails(2, "UTF-16 without a byte-order mark");
}

#[test]
fn a_check_may_be_piped_and_tells_a_wrong_call_from_a_wrong_answer() {
    let home = Home::new();
    home.write("in", SECTIONS);
    home.piped(&["lab", "in", "--check", "-"], SOLUTION).ok();
    home.pdx(&["lab", "in", "--check", "absent"]).fails(2, "cannot read `absent`");
    home.pdx(&["lab", "in", "--check", "./in"]).fails(2, "is the input file");
    home.pdx(&["lab", "-", "--check", "-"]).fails(2, "is the input file");
    home.pdx(&["lab", "in", "out", "--check", "other"]).fails(2, "cannot be used with");
    home.pdx(&["lab", "in", "--check", "other", "--trace"]).fails(2, "cannot be used with");
}

#[test]
fn the_hash_probing_and_growth_can_be_chosen() {
    let starters = "Pokemon: Charmander fire\nPokemon: Squirtle water\nPokemon";
    let output = lab(&["--size", "11", "--hash", "first-two", "--probe", "linear"], starters).ok();
    assert!(output.ends_with("2/11\n  [8:Charmander->fire]\n  [10:Squirtle->water]\n"));
    assert!(lab(&["--size", "2", "--grow", "prime"], starters).ok().contains("Pokemon: 2/5\n"));
    lab(&["--size", "1", "--grow", "never"], starters).fails(1, "never grows\n --> -:2:10");
    lab(&["--hash", "md5"], "").fails(2, "poly, first-two, fnv");
}

#[test]
fn a_trace_shows_a_collision_a_cluster_and_a_growth() {
    // `a`, `f` and `k` are 97, 102 and 107: all 2 in 5 slots, and 7, 2 and 7 in 10.
    let input = "Moves:\na x\nf x\nk x\na y\nd x";
    let expected = "\
Moves:
  | . free, # in its home slot, + pushed on, x collided with, ^ this key
  | a: 97 % 5 = 2
  | slot 2 is free
  | 0 [..^..] 4  1/5
  | f: 102 % 5 = 2
  | collision: slot 2 holds a
  | slot 3 is free
  | 0 [..x^.] 4  2/5
  | k: 107 % 5 = 2
  | collision: slot 2 holds a
  | collision: slot 3 holds f
  | slot 4 is free
  | 0 [..xx^] 4  3/5
  | a: 97 % 5 = 2
  | slot 2 holds it already
  | 0 [..^++] 4  3/5
  | d: 100 % 5 = 0
  | slot 0 is free
  | 0 [^.#++] 4  4/5
  | growth: over 75% full, so the slots go from 5 to 10
  | every key is placed again, d in slot 0
  | 0 [^.#....#+.] 9  4/10
d: x
f: x
a: y
k: x
";
    assert_eq!(lab(&["--size", "5", "--probe", "linear", "--trace"], input).ok(), expected);
}

#[test]
fn a_trace_fits_80_columns_and_changes_no_answer() {
    let mut input: String = (0..300).map(|n| format!("Pokemon: {n:x>90} t\n")).collect();
    input += &format!("Move: m t\nBattle: {0:x>90} m {0:x>90} m\nPokemon\n", 299);
    for size in ["1", "1000000"] {
        let flags = ["--hash", "first-two", "--size", size, "--trace"];
        let (traced, plain) = (lab(&flags, &input).ok(), lab(&flags[..4], &input).ok());
        let (trace, answers): (Vec<&str>, Vec<&str>) =
            traced.lines().partition(|line| line.starts_with("  |"));
        assert_eq!(answers, plain.lines().collect::<Vec<_>>());
        assert!(trace.iter().all(|line| line.len() <= 80));
        assert!(trace.iter().any(|line| line.starts_with("  | t in Effectivities: probes ")));
    }
}

#[test]
fn a_dash_for_the_output_is_standard_output() {
    let home = Home::new();
    home.write("in", "Set: b a");
    assert_eq!(home.pdx(&["lab", "in", "-"]).ok(), "Set: b a\n  [a,b]\n");
    assert_eq!(home.piped(&["lab", "-", "-"], "Set: c").ok(), "Set: c\n  [c]\n");
    assert!(!home.path("-").exists());
}

#[test]
fn an_empty_output_replaces_no_file_that_holds_something() {
    let home = Home::new();
    home.write("in", "Set: a").write("out", "");
    home.pdx(&["lab", "out", "in"]).fails(2, "the output is empty, and the file is not");
    assert_eq!(home.read("in"), "Set: a");
}

#[test]
fn a_keyworded_file_has_limits() {
    let run = |input: String| Home::new().write("in", input).pdx(&["lab", "in", "out"]);
    let start = "Pokemon: Mew psychic\nMove: ember fire\n";
    let battles = "Battle: Mew ember Mew ember\n".repeat(4000);
    let targets: String = (0..4000).map(|at| format!("Effective: fire t{at}\n")).collect();
    run(format!("{start}{targets}{battles}")).fails(1, "at most 1,000 targets\n --> in:1003:");
    let long_target = "t".repeat(60_000);
    run(format!("{start}Effective: fire {long_target}\n{battles}")).fails(1, "at most 64 MiB");

    run("Moves\n".repeat(1000)).ok();
    run("Moves\n".repeat(1001)).fails(1, "at most 1,000 times\n --> in:1001:");
    let kibibytes = |count| format!("Set: {:b<1019}\n", "").repeat(count);
    run(kibibytes(1024)).ok();
    run(kibibytes(1025)).fails(1, "holds at most 1 MiB");
}

#[test]
fn a_line_that_was_copied_from_a_web_page_may_have_no_break_spaces() {
    let output = Home::new().piped(&["lab", "-"], "Set:\u{A0}dog\u{A0}cat dog\n").ok();
    assert!(output.contains("  [cat,dog]\n"), "{output}");
}
