//! Raising and lowering stat stages, with the abilities and items that prevent it or react to it.

use super::effect::{Trait, Trigger};
use super::log::{Event, Happening, Log};
use super::role::Role::{self, Attacker, Defender};
use super::scene::Scene;
use super::stat::{Gauge, MAX_STAGE, Stat};

/// A change to a stage, and the name of what makes it.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    pub(super) cause: &'static str,
    pub(super) gauge: Gauge,
    pub(super) by: i8,
}

impl Scene<'_> {
    /// Returns how far the stage moved.
    pub(super) fn shift_stage(&mut self, role: Role, shift: Shift, log: &mut Log) -> i8 {
        let moved = self.shift_unseen(role, shift, log);
        if moved > 0 && self.awaits(role.foe(), Trigger::FoeRose) {
            self.side_mut(role.foe()).rises_to_copy[shift.gauge.index()] += moved;
        }
        moved
    }

    /// As [`shift_stage`](Self::shift_stage), but the other side has no chance to copy it.
    fn shift_unseen(&mut self, role: Role, shift: Shift, log: &mut Log) -> i8 {
        let Shift { cause, gauge, by } = shift;
        let twist = [(Trait::InvertsStages, -1), (Trait::DoublesStages, 2)]
            .into_iter()
            .find_map(|(it, factor)| Some((self.source_of(role, it)?, factor)));
        let is_entering = self.state.turn == 0;
        let side = self.side_mut(role);
        let old = side.stages[gauge.index()];
        let new = (old + by * twist.map_or(1, |it| it.1)).clamp(-MAX_STAGE, MAX_STAGE);
        side.stages[gauge.index()] = new;
        side.was_lowered |= new < old;
        side.rose_on_entry |= is_entering && new > old;
        if new != old {
            let bears_on_damage = self.reads(role, gauge);
            log.record(Event {
                cause,
                result: Happening::Stage(role, gauge, new - old),
                bears_on_damage,
            });
            if let Some((cause, _)) = twist {
                log.record(Event { cause, result: Happening::Plain, bears_on_damage });
            }
        }
        new - old
    }

    /// `role` lowers a stage of the other side, which may stop that, turn it back or answer it.
    pub(super) fn lower_foe(&mut self, role: Role, shift: Shift, log: &mut Log) {
        let (mut target, mut shift) = (role.foe(), shift);
        if self.guard_of(target, shift.gauge).is_none()
            && self.side(target).stages[shift.gauge.index()] > -MAX_STAGE
            && let Some(cause) = self.source_of(target, Trait::ReflectsDrops)
        {
            let bears_on_damage = self.reads(role, shift.gauge) || self.reads(target, shift.gauge);
            log.record(Event { cause: shift.cause, result: Happening::Plain, bears_on_damage });
            (target, shift.cause) = (role, cause);
        }
        if let Some(guard) = self.guard_of(target, shift.gauge) {
            log.record(Event::stopped(shift.cause, guard));
        } else if self.shift_stage(target, shift, log) < 0 {
            self.fire(target, Trigger::Lowered, log);
        }
    }

    pub(super) fn intimidate(&mut self, role: Role, cause: &'static str, log: &mut Log) {
        match self.source_of(role.foe(), Trait::Undaunted) {
            Some(guard) => log.record(Event::stopped(cause, guard)),
            None => self.lower_foe(role, Shift { cause, gauge: Stat::Attack.into(), by: -1 }, log),
        }
        self.fire(role.foe(), Trigger::Intimidated, log);
    }

    /// The name of what keeps the other side from lowering this stage of `role`.
    fn guard_of(&self, role: Role, gauge: Gauge) -> Option<&'static str> {
        let of_one = match gauge {
            Gauge::Of(Stat::Attack) => self.source_of(role, Trait::GuardsAttack),
            Gauge::Of(Stat::Defense) => self.source_of(role, Trait::GuardsDefense),
            _ => None,
        };
        // Contrary has made a rise of it before any guard looks.
        (self.source_of(role, Trait::GuardsStages).or(of_one))
            .filter(|_| !self.has(role, Trait::InvertsStages))
    }

    /// A White Herb, a Mirror Herb and Opportunist wait until the entry or the move is over.
    pub(super) fn settle_stages(&mut self, log: &mut Log) {
        for role in Role::BOTH {
            let side = self.side(role);
            if side.was_lowered && side.stages.iter().any(|&stage| stage < 0) {
                self.fire(role, Trigger::Fell, log);
            }
            if self.side(role).rises_to_copy != [0; Gauge::COUNT] {
                self.fire(role, Trigger::FoeRose, log);
                self.side_mut(role).rises_to_copy = [0; Gauge::COUNT];
            }
        }
    }

    pub(super) fn copy_rises(&mut self, role: Role, cause: &'static str, log: &mut Log) {
        for (gauge, by) in Gauge::all().zip(self.side(role).rises_to_copy) {
            self.shift_unseen(role, Shift { cause, gauge, by }, log);
        }
    }

    /// Sets to 0 each of `role`'s stages that `is_reset` picks.
    pub(super) fn reset_stages(
        &mut self,
        role: Role,
        cause: &'static str,
        is_reset: fn(i8) -> bool,
        log: &mut Log,
    ) {
        for (gauge, stage) in Gauge::all().zip(self.side(role).stages).filter(|it| is_reset(it.1)) {
            self.side_mut(role).stages[gauge.index()] = 0;
            let result = Happening::Stage(role, gauge, -stage);
            log.record(Event { cause, result, bears_on_damage: self.reads(role, gauge) });
        }
    }

    /// Whether the move's damage depends on this stage.
    fn reads(&self, role: Role, gauge: Gauge) -> bool {
        let Gauge::Of(stat) = gauge else { return false };
        let heeds = |role| !self.has(role, Trait::IgnoresFoeStages);
        ((role, stat) == self.striking_stat() && heeds(Defender))
            || ((role, stat) == (Defender, self.guarding_stat()) && heeds(Attacker))
            || (stat == Stat::Speed && self.has(Attacker, Trait::ReadsSpeed))
    }
}
