//! A battle at all nine pairs of shields.

use serde_json::{Value, json};

use super::draw;
use super::pairing::Pairing;
use super::report::side_number;
use crate::answer::{Answer, Canvas, Cell, Column, Style, list};
use crate::game::catalog::Definitions;
use crate::game::rules::battle::Side;
use crate::game::rules::trainer::{MAX_SHIELDS, SolveError, Solver};
use crate::interrupt;
use crate::text::number;

const COLUMNS: [Column; MAX_SHIELDS as usize + 2] = [
    Column::number("Shields"),
    Column::text("against 0"),
    Column::text("against 1"),
    Column::text("against 2"),
];

pub(super) struct ShieldGrid {
    pairing: Pairing,
    /// By the first side's shields, and then by the second's.
    results: Vec<GridResult>,
}

struct GridResult {
    shields: [u8; 2],
    /// The first side's HP less the second's.
    value: i32,
    rating: f64,
}

impl ShieldGrid {
    /// One solver plays all nine, so that they share its table and its limit.
    pub(super) fn new(pairing: Pairing, definitions: &Definitions) -> Result<Self, SolveError> {
        let matchup = pairing.matchup(definitions);
        let mut solver = Solver::new(&matchup).stopping_when(interrupt::is_pending);
        let play = |shields| {
            let start = matchup.start(shields);
            let value = if pairing.is_quick {
                matchup.play_quickly(start).value()
            } else {
                solver.value(start)?
            };
            Ok(GridResult { shields, value, rating: matchup.rating_of_value(value) })
        };
        let pairs = (0..=MAX_SHIELDS).flat_map(|own| (0..=MAX_SHIELDS).map(move |foe| [own, foe]));
        let results = pairs.map(play).collect::<Result<_, SolveError>>()?;
        drop(solver);
        Ok(Self { pairing, results })
    }
}

impl Answer for ShieldGrid {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let pairing = &self.pairing;
        draw::heading(canvas, pairing);
        canvas.end_line();
        let (ordinal, name) = draw::called(pairing, Side::First);
        let play = if pairing.is_quick { "the quick policy" } else { "best play" };
        canvas.paragraph(Style::Plain, &format!("{ordinal}{name}, by {play}:"));
        let cell = |result: &GridResult| match result.value {
            0 => Cell::plain("ties"),
            hp @ 1.. => Cell::styled(Style::Good, format_args!("wins by {hp} HP")),
            hp => Cell::styled(Style::Bad, format_args!("loses by {} HP", -hp)),
        };
        let row = |results: &[GridResult]| {
            [Cell::plain(results[0].shields[0])]
                .into_iter()
                .chain(results.iter().map(cell))
                .collect()
        };
        canvas.table(&COLUMNS, self.results.chunks(COLUMNS.len() - 1).map(row));
        canvas.end_line();
        let [first, second] = &pairing.entrants;
        if first.combatant.attack == second.combatant.attack {
            canvas.paragraph(Style::Plain, draw::EQUAL_ATTACKS);
        }
        draw::remarks(canvas, pairing);
        draw::line_to_repeat(canvas, pairing);
    }

    fn json(&self) -> Value {
        let result = |&GridResult { shields, value, rating }: &GridResult| {
            json!({
                "shields": shields,
                "winner": Side::ahead_by(value).map(side_number),
                "hp": [value.max(0), (-value).max(0)],
                "rating": number::to_json(rating),
            })
        };
        let line = format!("battle {}", self.pairing.line());
        json!({ "line": line, "grid": list(&self.results, result) })
    }
}
