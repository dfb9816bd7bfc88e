//! From a calc to the moment before its move is first used.

use super::calc::Calc;
use super::effect::{Does, Row, Trait, Trigger, When};
use super::error::CalcError;
use super::events::Causes;
use super::fighter::Fighter;
use super::scene::{Role, Scene, Side, State, Strike};
use super::stat::Stat;
use super::tables::{abilities, items, moves};
use super::technique::Technique;
use crate::catalog::Definitions;
use crate::pokemon::Element;
use crate::rules::battle::Attack;

impl<'a> Scene<'a> {
    /// `causes` is told of all that acts before the move does.
    pub(super) fn open(
        calc: &'a Calc,
        chart: &'a Definitions,
        causes: &mut Causes,
    ) -> Result<Self, CalcError> {
        let state = State {
            sides: [side_of(&calc.attacker)?, side_of(&calc.defender)?],
            weather: calc.field.weather,
            terrain: calc.field.terrain,
            strike: Strike::of(calc.technique),
            earlier_uses: 0,
        };
        let mut scene = Self { calc, chart, move_row: row_of(calc.technique)?, state };
        // Neutralizing Gas acts before any other ability can.
        for role in Role::BOTH {
            scene.suppress(role, causes);
        }
        for role in Role::BOTH {
            scene.quieten(role, causes);
        }
        // The defender first, since Download looks at the stats that a Seed has raised.
        for role in [Role::Defender, Role::Attacker] {
            scene.fire(role, Trigger::Entry, causes);
        }
        scene.fire(Role::Attacker, Trigger::Charge, causes);
        for role in Role::BOTH {
            scene.awaken(role);
        }
        Ok(scene)
    }

    /// Switches off the weather and the items that `role`'s ability keeps from working.
    fn quieten(&mut self, role: Role, causes: &mut Causes) {
        let name = self.side(role).ability_row().name;
        if self.state.weather.is_some() && self.has(role, Trait::CalmsWeather) {
            self.state.weather = None;
            causes.note(name);
        }
        let is_clumsy = self.has(role, Trait::Clumsy);
        let is_unnerved =
            self.has(role.foe(), Trait::Unnerves) && self.holds(role, &When::HoldsBerry);
        if let Some((_, row)) = &mut self.side_mut(role).item
            && (is_clumsy || is_unnerved)
        {
            *row = Row::new(row.name, &[]);
            causes.note(self.side(if is_clumsy { role } else { role.foe() }).ability_row().name);
        }
    }

    fn suppress(&mut self, role: Role, causes: &mut Causes) {
        if let Some(name) = self.source_of(role.foe(), Trait::SuppressesAbilities)
            && !self.has(role, Trait::SuppressesAbilities)
            && self.may_lose_ability(role)
        {
            self.side_mut(role).ability = None;
            causes.note(name);
        }
    }

    fn awaken(&mut self, role: Role) {
        if !(self.has(role, Trait::Paradox) && self.has(role, Trait::Awake)) {
            return;
        }
        let is_fuelled = self.gives(role, &self.side(role).item_row(), Trait::Awake);
        let side = self.side_mut(role);
        // Of equal stats the first wins, and `max_by_key` takes the last.
        side.best_stat = Stat::ALL[1..].iter().copied().rev().max_by_key(|&stat| side.staged(stat));
        side.item.take_if(|_| is_fuelled);
    }

    /// The HP that the defender loses as it comes in.
    pub(super) fn hazard(&self) -> u32 {
        let is_spared = |by| self.has(Role::Defender, by);
        if !self.calc.field.stealth_rock || is_spared(Trait::NoHazards) || is_spared(Trait::NoChip)
        {
            return 0;
        }
        let rock = Attack::from(crate::pokemon::Type::from(Element::Rock));
        let multiplier = rock.multiplier(&self.types(Role::Defender), self.chart);
        ((f64::from(self.side(Role::Defender).full_hp()) * multiplier / 8.0) as u32).max(1)
    }
}

fn side_of(fighter: &Fighter) -> Result<Side, CalcError> {
    if fighter.species.is_some_and(|species| species.name().ends_with("-Gmax")) {
        let reason = "Scarlet and Violet have no Dynamax";
        return Err(CalcError::not_modelled(fighter.name.as_str(), reason));
    }
    let row = |name, effects: Option<_>| {
        effects
            .map(|effects| Row::new(name, effects))
            .ok_or_else(|| CalcError::not_modelled(name, CalcError::NOT_IN_GAMES))
    };
    let ability =
        fighter.ability.map(|it| Ok((it, row(it.name(), abilities::effects_of(it.name()))?)));
    let item = fighter.item.map(|it| Ok((it, row(it.name(), items::effects_of(it))?)));
    let stats = fighter.stats_from(fighter.base);
    Ok(Side {
        species: fighter.species,
        types: fighter.types.clone(),
        stats,
        stages: fighter.stages,
        hp: fighter.hp.map_or(stats[Stat::Hp as usize], u32::from),
        ability: ability.transpose()?,
        is_ability_broken: false,
        item: item.transpose()?,
        best_stat: None,
    })
}

fn row_of(technique: Technique) -> Result<Row, CalcError> {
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
        None => Ok(Row::new(name, effects)),
    }
}
