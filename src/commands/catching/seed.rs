//! `seed`.

use nom::Parser;

use crate::commands::context::{Context, RunResult};
use crate::commands::{Command, Needs, Spec};
use crate::game::rules::catch::Dice;
use crate::syntax::combinators;
use crate::text::number;

pub(super) static SPEC: Spec = Spec {
    name: "seed",
    forms: &["N"],
    summary: "restart the random stream",
    about: "The same seed gives the same spawns and throws on every machine.",
    example: &["seed 7", "spawn", "seed 7", "spawn"],
    parse: |input, _| SEED.parser().map(|seed| Seed(seed).into()).parse(input),
    ..Spec::BLANK
};

#[derive(Clone)]
struct Seed(u64);

const SEED: combinators::Literal<u64> = combinators::Literal {
    missing: "the seed",
    what: "seed",
    expected: "a whole number from 0 to 18446744073709551615",
    read: number::whole,
};

impl Command for Seed {
    type Answer = ();
    const NEEDS: Needs = Needs::Nothing;

    fn run(self, context: &mut Context) -> RunResult<()> {
        context.dice = Dice::new(self.0);
        Ok(())
    }
}
