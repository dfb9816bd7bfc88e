//! Type effectiveness in Pokémon GO.

use crate::game::catalog::Definitions;
use crate::game::pokemon::{Type, Types};

/// GO's multiplier for an attack of one type: the product over the defender's types.
pub(crate) fn go_multiplier(attack: &Type, defender: &Types, chart: &Definitions) -> f64 {
    let multiplier: f64 =
        defender.iter().map(|defense| go_factor(chart.factor(attack, defense))).product();
    // Rounded to undo the error in products such as 1.6 * 0.625.
    (multiplier * 1e12).round() / 1e12
}

/// GO's multiplier for one of the main series'. GO has no immunity: it resists twice instead.
pub(crate) fn go_factor(main_series: f64) -> f64 {
    match main_series {
        2.0 => 1.6,
        0.5 => 0.625,
        0.0 => 0.390_625,
        other => other,
    }
}
