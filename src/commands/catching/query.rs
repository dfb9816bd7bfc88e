//! A species, a level, a rate and a throw to ask about, each of which may be left out.

use nom::Parser;
use nom::branch::alt;

use super::classic;
use super::facts::{self, Sources};
use crate::catalog::{AnySpecies, Species};
use crate::interpreter::{Refusal, RunResult};
use crate::pokemon::{Level, Marks};
use crate::rules::catch::{Ball, Encounter, Odds, Rules, Throw};
use crate::state::State;
use crate::syntax::combinators::{self, CATCH_RATE, GO_LEVEL, fail, gather, keyword, set_once};
use crate::syntax::throw::{Extra, Extras, ball, ball_named, extra};
use crate::syntax::{Names, Parsed, Span, Unknown, Word, Words};
use crate::text::number;

#[derive(Default)]
pub(super) struct Query {
    /// `None` is the open encounter.
    pub(super) species: Option<AnySpecies>,
    is_classic: bool,
    /// Those in front of the species' name.
    marks: Marks,
    level: Option<Level>,
    rate: Option<f64>,
    /// `None` asks for the table.
    ball: Option<Ball>,
    extras: Extras,
    pub(super) balls: Option<u32>,
}

const KEYWORDS: [&str; 3] = ["level", "rate", "balls"];

const BALLS: combinators::Value<u32> = combinators::Value {
    missing: "the number of balls",
    what: "number of balls",
    expected: "a whole number from 1 to 1,000,000",
    read: |text| number::whole(text).filter(|balls| (1..=1_000_000).contains(balls)),
};

pub(super) fn query<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Query> {
    if let Ok((rest, _)) = keyword("classic")(input) {
        let (rest, species) = classic::species(rest)?;
        let (rest, query) = options(rest, &classic::LEVEL)?;
        return Ok((rest, Query { species: Some(species.into()), is_classic: true, ..query }));
    }
    let options = |input| options(input, &GO_LEVEL);
    let starts_options = |word: Word| {
        KEYWORDS.iter().any(|keyword| word.is(keyword)) || ball_named(word.raw()).is_some()
    };
    let without_species = input.get(0).is_none_or(starts_options).then_some((None, input));
    let with_species = input
        .prefixes()
        .filter_map(|(name, rest)| Some((Some(Species::find(&name.text())?.into()), rest)));

    // The shortest name that works wins, so a ball beats a form. If none works, the longest has
    // come the furthest.
    let mut last_error = None;
    for (species, rest) in without_species.into_iter().chain(with_species) {
        match options(rest) {
            Ok((rest, query)) => return Ok((rest, Query { species, ..query })),
            Err(error) => last_error = Some(error),
        }
    }
    let ends_name = |rest: Words<'_>| rest.get(0).is_none_or(starts_options);
    if let Some((made_up, rest)) = names.leading_made_up(input, ends_name)? {
        let species = Some(AnySpecies::MadeUp(made_up.name));
        return options(rest).map(|(rest, query)| (rest, Query { species, ..query }));
    }
    let readings = input.prefixes().filter(|&(_, rest)| ends_name(rest));
    if last_error.is_none()
        && let Some((marked, rest)) = names.first_marked(readings)?
    {
        let (species, marks) = (Some(marked.species.into()), marked.marks);
        return options(rest).map(|(rest, query)| (rest, Query { species, marks, ..query }));
    }
    if let Some(error) = last_error {
        return Err(error);
    }
    let (name, _) = input.split_before(starts_options);
    let ball = Unknown::among("ball", &name.first(1).text(), Ball::NAMES);
    let species = Unknown::species(&name.text());
    if ball.distance() < species.distance() {
        fail(name.first(1).span(), ball)
    } else {
        fail(name.span(), species)
    }
}

enum Choice {
    Level(Span, Level),
    Rate(Span, f64),
    Balls(Span, u32),
    Ball(Ball),
    Extra((Span, Extra)),
}

/// The keywords may stand anywhere among the words of the throw.
fn options<'a>(input: Words<'a>, levels: &combinators::Value<Level>) -> Parsed<'a, Query> {
    let mut has_ball = false;
    let of_throw = |input| {
        if std::mem::replace(&mut has_ball, true) {
            extra(&KEYWORDS).map(Choice::Extra).parse(input)
        } else {
            ball(&KEYWORDS).map(Choice::Ball).parse(input)
        }
    };
    let any = alt((
        (keyword("level"), levels.parser()).map(|(key, level)| Choice::Level(key.span(), level)),
        (keyword("rate"), CATCH_RATE.parser()).map(|(key, rate)| Choice::Rate(key.span(), rate)),
        (keyword("balls"), BALLS.parser()).map(|(key, balls)| Choice::Balls(key.span(), balls)),
        of_throw,
    ));
    let keep = |query: &mut Query, choice| match choice {
        Choice::Level(span, level) => set_once(&mut query.level, level, GO_LEVEL.what, span),
        Choice::Rate(span, rate) => set_once(&mut query.rate, rate, "rate", span),
        Choice::Balls(span, balls) => set_once(&mut query.balls, balls, BALLS.what, span),
        Choice::Ball(ball) => {
            query.ball = Some(ball);
            Ok(())
        }
        Choice::Extra(extra) => query.extras.keep(extra),
    };
    gather(any, keep, input)
}

impl Query {
    pub(super) fn throw(&self) -> Option<Throw> {
        self.ball.map(|ball| self.extras.with(ball))
    }

    pub(super) fn resolve(self, state: &mut State) -> RunResult<(Encounter, Odds, Sources)> {
        let encounter = match (self.species, self.level) {
            (Some(species), level) => {
                let rules = if self.is_classic { Rules::Classic } else { Rules::Go };
                let encounter = Encounter::new(species, level.unwrap_or(Level::RAID), rules);
                Encounter { marks: self.marks, ..encounter }
            }
            (None, Some(_)) => return Err(Refusal::new("`level` needs a species before it").into()),
            (None, None) => {
                facts::open_encounter(state, "name a species, as in `odds Mewtwo`, or `spawn` one")?
            }
        };
        let (odds, sources) = facts::odds(&encounter, self.rate, state)?;
        Ok((encounter, odds, sources))
    }
}
