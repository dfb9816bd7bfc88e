//! `weak`.

use serde_json::{Value, json};

use super::game::Game;
use super::multipliers::Multipliers;
use crate::answer::{Answer, Canvas, Style};
use crate::commands::context::{Context, RunResult};
use crate::commands::phrases::types_json;
use crate::commands::{Call, Command, Needs, Spec};
use crate::game::pokemon::{Element, Name, Types};
use crate::syntax::combinators::{fail, remainder};
use crate::syntax::{NameKind, Names, ParseResult, Parsed, SyntaxError, Unknown, Words};
use crate::text::Shown;

pub(super) static SPEC: Spec = Spec {
    name: "weak",
    forms: &["POKEMON [go]", "TYPE [TYPE] [go]"],
    summary: "what hurts it most",
    about: "Every attacking type, grouped by its multiplier. With `go`, the multipliers are \
            those of Pokémon GO.",
    example: &["weak Charizard", "weak Charizard go"],
    parse,
    ..Spec::BLANK
};

#[derive(Clone)]
struct Defender {
    /// `None` where bare types are asked about.
    name: Option<Name>,
    types: Types,
    game: Game,
}

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    let (rest, words) = remainder("a Pokémon or a type")(input)?;
    let ((name, types), game) =
        Game::after(words, |words| match names.pokemon(&words.text())? {
            Some(known) => Ok((Some(known.name), known.types)),
            None => Ok((None, listed_types(words, names)?)),
        })?;
    Ok((rest, Defender { name, types, game }.into()))
}

/// `fire`, `fire flying`, or `fire/flying` as answers write it. There is at least one word.
fn listed_types(words: Words<'_>, names: &mut Names<'_>) -> ParseResult<Types> {
    let mut types = Vec::new();
    for word in words.iter() {
        for name in word.text().split('/') {
            match names.type_named(name)? {
                Some(_) if types.len() == 2 => {
                    return fail(word.span(), SyntaxError::Unexpected(Shown::new(name)));
                }
                Some(kind) => types.push(kind),
                None if types.is_empty() => return unknown_defender(words, names),
                None => {
                    return fail(
                        word.span(),
                        Unknown::among("type", name, names.all(NameKind::Type)?),
                    );
                }
            }
        }
    }
    let second = types.get(1).cloned();
    Ok(Types::new(types.swap_remove(0), second))
}

fn unknown_defender<T>(words: Words<'_>, names: &mut Names<'_>) -> ParseResult<T> {
    let first = words.first(1);
    let as_type = Unknown::among("type", &first.text(), Element::ALL.map(Element::name));
    if as_type.distance() <= 1 {
        fail(first.span(), as_type)
    } else {
        names.unknown("Pokémon or type", NameKind::Pokemon, words)
    }
}

impl Command for Defender {
    type Answer = Weaknesses;
    const NEEDS: Needs = Needs::Read;

    fn run(self, context: &mut Context) -> RunResult<Weaknesses> {
        let chart = context.state.definitions();
        let multipliers = match self.game {
            Game::MainSeries => Multipliers::against(&self.types, chart),
            Game::Go => Multipliers::in_go_against(&self.types, chart),
        };
        Ok(Weaknesses { defender: self, multipliers })
    }
}

/// GO's multipliers are as long as `x0.244140625`.
const GO_LABEL_WIDTH: usize = 13;

struct Weaknesses {
    defender: Defender,
    multipliers: Multipliers,
}

impl Answer for Weaknesses {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let Defender { name, types, game } = &self.defender;
        canvas.text("Against ");
        match name {
            Some(name) => canvas.put(Style::Name, name.as_str()).text(" (").types(types).text(")"),
            None => canvas.types(types),
        };
        match game {
            Game::MainSeries => self.multipliers.text(canvas.text(":\n")),
            Game::Go => {
                self.multipliers.text_with_labels_of(GO_LABEL_WIDTH, canvas.text(" in GO:\n"));
            }
        }
    }

    fn json(&self) -> Value {
        json!({
            "name": self.defender.name.as_ref().map(Name::as_str),
            "types": types_json(&self.defender.types),
            "multipliers": self.multipliers.json(),
        })
    }
}
