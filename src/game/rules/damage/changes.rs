//! Making the changes that the tables' rows ask for.
//!
//! Once the move has begun the caller keeps the defender's HP, since it follows many values at
//! once. So a method here that would change that HP returns the change instead.

use super::effect::{BattleChange, Does, EffectRow, Share, Trait, Trigger, When};
use super::fighter::Status;
use super::log::Log;
use super::role::Role::{self, Attacker, Defender};
use super::scene::Scene;
use super::stages::Shift;
use super::stat::{Gauge, Stat};
use super::tables::abilities;
use crate::game::catalog::{HeldItem, Species};
use crate::game::pokemon::{Element, Type, Types};

impl Scene<'_> {
    /// Makes the changes that `trigger` sets off for `role`.
    pub(super) fn fire(&mut self, role: Role, trigger: Trigger, log: &mut Log) -> i32 {
        let mut healed = 0;
        if role == Attacker && self.move_row.may_answer(trigger) {
            healed += self.fire_row(role, self.move_row, trigger, log);
        }
        if self.awaits(role, trigger) {
            healed += self.fire_row(role, self.side(role).ability_row(), trigger, log);
            healed += self.fire_item(role, trigger, log);
        }
        healed
    }

    /// They are all chosen before any is made, since one may undo another's condition.
    fn changes_of(&self, role: Role, row: EffectRow, trigger: Trigger) -> Vec<BattleChange> {
        let changes = self.active(role, [row], |does| match does {
            Does::On(on, change) if on == trigger => Some(change),
            _ => None,
        });
        changes.map(|(_, change)| change).collect()
    }

    fn fire_row(&mut self, role: Role, row: EffectRow, trigger: Trigger, log: &mut Log) -> i32 {
        let changes = self.changes_of(role, row, trigger);
        changes.into_iter().map(|change| self.apply(role, change, row.name, log)).sum()
    }

    fn fire_item(&mut self, role: Role, trigger: Trigger, log: &mut Log) -> i32 {
        let Some((item, row)) = self.side(role).item else { return 0 };
        let changes = self.changes_of(role, row, trigger);
        let is_used_up = changes.iter().any(|change| !matches!(change, BattleChange::Contract(_)));
        let pouched = if is_used_up { self.spend_item(role, log) } else { 0 };
        pouched + self.digest(role, item, changes, log)
    }

    /// Makes the changes of an item.
    pub(super) fn digest(
        &mut self,
        role: Role,
        item: HeldItem,
        changes: Vec<BattleChange>,
        log: &mut Log,
    ) -> i32 {
        let times = 1 + usize::from(item.is_berry() && self.has(role, Trait::DoublesBerries));
        let mut healed = 0;
        for change in changes {
            for _ in 0..times {
                healed += self.apply(role, change, item.name(), log);
            }
            if matches!(change, BattleChange::Spend) {
                log.note(item.name());
            }
        }
        healed
    }

    fn apply(
        &mut self,
        role: Role,
        change: BattleChange,
        cause: &'static str,
        log: &mut Log,
    ) -> i32 {
        let (foe, shift) = (role.foe(), |gauge, by| Shift { cause, gauge, by });
        match change {
            BattleChange::Stage(stat, by) => {
                _ = self.shift_stage(role, shift(stat.into(), by), log)
            }
            BattleChange::FoeStage(stat, by) => self.lower_foe(role, shift(stat.into(), by), log),
            BattleChange::FoeEvasion(by) => self.lower_foe(role, shift(Gauge::Evasion, by), log),
            BattleChange::Intimidate => self.intimidate(role, cause, log),
            BattleChange::Restore => self.reset_stages(role, cause, |stage| stage < 0, log),
            BattleChange::CopyRises => self.copy_rises(role, cause, log),
            BattleChange::ClearFoeStages => self.reset_stages(foe, cause, |stage| stage != 0, log),

            BattleChange::Heal(share) => {
                return self.heal(role, self.share(role, share), cause, log);
            }
            BattleChange::HealPoints(points) => return self.heal(role, points as i32, cause, log),
            BattleChange::Contract(status) => self.afflict(role, role, status, cause, log),
            BattleChange::Inflict(status) => self.afflict(role, foe, status, cause, log),
            BattleChange::Cure => self.cure(role, cause, log),
            BattleChange::CureFoe => self.cure(foe, cause, log),
            BattleChange::GroundFoe => self.side_mut(foe).is_felled = true,
            BattleChange::Becomes(form) => {
                let growth = self.change_form(role, form, cause, log);
                return self.gain_hp(role, growth);
            }
            BattleChange::TakeType(element) => self.take_type(role, element, cause, log),
            BattleChange::TakeMoveType => {
                let element = self.state.strike.kind.element();
                if element.is_some_and(|it| !self.holds(role, &When::Typed(it))) {
                    self.take_type(role, element, cause, log);
                }
            }
            BattleChange::Transform => self.transform(role, cause, log),

            BattleChange::Summon(weather) => self.summon(role, weather, cause, log),
            BattleChange::Lay(terrain) => self.lay(role, terrain, cause, log),

            BattleChange::GiveAbility => self.pass_ability(role, false, cause, log),
            BattleChange::SwapAbilities => self.pass_ability(role, true, cause, log),
            BattleChange::CopyAbility => self.copy_ability(role, cause, log),
            BattleChange::TakeFoeItem => _ = self.take_item(foe, cause, log),
            BattleChange::StealFoeItem => {
                self.side_mut(role).item = self.take_item(foe, cause, log)
            }
            BattleChange::Spend => self.side_mut(role).item = None,
            BattleChange::Regrow => self.regrow(role, cause, log),
            BattleChange::Ruminate => return self.ruminate(role, cause, log),
        }
        0
    }

    /// A share of `role`'s full HP.
    pub(super) fn share(&self, role: Role, share: Share) -> i32 {
        (self.side(role).full_hp() / share).max(1) as i32
    }

    pub(super) fn heal(
        &mut self,
        role: Role,
        amount: i32,
        cause: &'static str,
        log: &mut Log,
    ) -> i32 {
        log.note(cause);
        self.gain_hp(role, amount)
    }

    fn gain_hp(&mut self, role: Role, amount: i32) -> i32 {
        if role == Defender {
            return amount;
        }
        self.side_mut(role).change_hp(amount);
        0
    }

    fn afflict(
        &mut self,
        source: Role,
        target: Role,
        status: Status,
        cause: &'static str,
        log: &mut Log,
    ) {
        let immune_types: &[Element] = match status {
            Status::Burned => &[Element::Fire],
            Status::Paralyzed => &[Element::Electric],
            _ if self.has(source, Trait::Corrodes) => &[],
            Status::Poisoned | Status::BadlyPoisoned => &[Element::Poison, Element::Steel],
        };
        let is_spared = self.side(target).status.is_some()
            || self.holds(target, &When::Has(Trait::Pure))
            || immune_types.iter().any(|&element| self.holds(target, &When::Typed(element)));
        if !is_spared {
            self.side_mut(target).status = Some(status);
            log.note_result(cause, status.name());
            self.fire(target, Trigger::Ails, log);
        }
    }

    fn cure(&mut self, role: Role, cause: &'static str, log: &mut Log) {
        let side = self.side_mut(role);
        if side.status.take().is_some() {
            side.toxic_turns = 0;
            log.note_result(cause, "cured");
        }
    }

    /// Returns by how much its full HP has grown.
    pub(super) fn change_form(
        &mut self,
        role: Role,
        name: &str,
        cause: &'static str,
        log: &mut Log,
    ) -> i32 {
        let form = Species::named(name).filter(|&form| Some(form) != self.side(role).species);
        let Some(form) = form else { return 0 };
        let stats = self.fighter(role).stats_from(form.stats(), self.side(role).level);
        let side = self.side_mut(role);
        let growth = stats[Stat::Hp as usize].saturating_sub(side.full_hp());
        side.stats[1..].copy_from_slice(&stats[1..]);
        side.stats[Stat::Hp as usize] += growth;
        (side.species, side.types) = (Some(form), form.types());
        log.note_result(cause, form.name());
        growth as i32
    }

    fn take_type(&mut self, role: Role, to: Option<Element>, cause: &'static str, log: &mut Log) {
        let alone = to.map(|element| Types::from(Type::from(element)));
        let types = alone.unwrap_or_else(|| self.fighter(role).types.clone());
        let side = self.side_mut(role);
        if side.tera.is_none() && std::mem::replace(&mut side.types, types) != side.types {
            log.note(cause);
        }
    }

    fn transform(&mut self, role: Role, cause: &'static str, log: &mut Log) {
        let model = self.side(role.foe()).clone();
        let side = self.side_mut(role);
        side.stats[1..].copy_from_slice(&model.stats[1..]);
        (side.species, side.types, side.stages) = (model.species, model.types, model.stages);
        log.note_result(cause, model.species.map_or("a copy", Species::name));
        self.gain_ability(role, model.ability.filter(|it| abilities::can_be_copied(it.0)), log);
    }
}
