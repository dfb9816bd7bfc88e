//! The answers to a calc for each ability that it leaves open, so that none is picked in silence.

use serde_json::{Map, Value};

use super::report;
use crate::answer::{Answer, Canvas, Style};
use crate::game::catalog::Ability;
use crate::game::pokemon::Gender;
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

/// What one side has in some of the answers: an ability and, for Rivalry, both genders.
type SideChoice = (Option<Ability>, [Option<Gender>; 2]);

/// A way to tell what a calc has chosen for each side.
const CHOICES: [fn(&Calc) -> SideChoice; 2] = [
    |calc| (calc.attacker.ability, [calc.attacker.gender, calc.defender.gender]),
    |calc| (calc.defender.ability, [None; 2]),
];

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

    /// The choices of one side, with those together that give the same answers whatever the other
    /// side has.
    fn classes(&self, choice_of: fn(&Calc) -> SideChoice) -> Vec<Vec<SideChoice>> {
        let answers = |choice| self.each.iter().filter(move |(calc, _)| choice_of(calc) == choice);
        let mut classes: Vec<Vec<SideChoice>> = Vec::new();
        for choice in self.each.iter().map(|(calc, _)| choice_of(calc)) {
            let is_alike = |class: &&mut Vec<SideChoice>| {
                answers(class[0]).zip(answers(choice)).all(|(own, other)| own.1.agrees(&other.1))
            };
            match classes.iter_mut().find(is_alike) {
                Some(class) if class.contains(&choice) => {}
                Some(class) => class.push(choice),
                None => classes.push(vec![choice]),
            }
        }
        classes
    }

    /// One answer for each pair of classes, under the names of the sides that have several.
    fn text_of_each(&self, canvas: &mut Canvas<'_>) {
        let [own, other] = CHOICES.map(|choice_of| self.classes(choice_of));
        let matters = [own.len() > 1, other.len() > 1];
        for pair in own.iter().flat_map(|own| other.iter().map(move |other| [own, other])) {
            let is_within = |calc| (0..2).all(|side| pair[side].contains(&CHOICES[side](calc)));
            let within = || self.each.iter().filter(|(calc, _)| is_within(calc));
            let Some((mut calc, _)) = within().next().cloned() else { continue };
            let answer = common(within().map(|(_, answer)| answer));
            let mut heading = Vec::new();
            for (side, fighter) in [&mut calc.attacker, &mut calc.defender].into_iter().enumerate()
            {
                if matters[side] {
                    let names: Vec<String> = pair[side].iter().map(|&it| self.label(it)).collect();
                    heading.push(format!("{} has {}", fighter.name, names.join(" or ")));
                } else {
                    fighter.ability = CHOICES[side](&self.asked).0;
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

    fn label(&self, (ability, genders): SideChoice) -> String {
        let name = ability.map_or("no ability", Ability::name);
        match genders {
            [Some(own), Some(other)] if genders != CHOICES[0](&self.asked).1 => {
                format!("{name} and {} gender", if own == other { "the same" } else { "the other" })
            }
            _ => name.into(),
        }
    }
}

/// The first of `answers`, which must not be none, with only what has acted in them all, and with
/// all that any of them has assumed.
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
