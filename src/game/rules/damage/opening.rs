//! Setting up a calc's battle, up to the moment before its move is first used.

use super::calc::{Calc, Moment};
use super::effect::{Does, EffectRow, Trait, Trigger, When};
use super::error::CalcError;
use super::fighter::{Fighter, Tera};
use super::form::{tera_form_of, tera_of};
use super::log::{Happening, Log};
use super::role::Role::{self, Attacker, Defender};
use super::scene::{RoleState, Scene, SceneState, Strike};
use super::stat::{Gauge, Stat};
use super::tables::{abilities, items, moves};
use super::technique::Technique;
use crate::game::catalog::{Ability, Definitions};
use crate::game::pokemon::{Element, Type};
use crate::game::rules::battle::Attack;

/// What there is to say of the time before the move.
#[derive(Default)]
pub(super) struct Opening {
    pub(super) log: Log,
    /// The names of what hurt the defender as it came in.
    pub(super) hazards: Vec<&'static str>,
    /// The two are equally fast, and all would be otherwise had the defender's ability acted first.
    pub(super) hangs_on_tie: bool,
}

impl<'a> Scene<'a> {
    pub(super) fn open(
        calc: &'a Calc,
        chart: &'a Definitions,
    ) -> Result<(Self, Opening), CalcError> {
        let mut opening = Opening::default();
        let log = &mut opening.log;
        let state = SceneState {
            sides: [side_of(calc, Attacker, log)?, side_of(calc, Defender, log)?],
            weather: calc.field.weather,
            terrain: calc.field.terrain,
            weather_ends: None,
            terrain_ends: None,
            strike: Strike::of(calc.technique),
            earlier_uses: 0,
            turn: 0,
        };
        let mut scene = Self { calc, chart, move_row: row_of(calc.technique)?, state };
        // Neutralizing Gas acts before any other ability can, but one that is printed is active.
        if calc.printed().is_none() {
            Role::BOTH.into_iter().for_each(|role| scene.suppress(role, log));
        }
        Role::BOTH.into_iter().for_each(|role| scene.quieten(role, log));
        for (name, damage) in scene.hazards() {
            scene.side_mut(Defender).change_hp(-damage);
            opening.hazards.push(name);
        }
        match calc.moment {
            Moment::FirstTurn => opening.hangs_on_tie = scene.open_first_turn(log),
            Moment::AsWritten => scene.open_as_written(log),
            Moment::Printed(_) => Role::BOTH.into_iter().for_each(|it| scene.take_as_written(it)),
        }
        scene.state.turn = 1;
        Ok((scene, opening))
    }

    /// Says whether the outcome hangs on a tie in Speed.
    fn open_first_turn(&mut self, log: &mut Log) -> bool {
        self.use_what_is_due(log);
        let acts = Role::BOTH.map(|role| self.awaits(role, Trigger::Entry));
        let [own, other] =
            if acts == [true; 2] { Role::BOTH.map(|it| self.speed(it)) } else { [1, 0] };
        let otherwise = (own == other).then(|| {
            let mut scene = self.clone();
            scene.come_in([Defender, Attacker], &mut Log::default());
            scene.state
        });
        self.come_in(if own >= other { Role::BOTH } else { [Defender, Attacker] }, log);
        let hangs_on_tie = otherwise.is_some_and(|state| state != self.state);
        // An orb meets its holder's own types, since it has worked before the turn.
        self.fire_both(Trigger::Lull, log);
        Role::BOTH.into_iter().for_each(|role| self.terastallize(role, log));
        self.settle_stages(log);
        Role::BOTH.into_iter().for_each(|role| self.overwrite_stages(role, log));
        self.charge(log);
        hangs_on_tie
    }

    /// Abilities act in this order, and then the items and abilities that wait for them.
    fn come_in(&mut self, order: [Role; 2], log: &mut Log) {
        for role in order {
            self.fire(role, Trigger::Entry, log);
        }
        for role in order {
            self.fire(role, Trigger::FieldChange, log);
        }
        for role in order {
            self.rouse(role, log);
            self.fuel(role, log);
        }
        self.settle_stages(log);
    }

