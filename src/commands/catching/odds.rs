//! `odds`.

use nom::Parser;
use nom::branch::alt;
use serde_json::{Value, json};

use super::wording::{encounter_json, open_encounter, rate, rates_json, source_of};
use crate::catalog::{Rate, Species};
use crate::commands::Statement;
use crate::commands::command::Command;
use crate::commands::spec::Spec;
use crate::interpreter::{Interpreter, Refusal, RunResult};
use crate::pokemon::Level;
use crate::render::{Answer, Canvas, Cell, Column, Style, bar, list, merged};
use crate::rules::catch;
use crate::rules::catch::{Ball, Berry, Encounter, Odds, Quality, Rules, Throw};
use crate::state::Access;
use crate::syntax::combinators;
use crate::syntax::combinators::{GO_LEVEL, fail, gather, keyword, set_once};
use crate::syntax::throw::{Extra, Extras, ball, ball_named, extra};
use crate::syntax::{Names, Parsed, Span, Unknown, Word, Words};
use crate::text::number;

pub(super) static SPEC: Spec = Spec {
    name: "odds",
    forms: &["[SPECIES [level N] [rate BCR]] [BALL [BERRY] [CURVE] [QUALITY]] [balls N]"],
    summary: "the exact chance to catch",
    about: "With no species it is about the open encounter, and with no ball it is a table. \
            `balls N` adds the chance within N throws when it cannot flee, as in a raid. `rate` \
            replaces the base catch rate, which for later species is an estimate.",
    example: &[
        "odds Mewtwo level 20 Premier GoldenRazz Yes Excellent balls 10",
        "odds Dratini level 15",
    ],
    parse,
    ..Spec::BLANK
};

#[derive(Default)]
struct Query {
    /// `None` is the open encounter.
    species: Option<Species>,
    level: Option<Level>,
    rate: Option<f64>,
    /// `None` asks for the table.
    ball: Option<Ball>,
    extras: Extras,
    balls: Option<u32>,
}

const KEYWORDS: [&str; 3] = ["level", "rate", "balls"];

const RATE: combinators::Value<f64> = combinators::Value {
    missing: "the catch rate",
    what: "catch rate",
    expected: "0.0001 to 1, such as 0.05, or a percentage such as 5%",
    read: |text| {
        let (digits, scale) = text.strip_suffix('%').map_or((text, 1.0), |digits| (digits, 100.0));
        number::all_of(number::decimal, digits)
            .map(|rate| rate / scale)
            .filter(|rate| (0.0001..=1.0).contains(rate))
    },
};

const BALLS: combinators::Value<u32> = combinators::Value {
    missing: "the number of balls",
    what: "number of balls",
    expected: "a whole number from 1 to 1,000,000",
    read: |text| number::whole(text).filter(|balls| (1..=1_000_000).contains(balls)),
};

