//! What one member can do to one foe, under each ability and gender that the pastes leave open.

use std::cmp::Ordering;
use std::fmt;

use serde_json::{Value, json};

use super::draw::GridEntry;
use super::roster::note_once;
use super::setting::BattleSetting;
use crate::answer::{Style, list};
use crate::commands::teams::abilities::{AbilityCase, agreed, cases};
use crate::files::paste::Member;
use crate::game::catalog::{Ability, Definitions};
use crate::game::pokemon::Gender;
use crate::game::rules::damage::{Calc, CalcError, Hits, Technique};

/// What the answer says below its grids, each thing once.
#[derive(Default)]
pub(super) struct Notes {
    pub(super) left_out: Vec<String>,
    /// What acts before some best move.
    pub(super) acted: Vec<String>,
    pub(super) assumptions: Vec<String>,
}

pub(super) struct Pair {
    /// With only the abilities and genders that the pastes give.
    asked: Calc,
    /// One for each of its [alternatives](Calc::alternatives), in their order.
    each: Vec<BestAttack>,
    /// The attacks that are not modelled, any of which may be better.
    left_out: Vec<Technique>,
}

/// The best attack where nothing is left open.
struct BestAttack {
    calc: Calc,
    figures: AttackFigures,
    is_sure_ko: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct AttackFigures {
    /// `None` if no move that is modelled does any damage.
    pub(super) technique: Option<Technique>,
    /// The least and the most that the first use does.
    pub(super) range: [u32; 2],
    /// The same for a use after a Disguise or an Ice Face has been broken.
    after_decoy: Option<[u32; 2]>,
    /// The defender's full HP.
    pub(super) hp: u16,
    /// The attacker's Speed against the defender's.
    speed: Ordering,
}

impl Pair {
    pub(super) fn of(
        (label, attacker): (&str, &Member),
        defender: &Member,
        setting: BattleSetting,
        chart: &Definitions,
        notes: &mut Notes,
    ) -> Result<Self, CalcError> {
        let asked = setting.calc(&attacker.fighter, &defender.fighter)?;
        let (mut each, mut left_out) = (Vec::new(), Vec::new());
        for calc in asked.alternatives() {
            let mut attacks = Vec::new();
            for &technique in attacker.moves.iter().filter(|it| it.is_attack()) {
                match using(&calc, technique).hits_under(chart) {
                    Ok(hits) => attacks.push((technique, hits)),
                    Err(_) if left_out.contains(&technique) => {}
                    Err(error) => {
                        note_once(&mut notes.left_out, format!("{label}: {error}."));
                        left_out.push(technique);
                    }
                }
            }
            each.push(BestAttack::among(&attacks, calc, notes)?);
        }
        Ok(Self { asked, each, left_out })
    }

    /// The value that `pick` has under every alternative, if it has only one.
    fn agreed<T: PartialEq>(&self, pick: impl Fn(AttackFigures) -> T) -> Option<T> {
        agreed(self.each.iter().map(|best| pick(best.figures)))
    }

    pub(super) fn is_open(&self) -> bool {
        self.agreed(|figures| figures).is_none()
    }

    /// The figures for each case, after words such as `with Huge Power`. The words are empty if no
    /// ability changes the figures.
    pub(super) fn outcomes(&self) -> Vec<(String, AttackFigures)> {
        let calcs: Vec<&Calc> = self.each.iter().map(|best| &best.calc).collect();
        let figures = |index: usize| self.each[index].figures;
        let outcome = |AbilityCase { names: [own, foe], members }| {
            let words = [own.map(|it| format!("with {it}")), foe.map(|it| format!("against {it}"))];
            (words.into_iter().flatten().collect::<Vec<_>>().join(", "), figures(members[0]))
        };
        let agree = |one, other| figures(one) == figures(other);
        cases(&self.asked, &calcs, agree).into_iter().map(outcome).collect()
    }

    pub(super) fn left_out_names(&self) -> Vec<String> {
        self.left_out.iter().map(Technique::to_string).collect()
    }

    /// The least and the most of all the alternatives, and who is faster.
    fn span(&self) -> String {
        let all = || self.each.iter().map(|best| best.figures);
        let is_absorbed =
            all().all(|it| it.range == [0, 0]) && all().any(|it| it.after_decoy.is_some());
        let ends = all().flat_map(|it| it.after_decoy.filter(|_| is_absorbed).unwrap_or(it.range));
        let range = ends.fold([u32::MAX, 0], |[least, most], it| [least.min(it), most.max(it)]);
        let first = if is_absorbed { "0, then " } else { "" };
        let pace = self.agreed(AttackFigures::pace).unwrap_or("either");
        format!("{first}{} {pace}?", self.each[0].figures.percent(range))
    }

    pub(super) fn entry(&self) -> GridEntry {
        let star = if self.left_out.is_empty() { "" } else { "*" };
        let technique = self.agreed(|it| it.technique);
        let name = match technique {
            Some(Some(technique)) => format!("{technique}{star}"),
            Some(None) => format!("nothing{star}"),
            None => format!("varies{star}"),
        };
        let damage = if self.is_open() { self.span() } else { self.each[0].figures.damage() };
        if technique == Some(None) {
            return [(Style::Aside, name), (Style::Aside, damage)];
        }
        let is_sure_ko = self.each.iter().all(|best| best.is_sure_ko);
        [(Style::Plain, name), (if is_sure_ko { Style::Good } else { Style::Plain }, damage)]
    }

