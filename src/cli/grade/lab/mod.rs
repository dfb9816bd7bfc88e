//! The lab. A program is given the names of an input file and an output file, and only the second
//! is read. `pdx lab --check` compares with the same code.

mod inputs;

use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, Read};
use std::time::Duration;

use inputs::LabInputMaker;

use super::examination::{Complaint, Examination, LineCheck};
use super::names::NameMaker;
use super::program::{MAX_OUTPUT_BYTES, Program, RunFailure};
use crate::cli::lab::check::{self, Difference, OutputLine, TableRules};
use crate::store::{DEFAULT_SLOTS, Scheme};
use crate::text::{self, decode};

const TIME_LIMIT: Duration = Duration::from_secs(2);
/// A table that never grows passes this check too, but does not earn the bonus.
const GROWTH: &str = "growth";

struct LabCheck {
    name: &'static str,
    input: fn(&mut LabInputMaker<'_>) -> Vec<String>,
    /// What a crash or a hang in it most likely means.
    suspect: Option<&'static str>,
    kind: LabCheckKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LabCheckKind {
    Sets,
    /// If it fails, so would each later check of tables.
    TableBasics,
    Tables,
    /// The only kind that a program for sectioned files can be given.
    Battles,
}

const CHECKS: [LabCheck; 8] = [
    LabCheck { name: "sets", input: |it| it.sets(), suspect: None, kind: LabCheckKind::Sets },
    LabCheck {
        name: "hash",
        input: |it| it.distinct_homes(),
        suspect: None,
        kind: LabCheckKind::TableBasics,
    },
    LabCheck {
        name: "probing",
        input: |it| it.one_home(1),
        suspect: Some("probing does not move on, or does not wrap round with %"),
        kind: LabCheckKind::TableBasics,
    },
    LabCheck {
        name: "repeated keys",
        input: |it| it.one_home(2),
        suspect: Some("probing does not stop at a slot with an equal key"),
        kind: LabCheckKind::TableBasics,
    },
    LabCheck {
        name: "long keys",
        input: |it| it.long_keys(),
        suspect: Some("the hash overflows an int, and gives a negative slot"),
        kind: LabCheckKind::Tables,
    },
    LabCheck {
        name: "battles",
        input: |it| it.battles(),
        suspect: None,
        kind: LabCheckKind::Battles,
    },
    LabCheck {
        name: "a type with no matchups",
        input: |it| it.unlisted_type(),
        suspect: Some(
            "looking up a move's type fails when it has no Effective: or Ineffective: line",
        ),
        kind: LabCheckKind::Battles,
    },
    LabCheck {
        name: GROWTH,
        input: |it| it.growth(),
        suspect: Some("growing the table goes wrong"),
        kind: LabCheckKind::Tables,
    },
];

fn rules() -> TableRules {
    TableRules { slots: DEFAULT_SLOTS, scheme: Scheme::default() }
}

pub(super) fn examine(examination: &mut Examination<'_>) {
    let mut maker = LabInputMaker(NameMaker::new(&mut examination.rng));
    let inputs = CHECKS.map(|check| (check.input)(&mut maker));
    let is_sectioned = reads_sections(&examination.program);
    let mut are_tables_broken = false;
    for (LabCheck { name, suspect, kind, .. }, lines) in CHECKS.into_iter().zip(inputs) {
        let is_about_tables = matches!(kind, LabCheckKind::TableBasics | LabCheckKind::Tables);
        if is_sectioned && kind != LabCheckKind::Battles {
            continue;
        } else if is_about_tables && are_tables_broken {
            examination.skip(name);
            continue;
        }
        let lines = if is_sectioned { inputs::in_sections(&lines) } else { lines };
        let is_valid = |lines: &[String]| {
            check::is_valid(lines, rules()) && (!is_sectioned || inputs::has_all_headings(lines))
        };
        let has_grown = Cell::new(false);
        let has_passed = examination.check(
            LineCheck { name, suspect, lines, limit: TIME_LIMIT },
            is_valid,
            |program, lines, limit| {
                let output = output_for(program, lines, limit)?;
                has_grown.set(name == GROWTH && check::has_grown(&output, rules()));
                judge(lines, &output)
            },
        );
        if name == GROWTH {
            examination.note_bonus(has_passed && has_grown.get());
        }
        are_tables_broken |= kind == LabCheckKind::TableBasics && !has_passed;
    }
}

/// Whether the program solves the lab's other edition: it prints no set for a `Set:` line, but a
/// winner for a file in sections. One that hangs here has a quarter of its time for each try, so
/// that it gets its verdict soon.
fn reads_sections(program: &Program<'_>) -> bool {
    let run = |lines: &[String]| output_for(program, lines, TIME_LIMIT / 4).unwrap_or_default();
    let battle = inputs::in_sections(&inputs::one_battle());
    !check::has_set(&run(&["Set: a".to_owned()]))
        && check::compare(&battle, &run(&battle), rules()).err().is_none_or(|it| it.found.is_some())
}

fn judge(lines: &[String], output: &str) -> Result<(), Complaint> {
    check::compare(lines, output, rules()).map(drop).map_err(
        |Difference { cause, expected, found }| {
            let text = |line: Option<OutputLine>| {
                line.map_or("nothing".to_owned(), |it| it.text.trim().to_owned())
            };
            match (text(expected), text(found)) {
                // The key has the reference's slot, in a table of another size.
                (expected, found) if expected == found => {
                    Complaint::new(cause, "this key where probing from its home finds it", found)
                }
                (expected, found) => Complaint::new(cause, expected, found),
            }
        },
    )
}

/// What the program writes to its output file.
fn output_for(
    program: &Program<'_>,
    lines: &[String],
    limit: Duration,
) -> Result<String, Complaint> {
    let our_fault = |error: io::Error| {
        Complaint::new(
            format!("pdx cannot write a temporary file: {}", text::describe(&error)),
            "",
            "",
        )
    };
    let folder = tempfile::tempdir().map_err(our_fault)?;
    let [input, output] = ["in.txt", "out.txt"].map(|name| folder.path().join(name));
    fs::write(&input, lines.join("\n") + "\n").map_err(our_fault)?;

    let is_too_large = || output.metadata().is_ok_and(|file| file.len() > MAX_OUTPUT_BYTES as u64);
    program.start(&[input.as_os_str(), output.as_os_str()])?.finish(
        limit,
        &mut String::new(),
        is_too_large,
    )?;

    let unreadable = |found: String| {
        Complaint::new(
            "the output file, whose name is the program's last argument, is not written",
            "",
            found,
        )
    };
    // Opening a named pipe would wait for ever.
    if !output.is_file() {
        return Err(unreadable(String::new()));
    }
    let mut bytes = Vec::new();
    let read = File::open(&output)
        .and_then(|file| file.take(MAX_OUTPUT_BYTES as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|error| unreadable(text::describe(&error)))? > MAX_OUTPUT_BYTES {
        return Err(RunFailure::Floods.into());
    }
    decode::import(bytes).map_err(|error| {
        Complaint::new(
            "the output file is not text: it may hold memory that was never set",
            "",
            error.to_string(),
        )
    })
}

#[cfg(fuzzing)]
pub(super) fn read_as_output(text: &str) {
    let lines = include_str!("../../../../tests/acceptance/lab_battle.in").lines();
    let _ = check::compare(&lines.map(str::to_owned).collect::<Vec<_>>(), text, rules());
}
