//! Runs the lab files in which a heading says what the lines below it are.

use nom::bytes::complete::{take_till1, take_while};
use nom::character::complete::char;
use nom::combinator::opt;
use nom::multi::many0;
use nom::sequence::preceded;
use nom::{IResult, Parser};

use super::kinds::LabTableKind;
use super::line::{BATTLE_PARTS, KEYWORDS, exactly, span_of};
use super::tables::{LabError, LabResult, Tables, winner};
use crate::syntax::{Located, SyntaxError, Unknown};
use crate::text::Shown;

/// Each section prints a whole table, so the output may be this many times the size of the file.
const MAX_SECTIONS: usize = 32;

#[derive(Clone, Copy)]
enum LabSection {
    Of(LabTableKind),
    Battles,
}

/// Each section with its title.
fn headings() -> impl Iterator<Item = (&'static str, LabSection)> {
    let tables = LabTableKind::ALL.into_iter().map(|table| (table.title(), LabSection::Of(table)));
    tables.chain([("Battles", LabSection::Battles)])
}

/// A word, and whether a colon follows it.
type LabWord<'a> = (&'a str, bool);

fn words(line: &str) -> IResult<&str, Vec<LabWord<'_>>, ()> {
    let space = || take_while(char::is_whitespace);
    // A comma would make `grass,` a type that no Pokémon has, so it is left for an error.
    let name = take_till1(|c: char| c.is_whitespace() || c == ':' || c == ',');
    let colon = opt(preceded(space(), char(':'))).map(|colon| colon.is_some());
    many0(preceded(space(), (name, colon))).parse(line)
}

fn all_words(line: &str) -> Result<Vec<LabWord<'_>>, Located<SyntaxError>> {
    let (rest, words) = words(line).unwrap_or((line, Vec::new()));
    match rest.split_whitespace().next() {
        Some(extra) => Err(unexpected(line, extra)),
        None => Ok(words),
    }
}

fn unexpected(line: &str, word: &str) -> Located<SyntaxError> {
    span_of(line, word).blame(SyntaxError::Unexpected(Shown::new(word)))
}

fn heading(words: &[LabWord<'_>]) -> Option<(&'static str, LabSection)> {
    let [(word, true)] = words else { return None };
    headings().find(|(title, _)| title.eq_ignore_ascii_case(word))
}

pub(super) fn is_heading(line: &str) -> bool {
    all_words(line).is_ok_and(|words| heading(&words).is_some())
}

/// Refuses a line that was meant as a heading. It would pass for a type, and the lines below it
/// would go into the wrong table.
fn refuse_false_heading(line: &str, words: &[LabWord<'_>]) -> Result<(), Located<SyntaxError>> {
    const ALIKE: f64 = 0.8;
    let Some((&(first, has_colon), rest)) = words.split_first() else { return Ok(()) };
    let keywords = KEYWORDS.map(|keyword| keyword.trim_end_matches(':'));
    let titles: Vec<&str> = headings().map(|(title, _)| title).collect();
    let is_alike = |title: &&str| {
        strsim::normalized_damerau_levenshtein(&title.to_lowercase(), &first.to_lowercase())
            >= ALIKE
    };
    if rest.is_empty() && titles.iter().chain(&keywords).any(is_alike) {
        let headings = titles.iter().map(|title| format!("{title}:"));
        return Err(span_of(line, first).blame(Unknown::among("heading", line.trim(), headings)));
    }
    if has_colon && titles.iter().chain(&keywords).any(|title| title.eq_ignore_ascii_case(first)) {
        return Err(span_of(line, first).blame(SyntaxError::Refused {
            rule: "this file has sections, so its lines take no keyword",
            advice: "a heading stands alone on its line",
        }));
    }
    Ok(())
}

#[derive(Default)]
pub(super) struct Sectioned {
    open: Option<LabSection>,
    sections: usize,
}

impl Sectioned {
    pub(super) fn run(&mut self, tables: &mut Tables, line: &str) -> LabResult<String> {
        let words = all_words(line).map_err(Located::convert)?;
        let opened = heading(&words);
        self.sections += usize::from(opened.is_some());
        // Checked on every line: those below a refused heading would go into the wrong table.
        if self.sections > MAX_SECTIONS {
            let error = LabError::OverLimit("a file has at most 32 sections");
            return Err(span_of(line, line).blame(error));
        }
        if let Some((title, section)) = opened {
            let gap = if self.open.is_some() { "\n" } else { "" };
            let printed = format!("{}{gap}{title}:\n", self.dump(tables));
            self.open = Some(section);
            return Ok(printed);
        }
        refuse_false_heading(line, &words).map_err(Located::convert)?;
        let names: Vec<&str> = words.iter().map(|&(name, _)| name).collect();
        let (Some(section), Some((&key, values))) = (self.open, names.split_first()) else {
            return Ok(String::new());
        };
        match section {
            LabSection::Of(LabTableKind::Types(table)) => {
                let entry = exactly(line, &names, ["a name", "a type"]);
                tables.set_type(table, entry.map_err(Located::convert)?, line)?;
            }
            LabSection::Of(LabTableKind::Targets(table)) => {
                // A battle whose heading is missing has a colon among what would be its targets.
                if let Some((name, _)) = words[1..].iter().find(|(_, has_colon)| *has_colon) {
                    return Err(span_of(line, name).blame(SyntaxError::Refused {
                        rule: "only the first type of a line takes a colon",
                        advice: "battles go below the heading `Battles:`",
                    }));
                }
                tables.add_targets(table, key, values, line)?;
            }
            LabSection::Battles => return battle(tables, &names, line),
        }
        Ok(String::new())
    }

    /// The table of the open section, in slot order.
    pub(super) fn dump(&self, tables: &Tables) -> String {
        let Some(section) = self.open else { return String::new() };
        let entry = |key: &String, values: String| {
            format!("{key}:{}{values}\n", if values.is_empty() { "" } else { " " })
        };
        match section {
            LabSection::Of(LabTableKind::Types(table)) => {
                tables.types(table).iter().map(|(_, key, kind)| entry(key, kind.clone())).collect()
            }
            LabSection::Of(LabTableKind::Targets(table)) => {
                let slots = tables.targets(table).iter();
                slots.map(|(_, key, targets)| entry(key, format!("{targets:#}"))).collect()
            }
            LabSection::Battles => String::new(),
        }
    }
}

fn battle(tables: &mut Tables, names: &[&str], line: &str) -> LabResult<String> {
    let sides @ [first, first_move, second, second_move] =
        exactly(line, names, BATTLE_PARTS).map_err(Located::convert)?;
    let result = match winner(&tables.fighters(sides, line)?) {
        Some(name) => format!("{name} wins!"),
        None => "Tie!".to_owned(),
    };
    Ok(format!("{first} ({first_move}) vs {second} ({second_move}): {result}\n"))
}
