//! How answers speak of encounters and rates.

use serde_json::{Value, json};

use super::figures;
use crate::answer::{Canvas, Style, merged};
use crate::game::catalog::{Rate, RateSource};
use crate::game::pokemon::{Level, Mark};
use crate::game::rules::catch::{Berry, Encounter, Throw};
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
pub(crate) fn rate(rate: f64) -> String {
    format!("{}%", (rate.min(1.0) * 1e6).round() / 1e4)
}

/// `2% (last published)`, or `20% to 40% (likely, from similar species)`.
pub(crate) fn rate_with_source(of: Rate) -> String {
    let source = match of.source {
        RateSource::Published => "last published",
        RateSource::Shadow => "taken from its shadow",
        RateSource::Disputed => "the species and its shadow differ",
        RateSource::Species => "taken from its species",
        RateSource::Reported => "reported by players",
        RateSource::Estimated => "likely, from similar species",
        RateSource::Given => "as given",
        RateSource::Defined => "defined by you",
        RateSource::Undefined => "none is defined",
        RateSource::Classic => "classic rules",
    };
    format!("{} ({source})", figures::span(of.into(), rate))
}

pub(crate) fn rates_json(catch: Rate, flee: Rate) -> Value {
    [
        figures::json("catch_rate", Some(catch.into())),
        json!({ "estimated": catch.is_range(), "catch_rate_source": catch.source.name() }),
        figures::json("flee_rate", Some(flee.into())),
        json!({ "flee_estimated": flee.is_range(), "flee_rate_source": flee.source.name() }),
    ]
    .into_iter()
    .fold(json!({}), merged)
}

/// `Ultra GoldenRazz curve Excellent`.
pub(super) fn throw(throw: Throw) -> String {
    let berry = (throw.berry != Berry::None).then(|| throw.berry.name());
    let choices =
        [Some(throw.ball.name()), berry, throw.curve.then_some("curve"), throw.quality.name()];
    choices.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
