//! Variables and blocks: loops against their lines written out, arguments, recording, `pdx check`
//! and limits.

use pdx::Session;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{Home, seeded};

const BALLS: &[&str] = &["Poke", "Great", "Ultra", "Master"];
/// Lines that work whatever has run before them. `$ball` and `$n` are the variables of the loops.
const LINES: &[&str] = &[
    "spawn wild gen:1\nthrow $ball",
    "spawn\nthrow $ball Razz Yes until done",
    "spawn Dratini level $n\nodds $ball\nleave",
    "simulate $n Abra $ball",
    "add Eevee level $n",
    "remove Eevee",
    "count where level>=$n",
    "echo $ball-$n",
    "dex",
];

#[derive(Clone, Debug)]
enum Part {
    Lines(&'static str),
    Repeat(u8, Vec<Part>),
    Balls(Vec<&'static str>, Vec<Part>),
    Range(u8, u8, Vec<Part>),
    IfAbove(u8, Vec<Part>, Vec<Part>),
}

fn parts() -> impl Strategy<Value = Vec<Part>> {
    let part = select(LINES).prop_map(Part::Lines).prop_recursive(3, 12, 3, |part| {
        let body = || prop::collection::vec(part.clone(), 0..3);
        prop_oneof![
            (0..3u8, body()).prop_map(|(turns, body)| Part::Repeat(turns, body)),
            (prop::collection::vec(select(BALLS), 1..3), body())
                .prop_map(|(balls, body)| Part::Balls(balls, body)),
            (1..4u8, 1..4u8, body()).prop_map(|(first, last, body)| Part::Range(first, last, body)),
            (1..3u8, body(), body()).prop_map(|(limit, yes, no)| Part::IfAbove(limit, yes, no)),
        ]
    });
    prop::collection::vec(part, 1..4)
}

fn as_blocks(parts: &[Part]) -> String {
    let block = |head: String, body| format!("{head}\n{}end\n", as_blocks(body));
    let text = |part| match part {
        &Part::Lines(lines) => format!("{lines}\n"),
        Part::Repeat(turns, body) => block(format!("repeat {turns}"), body),
        Part::Balls(balls, body) => block(format!("for ball in {}", balls.join(" ")), body),
        Part::Range(first, last, body) => block(format!("for n in {first}..{last}"), body),
        Part::IfAbove(limit, yes, no) => {
            block(format!("if $n > {limit}\n{}else", as_blocks(yes)), no)
        }
    };
    parts.iter().map(text).collect()
}

/// Plain commands with no block and no value, and the variables as they stand after them.
struct WrittenOut {
    text: String,
    ball: &'static str,
    n: u8,
}

impl WrittenOut {
    fn extend(&mut self, parts: &[Part]) {
        for part in parts {
            match part {
                Part::Lines(lines) => {
                    let lines = lines.replace("$ball", self.ball);
                    self.text += &(lines.replace("$n", &self.n.to_string()) + "\n");
                }
                Part::Repeat(turns, body) => (0..*turns).for_each(|_| self.extend(body)),
                Part::Balls(balls, body) => {
                    for ball in balls {
                        self.ball = ball;
                        self.extend(body);
                    }
                }
                Part::Range(first, last, body) => {
                    for n in *first..=*last {
                        self.n = n;
                        self.extend(body);
                    }
                }
                Part::IfAbove(limit, yes, no) => {
                    self.extend(if self.n > *limit { yes } else { no })
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_loop_answers_exactly_as_its_lines_written_out(parts in parts(), seed: u64) {
        let parts = [Part::Balls(vec!["Great", "Ultra"], parts)];
        let blocks = format!("let n = 2\n{}", as_blocks(&parts));
        let mut written = WrittenOut { text: String::new(), ball: "", n: 2 };
        written.extend(&parts);
        for is_json in [false, true] {
            // The last two lines show that the collection and the random stream agree too.
            let answers = |script: &str| {
                let session = Session::with_seed(seed);
                let mut session = if is_json { session.json() } else { session };
                session.run(&format!("{script}dex\nspawn wild")).unwrap()
            };
            prop_assert_eq!(answers(&blocks), answers(&written.text));
        }
    }
}

#[test]
fn a_script_takes_words_whose_paths_are_from_the_callers_folder() {
    let home = Home::new();
    home.write("lib/save.pdx", "add Mew\nexport $1\nexport week$2.csv\nlet n = $2 + 1\necho $n\n");
    assert!(home.pdx(&["lib/save.pdx", "my box.csv", "07"]).ok().ends_with("\n8\n"));
    assert!(home.read("my box.csv").contains("Mew"));

    home.write("outer/a.pdx", "let n = 1\nsource ../lib/save.pdx box.csv 8\necho $n\n");
    assert!(home.pdx(&["outer/a.pdx"]).ok().ends_with("\n9\n1\n"));
    assert!(home.read("outer/box.csv").contains("Mew"));
}

#[test]
fn any_word_reaches_a_script_as_it_is_and_flags_do_not() {
    let home = Home::new();
    home.write("a.pdx", "echo <$1>\n");
    for word in ["", "-5", "b.pdx", "$(quit) \"a\" # b"] {
        assert_eq!(home.pdx(&["a.pdx", word]).ok(), format!("<{word}>\n"));
    }
    assert_eq!(home.pdx(&["a.pdx", "--echo", "--", "-x"]).ok(), "pdx> echo <$1>\n<-x>\n");
    home.pdx(&["a.pdx"]).fails(1, "there is no `$1`");
}

#[test]
fn a_one_shot_command_has_values_only_after_a_keyword() {
    let home = Home::new();
    assert_eq!(home.pdx(&["echo", "$n", "$(count)"]).ok(), "$n $(count)\n");
    assert_eq!(home.pdx(&["for", "n", "in", "1..2:", "echo", "$n"]).ok(), "1\n2\n");
    assert_eq!(home.pdx(&["for n in 1..(4/2): echo $n"]).ok(), "1\n2\n");
    assert_eq!(home.lines(&["for n in 1..2", "echo $n", "end"]).ok(), "1\n2\n");
    home.pdx(&["assert", "$(count) == 1"]).fails(1, "assertion failed");
}

#[test]
fn a_later_run_takes_a_loop_back_in_one_step() {
    let home = Home::new();
    home.lines(&["add Mew", "for n in 1..3: add Eevee level $n"]).ok();
    assert_eq!(home.lines(&["count", "undo", "count"]).ok(), "4\nUndone: took out 3.\n1\n");
}

#[test]
fn keep_going_goes_on_with_a_for_and_ends_a_while() {
    let script = "for n in 1 0 2: assert $n > 0\nwhile true: echo $nothing\necho $n\n";
    let ran = Home::new().piped(&["--keep-going"], script);
    assert_eq!((ran.code, ran.out.as_str(), ran.err.matches("error: ").count()), (1, "2\n", 2));
}

#[test]
fn a_failed_line_leaves_the_random_stream_where_it_was() {
    let mut session = Session::with_seed(0);
    session.run("assert $(simulate 100 Dratini Ultra).caught < 0").unwrap_err();
    assert_eq!(session.run("spawn wild"), Session::with_seed(0).run("spawn wild"));
}

#[test]
fn a_recording_with_blocks_replays_to_the_same_state() {
    const LINES: &str = "repeat $turns\n  spawn wild gen:1\n  throw Ultra until done\nend\n\
                         add Eevee nickname $1\nassert $(remove Eevee) == null\n\
                         for name in Mew Nobody Ditto: add $name\n\
                         repeat 2: import onix.txt\nrepeat 1: add Abra\nundo\n\
                         spawn wild\nthrow Master\nrecord off\nexport here.json\n";
    for file in ["kept.pdx", "kept.pdxt"] {
        let (home, elsewhere) = (Home::new(), Home::new());
        home.write("onix.txt", "Onix ROCK GROUND 385 35 45 160 30 45 70\n");
        home.write("a.pdx", format!("let turns = 3\nrecord {file}\n{LINES}"));
        assert_eq!(home.pdx(&["--keep-going", "--seed", "3", "a.pdx", "$odd # one"]).code, 1);
        let recording = home.read(file);
        assert!(recording.contains("repeat $turns\n"), "{recording}");
        elsewhere.write(file, recording);
        if file == "kept.pdx" {
            elsewhere.lines(&["source kept.pdx", "export there.json"]).ok();
            assert_eq!(elsewhere.read("there.json"), home.read("here.json"));
        } else {
            elsewhere.pdx(&["test", file]).ok();
        }
    }
}

#[test]
fn an_export_quotes_a_dollar_and_an_import_expands_nothing() {
    let home = Home::new();
    home.write("old.pdx", "add A$b FIRE 6 1 1 1 1 1 1\n");
    home.lines(&["let b = 1", "import old.pdx", "export new.pdx"]).ok();
    assert_eq!(home.pdx(&["new.pdx"]).ok(), "Added A$b (total 6).\n");
}

#[test]
fn a_check_visits_every_line_of_a_block_and_runs_no_loop() {
    let home = Home::new();
    home.write("good.pdx", "while true\n  let n = $(count $1)\n  echo $n.anything\nend\n");
    home.pdx(&["check", "good.pdx"]).ok();
    home.write("bad.pdx", "if false\n  cuont\nelse\n  echo $m\nend\nrepeat 2\n  count\n");
    let ran = home.pdx(&["check", "bad.pdx"]).fails(1, "unknown command `cuont`");
    let places: Vec<_> = ran.err.lines().filter_map(|it| it.strip_prefix(" --> ")).collect();
    assert_eq!(places, ["bad.pdx:2:3", "bad.pdx:4:8", "bad.pdx:6:1"]);
}

#[test]
fn a_check_does_not_blame_later_lines_for_a_block_that_did_not_parse() {
    let script = "repeat 2\n  let n = 1\n  let m =\n  define species Zap fire\nend\n\
                  echo $n\nweak Zap\n";
    let ran = Home::new().piped(&["check", "-"], script).fails(1, "missing a value");
    assert_eq!(ran.err.matches("error: ").count(), 1, "{}", ran.err);
}

#[test]
fn each_limit_is_allowed_and_one_more_is_refused() {
    let blocks = |depth| format!("{}echo a\n{}", "if true\n".repeat(depth), "end\n".repeat(depth));
    let brackets = |depth| format!("assert {}true{}", "(".repeat(depth), ")".repeat(depth));
    let lines = |count: usize| format!("if false\n{}end\n", "count\n".repeat(count - 2));
    let cases: [(&dyn Fn(usize) -> String, _, _); 3] = [
        (&blocks, 32, "blocks are nested too deeply"),
        (&brackets, 32, "brackets are nested too deeply"),
        (&lines, 10_000, "the block is too long"),
    ];
    let home = Home::new();
    for (script, limit, error) in cases {
        home.piped(&[], script(limit)).ok();
        assert_eq!(home.piped(&[], script(limit + 1)).fails(1, error).out, "");
    }
}
