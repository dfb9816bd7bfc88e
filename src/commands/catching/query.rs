//! A species, a level or CP, rates and a throw to ask about, each of which may be left out.

use nom::Parser;
use nom::branch::alt;
use nom::multi::many0_count;
use nom::sequence::preceded;

use super::classic;
use super::facts::{self, GivenRates};
use super::levels::FittingLevels;
use super::setting::CatchSetting;
use crate::collection::State;
use crate::commands::context::{CommandError, RunResult};
use crate::game::catalog::AnySpecies;
use crate::game::pokemon::{Level, Marks};
use crate::game::rules::catch::{Ball, Encounter, Rules, Throw};
use crate::syntax::arguments::throw::{Extras, ball, ball_named};
use crate::syntax::combinators::{self, CATCH_RATE, CP, FLEE_RATE, GO_LEVEL, fail, keyword, once};
use crate::syntax::{Names, Parsed, Resolver, Unknown, Word, Words};
use crate::text::number;

#[derive(Clone, Default)]
pub(super) struct Query {
    /// `None` asks about the open encounter.
    pub(super) species: Option<AnySpecies>,
    is_classic: bool,
    /// The marks in front of the species' name.
    marks: Marks,
    strength: Option<Strength>,
    rates: GivenRates,
    /// `None` asks for the table of all balls.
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
    let without_species = input.get(0).is_none_or(starts_options).then(|| options(input));
    if let Some(Ok(read)) = without_species {
        return Ok(read);
    }
    // The shortest name wins, so that `Necrozma Ultra` is a species and a ball, and not a form.
    let with_species = Resolver::shortest(input).species(names, |named, rest| {
        let (species, marks) = (Some(named.species.into()), named.marks);
        options(rest).map(|(rest, query)| (rest, Query { species, marks, ..query }))
    })?;
    if let Some(result) = with_species.map(Ok).or(without_species) {
        return result;
    }
    // A ball in quotes, or from a value, is tried only now, since it could have been a name.
    if ball_named(&input.first(1).text()).is_some() {
        return options(input);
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

/// The keywords may stand anywhere among the words of the throw.
fn options<'a>(input: Words<'a>, levels: &combinators::Literal<Level>) -> Parsed<'a, Query> {
    let mut query = Query::default();
    let strength = alt((
        preceded(keyword("level"), levels.parser()).map(Strength::Level),
        preceded(keyword("cp"), CP.parser()).map(Strength::Cp),
    ));
    let of_throw = |input| match query.ball {
        None => once(&mut query.ball, "ball", ball(&KEYWORDS))(input),
        Some(_) => query.extras.parser(&KEYWORDS).parse(input),
    };
    let (rest, _) = many0_count(alt((
        once(&mut query.strength, "level or CP", strength),
        once(&mut query.rates.catch, "rate", preceded(keyword("rate"), CATCH_RATE.parser())),
        FLEE_RATE.option("flee", &mut query.rates.flee),
        BALLS.option("balls", &mut query.balls),
        of_throw,
    )))
    .parse(input)?;
    Ok((rest, query))
}

impl Query {
    pub(super) fn throw(&self) -> Option<Throw> {
        self.ball.map(|ball| self.extras.with(ball))
    }

    pub(super) fn resolve(self, state: &mut State) -> RunResult<CatchSetting> {
        let (encounter, levels) = self.encounter(state)?;
        if encounter.rules == Rules::Classic && self.rates.flee.is_some() {
            let refusal = CommandError::new("nothing flees under classic rules");
            return Err(refusal
                .advising("for GO's rules, name a species without `classic`")
                .into());
        }
        let odds = facts::odds(&encounter, self.rates, state)?;
        let odds = levels.map_or(odds, |levels| odds.or_at(levels.lowest).or_at(levels.highest));
        Ok(CatchSetting { encounter, levels, odds })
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
