//! A Pokémon as JSON, for answers and exports alike, and reading an export back.

use serde_json::{Map, Value};

use super::sheet::{Column, Row, own};
use super::{BadRow, Contents, FileError, GoOn, Piece};
use crate::pokemon::{Pokemon, Type, Types};

/// Goes up if an export ever changes so that an older release would misread it.
pub(super) const EXPORT_VERSION: u64 = 1;

/// A whole number is written without `.0`.
pub(crate) fn number(value: f64) -> Value {
    if value.fract() == 0.0 { (value as i64).into() } else { value.into() }
}

pub(crate) fn types(types: &Types) -> Value {
    types.iter().map(Type::name).collect()
}

/// The columns of the CSV export, with one list for the two types.
pub(crate) fn pokemon(pokemon: &Pokemon) -> Value {
    let field = |(column, value): (Column, Value)| match column {
        Column::Type1 => Some(("types", types(&pokemon.types))),
        Column::Type2 => None,
        _ => Some((column.key(), value)),
    };
    own::cells(pokemon).filter_map(field).collect()
}

pub(super) fn begins(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some('{'), Some('"' | '}')) | (Some('['), Some('{' | ']'))
    )
}

/// Reads an export, the answer to `dex` with `--json`, or a bare list of Pokémon.
pub(super) fn read(text: &str, go_on: GoOn<'_>) -> Result<Contents, FileError> {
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
        if !go_on(index as f64 / entries.len() as f64) {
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

fn entry_of(object: &Map<String, Value>) -> Result<Pokemon, String> {
    let types = object
        .get("types")
        .and_then(Value::as_array)
        .filter(|types| (1..=2).contains(&types.len()));
    let types = types.ok_or("`types` must be a list of one or two")?;
    let mut row = Row::default();
    for column in own::COLUMNS {
        let value = match column {
            Column::Type1 => types.first(),
            Column::Type2 => types.get(1),
            _ => object.get(column.key()),
        };
        match value {
            None | Some(Value::Null) => {}
            Some(Value::String(text)) => row.set(column, text.into()),
            Some(Value::Array(_) | Value::Object(_)) => {
                return Err(format!("`{}` must be a single value", column.key()));
            }
            Some(other) => row.set(column, other.to_string().into()),
        }
    }
    own::pokemon(&row)
}
