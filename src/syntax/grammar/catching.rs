//! The arguments of the catching commands.

use nom::combinator::opt;
use nom::sequence::preceded;
use nom::{Err, Parser};

use super::filter::{Scope, filter};
use super::record::store;
use super::{
    Step, Value, all_of, choice, decimal, done, keyword, option_named, set_once, species, whole,
    whole_number, word,
};
use crate::catalog::Species;
use crate::command::{Command, OddsQuery, Spawn, Word, Words};
use crate::pokemon::{Element, Folded, Level};
use crate::rules::catch::{
    Ball, Berry, CLASSIC_MAX_LEVEL, CLASSIC_SPECIES, Encounter, Quality, Rules, Throw, Tier,
};
use crate::syntax::{Fault, SyntaxError, Unknown};

pub(in crate::syntax) const CURVE_NAMES: [&str; 3] = ["Yes", "No", "curve"];
const ODDS_KEYWORDS: [&str; 3] = ["level", "rate", "balls"];

pub(super) const GO_LEVEL: Value<Level> = Value {
    missing: "the level",
    what: "level",
    expected: "1 to 50, in halves",
    read: |text| {
        all_of(decimal, text).filter(|level| (1.0..=50.0).contains(level)).and_then(Level::new)
    },
};
const CLASSIC_LEVEL: Value<Level> = Value {
    missing: "the level",
    what: "classic level",
    expected: "a whole number from 0 to 20",
    read: |text| whole_number(text).filter(|&level| level <= CLASSIC_MAX_LEVEL).map(Level::whole),
};
const RATE: Value<f64> = Value {
    missing: "the catch rate",
    what: "catch rate",
    expected: "0.0001 to 1, such as 0.05, or a percentage such as 5%",
    read: |text| {
        let (digits, scale) = text.strip_suffix('%').map_or((text, 1.0), |digits| (digits, 100.0));
        all_of(decimal, digits)
            .map(|rate| rate / scale)
            .filter(|rate| (0.0001..=1.0).contains(rate))
    },
};
const BALLS: Value<u32> = Value {
    missing: "the number of balls",
    what: "number of balls",
    expected: "a whole number from 1 to 1,000,000",
    read: |text| whole_number(text).filter(|balls| (1..=1_000_000).contains(balls)),
};
const SEED: Value<u64> = Value {
    missing: "the seed",
    what: "seed",
    expected: "a whole number from 0 to 18446744073709551615",
    read: whole_number,
};

/// `Poke`, or `Poke Ball` or `pokeball` as one word.
pub(crate) fn ball_named(word: &str) -> Option<Ball> {
    let named = |word: &str| option_named(word, &Ball::NAMES, &Ball::ALL);
    named(word).or_else(|| named(Folded::new(word).as_str().strip_suffix("ball")?))
}

pub(crate) fn berry_named(word: &str) -> Option<Berry> {
    option_named(word, &Berry::NAMES, &Berry::ALL)
}

pub(crate) fn curve_named(word: &str) -> Option<bool> {
    option_named(word, &CURVE_NAMES, &[true, false, true])
}

