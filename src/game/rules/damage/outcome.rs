//! The answer to a calc.

use super::calc::Calc;
use super::caveats::Caveat;
use super::effect::{FormulaTerm, ONE, Trait};
use super::error::CalcError;
use super::formula::Rolls;
use super::knockout::{Knockout, USES};
use super::log::{Event, Log};
use super::opening::Opening;
use super::printed::{Printed, PrintedFigures};
use super::role::Role::Defender;
use super::scene::{Scene, Stop};
use super::stakes::Stakes;
use crate::game::catalog::Definitions;

/// What a [`Calc`] comes to.
#[derive(Clone, Debug, PartialEq)]
pub struct Damage {
    pub(crate) hits: Hits,
    pub(crate) knockout: Knockout,
}

/// The hits of the first use.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hits {
    /// At least one.
    pub(crate) rolls: Vec<Rolls>,
    /// The defender's full HP, and what it has when the move comes.
    pub(crate) hp: u16,
    pub(crate) hp_left: u16,
    pub(crate) stopped_by: Option<Stop>,
    /// The name of whatever keeps the first hit from being a KO, however strong it is.
    pub(crate) saviour: Option<&'static str>,
    /// The name of what takes the first hit in the defender's stead, and the least and the most
    /// that a use does once that is broken.
    pub(crate) after_decoy: Option<(&'static str, [u32; 2])>,
    /// The first hit's power before any multiplier, unless its damage is fixed.
    pub(crate) power: Option<u32>,
    /// The first hit's multipliers.
    pub(crate) factors: Vec<(&'static str, f64)>,
    /// The stages of the striking and the guarding stat that count for it.
    pub(crate) stages: [i8; 2],
    /// What has acted before the move.
    pub(crate) before: Vec<Event>,
    pub(crate) stakes: Stakes,
    pub(crate) caveats: Vec<Caveat>,
}

impl Hits {
    fn sum(&self, pick: impl Fn(&Rolls) -> Option<&u16>) -> u32 {
        self.rolls.iter().filter_map(pick).copied().map(u32::from).sum()
    }

    /// The least that all of them do together.
    pub(crate) fn min(&self) -> u32 {
        self.sum(|rolls| rolls.iter().min())
    }

    pub(crate) fn max(&self) -> u32 {
        self.sum(|rolls| rolls.iter().max())
    }

    /// Now, or once a decoy is broken.
    pub(crate) fn does_damage(&self) -> bool {
        self.max() > 0 || self.after_decoy.is_some()
    }

    /// Whether the two have the same figures, however they came by them.
    pub(crate) fn agrees(&self, other: &Self) -> bool {
        let figures = |hits: &Self| (hits.hp, hits.hp_left, hits.after_decoy);
        self.rolls == other.rolls && figures(self) == figures(other)
    }

    pub(crate) fn figures(&self) -> PrintedFigures {
        PrintedFigures::of([self.min(), self.max()], self.hp)
    }

    fn of(mut scene: Scene<'_>, Opening { mut log, hangs_on_tie, .. }: Opening) -> Self {
        let defender = scene.side_mut(Defender);
        let (hp, hp_left) = (defender.full_hp() as u16, defender.hp as u16);
        defender.hp = defender.hp.max(1);
        scene.begin_use();
        if scene.side(Defender).is_ability_broken {
            log.note(scene.breaker());
        }
        let first = scene.rolls(0);
        let strike = scene.state.strike;
        let power = scene.fixed_damage().is_none().then_some(strike.power);
        let is_by_formula = strike.stopped_by.is_none() && power.is_some_and(|power| power > 0);
        let mut hits = Self {
            rolls: Vec::new(),
            hp,
            hp_left,
            stopped_by: strike.stopped_by,
            saviour: scene.source_of(Defender, Trait::Endures),
            after_decoy: None,
            power,
            factors: if is_by_formula { factors_of(&scene) } else { Vec::new() },
            stages: [scene.striking_stage(), scene.guarding_stage()],
            before: log.events,
            stakes: scene.stakes(),
            caveats: scene.caveats(),
        };
        if let Some((name, _)) = scene.decoy().filter(|_| strike.stopped_by.is_none()) {
            let mut broken = scene.clone();
            broken.break_decoy(&mut Log::default());
            let first = broken.rolls(0);
            hits.rolls = all_rolls(broken, first);
            hits.after_decoy = Some((name, [hits.min(), hits.max()]));
        }
        hits.caveats.extend(hangs_on_tie.then(Caveat::of_tie));
        hits.caveats.extend(scene.calc.printed().into_iter().flat_map(Printed::caveats));
        hits.rolls = all_rolls(scene, first);
        hits
    }
}

/// The rolls of each hit of the use that has begun, after the lowest roll of those before it.
fn all_rolls(mut scene: Scene<'_>, first: Rolls) -> Vec<Rolls> {
    let (strike, log) = (scene.state.strike, &mut Log::default());
    if strike.stopped_by.is_some() {
        return vec![first];
    }
    let mut all = Vec::with_capacity(strike.hits.into());
    for hit in 0..strike.hits {
        let rolls = if hit == 0 { first } else { scene.rolls(hit) };
        let cost = scene.break_decoy(log);
        all.push(if cost.is_some() { [0; 16] } else { rolls });
        if hit + 1 < strike.hits {
            let defender = scene.side_mut(Defender);
            defender.change_hp(cost.unwrap_or(-i32::from(rolls[0])));
            let stands = defender.hp > 0;
            defender.hp = defender.hp.max(1);
            scene.after_hit(cost.is_some(), log);
            if stands {
                scene.eat_if_due(Defender, log);
            }
        }
    }
    all
}

fn factors_of(scene: &Scene<'_>) -> Vec<(&'static str, f64)> {
    let strike = &scene.state.strike;
    let as_number = |value: u32| f64::from(value) / f64::from(ONE);
    let by = if strike.effectiveness == strike.by_types {
        "type"
    } else {
        scene.side(Defender).ability_row().name
    };
    let mut factors = vec![("STAB", as_number(strike.stab)), (by, strike.effectiveness)];
    scene.for_each_factor(|factor| {
        let divides = matches!(factor.term, FormulaTerm::RawDefense | FormulaTerm::DefenseStat);
        let value = as_number(factor.value);
        factors.push((factor.name, if divides { value.recip() } else { value }));
    });
    factors.retain(|&(_, value)| value != 1.0);
    factors
}

impl Calc {
    /// Works it out. Where an ability or a gender is left open, the answer is that of the first of
    /// the [`alternatives`](Self::alternatives), with a caveat if another's is different.
    ///
    /// # Errors
    ///
    /// If a number is beyond what the games allow, if the move does no damage of its own, or if the
    /// move, an ability or an item is not modelled.
    pub fn damage(&self) -> Result<Damage, CalcError> {
        let chart = Definitions::default();
        let mut damage = self.damage_under(&chart)?;
        let differs =
            |other: &&Self| other.damage_under(&chart).is_ok_and(|it| !it.agrees(&damage));
        if let Some(other) = self.alternatives().iter().skip(1).find(differs) {
            let fact = "Each side is taken to have its species' first ability".into();
            let advice = format!("the answer is another for `{other}`");
            damage.hits.caveats.push(Caveat::new(fact).advising(Some(&advice)));
        }
        Ok(damage)
    }

    /// With the user's own matchups, and each side's first ability unless it has one.
    pub(crate) fn damage_under(&self, chart: &Definitions) -> Result<Damage, CalcError> {
        self.check()?;
        let (scene, opening) = self.open(chart)?;
        let knockout = Knockout::of(scene.clone(), &opening, USES);
        Ok(Damage { hits: Hits::of(scene, opening), knockout })
    }

    pub(crate) fn hits_under(&self, chart: &Definitions) -> Result<Hits, CalcError> {
        self.check()?;
        self.hits_unchecked(chart)
    }

    pub(super) fn hits_unchecked(&self, chart: &Definitions) -> Result<Hits, CalcError> {
        self.open(chart).map(|(scene, opening)| Hits::of(scene, opening))
    }

    /// The chance that one use makes the defender faint. The EVs may be too many in all.
    pub(super) fn ohko_chance(&self, chart: &Definitions) -> Result<f64, CalcError> {
        self.open(chart).map(|(scene, opening)| Knockout::of(scene, &opening, 1).by_use[0])
    }

    fn open<'a>(&'a self, chart: &'a Definitions) -> Result<(Scene<'a>, Opening), CalcError> {
        let (scene, opening) = Scene::open(self, chart)?;
        scene.check_power().map(|()| (scene, opening))
    }
}

