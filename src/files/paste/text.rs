//! Showdown's text notation, as every version of it has exported teams.
//!
//! ```text
//! paste   = { header | set | packed line }
//! header  = "===" [ "[" format "]" ] name "==="
//! set     = opening { label ":" value | nature "Nature" | "-" move | kit | "Shiny" }
//! opening = ( species | nickname "(" species ")" ) [ "(M)" | "(F)" ] [ "@" item ]
//! kit     = [ "[" ability "]" ] [ "@" item ]
//! ```
//!
//! A line's shape says what it is, so blank lines may be missing or doubled.

use super::line::{LABELS, PasteLine, SetOpening};
use super::names::{explained, fighter_named};
use super::packed;
use super::written::{Key, PasteLineError, PasteSection, SetDetail, WrittenSet};
use crate::game::catalog::Definitions;
use crate::syntax::Unknown;
use crate::text::Shown;

/// Sorts the lines into teams and sets. The faults are those of lines that belong to none, and
/// reading stops once there are more than `max_faults`.
pub(super) fn sections<'a>(
    text: &'a str,
    definitions: &Definitions,
    max_faults: usize,
) -> (Vec<PasteSection<'a>>, Vec<PasteLineError>) {
    let (mut sections, mut faults) = (Vec::new(), Vec::new());
    let mut section = PasteSection::default();
    let mut follows_gap = true;
    for (text, number) in text.lines().zip(1..) {
        let line = PasteLine::of(text);
        let mut fail = |cause| faults.push(PasteLineError { number, cause });
        match (&line, section.sets.last_mut()) {
            (PasteLine::Blank, _) => {}
            (&PasteLine::Header { format, name }, _) => {
                let next = PasteSection { line: number, format, name, sets: Vec::new() };
                sections.push(std::mem::replace(&mut section, next));
            }
            (PasteLine::Packed(team), _) => {
                // Each such line is a team. It takes its name from a header just above it.
                let (header, sets) = packed::split_header(team);
                if header.is_some() || !section.sets.is_empty() {
                    let (format, name) = header.unwrap_or((section.format, ""));
                    let next = PasteSection { line: number, format, name, sets: Vec::new() };
                    sections.push(std::mem::replace(&mut section, next));
                }
                packed::sets(number, sets).map_or_else(fail, |sets| section.sets = sets);
            }
            (PasteLine::Details(details), Some(set)) => {
                let detail = |&(key, value): &(Key, &str)| SetDetail {
                    line: number,
                    key,
                    value: value.into(),
                };
                set.details.extend(details.iter().map(detail));
            }
            (PasteLine::Details(_), None) => {
                fail(format!("{} follows no Pokémon", Shown::new(text.trim())));
            }
            (&PasteLine::Other(opening), _) => {
                match opened(number, opening, follows_gap, definitions) {
                    Some(set) => section.sets.push(set),
                    None => fail(stray(text.trim())),
                }
            }
        }
        follows_gap = matches!(line, PasteLine::Blank | PasteLine::Header { .. });
        if faults.len() > max_faults {
            break;
        }
    }
    sections.push(section);
    (sections, faults)
}

/// The set that starts on line `number`. An unknown species starts one only after a gap or with an
/// item, which decides just what the error takes the line for.
fn opened(
    number: usize,
    opening: SetOpening<'_>,
    follows_gap: bool,
    definitions: &Definitions,
) -> Option<WrittenSet> {
    let gender = opening.gender.unwrap_or_default();
    // The whole goes first, since `Rotom (Wash)` only has the shape of a nickname and a species.
    let mut readings = [("", opening.names)].into_iter().chain(opening.nicknamed());
    let likeliest = readings.clone().last().filter(|_| follows_gap || opening.item.is_some());
    let known = readings.find(|(_, name)| fighter_named(name, gender, definitions).is_some());
    let (nickname, species) = known.or(likeliest)?;
    let mut set = WrittenSet::new(number, nickname, species, gender);
    set.add(Key::Item, opening.item.unwrap_or_default());
    Some(set)
}

fn stray(text: &str) -> String {
    let labels = LABELS.map(|(label, _)| label);
    match text.split_once(':') {
        Some((label, _)) => explained(&Unknown::among("label", label, labels)),
        None => format!("{} is no Pokémon, nature, `- Move` or `Label: value`", Shown::new(text)),
    }
}