pub(in crate::syntax) fn spawn(input: Words<'_>) -> Step<'_> {
    match input.split_first() {
        None => done(input, Command::Spawn(Spawn::Classic)),
        Some((first, rest)) if first.is("wild") => done(
            input,
            Command::Spawn(Spawn::Wild(filter(rest, Scope::Wild).map_err(Err::Failure)?)),
        ),
        Some((first, rest)) if first.is("classic") => classic(rest),
        Some(_) => {
            let (name, rest) = input.split_before(|word| word.is("level"));
            let species =
                species(name).map_err(|unknown| misplaced_level(name).unwrap_or(unknown))?;
            let (rest, level) =
                opt(preceded(keyword("level"), |input| GO_LEVEL.parse(input))).parse(rest)?;
            let encounter =
                Encounter { species, level: level.unwrap_or(Level::RAID), rules: Rules::Go };
            Ok((rest, Command::Spawn(Spawn::Exactly(encounter)).into()))
        }
    }
}

/// A better error than "unknown Pokémon" for `spawn Mewtwo 25`, `spawn Mew lvl 5` and `spawn wlid`.
fn misplaced_level(name: Words<'_>) -> Option<Err<Fault>> {
    let first = name.get(0)?;
    let rules = Unknown::among("kind of spawn", &first.text(), ["wild", "classic"]);
    if rules.distance() <= 1 {
        return Some(Err::Failure(first.span().blame(rules)));
    }
    name.split_last().filter(|(_, last)| last.number().is_some())?;
    let (_, rest) =
        name.prefixes().rev().find(|(name, _)| Species::named(&name.text()).is_some())?;
    let wrong = rest.get(0)?;
    Some(Err::Failure(wrong.span().blame(Unknown::among("option", &wrong.text(), ["level"]))))
}

fn classic(input: Words<'_>) -> Step<'_> {
    if input.is_empty() {
        return done(input, Command::Spawn(Spawn::Classic));
    }
    let (rest, name) = word("a species")(input)?;
    let names = CLASSIC_SPECIES.map(|(name, ..)| name);
    let unknown =
        || Err::Failure(name.span().blame(Unknown::among("classic species", &name.text(), names)));
    let species = Species::find(&name.text())
        .filter(|&species| Encounter::classic_rate(species).is_some())
        .ok_or_else(unknown)?;
    word("`level N`")(rest)?;
    let (rest, level) =
        preceded(keyword("level"), |input| CLASSIC_LEVEL.parse(input)).parse(rest)?;
    Ok((
        rest,
        Command::Spawn(Spawn::Exactly(Encounter { species, level, rules: Rules::Classic })).into(),
    ))
}

pub(in crate::syntax) fn throw(input: Words<'_>) -> Step<'_> {
    let (mut choices, mut rest) = (Choices::default(), input);
    while !rest.is_empty() {
        rest = choices.take(rest, &[])?;
    }
    let missing = || Err::Failure(rest.span().blame(SyntaxError::Missing("a ball")));
    done(input, Command::Throw(choices.throw().ok_or_else(missing)?))
}

/// A throw being read: the ball, and then the rest in any order.
#[derive(Default)]
struct Choices {
    ball: Option<Ball>,
    berry: Option<Berry>,
    curve: Option<bool>,
    quality: Option<Quality>,
}

impl Choices {
    /// Takes one choice off `input`. `also` are the other words that could stand there, for the error.
    fn take<'a>(
        &mut self,
        input: Words<'a>,
        also: &[&'static str],
    ) -> Result<Words<'a>, Err<Fault>> {
        let (_, word) = word("a ball")(input)?;
        // `Ultra Ball` and `Golden Razz` need no quotes.
        let may_be_two = input
            .get(1)
            .is_some_and(|next| ["ball", "razz", "pinap"].iter().any(|end| next.is(end)));
        let is_choice = |text: &str| ball_named(text).is_some() || berry_named(text).is_some();
        let (words, rest) = input
            .split_at(if may_be_two && is_choice(&input.split_at(2).0.text()) { 2 } else { 1 });
        self.choose(&words.text(), word, also).map(|()| rest)
    }

    fn choose(
        &mut self,
        text: &str,
        word: Word<'_>,
        also: &[&'static str],
    ) -> Result<(), Err<Fault>> {
        let unknown = |what, names: &[&[&str]]| {
            Err::Failure(word.span().blame(Unknown::among(what, text, names.concat())))
        };
        if self.ball.is_none() {
            self.ball =
                Some(ball_named(text).ok_or_else(|| unknown("ball", &[&Ball::NAMES, also]))?);
            Ok(())
        } else if let Some(berry) = berry_named(text) {
            set_once(&mut self.berry, berry, "berry", word)
        } else if let Some(curve) = curve_named(text) {
            set_once(&mut self.curve, curve, "curve", word)
        } else if let Some(quality) = option_named(text, &Quality::NAMES, &Quality::AIMED) {
            set_once(&mut self.quality, quality, "quality", word)
        } else {
            Err(unknown(
                "berry, curve or quality",
                &[&Berry::NAMES, &CURVE_NAMES, &Quality::NAMES, also],
            ))
        }
    }

    fn throw(&self) -> Option<Throw> {
        let Self { ball, berry, curve, quality } = *self;
        Some(
            Throw::new(ball?)
                .berry(berry.unwrap_or_default())
                .curve(curve == Some(true))
                .quality(quality.unwrap_or_default()),
        )
    }
}

pub(in crate::syntax) fn odds(input: Words<'_>) -> Step<'_> {
    let starts_options = |word: Word| {
        ODDS_KEYWORDS.iter().any(|keyword| word.is(keyword)) || ball_named(word.raw()).is_some()
    };
    let without_species = input.get(0).is_none_or(starts_options).then_some((None, input));
    let with_species = input
        .prefixes()
        .filter_map(|(name, rest)| Some((Some(Species::find(&name.text())?), rest)));

    // The shortest name that works wins, so a ball beats a form. If none works, the longest
    // has come the furthest.
    let mut last_fault = None;
    for (species, rest) in without_species.into_iter().chain(with_species) {
        match whole(odds_options, rest) {
            Ok(query) => return done(input, Command::Odds(OddsQuery { species, ..query })),
            Err(fault) => last_fault = Some(fault),
        }
    }
    Err(Err::Failure(last_fault.unwrap_or_else(|| {
        let (name, _) = input.split_before(starts_options);
        let ball = Unknown::among("ball", &name.split_at(1).0.text(), Ball::NAMES);
        let species = Unknown::species(&name.text());
        if ball.distance() < species.distance() {
            name.split_at(1).0.span().blame(ball)
        } else {
            name.span().blame(species)
        }
    })))
}

fn odds_options(mut input: Words<'_>) -> Step<'_, OddsQuery> {
    let mut query = OddsQuery::default();
    let mut choices = Choices::default();
    while let Some((word, rest)) = input.split_first() {
        input = if word.is("level") {
            store(GO_LEVEL.parse(rest), &mut query.level, "level", word)?
        } else if word.is("rate") {
            store(RATE.parse(rest), &mut query.rate, "rate", word)?
        } else if word.is("balls") {
            store(BALLS.parse(rest), &mut query.balls, "number of balls", word)?
        } else {
            choices.take(input, &ODDS_KEYWORDS)?
        };
    }
    Ok((input, OddsQuery { throw: choices.throw(), ..query }))
}

pub(in crate::syntax) fn medal(input: Words<'_>) -> Step<'_> {
    if input.is_empty() {
        return done(input, Command::Medals);
    }
    let names = Element::ALL.map(Element::name);
    (
        choice("a type", "type", &names, &Element::ALL),
        choice("a tier", "tier", &Tier::NAMES, &Tier::ALL),
    )
        .map(|(element, tier)| Command::Medal(element, tier).into())
        .parse(input)
}

pub(in crate::syntax) fn seed(input: Words<'_>) -> Step<'_> {
    SEED.parse(input).map(|(rest, seed)| (rest, Command::Seed(seed).into()))
}

pub(in crate::syntax) fn hunt(input: Words<'_>) -> Step<'_> {
    let rules = choice(
        "a kind of hunt",
        "kind of hunt",
        &["wild", "classic"],
        &[Rules::Go, Rules::Classic],
    );
    opt(rules).map(|rules| Command::Hunt(rules.unwrap_or(Rules::Classic)).into()).parse(input)
}
