//! `damage`.

use std::fmt::Write;

use serde_json::{Value, json};

use super::question::apply_definitions;
use super::report;
use crate::commands::Statement;
use crate::commands::command::Command;
use crate::commands::spec::Spec;
use crate::interpreter::{Interpreter, RunResult};
use crate::render::{Answer, Canvas, Style, list};
use crate::rules::damage::{Calc, Damage, Knockout, USES};
use crate::state::Access;
use crate::syntax::calc::calc;
use crate::syntax::{Names, Parsed, Words};
use crate::text::number::to_json;

pub(super) static SPEC: Spec = Spec {
    name: "damage",
    forms: &["CALC"],
    summary: "how much a move does, and the chance to KO",
    about: "The damage of one move in Scarlet and Violet, and the exact chance that it makes the \
            defender faint. The answer starts with the calc in full, and says what it has assumed. \
            `help calc` shows how to write one.",
    example: &["damage 252+ Atk Choice Band Garchomp Earthquake vs. 252 HP / 4 Def Heatran"],
    parse,
    ..Spec::BLANK
};

struct Question(Calc);

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Statement> {
    calc(input, names).map(|(rest, calc)| (rest, Question(calc).into()))
}

impl Command for Question {
    type Answer = Calculated;

    const IS_CHECKED: bool = true;

    fn access(&self) -> Access {
        Access::Read
    }

    fn run(self, interpreter: &mut Interpreter) -> RunResult<Calculated> {
        let (Self(mut calc), definitions) = (self, interpreter.state.definitions());
        let caveats = apply_definitions(&mut calc, definitions);
        let mut damage = calc.damage_under(definitions)?;
        damage.hits.caveats.extend(caveats);
        Ok(Calculated { calc, damage })
    }
}

struct Calculated {
    calc: Calc,
    damage: Damage,
}

impl Answer for Calculated {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let Damage { hits, knockout } = &self.damage;
        canvas.put(Style::Name, &report::line_of(&self.calc, hits)).end_line();
        report::range(canvas, &self.calc, hits);
        if hits.max() > 0 {
            let verdict = verdict(knockout);
            if verdict.len() <= canvas.width() {
                canvas.text(&verdict).end_line();
            } else {
                canvas.paragraph(Style::Plain, &verdict);
            }
        }
        report::basis(canvas, hits);
    }

    fn json(&self) -> Value {
        let Damage { hits, knockout } = &self.damage;
        let mut fields = json!({
            "line": report::line_of(&self.calc, hits),
            "rolls": self.damage.rolls(),
            "hp": hits.hp,
            "ko": knockout.by_use.map(to_json),
            "ko_by_turn": knockout.by_turn.map(to_json),
            "between": knockout.causes.0,
            "caveats": list(&hits.caveats, |caveat| caveat.text().into()),
        });
        if !self.damage.later().is_empty() {
            fields["later"] = json!(self.damage.later());
        }
        fields
    }
}

/// The first few numbers of uses that may do, up to one that surely does.
fn verdict(Knockout { by_use, by_turn, causes }: &Knockout) -> String {
    const SHOWN: usize = 3;
    const NAMES: [&str; USES] =
        ["OHKO", "2HKO", "3HKO", "4HKO", "5HKO", "6HKO", "7HKO", "8HKO", "9HKO"];
    let mut text = String::with_capacity(80);
    let rises = (0..USES).filter(|&at| by_use[at] > at.checked_sub(1).map_or(0.0, |at| by_use[at]));
    for at in rises.take(SHOWN) {
        match (text.is_empty(), by_use[at]) {
            (true, 1.0) => text.extend(["Guaranteed ", NAMES[at]]),
            (false, 1.0) => text.extend([", guaranteed ", NAMES[at]]),
            (true, chance) => text.extend([&report::chance(chance), " chance to ", NAMES[at]]),
            (false, chance) => text.extend([", ", &report::chance(chance), " to ", NAMES[at]]),
        }
    }
    if text.is_empty() {
        text.push_str("No KO in 9 uses");
    }
    for (index, cause) in causes.0.iter().enumerate() {
        let is_last = index + 1 == causes.0.len();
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
        // Writing to a `String` cannot fail.
        let _ = write!(
            text,
            " By the end of turn {} the chance is {}.",
            at + 1,
            report::chance(by_turn[at])
        );
    }
    text
}