impl Damage {
    /// Whether the two have the same figures, however they came by them.
    pub(crate) fn agrees(&self, other: &Self) -> bool {
        self.hits.agrees(&other.hits) && self.knockout.agrees(&other.knockout)
    }

    /// The first hit's sixteen equally likely values, from the lowest roll to the highest. They are
    /// 0 if a Disguise or an Ice Face takes it.
    pub fn rolls(&self) -> [u16; 16] {
        self.hits.rolls[0]
    }

    /// The same for each further hit of one use.
    pub fn later(&self) -> &[[u16; 16]] {
        &self.hits.rolls[1..]
    }

    /// The least and the most that one use does.
    pub fn range(&self) -> std::ops::RangeInclusive<u32> {
        self.hits.min()..=self.hits.max()
    }

    /// The defender's full HP.
    pub fn hp(&self) -> u16 {
        self.hits.hp
    }

    /// The chance that the defender has fainted after 1 to 9 uses. All that happens between them
    /// counts, such as Leftovers, a berry, or the fall in Draco Meteor's user's stat.
    pub fn ko(&self) -> [f64; 9] {
        self.knockout.by_use
    }

    /// What it has assumed because the calc does not say it, such as that Sucker Punch does not
    /// fail. The wording may change.
    pub fn caveats(&self) -> impl Iterator<Item = &str> {
        self.hits.caveats.iter().map(Caveat::text)
    }
}
