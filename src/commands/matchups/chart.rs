//! `chart`.

use std::iter::once;

use serde_json::{Value, json};

use super::multipliers::Multipliers;
use crate::answer::{Answer, Canvas, Cell, Column, Style};
use crate::commands::context::{Context, RunResult};
use crate::commands::{Command, Needs, Spec};
use crate::game::pokemon::{Element, Type};

pub(super) static SPEC: Spec = Spec {
    name: "chart",
    summary: "the type chart",
    about: "Each row attacks each column. It includes what you have defined for the standard \
            types.",
    example: &["chart"],
    parse: |input, _| Ok((input, ShowChart.into())),
    ..Spec::BLANK
};

#[derive(Clone)]
struct ShowChart;

impl Command for ShowChart {
    type Answer = Chart;
    const NEEDS: Needs = Needs::Read;

    fn run(self, context: &mut Context) -> RunResult<Chart> {
        let (types, chart) = (Element::ALL.map(Type::from), context.state.definitions());
        let row = |attack| {
            Multipliers(
                types
                    .iter()
                    .map(|defense| (defense.clone(), chart.factor(attack, defense)))
                    .collect(),
            )
        };
        Ok(Chart(types.iter().map(row).collect()))
    }
}

/// Each standard type's multipliers as the attacker.
struct Chart(Vec<Multipliers>);

impl Chart {
    fn table(&self, canvas: &mut Canvas<'_>) {
        let defenses = Element::ALL.map(|defense| Column::number(defense.name()));
        let columns: Vec<Column> = once(Column::text("Attack")).chain(defenses).collect();
        let row = |(attack, row): (Element, &Multipliers)| {
            let multipliers = row.0.iter().map(|(_, multiplier)| Cell::plain(multiplier));
            once(Cell::plain(attack.name())).chain(multipliers).collect()
        };
        canvas.table(&columns, Element::ALL.into_iter().zip(&self.0).map(row));
    }
}

impl Answer for Chart {
    fn text(&self, canvas: &mut Canvas<'_>) {
        const SHORT: usize = 3;
        const LONGEST: usize = "fighting".len();
        if canvas.wants_csv() {
            return self.table(canvas);
        }
        let is_roomy = canvas.width() >= LONGEST + Element::COUNT * (SHORT + 1);
        let (label_width, cell_width) = if is_roomy { (LONGEST, SHORT + 1) } else { (SHORT, 2) };
        // A narrow terminal gets the headers written downward.
        let header_lines = if is_roomy {
            vec![(0, SHORT)]
        } else {
            (0..SHORT).map(|letter| (letter, letter + 1)).collect()
        };
        for (from, to) in header_lines {
            canvas.spaces(label_width);
            for element in Element::ALL {
                canvas.text(" ").put(Style::Type(element), &element.name()[from..to]);
            }
            canvas.end_line();
        }
        for (attack, row) in Element::ALL.into_iter().zip(&self.0) {
            canvas.padded(
                Style::Type(attack),
                &attack.name()[..attack.name().len().min(label_width)],
                label_width,
            );
            for &(_, multiplier) in &row.0 {
                let (style, symbol) = match multiplier {
                    0.0 => (Style::Error, "0"),
                    0.5 => (Style::Bad, "½"),
                    2.0 => (Style::Good, "2"),
                    _ => (Style::Aside, "·"),
                };
                canvas.spaces(cell_width / 2).put(style, symbol).spaces(cell_width / 2 - 1);
            }
            canvas.end_padded_line();
        }
        canvas.paragraph(
            Style::Aside,
            "Rows attack columns: 2 is x2, ½ is x0.5, 0 is x0 and · is x1.",
        );
    }

    fn json(&self) -> Value {
        let rows = Element::ALL.iter().zip(&self.0).map(|(kind, row)| (kind.name(), row.json()));
        json!({ "chart": Value::from_iter(rows) })
    }
}
