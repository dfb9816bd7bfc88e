//! Gaining, losing and using up abilities and items.

use super::effect::{BattleChange, Does, EffectRow, Trait, Trigger, When};
use super::log::Log;
use super::role::Role::{self, Attacker, Defender};
use super::scene::Scene;
use super::tables::{abilities, items};
use crate::game::catalog::{Ability, HeldItem};

impl Scene<'_> {
    pub(super) fn may_lose_ability(&self, role: Role) -> bool {
        self.side(role).ability.is_some_and(|(ability, _)| !ability.is_fixed())
            && !self.has(role, Trait::KeepsAbility)
    }

    pub(super) fn pass_ability(
        &mut self,
        from: Role,
        swaps: bool,
        cause: &'static str,
        log: &mut Log,
    ) {
        let (own, other) = (self.side(from).ability, self.side(from.foe()).ability);
        if own != other && self.may_lose_ability(from.foe()) {
            self.side_mut(from.foe()).ability = own;
            self.side_mut(from).ability = if swaps { other } else { own };
            log.note(cause);
        }
    }

    pub(super) fn copy_ability(&mut self, role: Role, cause: &'static str, log: &mut Log) {
        let copy = self.side(role.foe()).ability.filter(|it| abilities::can_be_copied(it.0));
        if let Some((ability, _)) = copy.filter(|_| self.may_lose_ability(role)) {
            log.note_result(cause, ability.name());
            self.gain_ability(role, copy, log);
        }
    }

    /// The new ability acts as if `role` had just come in with it.
    pub(super) fn gain_ability(
        &mut self,
        role: Role,
        new: Option<(Ability, EffectRow)>,
        log: &mut Log,
    ) {
        self.side_mut(role).ability = new;
        self.suppress(role, log);
        Role::BOTH.into_iter().for_each(|role| self.quieten(role, log));
        self.fire(role, Trigger::Entry, log);
    }

    pub(super) fn spend_item(&mut self, role: Role, log: &mut Log) -> i32 {
        let spent = self.side_mut(role).item.take();
        let Some((berry, _)) = spent.filter(|(item, _)| item.is_berry()) else { return 0 };
        if self.has(role, Trait::RemembersBerry) {
            self.side_mut(role).eaten = Some((berry, self.state.turn.max(1)));
        }
        match self.source_of(role, Trait::HealsByBerries) {
            Some(cause) if !self.is_healing_blocked(role) => {
                self.heal(role, self.share(role, 3), cause, log)
            }
            _ => 0,
        }
    }

    pub(super) fn take_item(
        &mut self,
        from: Role,
        cause: &'static str,
        log: &mut Log,
    ) -> Option<(HeldItem, EffectRow)> {
        let is_taken = self.holds(from, &When::HoldsLooseItem) && !self.has(from, Trait::KeepsItem);
        self.side_mut(from).item.take_if(|_| is_taken).inspect(|_| log.note(cause))
    }

    pub(super) fn regrow(&mut self, role: Role, cause: &'static str, log: &mut Log) {
        if let Some((berry, _)) = self.side_mut(role).eaten.take() {
            self.side_mut(role).item = items::row_of(berry).map(|row| (berry, row));
            log.note(cause);
        }
    }

    pub(super) fn ruminate(&mut self, role: Role, cause: &'static str, log: &mut Log) -> i32 {
        let turn = self.state.turn;
        let Some((berry, _)) = self.side_mut(role).eaten.take_if(|it| it.1 < turn) else {
            return 0;
        };
        let is_blocked = self.is_healing_blocked(role);
        let effects = items::row_of(berry).map_or(&[][..], |row| row.effects);
        let goods = effects.iter().filter_map(|effect| match effect.does {
            Does::On(_, change @ BattleChange::Stage(..)) => Some(change),
            Does::On(Trigger::DownTo(_), change) if !is_blocked => Some(change),
            _ => None,
        });
        log.note(cause);
        self.digest(role, berry, goods.collect(), log)
    }

    /// The HP at or below which `role` uses its item, and the trigger for that.
    pub(super) fn item_threshold(&self, role: Role) -> Option<(u32, Trigger)> {
        let item = Some(self.side(role).item_row()).filter(|it| it.may_answer(Trigger::DownTo(1)));
        let is_blocked = |change| {
            matches!(change, BattleChange::Heal(_) | BattleChange::HealPoints(_))
                && self.is_healing_blocked(role)
        };
        let shares = self.active(role, [item?], |does| match does {
            Does::On(Trigger::DownTo(share), change) if !is_blocked(change) => Some(share),
            _ => None,
        });
        let (_, share) = shares.last()?;
        let at = if self.has(role, Trait::EatsEarly) { 2 } else { share };
        Some((self.side(role).full_hp() / at, Trigger::DownTo(share)))
    }

    pub(super) fn is_healing_blocked(&self, role: Role) -> bool {
        let has_landed = self.state.strike.power > 0;
        role == Defender && has_landed && self.has(Attacker, Trait::BlocksHealing)
    }
}
