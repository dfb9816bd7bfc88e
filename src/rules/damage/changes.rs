//! Making the changes that the tables' rows ask for.
//!
//! Once the move has begun the caller keeps the defender's HP, since it follows many values at
//! once. So a method here that would change that HP returns the change instead.

use super::effect::{Change, Does, Row, Share, Trait, Trigger, When};
use super::field::{Terrain, Weather};
use super::fighter::Status;
use super::log::Log;
use super::role::Role::{self, Attacker, Defender};
use super::scene::Scene;
use super::stages::Shift;
use super::stat::{Gauge, Stat};
use super::tables::{abilities, items};
use crate::catalog::{Ability, Item, Species};
use crate::pokemon::{Element, Type, Types};

/// How many turns a weather or a terrain lasts, without and with the item that prolongs it.
const FIELD_TURNS: [u8; 2] = [5, 8];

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
    fn changes_of(&self, role: Role, row: Row, trigger: Trigger) -> Vec<Change> {
        let changes = self.active(role, [row], |does| match does {
            Does::On(on, change) if on == trigger => Some(change),
            _ => None,
        });
        changes.map(|(_, change)| change).collect()
    }

    fn fire_row(&mut self, role: Role, row: Row, trigger: Trigger, log: &mut Log) -> i32 {
        let changes = self.changes_of(role, row, trigger);
        changes.into_iter().map(|change| self.apply(role, change, row.name, log)).sum()
    }

    fn fire_item(&mut self, role: Role, trigger: Trigger, log: &mut Log) -> i32 {
        let Some((item, row)) = self.side(role).item else { return 0 };
        let changes = self.changes_of(role, row, trigger);
        let is_used_up = changes.iter().any(|change| !matches!(change, Change::Contract(_)));
        let pouched = if is_used_up { self.spend_item(role, log) } else { 0 };
        pouched + self.digest(role, item, changes, log)
    }

    /// Makes the changes of an item.
    fn digest(&mut self, role: Role, item: Item, changes: Vec<Change>, log: &mut Log) -> i32 {
        let times = 1 + usize::from(item.is_berry() && self.has(role, Trait::DoublesBerries));
        let mut healed = 0;
        for change in changes {
            for _ in 0..times {
                healed += self.apply(role, change, item.name(), log);
            }
            if matches!(change, Change::Spend) {
                log.note(item.name());
            }
        }
        healed
    }

    fn apply(&mut self, role: Role, change: Change, cause: &'static str, log: &mut Log) -> i32 {
        let (foe, shift) = (role.foe(), |gauge, by| Shift { cause, gauge, by });
        match change {
            Change::Stage(stat, by) => _ = self.shift_stage(role, shift(stat.into(), by), log),
            Change::FoeStage(stat, by) => self.lower_foe(role, shift(stat.into(), by), log),
            Change::FoeEvasion(by) => self.lower_foe(role, shift(Gauge::Evasion, by), log),
            Change::Intimidate => self.intimidate(role, cause, log),
            Change::Restore => self.reset_stages(role, cause, |stage| stage < 0, log),
            Change::CopyRises => self.copy_rises(role, cause, log),
            Change::ClearFoeStages => self.reset_stages(foe, cause, |stage| stage != 0, log),

            Change::Heal(share) => return self.heal(role, self.share(role, share), cause, log),
            Change::HealPoints(points) => return self.heal(role, points as i32, cause, log),
            Change::Contract(status) => self.afflict(role, role, status, cause, log),
            Change::Inflict(status) => self.afflict(role, foe, status, cause, log),
            Change::Cure => self.cure(role, cause, log),
            Change::CureFoe => self.cure(foe, cause, log),
            Change::GroundFoe => self.side_mut(foe).is_felled = true,
            Change::Becomes(form) => {
                let growth = self.change_form(role, form, cause, log);
                return self.gain_hp(role, growth);
            }
            Change::TakeType(element) => self.take_type(role, element, cause, log),
            Change::TakeMoveType => {
                self.take_type(role, self.state.strike.kind.element(), cause, log);
            }
            Change::Transform => self.transform(role, cause, log),

            Change::Summon(weather) => self.summon(role, weather, cause, log),
            Change::Lay(terrain) => self.lay(role, terrain, cause, log),

            Change::GiveAbility => self.pass_ability(role, false, cause, log),
            Change::SwapAbilities => self.pass_ability(role, true, cause, log),
            Change::CopyAbility => self.copy_ability(role, cause, log),
            Change::TakeFoeItem => _ = self.take_item(foe, cause, log),
            Change::StealFoeItem => self.side_mut(role).item = self.take_item(foe, cause, log),
            Change::Spend => self.side_mut(role).item = None,
            Change::Regrow => self.regrow(role, cause, log),
            Change::Ruminate => return self.ruminate(role, cause, log),
        }
        0
    }

    /// A share of `role`'s full HP.
    pub(super) fn share(&self, role: Role, share: Share) -> i32 {
        (self.side(role).full_hp() / share).max(1) as i32
    }

    fn heal(&mut self, role: Role, amount: i32, cause: &'static str, log: &mut Log) -> i32 {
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

    fn summon(&mut self, role: Role, to: Option<Weather>, cause: &'static str, log: &mut Log) {
        let is_primal = |weather: Option<Weather>| weather.is_some_and(Weather::is_primal);
        let stays = self.state.weather == to
            || (self.state.turn == 0 && self.calc.field.weather.is_some())
            || (to.is_some() && is_primal(self.state.weather) && !is_primal(to))
            || Role::BOTH.into_iter().any(|role| self.has(role, Trait::CalmsWeather));
        if !stays {
            self.state.weather = to;
            self.state.weather_ends =
                (!is_primal(to)).then(|| self.last_turn(role, Trait::ProlongsWeather));
            log.note_result(cause, to.map_or("no weather", Weather::name));
            self.answer_field(log);
        }
    }

    fn lay(&mut self, role: Role, to: Option<Terrain>, cause: &'static str, log: &mut Log) {
        let is_written = self.state.turn == 0 && self.calc.field.terrain.is_some();
        if self.state.terrain != to && !is_written {
            self.state.terrain = to;
            self.state.terrain_ends = Some(self.last_turn(role, Trait::ProlongsTerrain));
            log.note_result(cause, to.map_or("no terrain", Terrain::name));
            self.answer_field(log);
        }
    }

    /// Of a weather or a terrain that `role` brings now.
    fn last_turn(&self, role: Role, prolongs: Trait) -> u8 {
        let turns = FIELD_TURNS[usize::from(self.has(role, prolongs))];
        self.state.turn.saturating_sub(1) + turns
    }

    /// All that answers a new weather or terrain. Quark Drive picks its stat before a seed acts.
    pub(super) fn answer_field(&mut self, log: &mut Log) {
        for role in Role::BOTH {
            self.rouse(role, log);
            self.fire(role, Trigger::FieldChange, log);
            if self.state.turn > 0 {
                self.fuel(role, log);
            }
        }
    }

    /// Starts or ends Protosynthesis or Quark Drive, as the field has it.
    pub(super) fn rouse(&mut self, role: Role, log: &mut Log) {
        let (side, ability) = (self.side(role), self.side(role).ability_row());
        if side.is_fuelled || !ability.may_give(Trait::Paradox) {
            return;
        }
        if !self.gives(role, &ability, Trait::Awake) {
            self.side_mut(role).best_stat = None;
        } else if side.best_stat.is_none() {
            self.raise_best_stat(role, ability.name, log);
        }
    }

    /// Starts Protosynthesis or Quark Drive by Booster Energy, unless the field has done so.
    pub(super) fn fuel(&mut self, role: Role, log: &mut Log) {
        let (side, item) = (self.side(role), self.side(role).item_row());
        if side.best_stat.is_none()
            && self.has(role, Trait::Paradox)
            && self.gives(role, &item, Trait::Awake)
        {
            self.raise_best_stat(role, item.name, log);
            let side = self.side_mut(role);
            (side.item, side.is_fuelled) = (None, true);
        }
    }

    fn raise_best_stat(&mut self, role: Role, cause: &'static str, log: &mut Log) {
        let side = self.side_mut(role);
        // Of equal stats the first wins, and `max_by_key` takes the last.
        side.best_stat = Stat::ALL[1..].iter().copied().rev().max_by_key(|&stat| side.staged(stat));
        log.note_result(cause, side.best_stat.map_or("", Stat::label));
    }

    pub(super) fn may_lose_ability(&self, role: Role) -> bool {
        self.side(role).ability.is_some_and(|(ability, _)| !ability.is_fixed())
            && !self.has(role, Trait::KeepsAbility)
    }

    fn pass_ability(&mut self, from: Role, swaps: bool, cause: &'static str, log: &mut Log) {
        let (own, other) = (self.side(from).ability, self.side(from.foe()).ability);
        if own != other && self.may_lose_ability(from.foe()) {
            self.side_mut(from.foe()).ability = own;
            self.side_mut(from).ability = if swaps { other } else { own };
            log.note(cause);
        }
    }

    fn copy_ability(&mut self, role: Role, cause: &'static str, log: &mut Log) {
        let copy = self.side(role.foe()).ability.filter(|it| abilities::can_be_copied(it.0));
        if let Some((ability, _)) = copy.filter(|_| self.may_lose_ability(role)) {
            log.note_result(cause, ability.name());
            self.gain_ability(role, copy, log);
        }
    }

    /// The new ability acts as if `role` had just come in with it.
    pub(super) fn gain_ability(&mut self, role: Role, new: Option<(Ability, Row)>, log: &mut Log) {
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

    fn take_item(&mut self, from: Role, cause: &'static str, log: &mut Log) -> Option<(Item, Row)> {
        let is_taken = self.holds(from, &When::HoldsLooseItem) && !self.has(from, Trait::KeepsItem);
        self.side_mut(from).item.take_if(|_| is_taken).inspect(|_| log.note(cause))
    }

    fn regrow(&mut self, role: Role, cause: &'static str, log: &mut Log) {
        if let Some((berry, _)) = self.side_mut(role).eaten.take() {
            self.side_mut(role).item = items::row_of(berry).map(|row| (berry, row));
            log.note(cause);
        }
    }

    fn ruminate(&mut self, role: Role, cause: &'static str, log: &mut Log) -> i32 {
        let turn = self.state.turn;
        let Some((berry, _)) = self.side_mut(role).eaten.take_if(|it| it.1 < turn) else {
            return 0;
        };
        let is_blocked = self.is_healing_blocked(role);
        let effects = items::row_of(berry).map_or(&[][..], |row| row.effects);
        let goods = effects.iter().filter_map(|effect| match effect.does {
            Does::On(_, change @ Change::Stage(..)) => Some(change),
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
            matches!(change, Change::Heal(_) | Change::HealPoints(_))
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
