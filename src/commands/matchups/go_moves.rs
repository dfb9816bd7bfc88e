//! `moves SPECIES go`.

use serde_json::{Value, json};

use crate::answer::{Answer, Canvas, Cell, Column, Style, list};
use crate::commands::context::{Context, RunResult};
use crate::commands::{Command, Needs};
use crate::game::catalog::{GoMove, MoveSource, Species};
use crate::game::pokemon::Element;
use crate::game::rules::go::raid::fixed_element;
use crate::text::number;

#[derive(Clone)]
pub(super) struct GoMoves(pub(super) Species);

impl Command for GoMoves {
    type Answer = Self;
    const NEEDS: Needs = Needs::Nothing;

    fn run(self, _: &mut Context) -> RunResult<Self> {
        Ok(self)
    }
}

impl GoMoves {
    /// Fast moves first, and by name.
    fn in_order(&self) -> Vec<(GoMove, MoveSource)> {
        let mut moves: Vec<_> = self.0.go_moves().collect();
        moves.sort_by_key(|(known, _)| (!known.is_fast(), known.name()));
        moves
    }
}

impl Answer for GoMoves {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let moves = self.in_order();
        canvas.put(Style::Name, self.0.name());
        if moves.is_empty() {
            return canvas.text(" has no moves of its own in GO's data.").end_line();
        }
        canvas.text(" in GO's raids and gyms:\n");
        let columns = [
            Column::text("Move"),
            Column::text("Kind"),
            Column::text("Type"),
            Column::number("Power"),
            Column::number("Energy"),
            Column::number("Seconds"),
            Column::text("From"),
        ];
        let row = |&(known, source): &(GoMove, MoveSource)| {
            vec![
                Cell::plain(known.name()),
                Cell::plain(kind(known)),
                fixed_element(known).map_or_else(
                    || Cell::plain("varies"),
                    |element| Cell::styled(Style::Type(element), element.name()),
                ),
                Cell::plain(known.power()),
                Cell::plain(known.energy()),
                Cell::plain(format_args!("{:.1}", known.seconds())),
                Cell::plain(source.name()),
            ]
        };
        canvas.table(&columns, moves.iter().map(row));
        let key = "A fast move gains its energy, and a charged move costs it.";
        canvas.paragraph(Style::Aside, key);
    }

    fn json(&self) -> Value {
        let moves = list(self.in_order(), |(known, source)| {
            json!({
                "name": known.name(),
                "kind": kind(known),
                "type": fixed_element(known).map(Element::name),
                "power": known.power(),
                "energy": known.energy(),
                "seconds": number::to_json(known.seconds()),
                "source": source.name(),
            })
        });
        json!({ "name": self.0.name(), "moves": moves })
    }
}

fn kind(known: GoMove) -> &'static str {
    if known.is_fast() { "fast" } else { "charged" }
}
