//! A species, a level or CP, rates and a throw to ask about, each of which may be left out.

use nom::Parser;
use nom::branch::alt;

use super::classic;
use super::facts::{self, GivenRates};
use super::levels::FittingLevels;
use super::setting::Setting;
use crate::collection::State;
use crate::commands::context::{CommandError, RunResult};
use crate::game::catalog::{AnySpecies, Species};
use crate::game::pokemon::{Level, Marks};
use crate::game::rules::catch::{Ball, Encounter, Rules, Throw};
use crate::syntax::arguments::throw::{Extra, Extras, ball, ball_named, extra};
use crate::syntax::combinators::{
    self, CATCH_RATE, CP, FLEE_RATE, GO_LEVEL, fail, gather, keyword, set_once,
};
use crate::syntax::{Names, Parsed, Span, Unknown, Word, Words};
use crate::text::number;

#[derive(Default)]
pub(super) struct Query {
    /// `None` is the open encounter.
    pub(super) species: Option<AnySpecies>,
    is_classic: bool,
    /// Those in front of the species' name.
    marks: Marks,
    strength: Option<Strength>,
    rates: GivenRates,
    /// `None` asks for the table.
    ball: Option<Ball>,
    extras: Extras,
    pub(super) balls: Option<u32>,
}

/// The two ways to say how strong the Pokémon is.
#[derive(Clone, Copy)]
enum Strength {
    Level(Level),
    Cp(u16),
}

const KEYWORDS: [&str; 5] = ["level", "cp", "rate", "flee", "balls"];

const BALLS: combinators::Literal<u32> = combinators::Literal {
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
    Strength(Span, Strength),
    Rate(Span, f64),
    Flee(Span, f64),
    Balls(Span, u32),
    Ball(Ball),
    Extra((Span, Extra)),
}

/// The keywords may stand anywhere among the words of the throw.
fn options<'a>(input: Words<'a>, levels: &combinators::Literal<Level>) -> Parsed<'a, Query> {
    let mut has_ball = false;
    let of_throw = |input| {
        if std::mem::replace(&mut has_ball, true) {
            extra(&KEYWORDS).map(Choice::Extra).parse(input)
        } else {
            ball(&KEYWORDS).map(Choice::Ball).parse(input)
        }
    };
    let any = alt((
        (keyword("level"), levels.parser())
            .map(|(key, level)| Choice::Strength(key.span(), Strength::Level(level))),
        (keyword("cp"), CP.parser())
            .map(|(key, cp)| Choice::Strength(key.span(), Strength::Cp(cp))),
        (keyword("rate"), CATCH_RATE.parser()).map(|(key, rate)| Choice::Rate(key.span(), rate)),
        (keyword("flee"), FLEE_RATE.parser()).map(|(key, rate)| Choice::Flee(key.span(), rate)),
        (keyword("balls"), BALLS.parser()).map(|(key, balls)| Choice::Balls(key.span(), balls)),
        of_throw,
    ));
    let keep = |query: &mut Query, choice| match choice {
        Choice::Strength(span, it) => set_once(&mut query.strength, it, "level or CP", span),
        Choice::Rate(span, rate) => set_once(&mut query.rates.catch, rate, "rate", span),
        Choice::Flee(span, rate) => set_once(&mut query.rates.flee, rate, FLEE_RATE.what, span),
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

    pub(super) fn resolve(self, state: &mut State) -> RunResult<Setting> {
        let (encounter, levels) = self.encounter(state)?;
        if encounter.rules == Rules::Classic && self.rates.flee.is_some() {
            let refusal = CommandError::new("nothing flees under classic rules");
            return Err(refusal
                .advising("for GO's rules, name a species without `classic`")
                .into());
        }
        let odds = facts::odds(&encounter, self.rates, state)?;
        let odds = levels.map_or(odds, |levels| odds.or_at(levels.lowest).or_at(levels.highest));
        Ok(Setting { encounter, levels, odds })
    }

    /// The encounter that is asked about, and the levels that fit if the line gives a CP.
    fn encounter(&self, state: &State) -> Result<(Encounter, Option<FittingLevels>), CommandError> {
        let Some(species) = &self.species else {
            if self.strength.is_some() {
                return Err(CommandError::new("`level` and `cp` need a species before them"));
            }
            let advice = "name a species, as in `odds Mewtwo`, or `spawn` one";
            return Ok((facts::open_encounter(state, advice)?, None));
        };
        let (level, levels) = match self.strength {
            None => (Level::RAID, None),
            Some(Strength::Level(level)) => (level, None),
            Some(Strength::Cp(_)) if self.is_classic => {
                let refusal = CommandError::new("a Pokémon has no CP under classic rules");
                return Err(refusal.advising("give `level N`, or leave out `classic`"));
            }
            Some(Strength::Cp(cp)) => {
                let levels = FittingLevels::new(species, cp)?;
                (levels.middle, Some(levels))
            }
        };
        let rules = if self.is_classic { Rules::Classic } else { Rules::Go };
        Ok((
            Encounter { marks: self.marks, ..Encounter::new(species.clone(), level, rules) },
            levels,
        ))
    }
}
