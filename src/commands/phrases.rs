//! Sentences and figures that the commands of several groups write.

use serde_json::Value;

use crate::game::pokemon::{Name, Stats, Type, Types};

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
