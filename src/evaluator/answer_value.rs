//! The value of `$(command)`.

use serde_json::Value as Json;

use crate::answer::Answer;
use crate::collection::attribute;
use crate::game::pokemon::Pokemon;
use crate::syntax::Value;

/// The JSON answer of the command called `command`, or the one field of it that is its point.
pub(super) fn value_of(command: &str, answer: &dyn Answer) -> Value {
    let mut own = answer.own_pokemon().into_iter();
    // In JSON a Pokémon is told by its total.
    let mut convert = |json: &Json| match json.get("total").and_then(|_| own.next()) {
        Some(pokemon) => own_pokemon(pokemon, json),
        None => json.into(),
    };
    let mut fields = vec![("command".to_owned(), Value::text(command))];
    if let Some(rows) = answer.rows() {
        let list = Value::list(rows.values.map(|row| convert(&row)));
        fields.push((rows.key.to_owned(), list));
    }
    for (key, json) in answer.json().as_object().into_iter().flatten() {
        fields.push((key.clone(), convert(json)));
    }
    let whole = Value::object(None, fields);
    answer.main_field().and_then(|key| whole.field(key)).unwrap_or(whole)
}

/// `pokemon`, with whatever else its `row` in an answer says of it.
fn own_pokemon(pokemon: &Pokemon, row: &Json) -> Value {
    let usual = attribute::to_json(pokemon);
    let fields = row.as_object().into_iter().flatten();
    let more = fields.filter(|&(key, json)| usual.get(key) != Some(json));
    Value::object(
        Some(pokemon.clone()),
        more.map(|(key, json)| (key.clone(), json.into())).collect(),
    )
}
