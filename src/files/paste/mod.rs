//! Teams as Pokémon Showdown exports them.
//!
//! Each notation (`text`, `packed` and `json`) is read into the same `written` sets. `set` then
//! looks up their names, and makes a [`Member`] of each.

mod format;
mod json;
mod line;
mod member;
mod names;
mod packed;
mod set;
mod spread;
mod text;
mod written;

use std::io::Read;

use compact_str::CompactString;
pub(crate) use format::OFFICIAL_LEVEL;
use format::{BattleFormat, GENERATION};
use line::PasteLine;
pub(crate) use member::{Member, share_level};
use written::{Key, PasteLineError, PasteSection, WrittenSet};

use super::FileError;
use super::limits::{MAX_PASTE_BYTES, MAX_SETS};
pub(crate) use super::paste_error::PasteError;
use crate::game::catalog::{Definitions, Move};
use crate::game::pokemon::Text;
use crate::game::rules::damage::Technique;
use crate::text::decode;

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

/// Reads all of `reader`, up to the limit for a paste.
pub(crate) fn load(reader: impl Read) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    let size = reader.take(MAX_PASTE_BYTES + 1).read_to_end(&mut bytes)?;
    if size as u64 > MAX_PASTE_BYTES { Err(PasteError::TooLarge.into()) } else { Ok(bytes) }
}

/// Every team of a paste, of which there is at least one.
pub(crate) fn read(bytes: &[u8], definitions: &Definitions) -> Result<Vec<Team>, FileError> {
    let text = decode::import(bytes)?;
    let (sections, mut faults) = sections(&text, definitions)?;
    // Before any name is looked up, since other games have some of their own.
    sections.iter().try_for_each(refuse_other_game)?;
    let (mut teams, mut count) = (Vec::new(), 0);
    for PasteSection { format, name, sets, .. } in sections {
        let levels = BattleFormat::named(format).level_rule();
        let mut members = Vec::new();
        for set in sets {
            count += 1;
            if count > MAX_SETS {
                return Err(PasteError::ManySets.into());
            }
            match set.member(levels, definitions) {
                Ok(member) => members.push(member),
                Err(fault) => faults.push(fault),
            }
            if faults.len() > MAX_FAULTS {
                return Err(bad_lines(faults));
            }
        }
        share_level(&mut members);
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
    let is_telling = |&(key, value): &(Key, &str)| match key {
        Key::Move => Move::named(value).is_some(),
        key => matches!(key, Key::Ability | Key::Evs | Key::TeraType),
    };
    if json::begins(text) {
        let is_set =
            |set: &WrittenSet| [Key::Ability, Key::Move].iter().all(|&it| set.value(it).is_some());
        let sets = (text.len() as u64 <= MAX_PASTE_BYTES).then(|| json::sets(text).ok()).flatten();
        return sets.is_some_and(|sets| sets.iter().flatten().any(is_set));
    }
    let lines = text.lines().map(PasteLine::of).filter(|line| *line != PasteLine::Blank);
    lines.take(LINES_TO_TELL).any(|line| match line {
        PasteLine::Details(details) => details.iter().any(is_telling),
        // A table may have bars too, but it has no list of moves in its fifth column.
        PasteLine::Packed(team) => {
            packed::sets(0, packed::split_header(team).1).is_ok_and(|sets| {
                sets.iter().any(|set| set.value(Key::Move).and_then(Technique::named).is_some())
            })
        }
        _ => false,
    })
}

/// The teams as they are written, and the lines that could not be made part of one.
fn sections<'a>(
    text: &'a str,
    definitions: &Definitions,
) -> Result<(Vec<PasteSection<'a>>, Vec<PasteLineError>), FileError> {
    if !json::begins(text) {
        return Ok(text::sections(text, definitions, MAX_FAULTS));
    }
    let (mut section, mut faults) = (PasteSection::default(), Vec::new());
    for set in json::sets(text)? {
        set.map_or_else(|fault| faults.push(fault), |set| section.sets.push(set));
    }
    Ok((vec![section], faults))
}

fn refuse_other_game(section: &PasteSection<'_>) -> Result<(), PasteError> {
    let format = BattleFormat::named(section.format);
    let evs_of = |set: &WrittenSet| spread::evs(set.value(Key::Evs)?, "").ok().map(|(evs, _)| evs);
    let spreads: Vec<[u16; 6]> = section.sets.iter().filter_map(evs_of).collect();
    match format.generation {
        _ if format.is_of_champions() => Err(PasteError::FromChampions),
        Some(generation) if generation != GENERATION && !section.sets.is_empty() => {
            Err(PasteError::OtherGeneration { line: section.line, generation })
        }
        _ if spread::are_stat_points(&spreads) => Err(PasteError::FromChampions),
        _ => Ok(()),
    }
}

fn bad_lines(mut faults: Vec<PasteLineError>) -> FileError {
    faults.sort_by_key(|fault| fault.number);
    let mut lines: Vec<String> = faults
        .iter()
        .map(|PasteLineError { number, cause }| format!("line {number}: {cause}"))
        .collect();
    if lines.len() > MAX_FAULTS {
        lines.truncate(MAX_FAULTS);
        lines.push("and more".into());
    }
    PasteError::BadLines(lines).into()
}
