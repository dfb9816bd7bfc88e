//! Answers about encounters, throws and odds.

use super::canvas::bar;
use super::table::{self, Cell, Column};
use super::{Canvas, Style};
use crate::catalog::Rate;
use crate::interpreter::reply::OddsReply;
use crate::pokemon::{Element, Level, Pokemon};
use crate::rules::catch::{
    self, Ball, Berry, Encounter, Medals, Outcome, Quality, Rules, Throw, Tier,
};

/// The throws of the odds table.
pub(super) fn table_throws() -> impl Iterator<Item = Throw> + Clone {
    let berries = [Berry::None, Berry::Razz, Berry::SilverPinap, Berry::GoldenRazz];
    [Ball::Poke, Ball::Great, Ball::Ultra]
        .into_iter()
        .flat_map(move |ball| berries.map(|berry| Throw::new(ball).berry(berry)))
}

pub(super) fn best_aimed(throw: Throw) -> Throw {
    throw.curve(true).quality(Quality::Excellent)
}

/// `A level 6 Charmander`.
fn individual<'c, 'a>(
    canvas: &'c mut Canvas<'a>,
    level: Option<Level>,
    name: &str,
) -> &'c mut Canvas<'a> {
    canvas.text("A ");
    if let Some(level) = level {
        canvas.text("level ").show(level).text(" ");
    }
    canvas.put(Style::Name, name)
}

fn met<'c, 'a>(canvas: &'c mut Canvas<'a>, encounter: &Encounter) -> &'c mut Canvas<'a> {
    individual(canvas, Some(encounter.level), encounter.species.name())
}

pub(super) fn spawned(canvas: &mut Canvas<'_>, encounter: &Encounter) {
    met(canvas.text("You encounter "), encounter).end_line();
}

pub(super) fn thrown(canvas: &mut Canvas<'_>, encounter: &Encounter, outcome: &Outcome) {
    let (before, style, after) = match outcome {
        Outcome::Caught(_) => ("", Style::Good, "Caught!"),
        Outcome::Escaped => ("Oops, ", Style::Plain, "jumped out, try again!"),
        Outcome::Fled => ("Oh no, ", Style::Bad, "fled!"),
    };
    met(canvas.text(before), encounter).text(" ").put(style, after).end_line();
}

pub(super) fn left(canvas: &mut Canvas<'_>, encounter: Option<&Encounter>) {
    match encounter {
        Some(encounter) => {
            canvas.text("You leave ").put(Style::Name, encounter.species.name()).text(" behind.\n")
        }
        None => canvas.text("There is no encounter to leave.\n"),
    };
}

pub(super) fn catches(canvas: &mut Canvas<'_>, caught: &[Pokemon]) {
    canvas.text("You have the following pokemon:\n");
    for pokemon in caught {
        individual(canvas, pokemon.level(), pokemon.name()).end_line();
    }
}

pub(super) fn medal(canvas: &mut Canvas<'_>, element: Element, tier: Tier) {
    canvas.text("Medal for ").put(Style::Type(element), element.name());
    canvas.show(format_args!(": {} (x{}).\n", tier.name(), tier.factor()));
}

pub(super) fn medals(canvas: &mut Canvas<'_>, medals: &Medals) {
    if *medals == Medals::default() {
        canvas.text("No medals; `medal TYPE TIER` sets one.\n");
    }
    for element in Element::ALL.into_iter().filter(|&element| medals.tier(element) != Tier::None) {
        medal(canvas, element, medals.tier(element));
    }
}

/// A rate as a percentage, with as many decimals as it has.
pub(super) fn rate(rate: Rate) -> String {
    format!("{}%", (rate.value.min(1.0) * 1e6).round() / 1e4)
}

/// A chance as a percentage. One that is not certain is never rounded to 100%.
fn percent(chance: f64) -> String {
    if chance < 1.0 && chance > 0.9995 {
        ">99.9%".to_owned()
    } else {
        format!("{:.1}%", chance * 100.0)
    }
}

pub(super) fn odds(canvas: &mut Canvas<'_>, reply: &OddsReply) {
    let OddsReply { encounter, odds, .. } = reply;
    canvas
        .put(Style::Name, encounter.species.name())
        .text(", level ")
        .show(encounter.level)
        .end_line();
    match reply.throw {
        Some(throw) => one_throw(canvas, reply, throw),
        None => every_throw(canvas, reply),
    }

    let source = |rate: Rate| if rate.estimated { "estimated" } else { "last published" };
    let catch_source = if reply.rate_is_given { "as given" } else { source(odds.catch_rate) };
    let mut notes = match encounter.rules {
        Rules::Classic => {
            format!("Classic rules: catch rate {}, and it never flees.", rate(odds.catch_rate))
        }
        Rules::Go => format!(
            "Catch rate {} ({catch_source}), flee rate {} ({}).",
            rate(odds.catch_rate),
            rate(odds.flee_rate),
            source(odds.flee_rate)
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

fn one_throw(canvas: &mut Canvas<'_>, reply: &OddsReply, throw: Throw) {
    let berry = (throw.berry != Berry::None).then(|| throw.berry.name());
    let choices =
        [Some(throw.ball.name()), berry, throw.curve.then_some("curve"), throw.quality.name()];
    let chance = reply.odds.chance(throw);
    let both = |chance: f64| format!("{chance:.6} ({})", percent(chance));
    let mut lines = vec![
        ("Throw".to_owned(), choices.into_iter().flatten().collect::<Vec<_>>().join(" ")),
        ("Per throw".to_owned(), both(chance)),
        ("Balls to expect".to_owned(), format!("{:.1}", 1.0 / chance)),
        (
            "Before it flees".to_owned(),
            both(catch::before_fleeing(chance, reply.odds.flee_rate.value)),
        ),
    ];
    if let Some(balls) = reply.balls {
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

fn every_throw(canvas: &mut Canvas<'_>, reply: &OddsReply) {
    const BAR_WIDTH: usize = 20;
    let columns = [
        Column::text("Ball"),
        Column::text("Berry"),
        Column::number("Plain"),
        Column::text("").optional(1),
        Column::number("Curve").optional(2),
        Column::number("Curve+Excellent").optional(3),
    ];
    let chance = |throw| catch::within(reply.odds.chance(throw), reply.balls.unwrap_or(1));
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
    table::draw(canvas, &columns, table_throws().map(row));
    let measure = reply.balls.map_or("per throw".to_owned(), |balls| {
        format!("within {balls} throws, if it cannot flee")
    });
    canvas.paragraph(Style::Aside, &format!("Chances are {measure}. Premier is the same as Poke."));
}
