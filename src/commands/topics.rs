//! Help on what several commands share.

use crate::collection::attribute;
use crate::store::{Growing, Hashing, Probing};
use crate::syntax::arguments::filter;

/// A page of help that is a list of terms.
#[derive(Clone)]
pub(crate) struct Topic {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    /// How each is written, and what it means.
    pub(crate) terms: Vec<(String, &'static str)>,
    /// Empty where the topic is not about lines of the language.
    pub(crate) example: &'static [&'static str],
}

const CALC_TERMS: [(&str, &str); 19] = [
    ("+1", "the stage of the stat at stake"),
    ("Lvl 50", "the level, for both unless each has one"),
    ("4 HP / 252+ Atk / 0- Spe 0 IVs", "EVs, the nature's + and -, and IVs"),
    ("burned paralyzed poisoned", "an ailment; or badly poisoned"),
    ("male female", "for Rivalry"),
    ("3 allies fainted", "for Supreme Overlord and Last Respects"),
    ("Tera Fire", "terastallized, also as Stellar"),
    ("at +1 Def, at 100 HP", "after a Pokémon: a stage, or the HP left"),
    ("Helping Hand", "before the move"),
    ("Battery boosted", "before the move; or Power Spot boosted"),
    ("(120 BP) (4 hits)", "after the move; or (120 BP Fire), or (Fire)"),
    ("in Sun, in Doubles", "after the defender; or Rain, Sand or Snow"),
    ("in Grassy Terrain", "or Electric, Misty or Psychic"),
    ("through Reflect", "or Light Screen, or Aurora Veil"),
    ("with an ally's Friend Guard", "or Aurora Veil, or Flower Gift"),
    ("on a critical hit", "every hit is one"),
    ("after Stealth Rock", "the defender has just come in on it"),
    ("as written", "in mid-battle: nothing acts by coming in"),
    (": 146-174 (37 - 44.1%)", "a calculator's result: only its line counts"),
];

const VALUE_TERMS: [(&str, &str); 12] = [
    ("$ball", "a variable, from `let` or `for`"),
    ("$1 $2", "the words after a script's file"),
    ("$(count type:fire)", "a command's JSON answer; it prints nothing"),
    ("$(count) $(best Mew) $(dex)", "a number; a Pokémon or null; a list"),
    ("$mine.cp", "a field of an object"),
    ("$list.0 $list.count", "a list's first item; its length"),
    ("3 0.5 true false null", "a number, a truth, no value"),
    ("Ultra \"Mr. Mime\"", "text; within quotes, $ is plain"),
    ("* / + -", "arithmetic, with ( ) to group"),
    ("== != < <= > >=", "comparisons; text compares as names do"),
    ("not and or", "tests, in the order in which they bind"),
    ("remove $mine", "that very one; outside a filter, its name"),
];

