//! Sentences and figures that the commands of several groups write.

use serde_json::Value;

use crate::answer::Canvas;
use crate::game::pokemon::{Name, Pokemon, Stats, Type, Types};

/// What to say of a total that is not the sum of the stats.
pub(super) fn total_warning(name: &Name, total: u32, stats: Stats) -> Option<String> {
    let sum = stats.sum();
    (total != sum).then(|| {
        format!(
            "the total of {name} is {total} but its stats add up to {sum}; \
             totals are kept as written"
        )
    })
}

pub(super) fn types_json(types: &Types) -> Value {
    types.iter().map(Type::name).collect()
}

/// A multiplier as a sentence has it.
pub(super) fn to_hundredths(multiplier: f64) -> f64 {
    (multiplier * 100.0).round() / 100.0
}

/// An indented line with as much as is known of `CP 636, IVs 7/14/1, Dragon Breath and Wrap`.
pub(super) fn appraisal(canvas: &mut Canvas<'_>, pokemon: &Pokemon) {
    const INDENT: &str = "  ";
    let mut gap = INDENT;
    if let Some(cp) = pokemon.cp() {
        canvas.text(std::mem::replace(&mut gap, ", ")).text("CP ").number(cp);
    }
    if let Some(ivs) = pokemon.details.ivs {
        canvas.text(std::mem::replace(&mut gap, ", ")).text("IVs ").show(ivs);
    }
    let moves = || pokemon.fast_move().into_iter().chain(pokemon.charged_moves());
    for (name, still_to_come) in moves().zip((0..moves().count()).rev()) {
        canvas.text(gap).text(name);
        gap = if still_to_come == 1 { " and " } else { ", " };
    }
    if gap != INDENT {
        canvas.end_line();
    }
}
