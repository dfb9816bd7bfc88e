//! A JSON object, nested or not, as a row of cells.

use serde_json::{Map, Value};

/// The keys that lead to a cell, outermost first.
pub(super) type Path = Vec<String>;

/// The keys under which an item of a list has its number, beside its `name`.
const NUMBER_KEYS: [&str; 4] = ["base_stat", "baseStat", "base", "value"];

/// Gives each cell of `object` to `take`.
pub(super) fn each_cell(object: &Map<String, Value>, take: &mut dyn FnMut(&Path, String)) {
    members(object, &mut Path::new(), take);
}

fn members(object: &Map<String, Value>, path: &mut Path, take: &mut dyn FnMut(&Path, String)) {
    for (key, value) in object {
        path.push(key.clone());
        match value {
            Value::Object(inner) => members(inner, path, take),
            Value::Array(items) => list(items, path, take),
            plain => take(path, text_of(plain)),
        }
        path.pop();
    }
}

/// A list is one cell, as in `Grass/Poison`, unless its items are numbers with names.
fn list(items: &[Value], path: &mut Path, take: &mut dyn FnMut(&Path, String)) {
    let mut texts = Vec::new();
    for item in items {
        match (name_of(item), NUMBER_KEYS.iter().find_map(|key| item.get(key))) {
            (Some(name), Some(number)) => {
                path.push(name.to_owned());
                take(path, text_of(number));
                path.pop();
            }
            (Some(name), None) => texts.push(name.to_owned()),
            (None, _) => texts.extend((!item.is_null()).then(|| text_of(item))),
        }
    }
    if !texts.is_empty() {
        take(path, texts.join("/"));
    }
}

/// `fire` for `{"name": "fire"}`, and for `{"slot": 1, "type": {"name": "fire"}}`.
fn name_of(item: &Value) -> Option<&str> {
    let mut holders = std::iter::once(item).chain(item.as_object()?.values());
    holders.find_map(|holder| holder.get("name")?.as_str())
}

fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
