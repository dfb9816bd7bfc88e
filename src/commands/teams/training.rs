//! The search for EVs that `survive` and `ohko` share, and its answer.

use serde_json::{Map, Value, json};

use super::question::apply_definitions;
use super::report;
use crate::commands::Statement;
use crate::commands::command::Command;
use crate::interpreter::{Interpreter, RunResult};
use crate::pokemon::Stats;
use crate::render::{Answer, Canvas, Style, list};
use crate::rules::damage::{Calc, Goal, MAX_TOTAL_EVS, Training};
use crate::state::Access;
use crate::syntax::calc::calc;
use crate::syntax::{Names, Parsed, Words};

pub(super) struct Search {
    goal: Goal,
    calc: Calc,
}

impl Search {
    pub(super) fn parse<'a>(
        goal: Goal,
        input: Words<'a>,
        names: &mut Names<'_>,
    ) -> Parsed<'a, Statement> {
        calc(input, names).map(|(rest, calc)| (rest, Self { goal, calc }.into()))
    }
}

impl Command for Search {
    type Answer = Trained;

    const IS_CHECKED: bool = true;

    fn access(&self) -> Access {
        Access::Read
    }

    fn run(mut self, interpreter: &mut Interpreter) -> RunResult<Trained> {
        let definitions = interpreter.state.definitions();
        let caveats = apply_definitions(&mut self.calc, definitions);
        let mut training = self.goal.train(&self.calc, definitions)?;
        training.hits.caveats.extend(caveats);
        Ok(Trained { search: self, training })
    }
}

pub(super) struct Trained {
    search: Search,
    training: Training,
}

impl Trained {
    fn is_met(&self) -> bool {
        self.search.goal.is_met_by(self.training.ohko_chance)
    }

    fn total(&self) -> u16 {
        self.training.spread.iter().map(|&(_, evs)| evs).sum()
    }

    /// By how many EVs the spread and the others that the calc gives are over the limit.
    fn excess(&self) -> u16 {
        let evs = self.search.goal.trainee(&self.training.calc).evs;
        evs.iter().sum::<u16>().saturating_sub(MAX_TOTAL_EVS)
    }

    /// The calc with the spread, or as it was asked if the games would not allow that.
    fn line(&self) -> String {
        let calc = if self.excess() > 0 { &self.search.calc } else { &self.training.calc };
        report::line_of(calc, &self.training.hits)
    }

    fn verdict(&self) -> String {
        let Training { spread, ohko_chance, calc, hits } = &self.training;
        let (goal, name) = (self.search.goal, &self.search.goal.trainee(calc).name);
        let parts = spread.iter().map(|(stat, evs)| format!("{evs} {}", stat.label()));
        let (evs, total) = (parts.collect::<Vec<_>>().join(" / "), self.total());
        let chance = match *ohko_chance {
            0.0 => "no chance".to_owned(),
            chance => format!("a {} chance", report::chance(chance)),
        };
        match (goal, self.is_met()) {
            (Goal::Survive, true) if total == 0 => format!("{name} survives with no EVs."),
            (Goal::Survive, true) => format!("{name} survives with {evs}: {total} EVs."),
            (Goal::Survive, false) if *ohko_chance == 1.0 => {
                format!("No EVs let {name} survive: it faints even with {evs}.")
            }
            (Goal::Survive, false) => {
                format!("No EVs make {name} sure to survive: {evs} leaves {chance} of a KO.")
            }
            (Goal::Ohko, true) if total == 0 => format!("{name} is sure to KO with no EVs."),
            (Goal::Ohko, true) => format!("{name} is sure to KO with {evs}."),
            (Goal::Ohko, false) if hits.stakes.is_borrowed || hits.power.is_none() => {
                format!("This has {chance} to KO, and {name}'s EVs play no part in it.")
            }
            (Goal::Ohko, false) => format!("No EVs make this a sure KO: {evs} has {chance}."),
        }
    }
}

impl Answer for Trained {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let Training { calc, hits, .. } = &self.training;
        canvas.put(Style::Name, &self.line()).end_line();
        canvas.paragraph(if self.is_met() { Style::Good } else { Style::Bad }, &self.verdict());
        if self.excess() > 0 {
            let text = format!(
                "With its other EVs that is {} over the limit of {MAX_TOTAL_EVS}. \
                 The figures below are with all of them.",
                self.excess()
            );
            canvas.paragraph(Style::Warning, &text);
        }
        if let Some(name) = hits.saviour.filter(|_| hits.max() >= hits.hp_left.into()) {
            canvas.paragraph(Style::Plain, &format!("The first hit cannot KO, because of {name}."));
        }
        report::range(canvas, calc, hits);
        report::basis(canvas, hits);
    }

    fn json(&self) -> Value {
        let by_stat = |&(stat, evs): &(_, u16)| (Stats::KEYS[stat as usize].to_owned(), evs.into());
        let evs: Map<String, Value> = self.training.spread.iter().map(by_stat).collect();
        json!({
            "line": self.line(),
            "evs": self.is_met().then_some(evs),
            "total": self.is_met().then(|| self.total()),
            "excess": self.is_met().then(|| self.excess()),
            "caveats": list(&self.training.hits.caveats, |caveat| caveat.text().into()),
        })
    }
}
