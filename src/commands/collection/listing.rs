//! Pokémon as the rows of an answer.

use serde_json::Value;

use crate::attribute;
use crate::pokemon::Pokemon;
use crate::render::{Canvas, list};

pub(super) fn table(canvas: &mut Canvas<'_>, pokemon: &[Pokemon]) {
    canvas.table(&attribute::columns().collect::<Vec<_>>(), pokemon.iter().map(attribute::cells));
}

pub(super) fn json(pokemon: &[Pokemon]) -> Value {
    serde_json::json!({ "pokemon": list(pokemon, attribute::to_json) })
}
