//! `release`.

use serde_json::Value;

use super::listing;
use crate::attribute::Chosen;
use crate::commands::Statement;
use crate::commands::command::Command;
use crate::commands::spec::Spec;
use crate::interpreter::{Interpreter, RunResult, check_interrupt, sorted_and_limited};
use crate::pokemon::Pokemon;
use crate::render::{Answer, Canvas, Rows, Style};
use crate::rules::go::Keepsake;
use crate::state::Access;
use crate::syntax::combinators::fail;
use crate::syntax::filter::table_filter;
use crate::syntax::{Filter, Names, Parsed, Scope, SyntaxError, Words};

pub(super) static SPEC: Spec = Spec {
    name: "release",
    forms: &["FILTER"],
    summary: "take out all that match",
    about: "Lists what it takes out; `undo` brings them back. `release surplus` takes out what \
            `tidy` lists. A favorite, and one that has a tag or can Dynamax or Gigantamax, stays \
            unless the filter asks for it with `favorite`, `tag:NAME`, `dynamax` or `gigantamax`.",
    example: &["add Zubat level 20 iv 15/15/15", "add Zubat level 8 iv 2/9/4", "release iv<50"],
    parse,
    ..Spec::BLANK
};

struct Release(Filter);

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Statement> {
    let (rest, filter) = table_filter(input, Scope::Collection, names)?;
    // A limit alone would pick by nothing but the alphabet.
    if filter.terms.is_empty() && (filter.limit.is_none() || filter.sort.is_empty()) {
        let rule = "`release` needs at least one term that picks Pokémon";
        let advice = "for example `release surplus`; `total>=0` fits every Pokémon";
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
        let Self(filter) = self;
        let (named, mut kept) = (filter.named(), [0; Keepsake::ALL.len()]);
        let mut entries = interpreter.select_entries(&filter.terms_alone())?;
        entries.retain(|entry| {
            let keepsake = Keepsake::of(&entry.pokemon, &named);
            keepsake.inspect(|&keepsake| kept[keepsake as usize] += 1).is_none()
        });
        let entries = sorted_and_limited(entries, &filter, |entry| &entry.pokemon);
        check_interrupt()?;
        let pokemon = entries.iter().map(|entry| entry.pokemon.clone()).collect();
        interpreter.state.remove_entries(entries)?;
        Ok(Released { pokemon, kept, columns: filter.columns })
    }
}

struct Released {
    pokemon: Vec<Pokemon>,
    /// How many fit the filter, and were left alone, for each of [`Keepsake::ALL`].
    kept: [usize; Keepsake::ALL.len()],
    columns: Vec<Chosen>,
}

impl Answer for Released {
    fn text(&self, canvas: &mut Canvas<'_>) {
        listing::table(canvas, &self.pokemon, &self.columns);
        let ending = match (self.pokemon.len(), self.kept.iter().sum::<usize>()) {
            (0, 0) => ": none match.",
            (0, _) => ".",
            _ => "; `undo` takes that back.",
        };
        canvas.text("Released ").number(self.pokemon.len()).text(ending).end_line();
        for (keepsake, count) in Keepsake::ALL.into_iter().zip(self.kept).filter(|it| it.1 > 0) {
            let (which, term) = match keepsake {
                Keepsake::Favorite => ("marked as favorite", "favorite"),
                Keepsake::Tagged => ("with a tag", "tag:NAME"),
                Keepsake::Dynamax => ("that can Dynamax", "dynamax"),
                Keepsake::Gigantamax => ("that can Gigantamax", "gigantamax"),
            };
            let kept = format!("Kept {count} {which}; the term `{term}` releases those.");
            canvas.paragraph(Style::Plain, &kept);
        }
    }

    fn json(&self) -> Value {
        let key = |keepsake| match keepsake {
            Keepsake::Favorite => "favorites_kept",
            Keepsake::Tagged => "tagged_kept",
            Keepsake::Dynamax => "dynamax_kept",
            Keepsake::Gigantamax => "gigantamax_kept",
        };
        Keepsake::ALL.map(key).into_iter().zip(self.kept).collect()
    }

    fn rows(&self) -> Option<Rows<'_>> {
        Some(listing::rows(&self.pokemon))
    }
}
