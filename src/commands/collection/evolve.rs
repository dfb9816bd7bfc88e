//! `evolve`.

use std::num::NonZeroU32;

use serde_json::{Value, json};

use super::selection::Matching;
use crate::answer::{Answer, Canvas, Style};
use crate::collection::attribute;
use crate::collection::pokedex::Entry;
use crate::commands::context::{CommandError, Context, RunResult};
use crate::commands::phrases::appraisal;
use crate::commands::{Call, Command, Needs, Spec};
use crate::game::catalog::Species;
use crate::game::pokemon::{Details, Ivs, Pokemon};
use crate::game::rules::catch::draw_moves;
use crate::game::rules::go::{futures, possible_levels};
use crate::syntax::arguments::print;
use crate::syntax::combinators::remainder;
use crate::syntax::names::unknown_species;
use crate::syntax::{Names, Parsed, Words};
use crate::text::either;

pub(super) static SPEC: Spec = Spec {
    name: "evolve",
    forms: &["NAME [FILTER] [as SPECIES]"],
    summary: "turn one into its next stage",
    about: "It keeps its level, IVs, marks, nickname and tag, and its moves are drawn \
            anew. Where you have several of the name, details or filter terms say which, as in \
            `count`; `limit:1` takes the best. Where it has branches, `as` says which.",
    example: &["add Eevee level 20 iv 15/15/15", "evolve Eevee as Umbreon"],
    parse,
    ..Spec::BLANK
};

/// An error lists so many of the Pokémon that fit.
const MOST_LISTED: usize = 5;

#[derive(Clone)]
struct Evolve {
    matching: Matching,
    wanted: Option<Species>,
}

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    let (own, branch) = input.split_before(|word| word.is("as"));
    // A battle asks for `my`, so it is natural here too.
    let own = own.skip((own.len() > 1 && own.get(0).is_some_and(|word| word.is("my"))).into());
    remainder("a name")(own)?;
    let mut evolve = Evolve { matching: Matching::as_filter(own, names)?, wanted: None };
    if !branch.is_empty() {
        let (_, name) = remainder("a species")(branch.skip(1))?;
        evolve.wanted =
            Some(Species::find(&name.text()).map_or_else(|| unknown_species(name), Ok)?);
    }
    Ok((input.end(), evolve.into()))
}

impl Command for Evolve {
    type Answer = Evolved;
    const NEEDS: Needs = Needs::Write;

    fn run(mut self, context: &mut Context) -> RunResult<Evolved> {
        let Some(entry) = only_one(self.matching.entries(context)?)? else {
            return Err(self.matching.none_fits(context)?.into());
        };
        let from = entry.pokemon.clone();
        let species = next_stage(&from, self.wanted)?;
        // The old CP may be all that tells its level.
        let details = Details { level: possible_levels(&from), cp: None, ..from.details.clone() };
        let mut to = Pokemon { details, ..species.pokemon() };
        to.complete_cp();
        if from.cp().is_some() && to.cp().is_none() {
            context
                .warnings
                .push("its CP is now unknown, since that takes an exact level and IVs".into());
        }
        draw_moves(&mut to, species, &context.dice);
        context.state.remove_entries([entry])?;
        context.state.add_even_a_twin(&mut to)?;
        if context.may_note() {
            context.notes.push(format!("`battle my {}` tries it out", print::word(to.name())));
        }
        Ok(Evolved { from, to })
    }
}

/// Twins need no choosing between.
fn only_one(mut entries: Vec<Entry>) -> Result<Option<Entry>, CommandError> {
    let without_copy = |Entry { pokemon, .. }: &Entry| Pokemon {
        details: Details { copy: NonZeroU32::MIN, ..pokemon.details.clone() },
        ..pokemon.clone()
    };
    if entries.windows(2).all(|pair| without_copy(&pair[0]) == without_copy(&pair[1])) {
        return Ok(entries.pop());
    }
    let words = |Entry { pokemon, .. }: &Entry| {
        format!("`{}{}`", print::word(pokemon.name()), brief(pokemon))
    };
    let listed: Vec<String> = entries.iter().take(MOST_LISTED).map(words).collect();
    let advice = format!("say which, as in {}; `limit:1` takes the best", either(&listed));
    Err(CommandError::new(format!("{} of yours fit", entries.len())).advising(advice))
}

/// The details that mostly tell namesakes apart.
fn brief(pokemon: &Pokemon) -> Details {
    Details { level: pokemon.details.level, ivs: pokemon.details.ivs, ..Details::NONE }
}

fn next_stage(pokemon: &Pokemon, wanted: Option<Species>) -> Result<Species, CommandError> {
    let name = pokemon.name();
    let Some(species) = Species::exactly_behind(pokemon) else {
        return Err(CommandError::new(format!(
            "{name} is made up, or has stats of its own, and so has no next stage"
        )));
    };
    let open = futures(species, pokemon.gender(), pokemon.details.ivs.and_then(Ivs::values));
    let mut next: Vec<Species> =
        open.iter().map(|it| it.into).filter(|&it| species.go_evolves_into(it)).collect();
    next.sort_unstable();
    next.dedup();
    let names = either(&next.iter().map(|it| it.name()).collect::<Vec<_>>());
    match (&next[..], wanted) {
        ([], _) if species.go_futures(None).len() > 1 => {
            Err(CommandError::new(format!("a {name} of this gender does not evolve")))
        }
        ([], _) => Err(CommandError::new(format!("{name} does not evolve in Pokémon GO"))),
        (&[only], None) => Ok(only),
        ([first, ..], None) => Err(CommandError::new(format!("{name} can become {names}"))
            .advising(format!("say which, with `as {}` at the end", first.name()))),
        // A regional form becomes that region's form of the species that is named.
        (_, Some(wanted)) => (next
            .iter()
            .find(|&&it| it == wanted)
            .or(next.iter().find(|it| it.base() == wanted))
            .copied())
        .ok_or_else(|| {
            CommandError::new(format!(
                "the next stage of this {name} is {names}, and not {}",
                wanted.name()
            ))
        }),
    }
}

struct Evolved {
    from: Pokemon,
    to: Pokemon,
}

impl Answer for Evolved {
    fn text(&self, canvas: &mut Canvas<'_>) {
        canvas
            .put(Style::Name, self.from.name())
            .text(" evolved into ")
            .put(Style::Name, self.to.name());
        canvas.text("!\n");
        appraisal(canvas, &self.to);
    }

    fn json(&self) -> Value {
        json!({ "from": attribute::to_json(&self.from), "to": attribute::to_json(&self.to) })
    }

    fn own_pokemon(&self) -> Vec<&Pokemon> {
        vec![&self.from, &self.to]
    }
}
