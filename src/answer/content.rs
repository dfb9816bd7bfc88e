//! What a command answers with.

use serde_json::{Map, Value};

use super::canvas::Canvas;
use crate::game::pokemon::Pokemon;

pub(crate) trait Answer {
    /// For a person to read.
    fn text(&self, canvas: &mut Canvas<'_>);

    /// An object, whose every field is promised to scripts. It leaves out the field that
    /// [`rows`](Self::rows) gives.
    fn json(&self) -> Value;

    /// One more field of the JSON object, for a list that grows with the collection. A row takes
    /// about a hundred times the memory as a JSON value that it does as a Pokémon, so each is made
    /// only when it is written.
    fn rows(&self) -> Option<Rows<'_>> {
        None
    }

    /// The field that `$(command)` gives in place of the whole object, if any.
    fn main_field(&self) -> Option<&'static str> {
        None
    }

    /// The user's own Pokémon that its rows and then its fields show, in order. As values, they
    /// go on standing for those very ones.
    fn own_pokemon(&self) -> Vec<&Pokemon> {
        Vec::new()
    }

    /// Whether it has so many rows that it should be shown as it is drawn, in any format.
    fn is_long(&self) -> bool {
        const MOST_ROWS_HELD: usize = 1000;
        self.rows().is_some_and(|rows| rows.values.len() > MOST_ROWS_HELD)
    }
}

/// A list in a JSON answer, whose values are made one at a time.
pub(crate) struct Rows<'a> {
    pub(crate) key: &'static str,
    pub(crate) values: Box<dyn ExactSizeIterator<Item = Value> + 'a>,
}

impl<'a> Rows<'a> {
    pub(crate) fn new(
        key: &'static str,
        values: impl ExactSizeIterator<Item = Value> + 'a,
    ) -> Self {
        Self { key, values: Box::new(values) }
    }
}

/// The answer of a command that has nothing to say.
impl Answer for () {
    fn text(&self, _: &mut Canvas<'_>) {}

    fn json(&self) -> Value {
        Map::new().into()
    }
}

impl Canvas<'_> {
    /// Writes an answer as one line of JSON: the command's name, any rows, and the other fields.
    pub(crate) fn json(&mut self, command: &str, answer: &dyn Answer) {
        self.text("{\"command\":").show(Value::from(command));
        if let Some(Rows { key, values }) = answer.rows() {
            self.text(",").show(Value::from(key)).text(":[");
            for (index, row) in values.enumerate() {
                if !self.wants_more_rows() {
                    return;
                }
                self.text(if index == 0 { "" } else { "," }).show(row);
            }
            self.text("]");
        }
        if let Value::Object(fields) = answer.json() {
            for (key, value) in fields {
                self.text(",").show(Value::from(key)).text(":").show(value);
            }
        }
        self.text("}").end_line();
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
