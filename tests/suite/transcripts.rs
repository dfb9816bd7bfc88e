//! The transcripts themselves, and `pdx test`.

use crate::support::{Home, in_repo};

#[test]
fn the_transcripts_pass() {
    let [acceptance, transcripts, errors] =
        ["tests/acceptance", "tests/transcripts", "tests/errors"].map(in_repo);
    let report = Home::new().pdx(&["test", &acceptance, &transcripts, &errors]).ok();
    assert!(report.ends_with(" passed, 0 failed\n"));
}

#[track_caller]
fn fails(home: &Home, path: &str, shown: &str) {
    let ran = home.pdx(&["test", path]);
    assert!(
        ran.code == 1 && ran.out.contains(shown) && ran.out.ends_with(", 1 failed\n"),
        "{}",
        ran.out
    );
}

#[test]
fn a_wrong_line_fails_until_it_is_blessed_and_only_output_changes() {
    let home = Home::new();
    home.write(
        "t.pdxt",
        "Commentary.\r\n\r\npdx> count\r\n1\r\n\r\n\r\npdx> seed 1\r\nstale\r\npdx> throw Poke",
    );
    fails(&home, "t.pdxt", "FAILED t.pdxt:3: count\n@@ t.pdxt:4 @@\n-1\n+0\n");
    assert!(
        home.pdx(&["test", "--bless", "."]).ok().contains("now an error ./t.pdxt:9: throw Poke\n")
    );
    let blessed = "Commentary.\r\n\r\npdx> count\r\n0\r\n\r\n\r\npdx> seed 1\r\n\
                   pdx> throw Poke\r\nerror: there is no encounter\r\n";
    assert!(home.read("t.pdxt").starts_with(blessed));
    assert_eq!(home.pdx(&["test", "t.pdxt"]).ok(), "1 passed, 0 failed\n");
}

#[test]
fn a_check_of_nothing_fails() {
    let home = Home::new();
    home.write("none.pdxt", "Only words.\npdx> # and a comment\n")
        .write("empty/notes.md", "No examples.\n");
    home.write("quit.pdxt", "pdx> quit\npdx> count\n9\n").write("space.pdxt", "pdx> count\n0 \n");
    fails(&home, "none.pdxt", "there is no command");
    fails(&home, "empty", "no transcript");
    fails(&home, "empty/notes.md", "no transcript");
    fails(&home, "quit.pdxt", "-9\n");
    fails(&home, "space.pdxt", "-0 ␣\n");
    home.write("typo.pdxt", "pdx> count\n0\npdx>add Mew\n");
    for file in ["none.pdxt", "typo.pdxt"] {
        assert_eq!(home.pdx(&["test", "--bless", file]).code, 1);
    }
    assert!(home.read("typo.pdxt").contains("add Mew"));
}

#[test]
fn each_markdown_block_starts_empty_and_is_blessed_in_place() {
    let home = Home::new();
    let page = |count| {
        format!(
            "```pdxt\npdx> add Mew\nAdded Mew (total 600).\n```\n\
             ````text\n```pdxt\npdx> oops\n```\n````\n\
             - item\n  ~~~pdxt\n  pdx> count\n  {count}\n  ~~~\n"
        )
    };
    home.write("page.md", page(1));
    fails(&home, "page.md", "page.md:13");
    home.pdx(&["test", "--bless", "page.md"]).ok();
    assert_eq!(home.read("page.md"), page(0));
    assert_eq!(home.pdx(&["test", "page.md"]).ok(), "2 passed, 0 failed\n");
}

#[test]
fn output_like_a_prompt_is_escaped_and_exports_stay_in_scratch() {
    let home = Home::new();
    let outside = home.path("absolute.csv");
    let transcript = format!(
        "pdx> add \"pdx> x\" FIRE 0 0 0 0 0 0 0\npdx> info pdx> x\n\
         pdx> export ../up.csv\npdx> export {}\npdx> import ../up.csv\n",
        outside.display()
    );
    home.write("t/t.pdxt", transcript);
    assert!(!home.pdx(&["test", "--bless", "t"]).ok().contains("error"));
    assert!(home.read("t/t.pdxt").contains("\n\\pdx> x  fire\n"));
    home.pdx(&["test", "t"]).ok();
    assert!(!outside.exists() && !home.path("up.csv").exists() && !home.saved().exists());
}

#[test]
fn a_named_file_with_no_transcript_fails_beside_one_that_passes() {
    let home = Home::new();
    home.write("good.md", "```pdxt\npdx> count\n0\n```\n")
        .write("none.md", "```console\npdx> count\n9\n```\n");
    let ran = home.pdx(&["test", "good.md", "none.md"]);
    assert_eq!(ran.out, "FAILED none.md: no transcript is in it\n1 passed, 1 failed\n");
    assert_eq!((ran.code, home.pdx(&["test", "."]).code), (1, 0));
}

