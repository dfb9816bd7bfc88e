//! A multiplier for each type, as several answers have it.

use serde_json::Value;

use crate::answer::{Canvas, Style};
use crate::game::catalog::Definitions;
use crate::game::pokemon::{Type, Types};
use crate::game::rules::battle::{Attack, go_multiplier};
use crate::text::number;

pub(super) struct Multipliers(pub(super) Vec<(Type, f64)>);

impl Multipliers {
    /// For the standard types, and then the defined ones.
    pub(super) fn for_each_type(chart: &Definitions, multiplier: impl Fn(&Type) -> f64) -> Self {
        Self(chart.types().into_iter().map(|kind| (kind.clone(), multiplier(&kind))).collect())
    }

    /// What an attack of each type does to `defender`.
    pub(super) fn against(defender: &Types, chart: &Definitions) -> Self {
        Self::for_each_type(chart, |attack| {
            Attack::from(attack.clone()).multiplier(defender, chart)
        })
    }

    /// The same in Pokémon GO.
    pub(super) fn in_go_against(defender: &Types, chart: &Definitions) -> Self {
        Self::for_each_type(chart, |attack| go_multiplier(attack, defender, chart))
    }

    /// A line for each multiplier, highest first, with the types that have it.
    pub(super) fn text(&self, canvas: &mut Canvas<'_>) {
        self.text_with_labels_of(7, canvas);
    }

    /// As [`text`](Self::text), with `width` columns for the multiplier.
    pub(super) fn text_with_labels_of(&self, width: usize, canvas: &mut Canvas<'_>) {
        let mut sorted: Vec<_> = self.0.iter().collect();
        sorted.sort_by(|a, b| b.1.total_cmp(&a.1));
        for group in sorted.chunk_by(|a, b| a.1 == b.1) {
            let label = format!("x{} ", group[0].1);
            canvas.spaces(2).padded(Style::Heading, &label, width);
            canvas.flow(
                2 + width.max(label.len()),
                group.iter().map(|(kind, _)| (Style::of_type(kind), kind.name())),
                ",",
            );
        }
    }

    pub(super) fn json(&self) -> Value {
        self.0
            .iter()
            .map(|(kind, multiplier)| (kind.name(), number::to_json(*multiplier)))
            .collect()
    }
}
