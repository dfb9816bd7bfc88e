//! `damage`.

use std::fmt::Write;

use serde_json::{Map, Value, json};

use super::by_ability::{ByAbility, Finding};
use super::question::apply_definitions;
use super::report;
use crate::answer::{Canvas, Style};
use crate::commands::context::{Context, RunResult};
use crate::commands::{Call, Command, InCheck, Needs, Spec};
use crate::game::rules::damage::{Calc, Damage, Hits, Knockout, USES};
use crate::syntax::arguments::calc::calc;
use crate::syntax::{Names, Parsed, Words};
use crate::text::number::to_json;

pub(super) static SPEC: Spec = Spec {
    name: "damage",
    forms: &["CALC"],
    summary: "how much a move does, and the chance to KO",
    about: "The damage of one move in Scarlet and Violet, and the exact chance that it makes the \
            defender faint. It is the first turn, so Intimidate and Drought have acted. Where an \
            ability is not written and matters, there is an answer for each. A line from the \
            standard calculator works as it is. `help calc` shows how to write one.",
    example: &["damage 252+ Atk Choice Band Garchomp Earthquake vs. 252 HP / 4 Def Heatran"],
    parse,
    ..Spec::BLANK
};

#[derive(Clone)]
struct DamageQuestion(Calc);

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    calc(input, names).map(|(rest, calc)| (rest, DamageQuestion(calc).into()))
}

impl Command for DamageQuestion {
    type Answer = ByAbility<Damage>;
    const IN_CHECK: InCheck = InCheck::Judged;
    const NEEDS: Needs = Needs::Read;

    fn run(self, context: &mut Context) -> RunResult<Self::Answer> {
        let (Self(mut calc), definitions) = (self, context.state.definitions());
        let caveats = apply_definitions(&mut calc, definitions);
        Ok(ByAbility::of(calc, |calc| {
            let mut damage = calc.damage_under(definitions)?;
            damage.hits.caveats.extend_from_slice(&caveats);
            Ok(damage)
        })?)
    }
}

impl Finding for Damage {
    const SHARES_LINE: bool = true;

    fn hits(&self) -> &Hits {
        &self.hits
    }

    fn hits_mut(&mut self) -> &mut Hits {
        &mut self.hits
    }

    fn agrees(&self, other: &Self) -> bool {
        Self::agrees(self, other)
    }

    fn line(&self, calc: &Calc) -> String {
        report::line_of(calc, &self.hits)
    }

    fn text(&self, calc: &Calc, canvas: &mut Canvas<'_>) {
        report::range(canvas, calc, &self.hits);
        if self.hits.does_damage() {
            let verdict = verdict(&self.knockout);
            if verdict.len() <= canvas.width() {
                canvas.text(&verdict).end_line();
            } else {
                canvas.paragraph(Style::Plain, &verdict);
            }
        }
    }

    fn json(&self, _: &Calc) -> Map<String, Value> {
        let Self { hits, knockout } = self;
        let figures = [
            ("rolls", json!(self.rolls())),
            ("min", hits.min().into()),
            ("max", hits.max().into()),
            ("hp", hits.hp.into()),
            ("ko", json!(knockout.by_use.map(to_json))),
            ("ko_by_turn", json!(knockout.by_turn.map(to_json))),
            ("between", json!(knockout.causes)),
        ];
        let later = (!self.later().is_empty()).then(|| ("later", json!(self.later())));
        let after_decoy = hits.after_decoy.map(|(_, range)| ("after_decoy", json!(range)));
        let fields = figures.into_iter().chain(later).chain(after_decoy);
        let fields = fields.map(|(key, value)| (key.into(), value));
        fields.chain(report::basis_json(hits)).collect()
    }
}

/// The first few numbers of uses that may do, up to one that surely does.
fn verdict(knockout: &Knockout) -> String {
    const SHOWN: usize = 3;
    const NAMES: [&str; USES] =
        ["OHKO", "2HKO", "3HKO", "4HKO", "5HKO", "6HKO", "7HKO", "8HKO", "9HKO"];
    let Knockout { by_use, by_turn, uses, has_idle_turns, causes } = knockout;
    let mut text = String::with_capacity(80);
    let rises =
        (0..*uses).filter(|&at| by_use[at] > at.checked_sub(1).map_or(0.0, |at| by_use[at]));
    for at in rises.take(SHOWN) {
        match (text.is_empty(), by_use[at]) {
            (true, 1.0) => text.extend(["Guaranteed ", NAMES[at]]),
            (false, 1.0) => text.extend([", guaranteed ", NAMES[at]]),
            (true, chance) => text.extend([&report::chance(chance), " chance to ", NAMES[at]]),
            (false, chance) => text.extend([", ", &report::chance(chance), " to ", NAMES[at]]),
        }
    }
    if text.is_empty() {
        text.push_str(if *uses == 1 { "No KO by its only use" } else { "No KO in 9 uses" });
    }
    for (index, cause) in causes.iter().enumerate() {
        let is_last = index + 1 == causes.len();
        text.extend([
            if index == 0 {
                ", counting "
            } else if is_last {
                " and "
            } else {
                ", "
            },
            cause,
        ]);
    }
    text.push('.');
    let first = by_turn.iter().position(|&chance| chance > 0.0);
    if let Some(at) = first.filter(|&at| by_turn[at] > by_use[at]) {
        let turn = if *has_idle_turns { "the turn of use" } else { "turn" };
        let chance = report::chance(by_turn[at]);
        // Writing to a `String` cannot fail.
        let _ = write!(text, " By the end of {turn} {} the chance is {chance}.", at + 1);
    }
    text
}
