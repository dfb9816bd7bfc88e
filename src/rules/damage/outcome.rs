//! The answer to a calc.

use super::calc::Calc;
use super::caveats::Caveat;
use super::effect::{ONE, Term, Trait};
use super::error::CalcError;
use super::events::Causes;
use super::formula::Rolls;
use super::knockout::{Knockout, USES};
use super::scene::Role::Defender;
use super::scene::{Scene, Stop};
use super::stakes::Stakes;
use crate::catalog::Definitions;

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
    /// The first hit's power before any multiplier, unless its damage is fixed.
    pub(crate) power: Option<u32>,
    /// The first hit's multipliers.
    pub(crate) factors: Vec<(&'static str, f64)>,
    /// What has acted before the move.
    pub(crate) causes: Causes,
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

    /// As the standard calculator does, this lets every hit land, even through a Disguise.
    fn of(mut scene: Scene<'_>, mut causes: Causes) -> Self {
        let hazard = scene.hazard();
        let defender = scene.side_mut(Defender);
        let (hp, hp_left) = (defender.full_hp() as u16, defender.hp.saturating_sub(hazard) as u16);
        defender.hp = u32::from(hp_left).max(1);
        scene.begin_use();
        if scene.side(Defender).is_ability_broken {
            causes.note(scene.breaker());
        }
        let mut rolls = vec![scene.rolls(0)];
        let strike = scene.state.strike;
        let power = scene.fixed_damage().is_none().then_some(strike.power);
        let is_by_formula = strike.stopped_by.is_none() && power.is_some_and(|power| power > 0);
        let factors = if is_by_formula { factors_of(&scene) } else { Vec::new() };
        let saviour = scene.source_of(Defender, Trait::Endures).or(scene.decoy().map(|it| it.0));
        let (stakes, caveats) = (scene.stakes(), scene.caveats());
        for hit in (1..strike.hits).take_while(|_| strike.stopped_by.is_none()) {
            let defender = scene.side_mut(Defender);
            defender.hp = defender.hp.saturating_sub(rolls[rolls.len() - 1][0].into()).max(1);
            scene.after_hit(&mut Causes::default());
            rolls.push(scene.rolls(hit));
        }
        Self {
            rolls,
            hp,
            hp_left,
            stopped_by: strike.stopped_by,
            saviour,
            power,
            factors,
            causes,
            stakes,
            caveats,
        }
    }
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
        let divides = matches!(factor.term, Term::RawDefense | Term::DefenseStat);
        let value = as_number(factor.value);
        factors.push((factor.name, if divides { value.recip() } else { value }));
    });
    factors.retain(|&(_, value)| value != 1.0);
    factors
}

impl Calc {
    /// Works it out.
    ///
    /// # Errors
    ///
    /// If a number is beyond what the games allow, if the move does no damage of its own, or if the
    /// move, an ability or an item is not modelled.
    pub fn damage(&self) -> Result<Damage, CalcError> {
        self.damage_under(&Definitions::default())
    }

    /// As [`damage`](Self::damage), with the user's own matchups.
    pub(crate) fn damage_under(&self, chart: &Definitions) -> Result<Damage, CalcError> {
        self.check()?;
        let mut causes = Causes::default();
        let scene = self.open(chart, &mut causes)?;
        Ok(Damage { hits: Hits::of(scene.clone(), causes), knockout: Knockout::of(scene, USES) })
    }

    pub(crate) fn hits_under(&self, chart: &Definitions) -> Result<Hits, CalcError> {
        self.check()?;
        self.hits_unchecked(chart)
    }

    pub(super) fn hits_unchecked(&self, chart: &Definitions) -> Result<Hits, CalcError> {
        let mut causes = Causes::default();
        Ok(Hits::of(self.open(chart, &mut causes)?, causes))
    }

    /// The chance that one use makes the defender faint. The EVs may be too many in all.
    pub(super) fn ohko_chance(&self, chart: &Definitions) -> Result<f64, CalcError> {
        Ok(Knockout::of(self.open(chart, &mut Causes::default())?, 1).by_use[0])
    }

    fn open<'a>(
        &'a self,
        chart: &'a Definitions,
        causes: &mut Causes,
    ) -> Result<Scene<'a>, CalcError> {
        let scene = Scene::open(self, chart, causes)?;
        scene.check_weights().map(|()| scene)
    }
}

impl Damage {
    /// The first hit's sixteen equally likely values, from the lowest roll to the highest.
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

    /// What it has assumed where the calc does not say enough, such as that Intimidate has not
    /// acted. The wording may change.
    pub fn caveats(&self) -> impl Iterator<Item = &str> {
        self.hits.caveats.iter().map(Caveat::text)
    }
}
