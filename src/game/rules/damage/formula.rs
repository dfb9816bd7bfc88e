//! The damage of one hit.

use super::effect::{BattleCount, Does, EffectRow, FormulaTerm, Trait, When};
use super::fighter::Tera;
use super::multiplier::{Chain, apply, in_sixteen_bits};
use super::power::capped_entry;
use super::role::Role::{self, Attacker, Defender};
use super::scene::{MoveType, Scene};
use super::stat::{Stat, staged};
use super::tables::{abilities, conditions};
use crate::game::catalog::{Category, Flag};

/// The damage for each value of the random factor, from 85% to 100%. All are equally likely.
pub(crate) type Rolls = [u16; 16];

/// No move of a Pokémon's Tera type is weaker, unless it has priority or hits several times.
const TERA_FLOOR: u32 = 60;

/// A multiplier that applies to a hit.
#[derive(Clone, Copy)]
pub(super) struct Factor {
    pub(super) name: &'static str,
    /// The side whose row gives it. An aura is the attacker's, whoever has the ability.
    pub(super) holder: Role,
    pub(super) term: FormulaTerm,
    pub(super) value: u32,
}

impl Scene<'_> {
    /// The rolls of hit number `hit`, counted from 0, of the use that has begun.
    pub(super) fn rolls(&mut self, hit: u8) -> Rolls {
        self.state.strike.hit = hit;
        self.state.strike.power = self.base_power();
        let strike = self.state.strike;
        match self.fixed_damage() {
            _ if strike.stopped_by.is_some() => return [0; 16],
            Some(damage) => return [damage as u16; 16],
            None if strike.power == 0 => return [0; 16],
            None => {}
        }
        let mut chains = [Chain::NONE; FormulaTerm::COUNT];
        self.for_each_factor(|Factor { term, value, .. }| {
            chains[term as usize] = chains[term as usize].then(value);
        });
        let scale = |value, term| apply(value, chains[term as usize]);
        let settle = |value, term| u32::from(in_sixteen_bits(scale(value, term)));

        let power = settle(strike.power, FormulaTerm::Power).max(self.least_power());
        let attack = settle(scale(self.attack(), FormulaTerm::RawAttack), FormulaTerm::AttackStat);
        let defense =
            settle(scale(self.defense(), FormulaTerm::RawDefense), FormulaTerm::DefenseStat).max(1);

        let level = u32::from(self.side(Attacker).level);
        let base = ((2 * level / 5 + 2) * power).wrapping_mul(attack) / defense / 50 + 2;
        let base = [FormulaTerm::Targets, FormulaTerm::Climate, FormulaTerm::Crit]
            .into_iter()
            .fold(base, scale);

        let stab = Chain::of([strike.stab]);
        std::array::from_fn(|roll| {
            let damage = apply(base.wrapping_mul(85 + roll as u32) / 100, stab);
            let damage = (f64::from(damage) * strike.effectiveness) as u32;
            in_sixteen_bits(scale(scale(damage, FormulaTerm::Burn), FormulaTerm::Final))
        })
    }

    /// Every multiplier that applies, in the order in which the games chain them.
    pub(super) fn for_each_factor(&self, mut take: impl FnMut(Factor)) {
        let field = self.calc.field;
        let (weather, terrain) = (self.weather_row(), self.terrain_row());
        let (attacker, defender) = (self.side(Attacker), self.side(Defender));
        let ruin =
            |role| self.fighter(role).ruin.and_then(abilities::row_of).unwrap_or(EffectRow::NONE);
        let written = self.written_power();
        if let Some((_, value)) = written {
            take(Factor {
                name: self.move_row.name,
                holder: Attacker,
                term: FormulaTerm::Power,
                value,
            });
        }
        let mut take_row = |role, EffectRow { name, effects, .. }, has_power| {
            for effect in effects {
                if let Some((term, value)) = self.factor(role, effect.does)
                    && (has_power || term != FormulaTerm::Power)
                    && effect.when.iter().all(|when| self.holds(role, when))
                {
                    take(Factor { name, holder: role, term, value });
                }
            }
        };
        take_row(Attacker, self.move_row, written.is_none());
        let before_aids = [
            (Attacker, if field.helping_hand { conditions::HELPING_HAND } else { EffectRow::NONE }),
            (Attacker, weather),
            (Defender, weather),
            (Attacker, terrain),
            (Defender, terrain),
            (Defender, field.screen.map_or(EffectRow::NONE, conditions::screen)),
            (Attacker, attacker.ability_row()),
            (Attacker, if self.has_aura() { conditions::AURA } else { EffectRow::NONE }),
            (Defender, defender.ability_row()),
            (Attacker, ruin(Attacker)),
            (Defender, ruin(Defender)),
        ];
        let after_aids = [
            (Attacker, attacker.item_row()),
            (Defender, defender.item_row()),
            (Attacker, conditions::SPREAD),
            (Attacker, conditions::SECOND_BLOW),
            (Attacker, conditions::CRITICAL_HIT),
            (Attacker, self.status_row(Attacker)),
        ];
        before_aids.iter().for_each(|&(role, row)| take_row(role, row, true));
        self.calc.aids.iter().for_each(|aid| take_row(aid.role(), conditions::aid(aid), true));
        after_aids.iter().for_each(|&(role, row)| take_row(role, row, true));
    }

    #[inline]
    fn factor(&self, role: Role, does: Does) -> Option<(FormulaTerm, u32)> {
        let strike = &self.state.strike;
        let is_of = |element| strike.kind == MoveType::Standard(element);
        // The calculator prints Protosynthesis only where it raises the stat at stake.
        let is_best =
            |stat| self.side(role).best_stat == Some(stat) || self.calc.printed().is_some();
        match (role, does) {
            (Attacker, Does::Deals(term, value)) | (Defender, Does::Takes(term, value)) => {
                Some((term, value))
            }
            (Attacker, Does::Grows(term, count, values)) => {
                let count = match count {
                    BattleCount::FaintedAllies => self.calc.attacker.allies_fainted,
                    BattleCount::EarlierUses => self.state.earlier_uses,
                };
                Some((term, capped_entry(values, count)))
            }
            (Attacker, Does::Boosts(element)) if is_of(element) => Some((FormulaTerm::Power, 4915)),
            (Defender, Does::Resists(element)) if is_of(element) => Some((
                FormulaTerm::Final,
                if self.has(role, Trait::DoublesBerries) { 1024 } else { 2048 },
            )),
            (Attacker, Does::Is(Trait::Paradox)) => {
                let is_special = strike.category == Category::Special;
                is_best(if is_special { Stat::SpAttack } else { Stat::Attack })
                    .then_some((FormulaTerm::AttackStat, 5325))
            }
            (Defender, Does::Is(Trait::Paradox)) => {
                is_best(self.guarding_stat()).then_some((FormulaTerm::DefenseStat, 5325))
            }
            _ => None,
        }
    }

    fn attack(&self) -> u32 {
        let (role, stat) = self.striking_stat();
        staged(self.side(role).stats[stat as usize], self.striking_stage())
    }

    fn defense(&self) -> u32 {
        staged(self.side(Defender).stats[self.guarding_stat() as usize], self.guarding_stage())
    }

    /// A critical hit leaves out the stages that would weaken it, here and in `guarding_stage`.
    pub(super) fn striking_stage(&self) -> i8 {
        let (role, stat) = self.striking_stat();
        match self.side(role).stages[stat as usize] {
            _ if self.has(Defender, Trait::IgnoresFoeStages) => 0,
            stage if self.state.strike.is_critical => stage.max(0),
            stage => stage,
        }
    }

    pub(super) fn guarding_stage(&self) -> i8 {
        match self.side(Defender).stages[self.guarding_stat() as usize] {
            _ if self.move_has(Flag::IgnoresStages) => 0,
            _ if self.has(Attacker, Trait::IgnoresFoeStages) => 0,
            stage if self.state.strike.is_critical => stage.min(0),
            stage => stage,
        }
    }

    fn has_aura(&self) -> bool {
        Role::BOTH.into_iter().any(|role| self.has(role, Trait::Aura))
    }

    pub(super) fn least_power(&self) -> u32 {
        let known = self.calc.technique.known;
        let tera = self.side(Attacker).tera.and_then(Tera::element);
        let is_of_tera = tera.is_some_and(|tera| self.holds(Attacker, &When::Of(tera)));
        let is_raised = (is_of_tera || self.is_stellar_boosted())
            && (known.power().is_some() || known.name() == "Fling")
            && *known.hits().end() == 1
            && !known.has(Flag::Priority)
            && !self.has(Attacker, Trait::NoTeraFloor);
        if is_raised { TERA_FLOOR } else { 0 }
    }
}
