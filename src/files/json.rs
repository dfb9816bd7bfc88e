//! Reading JSON.

use serde_json::{Map, Value};

use super::sheet::own;
use super::{BadRow, Contents, FileError, OnProgress, Piece};
use crate::attribute::{self, Row, RowResult, TYPE_1};
use crate::pokemon::Pokemon;

/// Goes up if an export ever changes so that an older release would misread it.
pub(super) const EXPORT_VERSION: u64 = 1;

pub(super) fn begins(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some('{'), Some('"' | '}')) | (Some('['), Some('{' | ']'))
    )
}

/// Reads an export, the answer to `dex` with `--json`, or a bare list of Pokémon.
pub(super) fn read(text: &str, on_progress: OnProgress<'_>) -> Result<Contents, FileError> {
    let document: Value = serde_json::from_str(text)?;
    if let Some(version) = document["version"]
        .as_u64()
        .filter(|&version| version > EXPORT_VERSION && document["format"] == "pdx")
    {
        return Err(FileError::NewerExport(version));
    }
    let entries =
        document.as_array().or(document["pokemon"].as_array()).ok_or(FileError::ForeignJson)?;
    let mut contents = Contents::default();
    for (index, entry) in entries.iter().enumerate() {
        if !on_progress(index as f64 / entries.len() as f64) {
            return Err(FileError::Cancelled);
        }
        match entry.as_object().ok_or_else(|| "it is not an object".to_owned()).and_then(entry_of) {
            Ok(pokemon) => contents.pieces.push(Piece::Pokemon(pokemon)),
            Err(cause) => {
                contents.bad_rows.push(BadRow { unit: "entry", number: index + 1, cause })
            }
        }
    }
    Ok(contents)
}

fn entry_of(object: &Map<String, Value>) -> RowResult<Pokemon> {
    let mut row = Row::default();
    for attribute in attribute::ATTRIBUTES {
        let list = match attribute.json_list.map(|key| (key, object.get(key))) {
            Some((_, Some(Value::Array(list)))) if list.len() <= attribute.fields.len() => {
                &list[..]
            }
            None | Some((_, None | Some(Value::Null))) => &[],
            Some((key, _)) => return Err(format!("`{key}` must be a list of one or two")),
        };
        let exported = attribute.fields.iter().filter(|field| field.value.is_some());
        for (index, field) in exported.enumerate() {
            let is_listed = attribute.json_list.is_some();
            match if is_listed { list.get(index) } else { object.get(field.key) } {
                None | Some(Value::Null) => {}
                Some(Value::String(text)) => row.set(field, text.into()),
                Some(Value::Array(_) | Value::Object(_)) => {
                    return Err(format!("`{}` must be a single value", field.key));
                }
                Some(other) => row.set(field, other.to_string().into()),
            }
        }
    }
    if row.text(&TYPE_1).is_empty() {
        return Err("`types` must be a list of one or two".to_owned());
    }
    own::pokemon(&row)
}