    fn terastallize(&mut self, role: Role, log: &mut Log) {
        let (species, written) = (self.side(role).species, self.fighter(role).tera);
        let form = written.and(species).and_then(tera_form_of);
        self.side_mut(role).tera = written.or_else(|| species.and_then(tera_of));
        if let Some(form) = form {
            let growth = self.change_form(role, form.name(), "Tera", log);
            if self.fighter(role).hp.is_none() {
                self.side_mut(role).change_hp(growth);
            }
            let ability = form.abilities().next().and_then(Ability::named);
            self.gain_ability(role, ability.and_then(|it| Some((it, abilities::row_of(it)?))), log);
        }
        if self.side(role).tera.is_some() {
            self.fire(role, Trigger::Terastal, log);
        }
    }

    /// A written stage takes the place of whatever the entry has made of it.
    fn overwrite_stages(&mut self, role: Role, log: &mut Log) {
        for (stat, written) in Stat::ALL.into_iter().zip(self.fighter(role).stages) {
            let Some(stage) = written else { continue };
            self.side_mut(role).stages[stat as usize] = stage;
            let overwritten = (role, Gauge::Of(stat));
            log.events.retain(|event| {
                !matches!(event.result, Happening::Stage(of, it, _) if (of, it) == overwritten)
            });
        }
    }

    /// Only what is as much at work in the middle of a battle acts, and it adds to what is written.
    fn open_as_written(&mut self, log: &mut Log) {
        Role::BOTH.into_iter().for_each(|role| self.take_as_written(role));
        self.use_what_is_due(log);
        self.fire_both(Trigger::FieldChange, log);
        self.fire_both(Trigger::Entry, log);
        self.state.sides.iter_mut().for_each(|side| side.rises_to_copy = [0; Gauge::COUNT]);
        self.charge(log);
        for role in Role::BOTH {
            self.fuel(role, log);
            self.rouse(role, log);
        }
    }

    fn take_as_written(&mut self, role: Role) {
        let (fighter, side) = (self.fighter(role), self.side_mut(role));
        side.tera = fighter.tera;
        for (stage, written) in side.stages.iter_mut().zip(fighter.stages) {
            *stage = written.unwrap_or(0);
        }
    }

    /// Nobody keeps an ailment that it can cure, or a berry that its HP is low enough for.
    fn use_what_is_due(&mut self, log: &mut Log) {
        for role in Role::BOTH {
            if self.side(role).status.is_some() {
                let healed = self.fire(role, Trigger::Ails, log);
                self.side_mut(Defender).change_hp(healed);
            }
            self.eat_if_due(role, log);
        }
    }

    /// Lets `role` eat a berry that its HP is low enough for.
    pub(super) fn eat_if_due(&mut self, role: Role, log: &mut Log) {
        if let Some((threshold, trigger)) = self.item_threshold(role)
            && (1..=threshold).contains(&self.side(role).hp)
        {
            let healed = self.fire(role, trigger, log);
            self.side_mut(Defender).change_hp(healed);
        }
    }

    /// Switches off the weather and the items that `role`'s ability keeps from working.
    pub(super) fn quieten(&mut self, role: Role, log: &mut Log) {
        let name = self.side(role).ability_row().name;
        if self.state.weather.is_some() && self.has(role, Trait::CalmsWeather) {
            self.state.weather = None;
            log.note(name);
        }
        let is_clumsy = self.has(role, Trait::Clumsy) && !self.has(role, Trait::SuitsKlutz);
        let is_unnerved =
            self.has(role.foe(), Trait::Unnerves) && self.holds(role, &When::HoldsBerry);
        if let Some((_, row)) = &mut self.side_mut(role).item
            && (is_clumsy || is_unnerved)
        {
            *row = EffectRow::new(row.name, &[]);
            log.note(self.side(if is_clumsy { role } else { role.foe() }).ability_row().name);
        }
    }

