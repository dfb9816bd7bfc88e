//! Answering a calc once for each ability that it leaves open, instead of silently picking one.

use serde_json::{Map, Value};

use super::abilities::{AbilityCase, cases};
use super::report;
use crate::answer::{Answer, Canvas, Style};
use crate::game::catalog::Ability;
use crate::game::rules::damage::{Calc, CalcError, Hits};

/// The answer to a calc that leaves nothing open.
pub(super) trait Finding {
    /// Whether its first line is the same for all abilities, so that once is enough.
    const SHARES_LINE: bool;

    fn hits(&self) -> &Hits;

    fn hits_mut(&mut self) -> &mut Hits;

    /// Whether the two have the same figures, however they came by them.
    fn agrees(&self, other: &Self) -> bool;

    /// `calc` in full, as this answers it.
    fn line(&self, calc: &Calc) -> String;

    /// The figures, between the line and what they rest on.
    fn text(&self, calc: &Calc, canvas: &mut Canvas<'_>);

    /// All fields but `line`.
    fn json(&self, calc: &Calc) -> Map<String, Value>;
}

pub(super) struct ByAbility<T> {
    asked: Calc,
    /// Empty if they all agree.
    each: Vec<(Calc, T)>,
    /// The first one's answer.
    first: T,
}

impl<T: Finding + Clone> ByAbility<T> {
    pub(super) fn of(
        asked: Calc,
        answer: impl Fn(&Calc) -> Result<T, CalcError>,
    ) -> Result<Self, CalcError> {
        if !asked.leaves_open() {
            return answer(&asked).map(|first| Self { asked, each: Vec::new(), first });
        }
        let answers =
            asked.alternatives().into_iter().map(|it| answer(&it).map(|found| (it, found)));
        let mut each: Vec<(Calc, T)> = answers.collect::<Result<_, _>>()?;
        let first = common(each.iter().map(|(_, answer)| answer));
        if each.iter().all(|(_, answer)| answer.agrees(&first)) {
            each.clear();
        }
        Ok(Self { asked, each, first })
    }

    /// One answer for each case, under the abilities that lead to it.
    fn text_of_each(&self, canvas: &mut Canvas<'_>) {
        let (calcs, answers): (Vec<&Calc>, Vec<&T>) =
            self.each.iter().map(|(calc, answer)| (calc, answer)).unzip();
        let agree = |one: usize, other: usize| answers[one].agrees(answers[other]);
        for AbilityCase { names: [own, foe], members } in cases(&self.asked, &calcs, agree) {
            let answer = common(members.iter().map(|&index| answers[index]));
            let (mut calc, mut heading) = (calcs[members[0]].clone(), Vec::new());
            for (names, fighter, asked) in [
                (own, &mut calc.attacker, &self.asked.attacker),
                (foe, &mut calc.defender, &self.asked.defender),
            ] {
                match names {
                    Some(names) => heading.push(format!("{} has {names}", fighter.name)),
                    None => fighter.ability = asked.ability,
                }
            }
            canvas.paragraph(Style::Heading, &format!("If {}:", heading.join(" and ")));
            if !T::SHARES_LINE {
                canvas.put(Style::Name, &answer.line(&calc)).end_line();
            }
            answer.text(&calc, canvas);
            report::basis(canvas, answer.hits());
            report::caveats(canvas, answer.hits());
        }
    }
}

/// Merges `answers`, which agree and are at least one: it keeps the events that all of them share,
/// and the caveats of any of them.
fn common<'a, T: Finding + Clone + 'a>(mut answers: impl Iterator<Item = &'a T>) -> T {
    let mut first = answers.next().expect("a calc has at least one alternative").clone();
    let hits = first.hits_mut();
    for other in answers.map(Finding::hits) {
        hits.before.retain(|event| other.before.contains(event));
        let new = other.caveats.iter().filter(|it| !hits.caveats.contains(it)).cloned();
        hits.caveats.extend(new.collect::<Vec<_>>());
    }
    first
}

impl<T: Finding + Clone> Answer for ByAbility<T> {
    fn text(&self, canvas: &mut Canvas<'_>) {
        if self.each.is_empty() || T::SHARES_LINE {
            canvas.put(Style::Name, &self.first.line(&self.asked)).end_line();
        }
        if self.each.is_empty() {
            self.first.text(&self.asked, canvas);
            report::basis(canvas, self.first.hits());
            report::defaults(canvas, &self.asked);
            report::caveats(canvas, self.first.hits());
        } else {
            self.text_of_each(canvas);
            report::defaults(canvas, &self.asked);
        }
    }

    fn json(&self) -> Value {
        let whole = |calc: &Calc, answer: &T| {
            let mut fields = Map::from_iter([("line".into(), answer.line(calc).into())]);
            fields.extend(answer.json(calc));
            fields
        };
        if self.each.is_empty() {
            return whole(&self.asked, &self.first).into();
        }
        let mut each: Vec<_> = self.each.iter().map(|(calc, answer)| whole(calc, answer)).collect();
        let mut top = Map::new();
        for (key, value) in each.iter().flatten() {
            let is_shared = each.iter().all(|fields| fields.get(key) == Some(value));
            top.insert(key.clone(), if is_shared { value.clone() } else { Value::Null });
        }
        top.insert("line".into(), report::line_of(&self.asked, self.first.hits()).into());
        for (fields, (calc, _)) in each.iter_mut().zip(&self.each) {
            for (side, fighter) in [("attacker", &calc.attacker), ("defender", &calc.defender)] {
                fields.insert(format!("{side}_ability"), fighter.ability.map(Ability::name).into());
                fields
                    .extend(fighter.gender.map(|it| (format!("{side}_gender"), it.name().into())));
            }
        }
        top.insert("by_ability".into(), each.into());
        top.into()
    }
}
