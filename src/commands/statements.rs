//! The entries for the keywords of the language, from which help and completion know them.
//!
//! The [grammar](crate::syntax::grammar) reads these statements, so their parser is reached only
//! where a statement cannot stand.

use super::Call;
use super::spec::{CommandGroup, Spec};
use crate::syntax::{Located, Names, Parsed, SyntaxError, Words};

pub(super) static GROUP: CommandGroup = CommandGroup {
    title: "Scripting",
    commands: &[&LET, &FOR, &REPEAT, &WHILE, &IF, &ELSE, &END, &ASSERT],
};

static LET: Spec = Spec {
    name: "let",
    forms: &["VARIABLE = VALUE"],
    summary: "keep a value",
    about: "`$VARIABLE` then stands for the value, in an expression or in any unquoted word of a \
            command. Variables last for one run, and a script has its own. See `help values`.",
    example: &["let trial = $(simulate 100 Dratini Ultra)", "echo $trial.caught of 100"],
    ..KEYWORD
};

static FOR: Spec = Spec {
    name: "for",
    forms: &["VARIABLE in WORD... [: STATEMENT]", "VARIABLE in FIRST..LAST [: STATEMENT]"],
    summary: "a turn for each item",
    about: "Runs its body once for each word, each item of a list, or each whole number of a \
            range. The body is what follows `:`, or else the lines up to `end`. One `undo` takes \
            back the whole loop.",
    example: &[
        "for n in 1..2: add Eevee level $n",
        "for mine in $(dex)",
        "  echo $mine is level $mine.level",
        "end",
    ],
    ..KEYWORD
};

static REPEAT: Spec = Spec {
    name: "repeat",
    forms: &["N [: STATEMENT]"],
    summary: "so many turns",
    about: "Runs its body N times. The body is what follows `:`, or else the lines up to `end`.",
    example: &["repeat 2: spawn wild"],
    ..KEYWORD
};

static WHILE: Spec = Spec {
    name: "while",
    forms: &["TEST [: STATEMENT]"],
    summary: "turns while a test holds",
    about: "Runs its body for as long as the test is true, up to 10,000,000 times. The body is \
            what follows `:`, or else the lines up to `end`. Ctrl-C stops it.",
    example: &["while $(count) < 1", "  spawn", "  throw Ultra until done", "end"],
    ..KEYWORD
};

static IF: Spec = Spec {
    name: "if",
    forms: &["TEST [: STATEMENT]"],
    summary: "only if a test holds",
    about: "Runs its body if the test is true. The body is what follows `:`, or else the lines up \
            to `end`, which may have an `else` among them.",
    example: &["if $(count Mew) == 0: add Mew"],
    ..KEYWORD
};

static ELSE: Spec = Spec {
    name: "else",
    forms: &["[if TEST]"],
    about: "The lines after it run if the test of its `if` is false. `else if` tries another test, \
            and one `end` closes them all.",
    example: &["if $(count) > 0", "  dex", "else", "  echo Nothing yet.", "end"],
    ..KEYWORD
};

static END: Spec = Spec {
    name: "end",
    about: "Closes the block of a `for`, `repeat`, `while` or `if`. Nothing of a block runs before \
            it is closed.",
    example: &["repeat 2", "  spawn", "end"],
    ..KEYWORD
};

static ASSERT: Spec = Spec {
    name: "assert",
    forms: &["TEST"],
    summary: "fail unless a test holds",
    about: "Prints nothing if the test is true. Otherwise it is an error that shows the value of \
            each side, so a script can test itself.",
    example: &["add Mew", "assert $(count) == 1 and $(best Ditto) == null"],
    ..KEYWORD
};

const KEYWORD: Spec = Spec { parse: misplaced, ..Spec::BLANK };

fn misplaced<'a>(_: Words<'a>, _: &mut Names<'_>) -> Parsed<'a, Call> {
    let rule = "this word starts a line of the language, and no command";
    let advice = "`$(...)` holds a command, and `else` and `end` have lines of their own";
    Err(Located::<SyntaxError>::nowhere(SyntaxError::Refused { rule, advice }).into())
}

#[test]
fn every_keyword_of_the_grammar_has_an_entry() {
    let mut entries: Vec<_> = GROUP.commands.iter().map(|spec| spec.name).collect();
    let mut keywords = crate::syntax::grammar::KEYWORDS;
    entries.sort_unstable();
    keywords.sort_unstable();
    assert_eq!(entries, keywords);
}
