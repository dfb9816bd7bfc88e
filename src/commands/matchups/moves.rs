//! `moves`.

use serde_json::{Value, json};

use super::game::Game;
use super::go_moves::GoMoves;
use crate::answer::{Answer, Canvas, Style, list};
use crate::commands::context::{Context, RunResult};
use crate::commands::{Call, Command, Needs, Spec};
use crate::game::catalog::{Move, Species};
use crate::game::pokemon::Element;
use crate::syntax::{Names, Parsed, Words};

pub(super) static SPEC: Spec = Spec {
    name: "moves",
    forms: &["SPECIES [go]"],
    summary: "what it can learn",
    about: "Its moves in any game of the main series, with those of its earlier stages, by type. \
            With `go`, its moves in Pokémon GO, with their figures in raids.",
    example: &["moves Magikarp", "moves Gengar go"],
    is_slow: true,
    parse,
    ..Spec::BLANK
};

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    let ((_, species), game) =
        Game::after(input, |words| names.species_with("moves to learn", words))?;
    let statement = match game {
        Game::MainSeries => Moves(species).into(),
        Game::Go => GoMoves(species).into(),
    };
    Ok((input.end(), statement))
}

#[derive(Clone)]
struct Moves(Species);

const TYPE_WIDTH: usize = 10;

impl Command for Moves {
    type Answer = Self;
    const NEEDS: Needs = Needs::Nothing;

    fn run(self, _: &mut Context) -> RunResult<Self> {
        Ok(self)
    }
}

impl Answer for Moves {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let Self(species) = *self;
        let count = species.moves().count();
        canvas
            .put(Style::Name, species.name())
            .text(" can learn ")
            .number(count)
            .text(if count == 1 { " move:\n" } else { " moves:\n" });
        for element in Element::ALL {
            let names: Vec<&str> = species
                .moves()
                .filter(|known| known.element() == element)
                .map(Move::name)
                .collect();
            if !names.is_empty() {
                canvas.padded(Style::Type(element), element.name(), TYPE_WIDTH);
                canvas.flow(TYPE_WIDTH, names.into_iter().map(|name| (Style::Plain, name)), ",");
            }
        }
    }

    fn json(&self) -> Value {
        json!({ "name": self.0.name(), "moves": list(self.0.moves(), move_json) })
    }
}

pub(super) fn move_json(known: Move) -> Value {
    json!({
        "name": known.name(),
        "type": known.element().name(),
        "category": known.category().name(),
        "power": known.power(),
        "accuracy": known.accuracy(),
        "pp": known.pp(),
    })
}
