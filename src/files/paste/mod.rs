//! Teams as Pokémon Showdown exports them.
//!
//! ```text
//! paste   = { header | set }
//! header  = "===" [ "[" format "]" ] name "==="
//! set     = opening { label ":" value | nature "Nature" | "-" move }
//! opening = ( species | nickname "(" species ")" ) [ "(M)" | "(F)" ] [ "@" item ]
//! ```
//!
//! A line's shape says what it is, so blank lines may be missing or doubled.

mod line;
mod set;
mod spread;

use std::io::Read;

use compact_str::CompactString;

pub(crate) use super::paste_error::PasteError;
pub(crate) use set::Member;

use line::{Key, LABELS, Line, Opening};
use set::{BadLine, Detail, Set};

use super::FileError;
use super::limits::{MAX_PASTE_BYTES, MAX_SETS};
use crate::catalog::{Definitions, Move};
use crate::input::decode;
use crate::pokemon::{Folded, Text};
use crate::syntax::Unknown;
use crate::text::Shown;

/// Each suggestion is a search of the catalog, so reading stops after this many bad lines.
const MAX_FAULTS: usize = 10;

/// The sets under one header, or all those of a paste that has none. There is at least one.
#[derive(Debug)]
pub(crate) struct Team {
    pub(crate) name: Option<CompactString>,
    /// Showdown's name for its rules, such as `gen9ou`.
    pub(crate) format: Option<CompactString>,
    pub(crate) members: Vec<Member>,
}

/// A team as it is written.
#[derive(Default)]
struct Section<'a> {
    format: &'a str,
    name: &'a str,
    sets: Vec<Set<'a>>,
}

/// Reads all of `reader`, up to the limit for a paste.
pub(crate) fn load(reader: impl Read) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    let size = reader.take(MAX_PASTE_BYTES + 1).read_to_end(&mut bytes)?;
    if size as u64 > MAX_PASTE_BYTES { Err(PasteError::TooLarge.into()) } else { Ok(bytes) }
}

/// Every team of a paste, of which there is at least one.
pub(crate) fn read(bytes: &[u8], definitions: &Definitions) -> Result<Vec<Team>, FileError> {
    let text = decode::import(bytes)?;
    let (sections, mut faults) = sections(&text, definitions);
    // Before any name is looked up, since that game has some of its own.
    if sections.iter().any(Section::is_from_champions) {
        return Err(PasteError::FromChampions.into());
    }
    let (mut teams, mut count) = (Vec::new(), 0);
    for Section { format, name, sets } in sections {
        let mut members = Vec::new();
        for set in sets {
            count += 1;
            if count > MAX_SETS {
                return Err(PasteError::ManySets.into());
            }
            match set.member(definitions) {
                Ok(member) => members.push(member),
                Err(fault) => faults.push(fault),
            }
            if faults.len() > MAX_FAULTS {
                return Err(bad_lines(faults));
            }
        }
        let [format, name] =
            [format, name].map(|text| Some(Text::mended(text)).filter(|text| !text.is_empty()));
        teams.extend((!members.is_empty()).then_some(Team { name, format, members }));
    }
    match (faults.is_empty(), teams.is_empty()) {
        (true, false) => Ok(teams),
        (true, true) => Err(PasteError::NoSets.into()),
        (false, _) => Err(bad_lines(faults)),
    }
}

/// Whether a file that is nothing else begins as a paste does.
pub(super) fn resembles(text: &str) -> bool {
    const LINES_TO_TELL: usize = 12;
    let lines = text.lines().map(Line::of).filter(|&line| line != Line::Blank);
    lines.take(LINES_TO_TELL).any(|line| match line {
        Line::Detail(Key::Move, name) => Move::named(name).is_some(),
        Line::Detail(key, _) => matches!(key, Key::Ability | Key::Evs | Key::TeraType),
        _ => false,
    })
}

/// Sorts the lines into teams and sets. The faults are those of lines that belong to none.
fn sections<'a>(text: &'a str, definitions: &Definitions) -> (Vec<Section<'a>>, Vec<BadLine>) {
    let (mut sections, mut faults) = (Vec::new(), Vec::new());
    let mut section = Section::default();
    let mut follows_gap = true;
    for (text, number) in text.lines().zip(1..) {
        let line = Line::of(text);
        match (line, section.sets.last_mut()) {
            (Line::Blank, _) => {}
            (Line::Header { format, name }, _) => {
                let next = Section { format, name, sets: Vec::new() };
                sections.push(std::mem::replace(&mut section, next));
            }
            (Line::Detail(key, value), Some(set)) => {
                set.details.push(Detail { line: number, key, value })
            }
            (Line::Detail(..), None) => {
                let cause = format!("{} follows no Pokémon", Shown::new(text.trim()));
                faults.push(BadLine { number, cause });
            }
            (Line::Other(opening), _) if opens_set(opening, follows_gap, definitions) => {
                section.sets.push(Set { line: number, opening, details: Vec::new() });
            }
            (Line::Other(_), _) => faults.push(BadLine { number, cause: stray(text.trim()) }),
        }
        follows_gap = matches!(line, Line::Blank | Line::Header { .. });
        if faults.len() > MAX_FAULTS {
            break;
        }
    }
    sections.push(section);
    (sections, faults)
}

/// For a line that is wrong, this decides only what the error takes it for.
fn opens_set(opening: Opening<'_>, follows_gap: bool, definitions: &Definitions) -> bool {
    follows_gap || opening.item.is_some() || set::identify(opening, definitions).is_some()
}

fn stray(text: &str) -> String {
    let labels = LABELS.map(|(label, _)| label);
    match text.split_once(':') {
        Some((label, _)) => set::explained(&Unknown::among("label", label, labels)),
        None => format!("{} is no Pokémon, nature, `- Move` or `Label: value`", Shown::new(text)),
    }
}

fn bad_lines(mut faults: Vec<BadLine>) -> FileError {
    faults.sort_by_key(|fault| fault.number);
    let mut lines: Vec<String> =
        faults.iter().map(|BadLine { number, cause }| format!("line {number}: {cause}")).collect();
    if lines.len() > MAX_FAULTS {
        lines.truncate(MAX_FAULTS);
        lines.push("and more".into());
    }
    PasteError::BadLines(lines).into()
}

impl Section<'_> {
    fn is_from_champions(&self) -> bool {
        let spreads: Vec<[u16; 6]> =
            self.sets.iter().filter_map(|set| spread::read(set.value(Key::Evs)?, 0).ok()).collect();
        Folded::new(self.format).as_str().contains("champions") || spread::are_stat_points(&spreads)
    }
}
