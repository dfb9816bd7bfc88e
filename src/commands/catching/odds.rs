//! `odds`.

use serde_json::{Value, json};

use super::figures::{self, percent};
use super::query::{Query, query};
use super::setting::CatchSetting;
use super::wording;
use crate::answer::{Answer, Canvas, Cell, Column, Style, bar, list, merged};
use crate::commands::context::{Context, RunResult};
use crate::commands::{Command, Needs, Spec};
use crate::game::rules::catch::{Ball, Berry, Odds, Quality, Throw};

pub(super) static SPEC: Spec = Spec {
    name: "odds",
    forms: &[
        "[SPECIES [level|cp N] [rate BCR] [flee RATE]] [BALL [BERRY] [CURVE] [QUALITY]] \
         [balls N]",
        "classic SPECIES [level N] [BALL [BERRY] [CURVE]]",
    ],
    summary: "the chance to catch",
    about: "With no species it is about the open encounter, and with no ball it is a table. \
            `balls N` adds the chance within N throws when it cannot flee, as in a raid. `rate` \
            and `flee` replace the catch and flee rates. A figure is a range where a rate is not \
            known, or where several levels fit the CP. `classic` uses the rules of a plain \
            `spawn`.",
    example: &[
        "odds Mewtwo level 20 Premier GoldenRazz Yes Excellent balls 10",
        "odds Dratini level 15",
        "odds Lechonk cp 300 Great",
    ],
    parse: |input, names| query(input, names).map(|(rest, query)| (rest, query.into())),
    ..Spec::BLANK
};

impl Command for Query {
    type Answer = Chances;
    const NEEDS: Needs = Needs::Read;

    fn run(self, context: &mut Context) -> RunResult<Chances> {
        let (throw, balls) = (self.throw(), self.balls);
        Ok(Chances { setting: self.resolve(&mut context.state)?, throw, balls })
    }
}

pub(super) struct Chances {
    setting: CatchSetting,
    throw: Option<Throw>,
    balls: Option<u32>,
}

impl Answer for Chances {
    fn text(&self, canvas: &mut Canvas<'_>) {
        self.setting.heading(canvas).end_line();
        match self.throw {
            Some(throw) => one_throw(canvas, &self.setting.odds, throw, self.balls),
            None => every_throw(canvas, &self.setting.odds, self.balls),
        }
        self.setting.rates(canvas);
    }

    fn json(&self) -> Value {
        let odds = &self.setting.odds;
        let of_throw = |throw: Throw| {
            let choices = json!({
                "ball": throw.ball.name(),
                "berry": throw.berry.name(),
                "curve": throw.curve,
                "quality": throw.quality.name(),
            });
            [
                figures::json("chance", Some(odds.chance(throw))),
                figures::json("expected_balls", Some(odds.expected_balls(throw))),
                figures::json("before_fleeing", Some(odds.before_fleeing(throw))),
                figures::json("within", self.balls.map(|balls| odds.within(throw, balls))),
            ]
            .into_iter()
            .fold(choices, merged)
        };
        let table =
            || table_throws().flat_map(|throw| [throw, throw.curve(true), best_aimed(throw)]);
        let throws =
            self.throw.map_or_else(|| json!({ "throws": list(table(), of_throw) }), of_throw);
        merged(merged(self.setting.json(), throws), json!({ "balls": self.balls }))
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

fn one_throw(canvas: &mut Canvas<'_>, odds: &Odds, throw: Throw, balls: Option<u32>) {
    let expected_balls = figures::hedged(odds.expected_balls(throw), |mean| format!("{mean:.1}"));
    let mut lines = vec![
        ("Throw".to_owned(), wording::throw(throw)),
        ("Per throw".to_owned(), figures::chance(odds.chance(throw))),
        ("Balls to expect".to_owned(), expected_balls),
        ("Before it flees".to_owned(), figures::chance(odds.before_fleeing(throw))),
    ];
    if let Some(balls) = balls {
        let label = format!("Within {balls} {}", if balls == 1 { "ball" } else { "balls" });
        let chance = figures::chance(odds.within(throw, balls));
        lines.push((label, format!("{chance} if it cannot flee")));
    }
    let indent = lines.iter().map(|(label, _)| label.len()).max().unwrap_or(0) + 2;
    for (label, value) in lines {
        canvas.padded(Style::Aside, &label, indent).words(indent, Style::Plain, &value);
    }
}

fn every_throw(canvas: &mut Canvas<'_>, odds: &Odds, balls: Option<u32>) {
    const BAR_WIDTH: usize = 20;
    let columns = [
        Column::text("Ball"),
        Column::text("Berry"),
        Column::number("Plain"),
        Column::drawing("").optional(1),
        Column::number("Curve").optional(2),
        Column::number("Curve+Excellent").optional(3),
    ];
    let chance = |throw| odds.within(throw, balls.unwrap_or(1));
    let cell = |throw| Cell::plain(figures::span(chance(throw), percent));
    // A bar has one length, so it cannot show a range.
    let has_bars = !table_throws().any(|throw| chance(throw).is_range());
    let row = |throw: Throw| {
        vec![
            Cell::plain(throw.ball.name()),
            Cell::plain(throw.berry.name()),
            cell(throw),
            Cell::styled(
                Style::Good,
                bar(if has_bars { chance(throw).value } else { 0.0 }, BAR_WIDTH),
            ),
            cell(throw.curve(true)),
            cell(best_aimed(throw)),
        ]
    };
    canvas.table(&columns, table_throws().map(row));
    let measure = balls.map_or("per throw".to_owned(), |balls| {
        format!("within {balls} throws, if it cannot flee")
    });
    canvas.paragraph(Style::Aside, &format!("Chances are {measure}. Premier is the same as Poke."));
}