#[test]
fn a_block_is_run_wherever_it_stands_and_keeps_its_margin_when_blessed() {
    let home = Home::new();
    // Output with an empty line and indented ones.
    let output = home.pdx(&["--memory", "info", "psychic"]).ok();
    assert!(output.contains("\n\n") && output.contains("\n "));
    for (opening, margin) in [
        ("> ", "> "),
        (">", "> "),
        ("> > ", "> > "),
        ("- ", "  "),
        ("10. ", "    "),
        ("> 1. ", ">    "),
        ("- > ", "  > "),
        ("-\t", " \t"),
        ("<details>\n\n", ""),
    ] {
        for end in ["\n", "\r\n", "\r"] {
            let page = |output: &str| {
                let body = format!("pdx> info psychic\n{output}pdx> count\n0\n```");
                let line = |line| format!("{margin}{line}").trim_end().to_owned() + "\n";
                let body: String = body.lines().map(line).collect();
                format!("{opening}```pdxt\n{body}\n```pdxt\npdx> count\n0\n```\n")
                    .replace('\n', end)
            };
            fails(home.write("page.md", page("stale\n")), "page.md", "-stale\n");
            home.pdx(&["test", "--bless", "page.md"]).ok();
            assert_eq!(home.read("page.md"), page(&output));
            assert_eq!(home.pdx(&["test", "page.md"]).ok(), "2 passed, 0 failed\n", "{opening}");
        }
    }
}

#[test]
fn a_wildcard_frees_only_its_own_part_of_the_output() {
    let home = Home::new();
    let with = |expected: &str| home.write("t.pdxt", format!("pdx> add Mew\n{expected}\n"));
    for expected in ["Added [..] (total [..]).", "[..]", "...", "...\nAdded[..] Mew [..]\n..."] {
        with(expected).pdx(&["test", "t.pdxt"]).ok();
    }
    for expected in ["Added [..] (total 1[..]", "[..]\n[..]", "...\nMew\n...", "Added ..."] {
        fails(with(expected), "t.pdxt", "FAILED t.pdxt:1: add Mew\n");
    }
}

#[test]
fn many_wildcards_that_nearly_match_still_fail() {
    let (home, line) = (Home::new(), "a".repeat(200));
    home.write("a.pdx", "echo a\n".repeat(200));
    let (within, across) = ("[..]a".repeat(60), "...\na\n".repeat(60));
    home.write("t.pdxt", format!("pdx> echo {line}\n{within}b\npdx> source a.pdx\n{across}b\n"));
    fails(&home, "t.pdxt", "\n-b\n+a\n");
}

#[test]
fn output_that_looks_like_a_wildcard_commentary_or_a_fence_matches_itself() {
    let home = Home::new();
    home.write("a.pdx", "echo ...\necho a[..]\necho ```\necho\necho \"# b\"\necho \" \"\n");
    let page =
        |output| format!("```pdxt\npdx> source a.pdx\n{output}\n# Why.\npdx> count\n0\n```\n");
    home.write("t.md", page("")).pdx(&["test", "--bless", "t.md"]).ok();
    assert_eq!(home.read("t.md"), page("\\...\na[.\\.]\n```[..]\n\n# b\n"));
    home.pdx(&["test", "t.md"]).ok();
}

#[test]
fn blessing_keeps_commentary_and_wildcards_and_shows_what_it_drops() {
    let home = Home::new();
    home.write("a.pdx", "echo one 1\necho two 2\necho three 3\necho four 4\necho total 10\n");
    let transcript = |first, total| {
        format!(
            "pdx> seed 1\n\n# One.\n#\n# Two.\n\n# Three.\n\npdx> source a.pdx\n\
             {first}\ntwo [..]\n...\n{total}\n\n# Four.\npdx> count\n0\n"
        )
    };
    home.write("t.pdxt", transcript("zero [..]", "total 9\n# Too close."));
    fails(&home, "t.pdxt", "@@ t.pdxt:10 @@\n-zero [..]\n+one 1\n two [..]\n ...\n-total 9\n");
    assert_eq!(
        home.pdx(&["test", "--bless", "t.pdxt"]).ok(),
        "dropped t.pdxt:9: source a.pdx\n-zero [..]\n-total 9\n-# Too close.\n\
         blessed t.pdxt\n1 passed, 0 failed\n"
    );
    assert_eq!(home.read("t.pdxt"), transcript("one 1", "total 10"));
    home.pdx(&["test", "t.pdxt"]).ok();
}

#[test]
fn blessing_keeps_a_blank_line_where_line_ends_are_mixed() {
    let home = Home::new();
    home.write("t.pdxt", "pdx> count\r1\n\n# Why.\npdx> seed 1\rstale\n\n# And.\npdx> seed 2\n");
    home.pdx(&["test", "--bless", "t.pdxt"]).ok();
    let blessed = "pdx> count\r0\r\n\n# Why.\npdx> seed 1\r\n\n# And.\npdx> seed 2\n";
    assert_eq!(home.read("t.pdxt"), blessed);
    assert_eq!(home.pdx(&["test", "t.pdxt"]).ok(), "1 passed, 0 failed\n");
}
