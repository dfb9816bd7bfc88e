//! What happens between hits, and between uses.
//!
//! As in [`changes`](super::changes), a method that would change the defender's HP returns the
//! change instead.

use super::effect::{Basis, BattleCount, Does, Effect, EffectRow, Share, Trait, Trigger, When};
use super::fighter::Status;
use super::log::Log;
use super::role::Role::{self, Attacker, Defender};
use super::scene::{MoveType, Scene, Stop, Strike};
use super::stages::Shift;
use super::stat::Stat;
use super::tables::conditions;
use crate::game::catalog::Flag;

/// Bad poison takes one share more in each turn, up to so many.
const MAX_TOXIC_TURNS: u8 = 15;

impl Scene<'_> {
    /// The name of what would take this hit, the form that it leaves, and its cost.
    pub(super) fn decoy(&self) -> Option<(&'static str, (&'static str, Option<Share>))> {
        let decoys =
            self.active(Defender, [self.side(Defender).ability_row()], |does| match does {
                Does::Decoy(form, cost) => Some((form, cost)),
                _ => None,
            });
        decoys.last()
    }

    /// If a Disguise or an Ice Face takes this hit, breaks that and returns what it costs.
    pub(super) fn break_decoy(&mut self, log: &mut Log) -> Option<i32> {
        let (name, (form, cost)) = self.decoy()?;
        self.change_form(Defender, form, name, log);
        Some(-cost.map_or(0, |share| self.share(Defender, share)))
    }

    /// What the defender gains if its ability has stopped the use that has begun.
    pub(super) fn absorb(&mut self, log: &mut Log) -> i32 {
        let by_ability = Stop::By(self.side(Defender).ability_row().name);
        let is_repelled = self.state.strike.stopped_by == Some(by_ability);
        if is_repelled { self.fire(Defender, Trigger::Repelled, log) } else { 0 }
    }

    /// Notes each row by which the next hit may differ from this one, though it sets off nothing.
    fn note_passing(&self, log: &mut Log) {
        let shield = self.side(Defender).ability_row();
        let is_for_unhurt = |effect: &Effect| {
            matches!(effect.when, [When::Unhurt])
                && !matches!(effect.does, Does::Is(Trait::Endures))
        };
        if shield.effects.iter().any(is_for_unhurt) && self.holds(Defender, &When::Unhurt) {
            log.note(shield.name);
        }
        let varying = self.active(Attacker, self.own_rows(Attacker), |does| {
            use Basis::ByUse;
            use BattleCount::EarlierUses;
            matches!(
                does,
                Does::Grows(_, EarlierUses, _) | Does::Power(ByUse(_)) | Does::Is(Trait::ReadsHp)
            )
            .then_some(())
        });
        varying.for_each(|(name, ())| log.note(name));
    }

    /// All that a hit sets off in a defender that is still standing. A hit that a decoy has taken
    /// leaves a berry that would have weakened it.
    pub(super) fn after_hit(&mut self, was_absorbed: bool, log: &mut Log) -> i32 {
        self.note_passing(log);
        if self.awaits_second_blow() {
            self.shift_stages_by_move(log);
        }
        let kind = self.state.strike.kind;
        let berries = self.active(Defender, [self.side(Defender).item_row()], |does| {
            matches!(does, Does::Resists(of) if MoveType::Standard(of) == kind).then_some(())
        });
        let mut healed = 0;
        if let Some((name, ())) = berries.last().filter(|_| !was_absorbed) {
            log.note(name);
            healed += self.spend_item(Defender, log);
        }
        healed + self.fire(Defender, Trigger::Struck, log)
    }

    /// All that the last hit of a use sets off.
    pub(super) fn after_move(&mut self, log: &mut Log) -> i32 {
        self.shift_stages_by_move(log);
        let healed = self.fire_both(Trigger::MoveEnd, log);
        self.settle_stages(log);
        healed
    }

    /// Whether the first of Parental Bond's two hits has landed. Each has the move's whole effect.
    fn awaits_second_blow(&self) -> bool {
        let Strike { hit, hits, .. } = self.state.strike;
        hit == 0 && hits > self.own_hits()
    }

    fn shift_stages_by_move(&mut self, log: &mut Log) {
        let known = self.calc.technique.known;
        let stages = known.user_stages().into_iter().zip(known.target_stages());
        for (stat, (own, other)) in Stat::ALL.into_iter().zip(stages) {
            let shift = |by| Shift { cause: known.name(), gauge: stat.into(), by };
            if own != 0 && !self.holds(Attacker, &When::Sheer) {
                self.shift_stage(Attacker, shift(own), log);
            }
            if other != 0 && self.holds(Attacker, &When::TakesEffect) {
                self.lower_foe(Attacker, shift(other), log);
            }
        }
    }

    pub(super) fn fire_both(&mut self, trigger: Trigger, log: &mut Log) -> i32 {
        Role::BOTH.into_iter().map(|role| self.fire(role, trigger, log)).sum()
    }

    /// The changes to the defender's HP at the end of a turn, in the games' order.
    pub(super) fn wear_and_healing(&mut self, log: &mut Log) -> Vec<(&'static str, i32)> {
        let has_landed = self.state.strike.stopped_by.is_none();
        let is_blocked = self.is_healing_blocked(Defender);
        let used = if has_landed { self.move_row } else { EffectRow::NONE };
        let binding =
            EffectRow::new(used.name, if has_landed { conditions::ANY_MOVE } else { &[] });
        let amount = |does| match does {
            Does::Heals(share) if !is_blocked => Some((1, share)),
            Does::Wears(share) => Some((-1, share)),
            _ => None,
        };
        // These ask how the move went, which its breaking of an ability bears on.
        let by_move: Vec<_> = self.active(Attacker, [binding, used], amount).collect();
        self.end_moves(log);
        let [_, ability, item] = self.own_rows(Defender);
        let rows = [self.weather_row(), ability, self.terrain_row(), item];
        let toxic_turns = i32::from(self.side(Defender).toxic_turns.max(1));
        let ailment = (self.active(Defender, [self.status_row(Defender)], amount))
            .map(|(name, (times, share))| (name, (times * toxic_turns, share)));
        let dreams =
            self.active(Attacker, [self.side(Attacker).ability_row()], |does| match does {
                Does::Haunts(share) => Some((-1, share)),
                _ => None,
            });
        let is_guarded = self.has(Defender, Trait::NoChip);
        self.active(Defender, rows, amount)
            .chain(ailment)
            .chain(by_move)
            .chain(self.active(Defender, self.printed_rows(), amount))
            .chain(dreams)
            .filter(|&(_, (times, _))| times > 0 || !is_guarded)
            .map(|(name, (times, share))| (name, times * self.share(Defender, share)))
            .collect()
    }

    /// All that comes after a turn's moves and before its wear.
    fn end_moves(&mut self, log: &mut Log) {
        self.side_mut(Defender).is_ability_broken = false;
        let turn = self.state.turn;
        if self.state.weather_ends.take_if(|last| *last == turn).is_some()
            && self.state.weather.take().is_some()
        {
            log.note("the weather's end");
            self.answer_field(log);
        }
        if self.side(Defender).status.is_some() {
            self.fire(Defender, Trigger::Ails, log);
        }
        self.fire_both(Trigger::MovesOver, log);
        let defender = self.side_mut(Defender);
        if defender.status == Some(Status::BadlyPoisoned) {
            defender.toxic_turns = (defender.toxic_turns + 1).min(MAX_TOXIC_TURNS);
        }
    }

    /// All that comes after a turn's wear.
    pub(super) fn end_turn(&mut self, log: &mut Log) -> i32 {
        let turn = self.state.turn;
        if self.state.terrain_ends.take_if(|last| *last == turn).is_some()
            && self.state.terrain.take().is_some()
        {
            log.note("the terrain's end");
            self.answer_field(log);
        }
        let healed = self.fire_both(Trigger::TurnEnd, log) + self.fire_both(Trigger::Lull, log);
        self.settle_stages(log);
        self.state.sides.iter_mut().for_each(|side| side.was_lowered = false);
        // Psychic Noise's block lasts two turns and no hit renews it, so a berry can be eaten now.
        if turn.is_multiple_of(2) && self.has(Attacker, Trait::BlocksHealing) {
            self.state.strike = Strike::of(self.calc.technique);
        }
        self.state.turn += 1;
        healed
    }

    pub(super) fn is_single_use(&self) -> bool {
        self.move_has(Flag::Sacrifice) || self.has(Attacker, Trait::Once)
    }

    /// How many turns pass between two uses, and the name of what makes them.
    pub(super) fn idle_turns(&self) -> Option<(&'static str, u8)> {
        let any_move = EffectRow::new(self.move_row.name, conditions::ANY_MOVE);
        let rows = [any_move, self.move_row, self.side(Attacker).ability_row()];
        let idles = self.active(Attacker, rows, |does| match does {
            Does::Idles(turns) => Some(turns),
            _ => None,
        });
        idles.max_by_key(|&(_, turns)| turns)
    }

    /// Makes ready for the next use.
    pub(super) fn next_use(&mut self, log: &mut Log) {
        self.state.earlier_uses += 1;
        self.charge(log);
        self.state.strike = Strike::of(self.calc.technique);
    }

    pub(super) fn charge(&mut self, log: &mut Log) {
        self.fire(Attacker, Trigger::Charge, log);
        self.settle_stages(log);
    }
}
