//! The answer of `tournament`.

use std::cmp::Ordering;

use serde_json::{Value, json};

use super::LeftOut;
use crate::answer::{Answer, Canvas, Cell, Column, Rows, Style, merged};
use crate::collection::attribute;
use crate::game::pokemon::Pokemon;
use crate::game::rules::trainer::{Entrant, Margins, Tally};
use crate::text::number;

/// With more entrants than there are of these, the grid is not shown.
const GRID_HEADERS: [&str; 12] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];

pub(super) struct TournamentStandings {
    entrants: Vec<Entrant>,
    margins: Margins,
    /// Each entrant's index with its tally, the best first.
    order: Vec<(usize, Tally)>,
    shields: [u8; 2],
    is_quick: bool,
    left_out: LeftOut,
}

impl TournamentStandings {
    /// A tie counts as half a win, and the rating decides between equals.
    pub(super) fn new(
        entrants: Vec<Entrant>,
        margins: Margins,
        shields: [u8; 2],
        is_quick: bool,
        left_out: LeftOut,
    ) -> Self {
        let mut order: Vec<_> =
            (0..entrants.len()).map(|index| (index, margins.tally(index))).collect();
        let points = |tally: &Tally| 2 * tally.wins + tally.ties;
        order.sort_by(|(_, a), (_, b)| {
            points(b).cmp(&points(a)).then(b.rating.total_cmp(&a.rating))
        });
        Self { entrants, margins, order, shields, is_quick, left_out }
    }

    /// Those that have a column in the grid.
    fn in_grid(&self) -> &[(usize, Tally)] {
        if self.order.len() <= GRID_HEADERS.len() { &self.order } else { &[] }
    }

    fn cells(&self, (place, &(index, tally)): (usize, &(usize, Tally))) -> Vec<Cell> {
        let Entrant { name, cp, .. } = &self.entrants[index];
        let result = |&(foe, _): &(usize, Tally)| match self
            .margins
            .between(index, foe)
            .and_then(|it| it.partial_cmp(&0.0))
        {
            Some(Ordering::Greater) => Cell::styled(Style::Good, "W"),
            Some(Ordering::Less) => Cell::styled(Style::Bad, "L"),
            Some(Ordering::Equal) => Cell::plain("T"),
            None => Cell::styled(Style::Aside, "·"),
        };
        let counts = [tally.wins, tally.losses, tally.ties, tally.rating.round() as usize];
        let head = [Cell::plain(place + 1), Cell::styled(Style::Name, name), Cell::plain(cp)];
        head.into_iter()
            .chain(counts.map(Cell::plain))
            .chain(self.in_grid().iter().map(result))
            .collect()
    }
}

impl Answer for TournamentStandings {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let head = [Column::number("#"), Column::text("Name")];
        let figures = ["CP", "Wins", "Losses", "Ties", "Rating"].into_iter();
        let numbers = figures.chain(GRID_HEADERS.into_iter().take(self.in_grid().len()));
        let columns: Vec<Column> = head.into_iter().chain(numbers.map(Column::number)).collect();
        canvas.table(&columns, self.order.iter().enumerate().map(|row| self.cells(row)));

        let ([first, second], count) = (self.shields, self.entrants.len());
        let method = if self.is_quick { "the quick policy" } else { "best play" };
        let mut summary = format!(
            "{count} Pokémon, each against each by {method}, with shields {first}-{second}"
        );
        summary += if first == second { "" } else { " both ways round" };
        summary.extend(self.left_out.text().map(|text| format!("; {text}")));
        summary += ". A rating of 500 is even.";
        let assumed = self.entrants.iter().filter(|entrant| !entrant.assumed.is_empty()).count();
        if assumed > 0 {
            summary += &format!(
                " For {assumed}, a level, IVs, moves or stats are assumed as `battle` does."
            );
        }
        canvas.paragraph(Style::Aside, &summary);
    }

    fn own_pokemon(&self) -> Vec<&Pokemon> {
        self.order.iter().map(|&(index, _)| &self.entrants[index].pokemon).collect()
    }

    fn rows(&self) -> Option<Rows<'_>> {
        let row = |&(index, Tally { wins, losses, ties, rating }): &(usize, Tally)| {
            let rating = number::to_json(rating);
            let tally = json!({ "wins": wins, "losses": losses, "ties": ties, "rating": rating });
            merged(attribute::to_json(&self.entrants[index].pokemon), tally)
        };
        Some(Rows::new("standings", self.order.iter().map(row)))
    }

    fn json(&self) -> Value {
        let LeftOut { over_limit, not_modelled } = self.left_out;
        json!({ "quick": self.is_quick, "over_limit": over_limit, "not_modelled": not_modelled })
    }
}
