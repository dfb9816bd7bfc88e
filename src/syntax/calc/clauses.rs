//! What follows the defender: the weather, the terrain and the like, in any order.

use nom::Parser;
use nom::combinator::opt;

use super::phrase::phrase;
use super::trail::{Expecting, Trail};
use crate::rules::damage::{Field, Fighter, Screen, Terrain, Weather};
use crate::syntax::combinators::{Attempt, keyword, set_once};
use crate::syntax::words::Words;

#[derive(Clone, Copy)]
enum Clause {
    Weather(Weather),
    Terrain(Terrain),
    Screen(Screen),
    Doubles(bool),
    Critical,
    StealthRock,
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
    ];
    weathers.into_iter().chain(terrains).chain(screens).chain(others)
}

/// Each clause as it is written.
pub(crate) fn phrases() -> impl Iterator<Item = String> {
    all().map(|(first, rest, _)| format!("{first} {rest}"))
}

#[derive(Clone, Copy, Default)]
pub(super) struct Clauses {
    weather: Option<Weather>,
    terrain: Option<Terrain>,
    screen: Option<Screen>,
    doubles: Option<bool>,
    critical: Option<()>,
    stealth_rock: Option<()>,
}

impl Clauses {
    pub(super) fn field(self) -> Field {
        Field {
            weather: self.weather,
            terrain: self.terrain,
            screen: self.screen,
            doubles: self.doubles == Some(true),
            stealth_rock: self.stealth_rock.is_some(),
            helping_hand: false,
        }
    }

    pub(super) fn is_critical(self) -> bool {
        self.critical.is_some()
    }
}

/// `None` unless all of `input` is clauses.
pub(super) fn clauses<'a>(
    mut input: Words<'a>,
    _: &Fighter,
    trail: &mut Trail<'a>,
) -> Attempt<Option<Clauses>> {
    let mut given = Clauses::default();
    loop {
        trail.mark(input, Expecting::Clause);
        if input.is_empty() {
            return Ok(Some(given));
        }
        let Some((rest, clause)) = next_clause(input) else { return Ok(None) };
        let span = input.before(rest).span();
        match clause {
            Clause::Weather(it) => set_once(&mut given.weather, it, "weather", span),
            Clause::Terrain(it) => set_once(&mut given.terrain, it, "terrain", span),
            Clause::Screen(it) => set_once(&mut given.screen, it, "screen", span),
            Clause::Doubles(it) => set_once(&mut given.doubles, it, "kind of battle", span),
            Clause::Critical => set_once(&mut given.critical, (), "critical hit", span),
            Clause::StealthRock => set_once(&mut given.stealth_rock, (), "Stealth Rock", span),
        }?;
        input = rest;
    }
}

/// `and` may stand for the first word, as in `in Sun and Grassy Terrain`, or before it.
fn next_clause(input: Words<'_>) -> Option<(Words<'_>, Clause)> {
    let (input, and) = opt(keyword("and")).parse(input).ok()?;
    let sandstorm = ("in", "Sandstorm", Clause::Weather(Weather::Sand));
    all().chain([sandstorm]).find_map(|(first, words, clause)| {
        let rest = keyword(first)(input).ok().map(|(rest, _)| rest).or(and.map(|_| input))?;
        phrase(words)(rest).ok().map(|(rest, ())| (rest, clause))
    })
}
