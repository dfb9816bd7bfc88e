//! How answers speak of encounters and rates.

use serde_json::{Value, json};

use super::facts::Sources;
use crate::catalog::Rate;
use crate::commands::phrases::to_hundredths;
use crate::pokemon::{Level, Mark};
use crate::render::{Canvas, Style};
use crate::rules::catch::{Berry, Encounter, Odds, Rules, Throw};
use crate::text::number;

/// `A level 6 Charmander`.
pub(super) fn individual<'c, 'a>(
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

/// `A level 20 Shadow Mewtwo`.
pub(super) fn met<'c, 'a>(canvas: &'c mut Canvas<'a>, encounter: &Encounter) -> &'c mut Canvas<'a> {
    name(canvas.text("A level ").show(encounter.level).text(" "), encounter)
}

/// `Shadow Mewtwo`.
pub(super) fn name<'c, 'a>(
    canvas: &'c mut Canvas<'a>,
    encounter: &Encounter,
) -> &'c mut Canvas<'a> {
    for mark in encounter.mark_names() {
        canvas.text(&mark[..1].to_uppercase()).text(&mark[1..]).text(" ");
    }
    canvas.put(Style::Name, encounter.species.name())
}

pub(super) fn encounter_json(met: &Encounter) -> Value {
    json!({
        "name": met.species.name(),
        "level": number::to_json(met.level.get()),
        "rules": met.rules.name(),
        "shadow": met.marks.has(Mark::Shadow),
        "purified": met.marks.has(Mark::Purified),
        "lucky": met.marks.has(Mark::Lucky),
    })
}

/// A rate as a percentage, with as many decimals as it has.
pub(crate) fn rate(rate: Rate) -> String {
    format!("{}%", (rate.value.min(1.0) * 1e6).round() / 1e4)
}

pub(crate) fn source_of(rate: Rate) -> &'static str {
    if rate.estimated { "estimated" } else { "last published" }
}

pub(crate) fn rates_json(catch: Rate, flee: Rate) -> Value {
    json!({
        "catch_rate": catch.value,
        "estimated": catch.estimated,
        "flee_rate": flee.value,
        "flee_estimated": flee.estimated,
    })
}

/// A chance as a percentage. One that is not certain is never rounded to 100%.
pub(super) fn percent(chance: f64) -> String {
    if chance < 1.0 && chance > 0.9995 {
        ">99.9%".to_owned()
    } else {
        format!("{:.1}%", chance * 100.0)
    }
}

/// `Ultra GoldenRazz curve Excellent`.
pub(super) fn throw(throw: Throw) -> String {
    let berry = (throw.berry != Berry::None).then(|| throw.berry.name());
    let choices =
        [Some(throw.ball.name()), berry, throw.curve.then_some("curve"), throw.quality.name()];
    choices.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// What the odds rest on.
pub(super) fn rates(canvas: &mut Canvas<'_>, encounter: &Encounter, odds: &Odds, sources: Sources) {
    let catch_source = sources.catch_rate.unwrap_or(source_of(odds.catch_rate));
    let mut notes = match encounter.rules {
        Rules::Classic => {
            format!("Classic rules: catch rate {}, and it never flees.", rate(odds.catch_rate))
        }
        Rules::Go => format!(
            "Catch rate {} ({catch_source}), flee rate {} ({}).",
            rate(odds.catch_rate),
            rate(odds.flee_rate),
            sources.flee_rate.unwrap_or(source_of(odds.flee_rate))
        ),
    };
    if odds.medal > 1.0 {
        notes += &format!(" Your medals give x{}.", to_hundredths(odds.medal));
    }
    canvas.paragraph(Style::Aside, &notes);
    if odds.catch_rate.estimated {
        canvas.paragraph(
            Style::Warning,
            "These odds are an estimate. If you know the catch rate, add `rate BCR`.",
        );
    }
}
