//! `throw`.

use nom::Parser;
use nom::combinator::{cut, opt, peek};
use serde_json::{Value, json};

use super::facts::{self, GivenRates};
use super::{figures, wording};
use crate::answer::{Answer, Canvas, Style, merged};
use crate::collection::attribute;
use crate::commands::context::{Context, RunResult};
use crate::commands::phrases::appraisal;
use crate::commands::{Call, Command, Needs, Spec};
use crate::game::catalog::Species;
use crate::game::pokemon::Pokemon;
use crate::game::rules::catch::{Encounter, Odds, Outcome, Rules, Throw};
use crate::syntax::arguments::print;
use crate::syntax::arguments::throw::throw;
use crate::syntax::combinators::{keyword, word};
use crate::syntax::{Names, Parsed, Words};

pub(super) static SPEC: Spec = Spec {
    name: "throw",
    forms: &["BALL [BERRY] [CURVE] [QUALITY] [until done]"],
    summary: "throw a ball at it",
    about: "The ball is Poke, Great, Ultra, Premier or Master. After it, in any order: a berry \
            (None, Razz, SilverPinap, GoldenRazz, Nanab, Pinap), a curve (Yes or No, Y or N) and a \
            quality (Nice, Great, Excellent). A catch joins your collection. \
            `until done` throws until the encounter ends.",
    example: &["spawn", "throw Ultra GoldenRazz Yes"],
    parse,
    ..Spec::BLANK
};

#[derive(Clone)]
pub(crate) struct Throws {
    pub(super) throw: Throw,
    pub(super) until_done: bool,
}

/// An encounter that outlasts this many stays open.
const MAX_THROWS: u32 = 10_000;
/// Only a player with fewer Pokémon than this is told what to try next.
const FEW_CATCHES: usize = 3;

fn parse<'a>(input: Words<'a>, _: &mut Names<'_>) -> Parsed<'a, Call> {
    let (choices, rest) = input.split_before(|word| word.is("until"));
    let (_, throw) = throw(choices)?;
    let done = cut((peek(word("`done`")), keyword("done")));
    let (rest, until) = opt((keyword("until"), done)).parse(rest)?;
    Ok((rest, Throws { throw, until_done: until.is_some() }.into()))
}

impl Command for Throws {
    type Answer = Thrown;
    const NEEDS: Needs = Needs::Write;

    fn run(self, context: &mut Context) -> RunResult<Thrown> {
        let Context { state, dice, .. } = context;
        let encounter = facts::open_encounter(state, "`spawn` starts one")?;
        let odds = facts::odds(&encounter, GivenRates::default(), state)?;
        let (specimen, chance) =
            (facts::specimen(&encounter.species, state)?, odds.played_chance(self.throw));
        let (mut outcome, mut throws) = (Outcome::Escaped, 0);
        while outcome == Outcome::Escaped && throws < if self.until_done { MAX_THROWS } else { 1 } {
            outcome = encounter.throw(&specimen, chance, odds.flee_rate.value, dice);
            throws += 1;
        }
        let mut novelty = None;
        if let Outcome::Caught(pokemon) = &mut outcome {
            let is_first_of_name = context.state.add_even_a_twin(pokemon)? == 1;
            let species = encounter.species.in_catalog().filter(|_| is_first_of_name);
            if let (Rules::Go, Some(species)) = (encounter.rules, species) {
                novelty = Novelty::of(species, context)?;
            }
        }
        if outcome != Outcome::Escaped {
            context.state.set_encounter(None)?;
        }
        let throws = self.until_done.then_some(throws);
        Ok(Thrown { encounter, odds, throw: self.throw, throws, outcome, novelty })
    }
}

/// A catch of a species that was not held.
struct Novelty {
    generation: u8,
    /// The species of that generation, this one included.
    held: usize,
    out_of: usize,
}

impl Novelty {
    /// For a catch that has just been added as the first of its name. `None` if another form of
    /// its species was held.
    fn of(species: Species, context: &mut Context) -> RunResult<Option<Self>> {
        let (all, generation) = (context.held_species()?, species.base().generation());
        let (held, out_of) = all.of_generation(generation);
        if context.state.cached_pokedex().len() <= FEW_CATCHES && context.may_note() {
            let evolve = if species.go_futures(None).len() > 1 {
                format!(", `evolve {}`", print::word(species.name()))
            } else {
                String::new()
            };
            context
                .notes
                .push(format!("next, try `battle`{evolve} or `find missing gen:{generation}`"));
        }
        Ok((all.names_of(species.base()) == 1).then_some(Self { generation, held, out_of }))
    }
}

pub(crate) struct Thrown {
    encounter: Encounter,
    odds: Odds,
    throw: Throw,
    /// How many it took, with `until done`.
    throws: Option<u32>,
    pub(super) outcome: Outcome,
    novelty: Option<Novelty>,
}

impl Answer for Thrown {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let Self { encounter, outcome, .. } = self;
        let (before, style, after) = match outcome {
            Outcome::Caught(_) => ("", Style::Good, "Caught!"),
            Outcome::Escaped => ("Oops, ", Style::Plain, "jumped out, try again!"),
            Outcome::Fled => ("Oh no, ", Style::Bad, "fled!"),
        };
        wording::met(canvas.text(before), encounter).text(" ").put(style, after).end_line();
        if let (Outcome::Caught(caught), Rules::Go) = (outcome, encounter.rules) {
            appraisal(canvas, caught);
        }
        if let Some(Novelty { generation, held, out_of }) = self.novelty {
            canvas.spaces(2).put(Style::Good, "New!");
            canvas.show(format_args!(
                " You hold {held} of the {out_of} species of generation {generation}.\n"
            ));
        }
        match (self.throws, outcome) {
            (None, _) => canvas,
            (Some(_), Outcome::Escaped) => {
                canvas.text("Stopped after 10,000 throws, which is the limit.\n")
            }
            (Some(1), _) => canvas.text("It took 1 throw.\n"),
            (Some(throws), _) => canvas.text("It took ").number(throws).text(" throws.\n"),
        };
    }

    fn own_pokemon(&self) -> Vec<&Pokemon> {
        if let Outcome::Caught(caught) = &self.outcome { vec![caught] } else { Vec::new() }
    }

    fn json(&self) -> Value {
        let (word, caught) = match &self.outcome {
            Outcome::Caught(caught) => ("caught", Some(caught)),
            Outcome::Escaped => ("escaped", None),
            Outcome::Fled => ("fled", None),
        };
        let rest = json!({
            "estimated": self.odds.catch_rate.is_range(),
            "pokemon": caught.map(attribute::to_json),
            "new": self.novelty.is_some(),
        });
        let chance = figures::json("chance", Some(self.odds.chance(self.throw)));
        let throws = self.throws.map(|throws| json!({ "throws": throws })).unwrap_or_default();
        [chance, rest, wording::encounter_json(&self.encounter), throws]
            .into_iter()
            .fold(json!({ "outcome": word }), merged)
    }
}