    /// A field is null where the alternatives differ, and `by_ability` then lists them.
    pub(super) fn json(&self, side: usize) -> Value {
        let technique = self.agreed(|it| it.technique).flatten();
        let mut fields = json!({
            "attacker": self.asked.attacker.name.as_str(),
            "defender": self.asked.defender.name.as_str(),
            "move": technique.map(|it| it.to_string()),
            "min": self.agreed(|it| it.range[0]),
            "max": self.agreed(|it| it.range[1]),
            "hp": self.agreed(|it| it.hp),
            "speed": self.agreed(AttackFigures::pace),
            "side": side,
            "line": technique.map(|it| using(&self.asked, it).to_string()),
            "left_out": self.left_out_names(),
        });
        if let Some(range) = self.agreed(|it| it.after_decoy).flatten() {
            fields["after_decoy"] = json!(range);
        }
        if self.is_open() {
            fields["by_ability"] = list(&self.each, BestAttack::json);
        }
        fields
    }
}

fn using(calc: &Calc, technique: Technique) -> Calc {
    let mut calc = calc.clone();
    calc.technique = technique;
    calc
}

impl BestAttack {
    /// Of attacks that do the same, the first in the set wins.
    fn among(
        attacks: &[(Technique, Hits)],
        calc: Calc,
        notes: &mut Notes,
    ) -> Result<Self, CalcError> {
        // A caveat on a weaker move counts too: it may be why that move is weaker. Its advice is on
        // how to write a calc, which a paste cannot follow.
        let caveats = attacks.iter().flat_map(|(_, hits)| &hits.caveats);
        for caveat in caveats.filter(|caveat| caveat.bears_on_first_use) {
            note_once(&mut notes.assumptions, format!("{}.", caveat.fact()));
        }
        // A Disguise brings every move's first hit to 0, so what follows it tells them apart.
        let strength = |hits: &Hits| {
            hits.after_decoy.map_or(hits.min() + hits.max(), |(_, [least, most])| least + most)
        };
        let damaging = attacks.iter().filter(|(_, hits)| hits.does_damage());
        let best = damaging.rev().max_by_key(|(_, hits)| strength(hits));
        let hits = best.map(|(_, hits)| hits);
        for event in hits.iter().flat_map(|hits| &hits.before) {
            note_once(&mut notes.acted, event.to_string());
        }
        let [own_speed, foe_speed] = calc.speeds()?;
        let figures = AttackFigures {
            technique: best.map(|&(technique, _)| technique),
            range: hits.map_or([0, 0], |hits| [hits.min(), hits.max()]),
            after_decoy: hits.and_then(|hits| hits.after_decoy).map(|(_, range)| range),
            hp: calc.defender.stats().hp,
            speed: own_speed.cmp(&foe_speed),
        };
        let is_sure_ko =
            hits.is_some_and(|it| it.min() >= it.hp_left.into() && it.saviour.is_none());
        Ok(Self { calc, figures, is_sure_ko })
    }

    fn json(&self) -> Value {
        let Self { calc, figures, .. } = self;
        let mut fields = json!({
            "attacker_ability": calc.attacker.ability.map(Ability::name),
            "defender_ability": calc.defender.ability.map(Ability::name),
            "attacker_gender": calc.attacker.gender.map(Gender::name),
            "defender_gender": calc.defender.gender.map(Gender::name),
            "move": figures.technique.map(|it| it.to_string()),
            "min": figures.range[0],
            "max": figures.range[1],
            "speed": figures.pace(),
            "line": figures.technique.map(|it| using(calc, it).to_string()),
        });
        if let Some(range) = figures.after_decoy {
            fields["after_decoy"] = json!(range);
        }
        fields
    }
}

impl AttackFigures {
    pub(super) fn pace(self) -> &'static str {
        match self.speed {
            Ordering::Greater => "faster",
            Ordering::Equal => "tied",
            Ordering::Less => "slower",
        }
    }

    /// Rounded down, so that 100% is always the whole of the defender's HP.
    fn percent(self, range: [u32; 2]) -> String {
        let [least, most] = range.map(|damage| damage * 100 / u32::from(self.hp));
        format!("{least}-{most}%")
    }

    /// The range, and who is faster.
    fn damage(self) -> String {
        let (first, pace) = (self.percent(self.range), self.pace());
        match (self.technique, self.after_decoy.map(|range| self.percent(range))) {
            (None, _) => pace.to_owned(),
            (_, None) => format!("{first} {pace}"),
            (_, Some(later)) if self.range == [0, 0] => format!("0, then {later} {pace}"),
            (_, Some(later)) => format!("{first}, then {later} {pace}"),
        }
    }
}

impl fmt::Display for AttackFigures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.technique {
            Some(technique) => write!(f, "{technique} {}", self.damage()),
            None => write!(f, "nothing, {}", self.damage()),
        }
    }
}