pub(crate) fn topics() -> Vec<Topic> {
    vec![
        Topic {
            name: "filter",
            about: "Terms that must all hold. `a,b` is either, and `!` in front negates.",
            terms: grouped_by_meaning(filter::help_lines()),
            example: &["find type:fire speed>115 sort:-speed limit:3"],
        },
        Topic {
            name: "details",
            about: "What may follow a record's numbers, or a species after `add`, in any order.",
            terms: grouped_by_meaning(
                attribute::details().iter().map(|detail| (detail.example, detail.meaning)),
            ),
            example: &["add Machamp level 30 iv 15/14/13 shadow", "best Machamp"],
        },
        Topic {
            name: "values",
            about: "What `let`, `assert`, `if` and `while` work with. A value with `$` may also \
                    stand in any unquoted word of a command, where text is always one word and \
                    never a keyword.",
            terms: VALUE_TERMS.map(|(written, meaning)| (written.into(), meaning)).into(),
            example: &[
                "let fastest = $(find sort:-speed limit:1).0",
                "echo $fastest has $fastest.speed",
            ],
        },
        Topic {
            name: "calc",
            about: "`ATTACKER MOVE vs. DEFENDER`, on the first turn after both have come in. \
                    Before a Pokémon may stand its item, its ability, and the first terms below. \
                    What is left out is level 100, no EVs, 31 IVs, no nature or item, and Singles.",
            terms: CALC_TERMS.map(|(written, meaning)| (written.into(), meaning)).into(),
            example: &["damage Lvl 50 252+ SpA Drought Torkoal Eruption vs. Mew in Doubles"],
        },
        Topic {
            name: "lab",
            about: "`pdx lab [FLAGS] IN [OUT]`, typed in your shell, runs an input file of the \
                    \"Pokémon maps and sets\" course lab. Its lines start with keywords such as \
                    `Move:` and `Battle:`, or stand in sections below a bare `Pokemon:`.",
            terms: vec![
                ("--size N".into(), "the slots that each table starts with; 31 by default"),
                (format!("--hash {}", Hashing::NAMES.join("/")), "the hash function"),
                (
                    format!("--probe {}", Probing::NAMES.join("/")),
                    "where to look after a collision",
                ),
                (format!("--grow {}", Growing::NAMES.join("/")), "how a table grows"),
                ("--trace".into(), "draw the probes and any growth after each line"),
                ("--check FILE".into(), "compare a solution's output with the reference"),
            ],
            example: &[],
        },
        Topic {
            name: "grade",
            about: "`pdx grade ASSIGNMENT -- PROGRAM`, typed in your shell, tests a student's \
                    program and names the likely bug. The program runs with your rights.",
            terms: [
                ("pokedex catch lab", "the three assignments"),
                ("--driver", "for pokedex: print the Java driver"),
                ("--each 'PATTERN'", "grade a class, once in each folder"),
                ("--seed N", "make the same inputs again"),
                ("--csv --json", "the report for a spreadsheet or a program"),
            ]
            .map(|(written, meaning)| (written.into(), meaning))
            .into(),
            example: &[],
        },
        Topic {
            name: "test",
            about: "`pdx test [--bless] PATH...`, typed in your shell, replays transcripts (.pdxt \
                    files, and pdxt blocks in Markdown) and compares their output. `record` \
                    writes one.",
            terms: vec![
                ("pdx> LINE".into(), "a command; the lines below it are its expected output"),
                ("...> ANSWER".into(), "an answer in a hunt, or a line of a block"),
                ("[..]".into(), "any text within a line"),
                ("...".into(), "on a line of its own, any number of lines"),
                ("# TEXT".into(), "commentary, after a blank line and just before a prompt"),
                ("--bless".into(), "rewrite the expected output that no longer matches"),
            ],
            example: &[],
        },
        Topic {
            name: "check",
            about: "`pdx check FILE...`, typed in your shell, reports every line of a script that \
                    could not parse, and every calc, `rank` or `cost` that a run would refuse. It \
                    exits with 1 if there is one, and changes nothing. Names that the script \
                    adds, defines, sources or imports are known.",
            terms: vec![
                ("FILE".into(), "a script; each is checked by itself"),
                ("-".into(), "standard input"),
            ],
            example: &[],
        },
    ]
}

/// Puts neighbours on one line, as far as it has room, where the later meaning repeats the earlier.
fn grouped_by_meaning(
    terms: impl Iterator<Item = (&'static str, &'static str)>,
) -> Vec<(String, &'static str)> {
    const ROOM: usize = 32;
    let mut lines: Vec<(String, &str)> = Vec::new();
    for (written, meaning) in terms {
        match lines.last_mut() {
            Some((line, shown))
                if meaning.starts_with(*shown) && line.len() + written.len() < ROOM =>
            {
                line.extend([" ", written]);
                *shown = meaning;
            }
            _ => lines.push((written.to_owned(), meaning)),
        }
    }
    lines
}
