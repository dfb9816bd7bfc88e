//! What follows the defender: the weather, the terrain and the like, in any order.

use nom::Parser;
use nom::combinator::opt;

use super::phrase::named;
use super::trail::{Expecting, Trail};
use crate::game::rules::damage::{Aid, Aids, Calc, Field, Fighter, Screen, Terrain, Weather};
use crate::syntax::combinators::{ParseResult, Parsed, fail, keyword, set_once};
use crate::syntax::error::SyntaxError;
use crate::syntax::span::Span;
use crate::syntax::words::Words;

#[derive(Clone, Copy)]
enum Clause {
    Weather(Weather),
    Terrain(Terrain),
    Screen(Screen),
    Doubles(bool),
    Aid(Aid),
    Critical,
    StealthRock,
    AsWritten,
}

/// Each clause, with its first word and the rest.
fn all() -> impl Iterator<Item = (&'static str, &'static str, Clause)> {
    let weathers = Weather::ALL.map(|it| ("in", it.name(), Clause::Weather(it)));
    let terrains = Terrain::ALL.map(|it| ("in", it.name(), Clause::Terrain(it)));
    let screens = Screen::ALL.map(|it| ("through", it.name(), Clause::Screen(it)));
    let others = [
        ("in", "Doubles", Clause::Doubles(true)),
        ("in", "Singles", Clause::Doubles(false)),
        ("on", "a critical hit", Clause::Critical),
        ("after", "Stealth Rock", Clause::StealthRock),
        ("as", "written", Clause::AsWritten),
        ("with", "an ally's Aurora Veil", Clause::Screen(Screen::AuroraVeil)),
    ];
    let aids = Aid::for_defender().filter_map(|aid| {
        aid.phrase().split_once(' ').map(|(first, rest)| (first, rest, Clause::Aid(aid)))
    });
    weathers.into_iter().chain(terrains).chain(screens).chain(others).chain(aids)
}

/// Each clause as it is written.
pub(crate) fn phrases() -> impl Iterator<Item = String> {
    all().map(|(first, rest, _)| format!("{first} {rest}"))
}

/// All that the clauses of a calc say.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Conditions {
    weather: Option<Weather>,
    terrain: Option<Terrain>,
    screen: Option<Screen>,
    aids: Aids,
    doubles: Option<bool>,
    critical: Option<()>,
    stealth_rock: Option<()>,
    as_written: Option<()>,
}

impl Conditions {
    /// `None` if they name no kind of battle.
    pub(crate) fn doubles(self) -> Option<bool> {
        self.doubles
    }

    pub(crate) fn is_as_written(self) -> bool {
        self.as_written.is_some()
    }

    /// `calc` under these conditions. It keeps its kind of battle, if they name none.
    pub(crate) fn applied_to(self, mut calc: Calc) -> Calc {
        calc.field = Field {
            weather: self.weather,
            terrain: self.terrain,
            screen: self.screen,
            doubles: self.doubles.unwrap_or(calc.field.doubles),
            stealth_rock: self.stealth_rock.is_some(),
            helping_hand: calc.field.helping_hand,
        };
        self.aids.iter().for_each(|aid| _ = calc.aids.insert(aid));
        calc.is_critical = self.critical.is_some();
        if self.is_as_written() { calc.as_written() } else { calc }
    }

    fn take(&mut self, clause: Clause, span: Span) -> ParseResult<()> {
        match clause {
            Clause::Weather(it) => set_once(&mut self.weather, it, "weather", span),
            Clause::Terrain(it) => set_once(&mut self.terrain, it, "terrain", span),
            Clause::Screen(it) => set_once(&mut self.screen, it, "screen", span),
            Clause::Aid(it) if self.aids.insert(it) => Ok(()),
            Clause::Aid(_) => fail(span, SyntaxError::Repeated("ally's help")),
            Clause::Doubles(it) => set_once(&mut self.doubles, it, "kind of battle", span),
            Clause::Critical => set_once(&mut self.critical, (), "critical hit", span),
            Clause::StealthRock => set_once(&mut self.stealth_rock, (), "Stealth Rock", span),
            Clause::AsWritten => set_once(&mut self.as_written, (), "clause `as written`", span),
        }
    }
}

/// As many clauses as there are at the start of `input`.
pub(crate) fn conditions(mut input: Words<'_>) -> Parsed<'_, Conditions> {
    let mut given = Conditions::default();
    while let Some((rest, clause)) = next_clause(input) {
        given.take(clause, input.before(rest).span())?;
        input = rest;
    }
    Ok((input, given))
}

/// `None` unless all of `input` is clauses.
pub(super) fn clauses<'a>(
    input: Words<'a>,
    _: &Fighter,
    trail: &mut Trail<'a>,
) -> ParseResult<Option<Conditions>> {
    let (rest, given) = conditions(input)?;
    trail.mark(rest, Expecting::Clause);
    Ok(rest.is_empty().then_some(given))
}

/// `and` may stand for the first word, as in `in Sun and Grassy Terrain`, or before it.
fn next_clause(input: Words<'_>) -> Option<(Words<'_>, Clause)> {
    input.get(0)?;
    let (input, and) = opt(keyword("and")).parse(input).ok()?;
    let sandstorm = ("in", "Sandstorm", Clause::Weather(Weather::Sand));
    all().chain([sandstorm]).find_map(|(first, words, clause)| {
        let rest = keyword(first)(input).ok().map(|(rest, _)| rest).or(and.map(|_| input))?;
        named(words)(rest).ok().map(|(rest, ())| (rest, clause))
    })
}