fn parse<'a>(input: Words<'a>, _: &mut Names<'_>) -> Parsed<'a, Statement> {
    let starts_options = |word: Word| {
        KEYWORDS.iter().any(|keyword| word.is(keyword)) || ball_named(word.raw()).is_some()
    };
    let without_species = input.get(0).is_none_or(starts_options).then_some((None, input));
    let with_species = input
        .prefixes()
        .filter_map(|(name, rest)| Some((Some(Species::find(&name.text())?), rest)));

    // The shortest name that works wins, so a ball beats a form. If none works, the longest has
    // come the furthest.
    let mut last_error = None;
    for (species, rest) in without_species.into_iter().chain(with_species) {
        match options(rest) {
            Ok((rest, query)) => return Ok((rest, Query { species, ..query }.into())),
            Err(error) => last_error = Some(error),
        }
    }
    last_error.map_or(Ok(()), Err)?;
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
fn options(input: Words<'_>) -> Parsed<'_, Query> {
    let mut has_ball = false;
    let of_throw = |input| {
        if std::mem::replace(&mut has_ball, true) {
            extra(&KEYWORDS).map(Choice::Extra).parse(input)
        } else {
            ball(&KEYWORDS).map(Choice::Ball).parse(input)
        }
    };
    let any = alt((
        (keyword("level"), GO_LEVEL.parser()).map(|(key, level)| Choice::Level(key.span(), level)),
        (keyword("rate"), RATE.parser()).map(|(key, rate)| Choice::Rate(key.span(), rate)),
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

impl Command for Query {
    type Answer = Chances;

    fn access(&self) -> Access {
        Access::Read
    }

    fn run(self, Interpreter { state, .. }: &mut Interpreter) -> RunResult<Chances> {
        let encounter = match (self.species, self.level) {
            (Some(species), level) => {
                Encounter { species, level: level.unwrap_or(Level::RAID), rules: Rules::Go }
            }
            (None, Some(_)) => return Err(Refusal::new("`level` needs a species before it").into()),
            (None, None) => {
                open_encounter(state, "name a species, as in `odds Mewtwo`, or `spawn` one")?
            }
        };
        let mut odds = encounter.odds(state.medals());
        if let Some(value) = self.rate {
            odds.catch_rate = Rate { value, estimated: false };
        }
        let throw = self.ball.map(|ball| self.extras.with(ball));
        Ok(Chances {
            encounter,
            odds,
            rate_is_given: self.rate.is_some(),
            throw,
            balls: self.balls,
        })
    }
}

struct Chances {
    encounter: Encounter,
    odds: Odds,
    rate_is_given: bool,
    throw: Option<Throw>,
    balls: Option<u32>,
}

impl Answer for Chances {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let Self { encounter, odds, .. } = self;
        canvas
            .put(Style::Name, encounter.species.name())
            .text(", level ")
            .show(encounter.level)
            .end_line();
        match self.throw {
            Some(throw) => one_throw(canvas, self, throw),
            None => every_throw(canvas, self),
        }

        let catch_source = if self.rate_is_given { "as given" } else { source_of(odds.catch_rate) };
        let mut notes = match encounter.rules {
            Rules::Classic => {
                format!("Classic rules: catch rate {}, and it never flees.", rate(odds.catch_rate))
            }
            Rules::Go => format!(
                "Catch rate {} ({catch_source}), flee rate {} ({}).",
                rate(odds.catch_rate),
                rate(odds.flee_rate),
                source_of(odds.flee_rate)
            ),
        };
        if odds.medal > 1.0 {
            notes += &format!(" Your medals give x{}.", (odds.medal * 100.0).round() / 100.0);
        }
        canvas.paragraph(Style::Aside, &notes);
        if odds.catch_rate.estimated {
            canvas.paragraph(
                Style::Warning,
                "These odds are an estimate. If you know the catch rate, add `rate BCR`.",
            );
        }
    }

    fn json(&self) -> Value {
        let of_throw = |throw: Throw| {
            let chance = self.odds.chance(throw);
            json!({
                "ball": throw.ball.name(),
                "berry": throw.berry.name(),
                "curve": throw.curve,
                "quality": throw.quality.name(),
                "chance": chance,
                "expected_balls": 1.0 / chance,
                "before_fleeing": catch::before_fleeing(chance, self.odds.flee_rate.value),
                "within": self.balls.map(|balls| catch::within(chance, balls)),
            })
        };
        let table =
            || table_throws().flat_map(|throw| [throw, throw.curve(true), best_aimed(throw)]);
        let throws =
            self.throw.map_or_else(|| json!({ "throws": list(table(), of_throw) }), of_throw);
        let setting = json!({ "balls": self.balls, "medal": self.odds.medal });
        [throws, setting, rates_json(self.odds.catch_rate, self.odds.flee_rate)]
            .into_iter()
            .fold(encounter_json(&self.encounter), merged)
    }
}

/// The throws of the odds table.
fn table_throws() -> impl Iterator<Item = Throw> + Clone {
    let berries = [Berry::None, Berry::Razz, Berry::SilverPinap, Berry::GoldenRazz];
    [Ball::Poke, Ball::Great, Ball::Ultra]
        .into_iter()
        .flat_map(move |ball| berries.map(|berry| Throw::new(ball).berry(berry)))
}

fn best_aimed(throw: Throw) -> Throw {
    throw.curve(true).quality(Quality::Excellent)
}

/// A chance as a percentage. One that is not certain is never rounded to 100%.
fn percent(chance: f64) -> String {
    if chance < 1.0 && chance > 0.9995 {
        ">99.9%".to_owned()
    } else {
        format!("{:.1}%", chance * 100.0)
    }
}

fn one_throw(canvas: &mut Canvas<'_>, answer: &Chances, throw: Throw) {
    let berry = (throw.berry != Berry::None).then(|| throw.berry.name());
    let choices =
        [Some(throw.ball.name()), berry, throw.curve.then_some("curve"), throw.quality.name()];
    let chance = answer.odds.chance(throw);
    let both = |chance: f64| format!("{chance:.6} ({})", percent(chance));
    let mut lines = vec![
        ("Throw".to_owned(), choices.into_iter().flatten().collect::<Vec<_>>().join(" ")),
        ("Per throw".to_owned(), both(chance)),
        ("Balls to expect".to_owned(), format!("{:.1}", 1.0 / chance)),
        (
            "Before it flees".to_owned(),
            both(catch::before_fleeing(chance, answer.odds.flee_rate.value)),
        ),
    ];
    if let Some(balls) = answer.balls {
        let label = format!("Within {balls} {}", if balls == 1 { "ball" } else { "balls" });
        lines.push((label, format!("{} if it cannot flee", both(catch::within(chance, balls)))));
    }
    let indent = lines.iter().map(|(label, _)| label.len()).max().unwrap_or(0) + 2;
    for (label, value) in lines {
        canvas.padded(Style::Aside, &label, indent).flow(
            indent,
            value.split(' ').map(|word| (Style::Plain, word)),
            "",
        );
    }
}

fn every_throw(canvas: &mut Canvas<'_>, answer: &Chances) {
    const BAR_WIDTH: usize = 20;
    let columns = [
        Column::text("Ball"),
        Column::text("Berry"),
        Column::number("Plain"),
        Column::drawing("").optional(1),
        Column::number("Curve").optional(2),
        Column::number("Curve+Excellent").optional(3),
    ];
    let chance = |throw| catch::within(answer.odds.chance(throw), answer.balls.unwrap_or(1));
    let row = |throw: Throw| {
        vec![
            Cell::plain(throw.ball.name()),
            Cell::plain(throw.berry.name()),
            Cell::plain(percent(chance(throw))),
            Cell::styled(Style::Good, bar(chance(throw), BAR_WIDTH)),
            Cell::plain(percent(chance(throw.curve(true)))),
            Cell::plain(percent(chance(best_aimed(throw)))),
        ]
    };
    canvas.table(&columns, table_throws().map(row));
    let measure = answer.balls.map_or("per throw".to_owned(), |balls| {
        format!("within {balls} throws, if it cannot flee")
    });
    canvas.paragraph(Style::Aside, &format!("Chances are {measure}. Premier is the same as Poke."));
}
