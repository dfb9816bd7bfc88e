//! The fewest EVs that make a hit a KO, or keep it from being one.
//!
//! More EVs are not always better, since they can change which stat Download or Protosynthesis
//! raises. So every spread is tried, from the cheapest up.

use std::cmp::Reverse;

use super::calc::Calc;
use super::error::CalcError;
use super::fighter::{Fighter, MAX_EVS, MAX_TOTAL_EVS};
use super::outcome::Hits;
use super::role::Role;
use super::stakes::Stakes;
use super::stat::Stat;
use crate::game::catalog::Definitions;

/// EVs count only in fours.
const STEP: u16 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// No roll makes the defender faint.
    Survive,
    /// Every roll does.
    Ohko,
}

/// EVs for the stats at stake, in place of those that the calc gives them.
pub(crate) type Spread = Vec<(Stat, u16)>;

/// The spread that comes nearest to a goal.
#[derive(Clone)]
pub(crate) struct Training {
    pub(crate) goal: Goal,
    pub(crate) spread: Spread,
    /// The chance that one use makes the defender faint.
    pub(crate) ohko_chance: f64,
    /// With that spread, which may be more than the other EVs leave room for.
    pub(crate) hits: Hits,
}

impl Training {
    pub(crate) fn is_met(&self) -> bool {
        self.goal.is_met_by(self.ohko_chance)
    }

    pub(crate) fn total(&self) -> u16 {
        total(&self.spread)
    }

    /// `calc` with the spread.
    pub(crate) fn applied_to(&self, calc: &Calc) -> Calc {
        let mut calc = calc.clone();
        self.goal.apply(&self.spread, &mut calc);
        calc
    }

    /// By how many EVs the spread and the others that `calc` gives are over the limit.
    pub(crate) fn excess(&self, calc: &Calc) -> u16 {
        let evs = self.goal.trainee(&self.applied_to(calc)).evs;
        evs.iter().sum::<u16>().saturating_sub(MAX_TOTAL_EVS)
    }
}

impl Goal {
    fn is_met_by(self, ohko_chance: f64) -> bool {
        ohko_chance == if self == Self::Survive { 0.0 } else { 1.0 }
    }

    pub(crate) fn trainee(self, calc: &Calc) -> &Fighter {
        if self == Self::Survive { &calc.defender } else { &calc.attacker }
    }

    /// The cheapest spread that meets the goal, or else the dearest of those that come nearest.
    pub(crate) fn train(self, calc: &Calc, chart: &Definitions) -> Result<Training, CalcError> {
        let mut calc = calc.clone();
        let mut nearest: Option<(Spread, f64)> = None;
        for spread in self.spreads(&calc)? {
            self.apply(&spread, &mut calc);
            // With too few EVs the defender cannot have the HP that the calc gives it.
            if calc.defender.hp.is_some_and(|hp| u32::from(hp) > calc.full_hp(Role::Defender)) {
                continue;
            }
            let chance = calc.ohko_chance(chart)?;
            let is_nearer = |&(_, best): &(_, f64)| {
                if self == Self::Survive { chance <= best } else { chance >= best }
            };
            if nearest.as_ref().is_none_or(is_nearer) {
                nearest = Some((spread, chance));
            }
            if self.is_met_by(chance) {
                break;
            }
        }
        let (spread, ohko_chance) = nearest.unwrap_or_default();
        self.apply(&spread, &mut calc);
        let mut hits = calc.hits_unchecked(chart)?;
        hits.caveats.retain(|caveat| caveat.bears_on_first_use);
        Ok(Training { goal: self, spread, ohko_chance, hits })
    }

    fn apply(self, spread: &Spread, calc: &mut Calc) {
        let trainee = if self == Self::Survive { &mut calc.defender } else { &mut calc.attacker };
        for &(stat, evs) in spread {
            trainee.evs[stat as usize] = evs;
        }
    }

    /// Cheapest first.
    fn spreads(self, calc: &Calc) -> Result<Vec<Spread>, CalcError> {
        let stakes = calc.stakes()?;
        if self == Self::Ohko {
            return Ok(attacking_spreads(stakes));
        }
        let defences = match stakes.may_be_guarded_otherwise {
            true => paired_defences(calc)?,
            false => amounts().map(|evs| vec![(stakes.guarding, evs)]).collect(),
        };
        let with_hp = |hp| defences.iter().map(move |it| [&[(Stat::Hp, hp)], &it[..]].concat());
        let mut spreads: Vec<Spread> = amounts().flat_map(with_hp).collect();
        // Of those that cost the same, more HP comes first, as it helps against all.
        spreads.sort_by_key(|spread| (total(spread), Reverse(spread[0].1)));
        Ok(spreads)
    }
}

fn amounts() -> impl Iterator<Item = u16> {
    (0..=MAX_EVS).step_by(STEP.into())
}

fn total(spread: &Spread) -> u16 {
    spread.iter().map(|&(_, evs)| evs).sum()
}

fn attacking_spreads(stakes: Stakes) -> Vec<Spread> {
    if !stakes.may_strike_otherwise {
        let own = amounts().take(if stakes.is_borrowed { 1 } else { usize::MAX });
        return own.map(|evs| vec![(stakes.striking, evs)]).collect();
    }
    let in_either = |evs| {
        // If none has a chance the last is shown, which should be the stronger stat's.
        let pairs = match stakes.striking {
            Stat::Attack => [(0, evs), (evs, 0)],
            _ => [(evs, 0), (0, evs)],
        };
        pairs.map(|(attack, special)| vec![(Stat::Attack, attack), (Stat::SpAttack, special)])
    };
    amounts().flat_map(in_either).collect()
}

/// For a move that aims at the weaker defence: each amount in either defence, with the least in the
/// other that makes the move aim at the first. More in the other would change nothing.
fn paired_defences(calc: &Calc) -> Result<Vec<Spread>, CalcError> {
    const DEFENCES: [Stat; 2] = [Stat::Defense, Stat::SpDefense];
    let (mut calc, mut pairs) = (calc.clone(), Vec::new());
    for (aimed_at, evs) in DEFENCES.into_iter().flat_map(|it| amounts().map(move |evs| (it, evs))) {
        for in_other in amounts() {
            let pair =
                DEFENCES.map(|it| (it, if it == aimed_at { evs } else { in_other })).to_vec();
            Goal::Survive.apply(&pair, &mut calc);
            if calc.stakes_unchecked()?.guarding == aimed_at {
                pairs.push(pair);
                break;
            }
        }
    }
    Ok(pairs)
}
