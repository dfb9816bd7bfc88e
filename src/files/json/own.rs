//! A Pokémon as exports and answers write it in JSON.

use serde_json::{Map, Value};

use crate::collection::attribute::{self, FileRow, NAME, RowResult, STATS, TYPE_1};
use crate::files::sheet::{RowContent, own};

/// Whether `object` has the keys that every Pokémon of an export has.
pub(super) fn has_shape(object: &Map<String, Value>) -> bool {
    let is_plain = |value: &Value| !value.is_object() && !value.is_array();
    let types = object.get("types").and_then(Value::as_array);
    types.is_some_and(|types| types.iter().all(is_plain))
        && STATS.iter().chain([&NAME]).all(|field| object.get(field.key).is_some_and(is_plain))
}

pub(super) fn pokemon(object: &Map<String, Value>) -> RowResult<RowContent> {
    let mut row = FileRow::default();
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
                Some(Value::String(text)) => row.set(field, text.trim().into()),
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
    Ok(RowContent::of(own::pokemon(&row)?, None, &row))
}
