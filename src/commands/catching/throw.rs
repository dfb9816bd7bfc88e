//! `throw`.

use nom::Parser;
use serde_json::{Value, json};

use super::wording;
use crate::attribute;
use crate::commands::Statement;
use crate::commands::command::Command;
use crate::commands::spec::Spec;
use crate::interpreter::{Interpreter, RunResult};
use crate::render::{Answer, Canvas, Style, merged};
use crate::rules::catch::{Encounter, Outcome, Throw};
use crate::state::Access;
use crate::syntax::throw::throw;

pub(super) static SPEC: Spec = Spec {
    name: "throw",
    forms: &["BALL [BERRY] [CURVE] [QUALITY]"],
    summary: "throw a ball at it",
    about: "The ball is Poke, Great, Ultra, Premier or Master. After it, in any order: a berry \
            (None, Razz, SilverPinap, GoldenRazz, Nanab, Pinap), a curve (Yes or No) and a \
            quality (Nice, Great, Excellent). A catch joins your collection.",
    example: &["spawn", "throw Ultra GoldenRazz Yes"],
    parse: |input, _| throw.map(Statement::from).parse(input),
    ..Spec::BLANK
};

impl Command for Throw {
    type Answer = Thrown;

    fn access(&self) -> Access {
        Access::Write
    }

    fn run(self, Interpreter { state, dice, .. }: &mut Interpreter) -> RunResult<Thrown> {
        let encounter = wording::open_encounter(state, "`spawn` starts one")?;
        let chance = encounter.odds(state.medals()).chance(self);
        let mut outcome = encounter.throw(chance, dice);
        if let Outcome::Caught(pokemon) = &mut outcome {
            state.add_even_a_twin(pokemon)?;
        }
        if outcome != Outcome::Escaped {
            state.set_encounter(None)?;
        }
        Ok(Thrown { encounter, chance, outcome })
    }
}

pub(crate) struct Thrown {
    encounter: Encounter,
    chance: f64,
    pub(super) outcome: Outcome,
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
    }

    fn json(&self) -> Value {
        let (word, caught) = match &self.outcome {
            Outcome::Caught(caught) => ("caught", Some(caught)),
            Outcome::Escaped => ("escaped", None),
            Outcome::Fled => ("fled", None),
        };
        let own = json!({
            "outcome": word,
            "chance": self.chance,
            "estimated": self.encounter.species.catch_rate().estimated,
            "pokemon": caught.map(attribute::to_json),
        });
        merged(own, wording::encounter_json(&self.encounter))
    }
}
