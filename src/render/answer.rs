//! What a command answers with.

use serde_json::{Map, Value};

use super::canvas::Canvas;

pub(crate) trait Answer {
    /// For a person to read.
    fn text(&self, canvas: &mut Canvas<'_>);

    /// An object, whose every field is promised to scripts.
    fn json(&self) -> Value;
}

/// The answer of a command that has nothing to say.
impl Answer for () {
    fn text(&self, _: &mut Canvas<'_>) {}

    fn json(&self) -> Value {
        Map::new().into()
    }
}

/// The fields of one JSON object and then those of another.
pub(crate) fn merged(mut object: Value, more: Value) -> Value {
    if let (Value::Object(object), Value::Object(more)) = (&mut object, more) {
        object.extend(more);
    }
    object
}

/// A JSON array.
pub(crate) fn list<T>(items: impl IntoIterator<Item = T>, each: impl FnMut(T) -> Value) -> Value {
    items.into_iter().map(each).collect()
}
