//! What happens between hits, and between uses.
//!
//! The caller keeps the defender's HP, since it follows many values at once. A method here that
//! changes it returns the change.

use super::effect::{Basis, Change, Count, Does, Effect, Row, Share, Trait, Trigger, When};
use super::scene::Role::{self, Attacker, Defender};
use super::scene::{MoveType, Scene, Strike};
use super::stat::{MAX_STAGE, Stat};
use super::tables::conditions;
use crate::catalog::{Flag, Item, Species};

/// The names of the things that have acted, each once, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Causes(pub(crate) Vec<&'static str>);

impl Causes {
    pub(super) fn note(&mut self, name: &'static str) {
        if !self.0.contains(&name) {
            self.0.push(name);
        }
    }
}

impl Scene<'_> {
    /// Makes the changes that `trigger` sets off for `role`.
    pub(super) fn fire(&mut self, role: Role, trigger: Trigger, causes: &mut Causes) -> i32 {
        let mut healed = 0;
        let [used, ability, item] = self.own_rows(role);
        for (row, is_item) in [(used, false), (ability, false), (item, true)] {
            if !row.effects.iter().any(|it| matches!(it.does, Does::On(on, _) if on == trigger)) {
                continue;
            }
            let changes = self.active(role, [row], |does| match does {
                Does::On(on, change) if on == trigger => Some(change),
                _ => None,
            });
            // They are all chosen before any is made, since one may undo another's condition.
            let changes: Vec<Change> = changes.map(|(_, change)| change).collect();
            for &change in &changes {
                healed += self.apply_change(role, change, row.name, is_item, causes);
            }
            if is_item && changes.iter().any(|change| !matches!(change, Change::Builds(_))) {
                causes.note(row.name);
                healed += self.spend_item(role, causes);
            }
        }
        healed
    }

    /// `name` is noted as a cause only if the change bears on the damage.
    fn apply_change(
        &mut self,
        role: Role,
        change: Change,
        name: &'static str,
        by_item: bool,
        causes: &mut Causes,
    ) -> i32 {
        let ripeness = 1 + i8::from(
            by_item && self.holds(role, &When::HoldsBerry) && self.has(role, Trait::DoublesBerries),
        );
        let mut healed = 0;
        let counts = match change {
            Change::Stage(stat, by) => self.shift_stage(role, stat, by * ripeness, causes),
            Change::Builds(stat) => self.shift_stage(role, stat, ripeness, causes),
            Change::FoeStage(stat, by) => self.lower_foe(role, stat, by, causes),
            Change::Heal(share) => {
                healed = self.share(share);
                true
            }
            Change::HealPoints(points) => {
                healed = points as i32;
                true
            }
            Change::Becomes(form) => self.change_form(role, form),
            Change::Summon(weather) => self.state.weather.replace(weather) != Some(weather),
            Change::Lay(terrain) => std::mem::replace(&mut self.state.terrain, terrain) != terrain,
            Change::GiveAbility | Change::SwapAbilities => {
                self.pass_ability(role, matches!(change, Change::SwapAbilities))
            }
            Change::TakeFoeItem => self.take_item(role.foe()).is_some(),
            Change::StealFoeItem => {
                self.side_mut(role).item = self.take_item(role.foe());
                self.side(role).item.is_some()
            }
            Change::Spend => {
                self.side_mut(role).item.take_if(|_| !by_item);
                role == Attacker
            }
        };
        if counts {
            causes.note(name);
        }
        healed * i32::from(ripeness)
    }

    /// A share of the defender's full HP.
    fn share(&self, share: Share) -> i32 {
        (self.side(Defender).full_hp() / share).max(1) as i32
    }

    pub(super) fn spend_item(&mut self, role: Role, causes: &mut Causes) -> i32 {
        let is_berry = self.side_mut(role).item.take().is_some_and(|(item, _)| item.is_berry());
        match self.source_of(role, Trait::HealsByBerries) {
            Some(name) if is_berry && role == Defender && !self.is_healing_blocked() => {
                causes.note(name);
                self.share(3)
            }
            _ => 0,
        }
    }

    fn take_item(&mut self, from: Role) -> Option<(Item, Row)> {
        let is_taken = self.holds(from, &When::HoldsLooseItem) && !self.has(from, Trait::KeepsItem);
        self.side_mut(from).item.take_if(|_| is_taken)
    }

    fn change_form(&mut self, role: Role, name: &str) -> bool {
        let Some(form) = Species::named(name) else { return false };
        let stats = self.fighter(role).stats_from(form.stats());
        let side = self.side_mut(role);
        side.stats[1..].copy_from_slice(&stats[1..]);
        (side.species, side.types) = (Some(form), form.types());
        true
    }

    pub(super) fn may_lose_ability(&self, role: Role) -> bool {
        self.side(role).ability.is_some_and(|(ability, _)| !ability.is_fixed())
            && !self.has(role, Trait::KeepsAbility)
    }

    fn pass_ability(&mut self, from: Role, takes_other: bool) -> bool {
        let (own, other) = (self.side(from).ability, self.side(from.foe()).ability);
        let passes = own != other && self.may_lose_ability(from.foe());
        if passes {
            self.side_mut(from.foe()).ability = own;
            self.side_mut(from).ability = if takes_other { other } else { own };
        }
        passes
    }

    /// Says whether the change bears on the damage.
    fn shift_stage(&mut self, role: Role, stat: Stat, by: i8, causes: &mut Causes) -> bool {
        let by = match by {
            _ if self.has(role, Trait::InvertsStages) => -by,
            _ if self.has(role, Trait::DoublesStages) => 2 * by,
            _ => by,
        };
        let old = self.side(role).stages[stat as usize];
        let mut new = (old + by).clamp(-MAX_STAGE, MAX_STAGE);
        let counts = self.reads(role, stat) && new != old;
        if let Some(name) = self.source_of(role, Trait::RestoresStages)
            && old >= 0
            && new < 0
        {
            new = 0;
            self.side_mut(role).item = None;
            if counts {
                causes.note(name);
            }
        }
        self.side_mut(role).stages[stat as usize] = new;
        counts
    }

    fn lower_foe(&mut self, role: Role, stat: Stat, by: i8, causes: &mut Causes) -> bool {
        let is_guarded = |role| {
            self.has(role, Trait::GuardsStages)
                || (stat == Stat::Defense && self.has(role, Trait::GuardsDefense))
        };
        let mirror = self.source_of(role.foe(), Trait::ReflectsDrops);
        let target = if mirror.is_some() { role } else { role.foe() };
        let counts = !is_guarded(role.foe())
            && !is_guarded(target)
            && self.shift_stage(target, stat, by, causes);
        mirror.filter(|_| counts).into_iter().for_each(|name| causes.note(name));
        counts
    }

    fn reads(&self, role: Role, stat: Stat) -> bool {
        let heeds = |role| !self.has(role, Trait::IgnoresFoeStages);
        ((role, stat) == self.striking_stat() && heeds(Defender))
            || ((role, stat) == (Defender, self.guarding_stat()) && heeds(Attacker))
            || (stat == Stat::Speed && self.has(Attacker, Trait::ReadsSpeed))
    }

    /// The name of what would take this hit, the form that it leaves, and its cost.
    pub(super) fn decoy(&self) -> Option<(&'static str, (&'static str, Option<Share>))> {
        let decoys = self.active(Defender, self.own_rows(Defender), |does| match does {
            Does::Decoy(form, cost) => Some((form, cost)),
            _ => None,
        });
        decoys.last()
    }

    /// If a Disguise or an Ice Face takes this hit, breaks that and returns what it costs.
    pub(super) fn break_decoy(&mut self, causes: &mut Causes) -> Option<i32> {
        let (name, (form, cost)) = self.decoy()?;
        causes.note(name);
        self.change_form(Defender, form);
        Some(-cost.map_or(0, |share| self.share(share)))
    }

    /// Notes each row by which the next hit may differ from this one, though it sets off nothing.
    fn note_passing(&self, causes: &mut Causes) {
        let shield = self.side(Defender).ability_row();
        let is_for_unhurt = |effect: &Effect| {
            matches!(effect.when, [When::Unhurt])
                && !matches!(effect.does, Does::Is(Trait::Endures))
        };
        if shield.effects.iter().any(is_for_unhurt) && self.holds(Defender, &When::Unhurt) {
            causes.note(shield.name);
        }
        let varying = self.active(Attacker, self.own_rows(Attacker), |does| {
            use {Basis::ByUse, Count::EarlierUses};
            matches!(
                does,
                Does::Grows(_, EarlierUses, _) | Does::Power(ByUse(_)) | Does::Is(Trait::ReadsHp)
            )
            .then_some(())
        });
        varying.for_each(|(name, ())| causes.note(name));
    }

    /// All that a hit sets off in a defender that is still standing.
    pub(super) fn after_hit(&mut self, causes: &mut Causes) -> i32 {
        self.note_passing(causes);
        let kind = self.state.strike.kind;
        let berries = self.active(Defender, [self.side(Defender).item_row()], |does| {
            matches!(does, Does::Resists(of) if MoveType::Standard(of) == kind).then_some(())
        });
        let mut healed = 0;
        if let Some((name, ())) = berries.last() {
            causes.note(name);
            healed += self.spend_item(Defender, causes);
        }
        healed + self.fire(Defender, Trigger::Struck, causes)
    }

    /// All that the last hit of a use sets off.
    pub(super) fn after_move(&mut self, causes: &mut Causes) -> i32 {
        let known = self.calc.technique.known;
        let is_dropped = known.has(Flag::Secondary) && self.has(Attacker, Trait::DropsSecondaries);
        for (stat, (own, other)) in
            Stat::ALL.into_iter().zip(known.user_stages().into_iter().zip(known.target_stages()))
        {
            let counts = (own != 0 && !is_dropped && self.shift_stage(Attacker, stat, own, causes))
                | (other != 0
                    && self.holds(Attacker, &When::TakesEffect)
                    && self.lower_foe(Attacker, stat, other, causes));
            if counts {
                causes.note(known.name());
            }
        }
        self.fire(Attacker, Trigger::MoveEnd, causes)
            + self.fire(Defender, Trigger::MoveEnd, causes)
    }

    /// The HP at or below which the defender uses its item, and the trigger for that.
    pub(super) fn item_threshold(&self) -> Option<(u32, Trigger)> {
        let is_blocked = |change| {
            matches!(change, Change::Heal(_) | Change::HealPoints(_)) && self.is_healing_blocked()
        };
        let shares = self.active(Defender, [self.side(Defender).item_row()], |does| match does {
            Does::On(Trigger::DownTo(share), change) if !is_blocked(change) => Some(share),
            _ => None,
        });
        let (_, share) = shares.last()?;
        let at = if self.has(Defender, Trait::EatsEarly) { 2 } else { share };
        Some((self.side(Defender).full_hp() / at, Trigger::DownTo(share)))
    }

    fn is_healing_blocked(&self) -> bool {
        let has_landed = self.state.strike.power > 0;
        has_landed && self.has(Attacker, Trait::BlocksHealing)
    }

    /// The changes to the defender's HP at the end of a turn, in the games' order.
    pub(super) fn end_of_turn(&mut self) -> Vec<(&'static str, i32)> {
        let has_landed = self.state.strike.stopped_by.is_none();
        let is_blocked = self.is_healing_blocked();
        let used = if has_landed { self.move_row } else { Row::NONE };
        let binding = Row::new(used.name, if has_landed { conditions::ANY_MOVE } else { &[] });
        let amount = |does| match does {
            Does::Heals(share) if !is_blocked => Some((1, share)),
            Does::Wears(share) => Some((-1, share)),
            _ => None,
        };
        // These ask how the move went, which its breaking of an ability bears on.
        let by_move: Vec<_> = self.active(Attacker, [binding, used], amount).collect();
        self.side_mut(Defender).is_ability_broken = false;
        let [_, ability, item] = self.own_rows(Defender);
        let rows =
            [self.weather_row(), ability, self.terrain_row(), item, self.status_row(Defender)];
        let dreams =
            self.active(Attacker, [self.side(Attacker).ability_row()], |does| match does {
                Does::Haunts(share) => Some((-1, share)),
                _ => None,
            });
        let is_guarded = self.has(Defender, Trait::NoChip);
        self.active(Defender, rows, amount)
            .chain(by_move)
            .chain(dreams)
            .filter(|&(_, (sign, _))| sign > 0 || !is_guarded)
            .map(|(name, (sign, share))| (name, sign * self.share(share)))
            .collect()
    }

    /// Makes ready for the next use.
    pub(super) fn next_turn(&mut self, causes: &mut Causes) {
        self.state.earlier_uses += 1;
        self.fire(Attacker, Trigger::Charge, causes);
        self.state.strike = Strike::of(self.calc.technique);
    }
}
