//! The search for EVs that `survive` and `ohko` share, and its answer.

use serde_json::{Map, Value};

use super::by_ability::{ByAbility, Finding};
use super::question::apply_definitions;
use super::report;
use crate::answer::{Canvas, Style};
use crate::commands::context::{Context, RunResult};
use crate::commands::{Call, Command, InCheck, Needs};
use crate::game::pokemon::Stats;
use crate::game::rules::damage::{Calc, Goal, Hits, MAX_TOTAL_EVS, Training};
use crate::syntax::arguments::calc::calc;
use crate::syntax::{Names, Parsed, Words};

#[derive(Clone)]
pub(super) struct TrainingSearch {
    goal: Goal,
    calc: Calc,
}

impl TrainingSearch {
    pub(super) fn parse<'a>(
        goal: Goal,
        input: Words<'a>,
        names: &mut Names<'_>,
    ) -> Parsed<'a, Call> {
        calc(input, names).map(|(rest, calc)| (rest, Self { goal, calc }.into()))
    }
}

impl Command for TrainingSearch {
    type Answer = ByAbility<Training>;
    const IN_CHECK: InCheck = InCheck::Judged;
    const NEEDS: Needs = Needs::Read;

    fn run(mut self, context: &mut Context) -> RunResult<Self::Answer> {
        let definitions = context.state.definitions();
        let caveats = apply_definitions(&mut self.calc, definitions);
        Ok(ByAbility::of(self.calc, |calc| {
            let mut training = self.goal.train(calc, definitions)?;
            training.hits.caveats.extend_from_slice(&caveats);
            Ok(training)
        })?)
    }
}

impl Finding for Training {
    const SHARES_LINE: bool = false;

    fn hits(&self) -> &Hits {
        &self.hits
    }

    fn hits_mut(&mut self) -> &mut Hits {
        &mut self.hits
    }

    fn agrees(&self, other: &Self) -> bool {
        (&self.spread, self.ohko_chance) == (&other.spread, other.ohko_chance)
            && self.hits.agrees(&other.hits)
    }

    /// With the spread, or as it was asked if the games would not allow that.
    fn line(&self, calc: &Calc) -> String {
        let trained = (self.excess(calc) == 0).then(|| self.applied_to(calc));
        report::line_of(trained.as_ref().unwrap_or(calc), &self.hits)
    }

    fn text(&self, calc: &Calc, canvas: &mut Canvas<'_>) {
        let (hits, excess) = (&self.hits, self.excess(calc));
        let style = if self.is_met() { Style::Good } else { Style::Bad };
        canvas.paragraph(style, &verdict(self, calc));
        if excess > 0 {
            let text = format!(
                "With its other EVs that is {excess} over the limit of {MAX_TOTAL_EVS}. \
                 The figures below are with all of them."
            );
            canvas.paragraph(Style::Warning, &text);
        }
        if let Some(name) = hits.saviour.filter(|_| hits.max() >= hits.hp_left.into()) {
            canvas.paragraph(Style::Plain, &format!("The first hit cannot KO, because of {name}."));
        }
        report::range(canvas, calc, hits);
    }

    fn json(&self, calc: &Calc) -> Map<String, Value> {
        let by_stat = |&(stat, evs): &(_, u16)| (Stats::KEYS[stat as usize].to_owned(), evs.into());
        let evs: Map<String, Value> = self.spread.iter().map(by_stat).collect();
        let found = [
            ("evs", evs.into()),
            ("total", self.total().into()),
            ("excess", self.excess(calc).into()),
        ];
        let fields =
            found.map(|(key, value)| (key.into(), if self.is_met() { value } else { Value::Null }));
        fields.into_iter().chain(report::basis_json(&self.hits)).collect()
    }
}

fn verdict(training: &Training, calc: &Calc) -> String {
    let Training { goal, spread, ohko_chance, hits } = training;
    let name = &goal.trainee(calc).name;
    let parts = spread.iter().map(|(stat, evs)| format!("{evs} {}", stat.label()));
    let (evs, total) = (parts.collect::<Vec<_>>().join(" / "), training.total());
    let chance = match *ohko_chance {
        0.0 => "no chance".to_owned(),
        chance => format!("a {} chance", report::chance(chance)),
    };
    match (goal, training.is_met()) {
        (Goal::Survive, true) if total == 0 => format!("{name} survives with no EVs."),
        (Goal::Survive, true) => format!("{name} survives with {evs}: {total} EVs."),
        (Goal::Survive, false) if *ohko_chance == 1.0 => {
            format!("{name} faints whatever its EVs, even with {evs}.")
        }
        (Goal::Survive, false) => {
            format!("{name} cannot be sure to survive: even {evs} leaves {chance} of a KO.")
        }
        (Goal::Ohko, true) if total == 0 => format!("{name} is sure to KO with no EVs."),
        (Goal::Ohko, true) => format!("{name} is sure to KO with {evs}."),
        (Goal::Ohko, false) if hits.stakes.is_borrowed || hits.power.is_none() => {
            format!("This has {chance} to KO, and {name}'s EVs play no part in it.")
        }
        (Goal::Ohko, false) => format!("This cannot be made a sure KO: even {evs} has {chance}."),
    }
}