    pub(super) fn suppress(&mut self, role: Role, log: &mut Log) {
        if let Some(name) = self.source_of(role.foe(), Trait::SuppressesAbilities)
            && !self.has(role, Trait::SuppressesAbilities)
            && self.may_lose_ability(role)
        {
            self.side_mut(role).ability = None;
            log.note(name);
        }
    }

    /// What takes HP from the defender as it comes in, and how much.
    fn hazards(&self) -> Vec<(&'static str, i32)> {
        let spikes = self.active(Defender, self.printed_rows(), |does| match does {
            Does::Hazard(share) => Some(self.share(Defender, share)),
            _ => None,
        });
        self.stealth_rock()
            .map(|damage| ("Stealth Rock", damage))
            .into_iter()
            .chain(spikes)
            .collect()
    }

    /// It meets the Tera type that the calc gives the defender.
    fn stealth_rock(&self) -> Option<i32> {
        let is_spared = |by| self.has(Defender, by);
        if !self.calc.field.stealth_rock || is_spared(Trait::NoHazards) || is_spared(Trait::NoChip)
        {
            return None;
        }
        let tera = self.calc.defender.tera.and_then(Tera::element);
        let types = tera.map_or_else(|| self.types(Defender), |tera| Type::from(tera).into());
        let multiplier = Attack::from(Type::from(Element::Rock)).multiplier(&types, self.chart);
        Some(((f64::from(self.side(Defender).full_hp()) * multiplier / 8.0) as i32).max(1))
    }
}

fn side_of(calc: &Calc, role: Role, log: &mut Log) -> Result<RoleState, CalcError> {
    let written = calc.fighter(role);
    let changed = calc.battle_form(role);
    let fighter: &Fighter = changed.as_ref().map_or(written, |(fighter, _)| fighter);
    if let Some((fighter, cause)) = &changed {
        let form = fighter.species.filter(|&form| Some(form) != written.species);
        log.note_result(cause, form.map_or("held", |form| form.name()));
    }
    if fighter.species.is_some_and(|species| species.name().ends_with("-Gmax")) {
        let reason = "Scarlet and Violet have no Dynamax";
        return Err(CalcError::not_modelled(fighter.name.as_str(), reason));
    }
    let modelled = |name, row: Option<EffectRow>| {
        row.ok_or_else(|| CalcError::not_modelled(name, CalcError::NOT_IN_GAMES))
    };
    let ability = match calc.moment {
        Moment::Printed(_) => fighter.ability,
        Moment::FirstTurn | Moment::AsWritten => fighter.ability_or_first(),
    };
    let ability = ability.map(|it| Ok((it, modelled(it.name(), abilities::row_of(it))?)));
    let item = fighter.item.map(|it| Ok((it, modelled(it.name(), items::row_of(it))?)));
    let level = calc.level_of(role);
    let stats = fighter.stats_from(fighter.base, level);
    Ok(RoleState {
        species: fighter.species,
        types: fighter.types.clone(),
        tera: None,
        level,
        stats,
        stages: [0; Gauge::COUNT],
        rises_to_copy: [0; Gauge::COUNT],
        was_lowered: false,
        rose_on_entry: false,
        hp: fighter.hp.map_or(stats[Stat::Hp as usize], u32::from),
        status: fighter.status,
        toxic_turns: 0,
        is_felled: false,
        ability: ability.transpose()?,
        is_ability_broken: false,
        item: item.transpose()?,
        eaten: None,
        best_stat: None,
        is_fuelled: false,
    })
}

fn row_of(technique: Technique) -> Result<EffectRow, CalcError> {
    let name = technique.known.name();
    let effects = moves::effects_of(name);
    let refusal = effects.iter().find_map(|effect| match effect.does {
        Does::Refused(reason) => Some(reason),
        _ => None,
    });
    match refusal {
        Some(reason) => Err(CalcError::not_modelled(name, reason)),
        None if !technique.is_attack() => {
            Err(CalcError::new(format!("{name} is a status move, and has no damage of its own")))
        }
        None if technique.element().is_none() => {
            Err(CalcError::new(format!("{name} needs its type, as in `{name} Fire`")))
        }
        None => Ok(EffectRow::new(name, effects)),
    }
}
