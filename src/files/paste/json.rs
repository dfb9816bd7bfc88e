//! A team as Showdown's programs hold it in JSON: a list of sets, or one set alone.
//!
//! ```text
//! [{ "species": "Mew", "item": "Leftovers", "evs": { "hp": 252 }, "moves": ["Surf"] }]
//! ```

use nom::Offset;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::written::{Key, PasteLineError, WrittenSet};
use crate::text::{Shown, either};

const STATS: [&str; 6] = ["hp", "atk", "def", "spa", "spd", "spe"];

/// The fields that hold one word or number. Those that are not read here have no bearing on battle.
const FIELDS: [(&str, Key); 6] = [
    ("item", Key::Item),
    ("ability", Key::Ability),
    ("nature", Key::Nature),
    ("level", Key::Level),
    ("teraType", Key::TeraType),
    ("hpType", Key::HiddenPower),
];

/// `text` without the code fence that a chat may have put around it.
fn unfenced(text: &str) -> &str {
    let fenced = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    fenced.map_or(text, |within| within.trim_start_matches(char::is_alphabetic))
}

/// Whether `text` starts with an object or a list of them, and not with a nickname in brackets.
pub(super) fn begins(text: &str) -> bool {
    let start = unfenced(text).trim_start_matches(|c: char| c == '[' || c.is_whitespace());
    start.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

pub(super) fn sets(text: &str) -> serde_json::Result<Vec<Result<WrittenSet, PasteLineError>>> {
    let whole: &RawValue = serde_json::from_str(unfenced(text))?;
    let is_list = whole.get().starts_with('[');
    let items = if is_list { serde_json::from_str(whole.get())? } else { vec![whole] };
    let (mut line, mut counted) = (1, 0);
    let read = |item: &RawValue| {
        let start = text.offset(item.get());
        line += text[counted..start].matches('\n').count();
        counted = start;
        let value = serde_json::from_str(item.get())?;
        Ok(set(line, &value).map_err(|cause| PasteLineError { number: line, cause }))
    };
    items.into_iter().map(read).collect()
}

fn set(line: usize, value: &Value) -> Result<WrittenSet, String> {
    let Some(fields) = value.as_object().filter(|fields| fields.contains_key("species")) else {
        return Err("a team in JSON is a list of sets, each an object with a `species`".into());
    };
    let field = |name| text_of(name, &value[name]);
    let mut set = WrittenSet::new(line, &field("name")?, &field("species")?, &field("gender")?);
    for (name, key) in FIELDS {
        set.add(key, &field(name)?);
    }
    for (name, key) in [("evs", Key::Evs), ("ivs", Key::Ivs)] {
        set.add_spread(key, &spread(name, fields)?);
    }
    match &value["moves"] {
        Value::Null => {}
        Value::Array(moves) => {
            for name in moves {
                set.add(Key::Move, &text_of("moves", name)?);
            }
        }
        _ => return Err("`moves` is not a list".into()),
    }
    Ok(set)
}

/// The number for each stat, which is empty where it is left out.
fn spread(name: &str, fields: &Map<String, Value>) -> Result<Vec<String>, String> {
    let spread = fields.get(name).unwrap_or(&Value::Null);
    let is_of_stats = |it: &Map<String, Value>| it.keys().all(|key| STATS.contains(&key.as_str()));
    if !spread.is_null() && !spread.as_object().is_some_and(is_of_stats) {
        return Err(format!("`{name}` is not an object whose keys are {}", either(&STATS)));
    }
    STATS.iter().map(|stat| text_of(name, &spread[stat])).collect()
}

fn text_of(field: &str, value: &Value) -> Result<String, String> {
    match value {
        Value::Null => Ok(String::new()),
        Value::String(text) => Ok(text.trim().to_owned()),
        // Some programs write 50 as `50.0`, which a float displays as `50`.
        Value::Number(number) => Ok(number.as_f64().unwrap_or(f64::NAN).to_string()),
        _ => Err(format!("{} in `{field}` is no name or number", Shown::new(&value.to_string()))),
    }
}
