//! `weak`.

use serde_json::{Value, json};

use super::multipliers::{Multipliers, types_json};
use crate::commands::Statement;
use crate::commands::command::Command;
use crate::commands::spec::Spec;
use crate::interpreter::{Interpreter, RunResult};
use crate::pokemon::{Element, Name, Types};
use crate::render::{Answer, Canvas, Style};
use crate::state::Access;
use crate::syntax::combinators::{fail, remainder};
use crate::syntax::{Attempt, NameKind, Names, Parsed, SyntaxError, Unknown, Words};
use crate::text::Shown;

pub(super) static SPEC: Spec = Spec {
    name: "weak",
    forms: &["POKEMON", "TYPE [TYPE]"],
    summary: "what hurts it most",
    about: "Every attacking type, grouped by its multiplier.",
    example: &["weak Charizard"],
    parse,
    ..Spec::BLANK
};

struct Defender {
    /// `None` where bare types are asked about.
    name: Option<Name>,
    types: Types,
}

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Statement> {
    let (rest, words) = remainder("a Pokémon or a type")(input)?;
    let defender = match names.pokemon(&words.text())? {
        Some(known) => Defender { name: Some(known.name), types: known.types },
        None => Defender { name: None, types: listed_types(words, names)? },
    };
    Ok((rest, defender.into()))
}

/// `fire`, `fire flying`, or `fire/flying` as answers write it. There is at least one word.
fn listed_types(words: Words<'_>, names: &mut Names<'_>) -> Attempt<Types> {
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

fn unknown_defender<T>(words: Words<'_>, names: &mut Names<'_>) -> Attempt<T> {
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

    fn access(&self) -> Access {
        Access::Read
    }

    fn run(self, interpreter: &mut Interpreter) -> RunResult<Weaknesses> {
        let multipliers = Multipliers::against(&self.types, interpreter.state.definitions());
        Ok(Weaknesses { defender: self, multipliers })
    }
}

struct Weaknesses {
    defender: Defender,
    multipliers: Multipliers,
}

impl Answer for Weaknesses {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let Defender { name, types } = &self.defender;
        canvas.text("Against ");
        match name {
            Some(name) => {
                canvas.put(Style::Name, name.as_str()).text(" (").types(types).text("):\n")
            }
            None => canvas.types(types).text(":\n"),
        };
        self.multipliers.text(canvas);
    }

    fn json(&self) -> Value {
        json!({
            "name": self.defender.name.as_ref().map(Name::as_str),
            "types": types_json(&self.defender.types),
            "multipliers": self.multipliers.json(),
        })
    }
}
