//! Pokémon as the rows of an answer.

use crate::answer::{Canvas, Rows};
use crate::collection::attribute::{self, Chosen};
use crate::game::pokemon::Pokemon;

/// With the usual columns, unless some are `chosen`.
pub(crate) fn table(canvas: &mut Canvas<'_>, pokemon: &[Pokemon], chosen: &[Chosen]) {
    if chosen.is_empty() {
        let more = if canvas.wants_csv() { attribute::only_in_csv().to_vec() } else { Vec::new() };
        let columns: Vec<_> = attribute::columns().chain(more.iter().map(Chosen::column)).collect();
        let row = |pokemon| {
            let more = more.iter().map(|column| column.cell(pokemon));
            attribute::cells(pokemon).into_iter().chain(more).collect()
        };
        return canvas.table(&columns, pokemon.iter().map(row));
    }
    let row = |pokemon| chosen.iter().map(|column| column.cell(pokemon)).collect();
    canvas.table(&chosen.iter().map(Chosen::column).collect::<Vec<_>>(), pokemon.iter().map(row));
}

pub(super) fn rows(pokemon: &[Pokemon]) -> Rows<'_> {
    Rows::new("pokemon", pokemon.iter().map(attribute::to_json))
}
