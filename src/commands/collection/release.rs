//! `release`.

use serde_json::Value;

use super::listing;
use crate::commands::Statement;
use crate::commands::command::Command;
use crate::commands::spec::Spec;
use crate::interpreter::{Interpreter, RunResult};
use crate::pokemon::Pokemon;
use crate::render::{Answer, Canvas};
use crate::state::Access;
use crate::syntax::combinators::fail;
use crate::syntax::filter::filter;
use crate::syntax::{Filter, Names, Parsed, Scope, SyntaxError, Words};

pub(super) static SPEC: Spec = Spec {
    name: "release",
    forms: &["FILTER"],
    summary: "take out all that match",
    about: "Lists what it takes out; `undo` brings them back. `release spare` keeps each name's \
            highest CP and its best IVs.",
    example: &["add Zubat level 20 iv 15/15/15", "add Zubat level 8 iv 2/9/4", "release spare"],
    parse,
    ..Spec::BLANK
};

struct Release(Filter);

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Statement> {
    let (rest, filter) = filter(input, Scope::Collection, names)?;
    // A limit alone would pick by nothing but the alphabet.
    if filter.terms.is_empty() && (filter.limit.is_none() || filter.sort.is_empty()) {
        let rule = "`release` needs at least one term that picks Pokémon";
        let advice = "for example `release spare`; `release total>=0` releases all";
        return fail(input.span(), SyntaxError::Refused { rule, advice });
    }
    Ok((rest, Release(filter).into()))
}

impl Command for Release {
    type Answer = Released;

    fn access(&self) -> Access {
        Access::Write
    }

    fn run(self, interpreter: &mut Interpreter) -> RunResult<Released> {
        let entries = interpreter.select_entries(&self.0)?;
        let released = entries.iter().map(|entry| entry.pokemon.clone()).collect();
        interpreter.state.remove_entries(entries)?;
        Ok(Released(released))
    }
}

struct Released(Vec<Pokemon>);

impl Answer for Released {
    fn text(&self, canvas: &mut Canvas<'_>) {
        listing::table(canvas, &self.0);
        let ending = if self.0.is_empty() { ": none match." } else { "; `undo` takes that back." };
        canvas.text("Released ").number(self.0.len()).text(ending).end_line();
    }

    fn json(&self) -> Value {
        listing::json(&self.0)
    }
}
