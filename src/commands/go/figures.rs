//! Ranks, costs and sentences that several answers write.

use serde_json::{Value, json};

use crate::answer::{Cell, Column};
use crate::game::catalog::GoMove;
use crate::game::pokemon::Pokemon;
use crate::game::rules::go::{Cost, Standing};
use crate::text::number;

pub(super) const RANK_CAVEAT: &str = "A rank compares IVs within one species.";

pub(super) const PLACE_MEANING: &str = "A place says how strong a species is, by pdx's own \
    simulation of one against one, without switching.";

pub(super) const COST_COLUMNS: [Column; 3] =
    [Column::number("Stardust"), Column::number("Candy"), Column::number("XL")];

/// Why an answer has no Pokémon to `verb`.
pub(super) fn none_to(verb: &str, is_filtered: bool) -> String {
    if is_filtered {
        "None of yours fits the filter.".to_owned()
    } else {
        format!("You have none to {verb}; `import` or `add` some.")
    }
}

/// A cell for each of [`COST_COLUMNS`]. Most costs need no XL candy, and then it takes no room.
pub(super) fn cost_cells(cost: Option<Cost>) -> [Cell; 3] {
    let xl = cost.map(|cost| cost.xl).filter(|&xl| xl > 0);
    [cost.map(|cost| cost.dust), cost.map(|cost| cost.candy), xl].map(Cell::maybe)
}

pub(super) fn cost_json(cost: Option<Cost>) -> Value {
    json!({
        "dust": cost.map(|cost| cost.dust),
        "candy": cost.map(|cost| cost.candy),
        "xl": cost.map(|cost| cost.xl),
    })
}

fn hundredths(standing: &Standing) -> u32 {
    (standing.percent * 100.0).round() as u32
}

pub(super) fn percent_cell(standing: &Standing) -> Cell {
    let hundredths = hundredths(standing);
    Cell::plain(format_args!("{}.{:02}", hundredths / 100, hundredths % 100))
}

pub(super) fn percent_json(standing: &Standing) -> Value {
    number::to_json(f64::from(hundredths(standing)) / 100.0)
}

/// What to tell the owner of a shadow that still has Frustration, before they plan on a TM.
pub(super) fn frustration(pokemon: &Pokemon) -> Option<&'static str> {
    let has_it = pokemon.charged_moves().filter_map(GoMove::named).any(GoMove::is_frustration);
    has_it.then_some("A TM replaces Frustration only in a Team GO Rocket event.")
}
