//! How answers speak of encounters and rates.

use serde_json::{Value, json};

use crate::catalog::Rate;
use crate::interpreter::Refusal;
use crate::pokemon::Level;
use crate::render::{Canvas, Style};
use crate::rules::catch::Encounter;
use crate::state::State;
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

pub(super) fn met<'c, 'a>(canvas: &'c mut Canvas<'a>, encounter: &Encounter) -> &'c mut Canvas<'a> {
    individual(canvas, Some(encounter.level), encounter.species.name())
}

pub(super) fn encounter_json(met: &Encounter) -> Value {
    let level = number::to_json(met.level.get());
    json!({ "name": met.species.name(), "level": level, "rules": met.rules.name() })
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

/// The open encounter, or else an error with this advice.
pub(super) fn open_encounter(state: &State, advice: &str) -> Result<Encounter, Refusal> {
    state.encounter().ok_or_else(|| Refusal::new("there is no encounter").advising(advice))
}
