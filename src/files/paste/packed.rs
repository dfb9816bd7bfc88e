//! Showdown's packed notation, which has a whole team on one line.
//!
//! ```text
//! line = [ format "]" name "|" ] set { "]" set }
//! set  = name "|" species "|" item "|" ability "|" moves "|" nature "|" EVs "|" gender "|" IVs
//!        "|" shiny "|" level "|" [ happiness "," hidden "," ball "," gmax "," dynamax "," tera ]
//! ```
//!
//! Commas part the items of a list. Anything but the name may be empty.

use super::written::{Key, WrittenSet};
use crate::game::catalog::Species;
use crate::text::Shown;

const FIELDS: usize = 12;

/// Whether `line` is meant as a packed team, even one that was cut short.
pub(super) fn resembles(line: &str) -> bool {
    line.matches('|').count() >= FIELDS / 2
}

/// Takes the format and the name, which Showdown's own storage has, off the start of a line.
pub(super) fn split_header(line: &str) -> (Option<(&str, &str)>, &str) {
    let header = line.split_once('|').and_then(|(head, sets)| Some((head.split_once(']')?, sets)));
    header.map_or((None, line), |(header, sets)| (Some(header), sets))
}

/// The sets of line `number`, without its header.
pub(super) fn sets(number: usize, text: &str) -> Result<Vec<WrittenSet>, String> {
    text.split_terminator(']').map(|set| self::set(number, set)).collect()
}

fn set(line: usize, text: &str) -> Result<WrittenSet, String> {
    let fields: Vec<&str> = text.split('|').map(str::trim).collect();
    let [name, species, item, ability, moves, nature, evs, gender, ivs, _shiny, level, extras] =
        fields[..]
    else {
        let (set, count) = (Shown::new(text), fields.len());
        return Err(format!("a packed set has {FIELDS} fields, and {set} has {count}"));
    };
    let mut set = WrittenSet::new(line, name, species, gender);
    set.add(Key::Item, item);
    set.add(Key::Ability, ability_in_slot(ability, &set.species).unwrap_or(ability));
    moves.split(',').for_each(|name| set.add(Key::Move, name));
    set.add(Key::Nature, nature);
    for (key, list) in [(Key::Evs, evs), (Key::Ivs, ivs)] {
        let numbers: Vec<&str> = list.split(',').collect();
        if !list.is_empty() && numbers.len() != 6 {
            return Err(format!("{} is not a number for each of six stats", Shown::new(list)));
        }
        set.add_spread(key, &numbers);
    }
    set.add(Key::Level, level);
    let extra = |place| extras.split(',').nth(place).unwrap_or_default();
    set.add(Key::HiddenPower, extra(1));
    set.add(Key::TeraType, extra(5));
    Ok(set)
}

/// An ability may be given by its place among the species' own, and `-` means that none was chosen.
fn ability_in_slot(slot: &str, species: &str) -> Option<&'static str> {
    let species = || Species::by_any_name(species);
    match slot {
        "-" => Some(""),
        "0" => species()?.ordinary_abilities().next(),
        "1" => species()?.ordinary_abilities().nth(1),
        "S" => species()?.ordinary_abilities().last(),
        "H" => species()?.hidden_ability(),
        _ => None,
    }
}
