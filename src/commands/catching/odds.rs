//! `odds`.

use serde_json::{Value, json};

use super::facts::Sources;
use super::query::{Query, query};
use super::wording::{self, encounter_json, percent, rates_json};
use crate::commands::command::Command;
use crate::commands::spec::Spec;
use crate::interpreter::{Interpreter, RunResult};
use crate::render::{Answer, Canvas, Cell, Column, Style, bar, list, merged};
use crate::rules::catch::{self, Ball, Berry, Encounter, Odds, Quality, Throw};
use crate::state::Access;

pub(super) static SPEC: Spec = Spec {
    name: "odds",
    forms: &[
        "[SPECIES [level N] [rate BCR]] [BALL [BERRY] [CURVE] [QUALITY]] [balls N]",
        "classic SPECIES [level N] [BALL [BERRY] [CURVE]]",
    ],
    summary: "the exact chance to catch",
    about: "With no species it is about the open encounter, and with no ball it is a table. \
            `balls N` adds the chance within N throws when it cannot flee, as in a raid. `rate` \
            replaces the base catch rate, which for later species is an estimate. `classic` uses \
            the rules of a plain `spawn`.",
    example: &[
        "odds Mewtwo level 20 Premier GoldenRazz Yes Excellent balls 10",
        "odds Dratini level 15",
    ],
    parse: |input, names| query(input, names).map(|(rest, query)| (rest, query.into())),
    ..Spec::BLANK
};

impl Command for Query {
    type Answer = Chances;

    fn access(&self) -> Access {
        Access::Read
    }

    fn run(self, interpreter: &mut Interpreter) -> RunResult<Chances> {
        let (throw, balls) = (self.throw(), self.balls);
        let (encounter, odds, sources) = self.resolve(&mut interpreter.state)?;
        Ok(Chances { encounter, odds, sources, throw, balls })
    }
}

pub(super) struct Chances {
    encounter: Encounter,
    odds: Odds,
    sources: Sources,
    throw: Option<Throw>,
    balls: Option<u32>,
}

impl Answer for Chances {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let Self { encounter, odds, .. } = self;
        wording::name(canvas, encounter).text(", level ").show(encounter.level).end_line();
        match self.throw {
            Some(throw) => one_throw(canvas, self, throw),
            None => every_throw(canvas, self),
        }

        wording::rates(canvas, encounter, odds, self.sources);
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

fn one_throw(canvas: &mut Canvas<'_>, answer: &Chances, throw: Throw) {
    let chance = answer.odds.chance(throw);
    let both = |chance: f64| format!("{chance:.6} ({})", percent(chance));
    let mut lines = vec![
        ("Throw".to_owned(), wording::throw(throw)),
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
        canvas.padded(Style::Aside, &label, indent).words(indent, Style::Plain, &value);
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
