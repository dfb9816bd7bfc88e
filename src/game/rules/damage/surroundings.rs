//! Changes of the weather and the terrain, and the abilities that answer them.

use super::effect::{Trait, Trigger};
use super::field::{Terrain, Weather};
use super::log::{Event, Log};
use super::role::Role;
use super::scene::Scene;
use super::stat::Stat;

/// How many turns a weather or a terrain lasts, without and with the item that prolongs it.
const FIELD_TURNS: [u8; 2] = [5, 8];

impl Scene<'_> {
    pub(super) fn summon(
        &mut self,
        role: Role,
        to: Option<Weather>,
        cause: &'static str,
        log: &mut Log,
    ) {
        let is_primal = |weather: Option<Weather>| weather.is_some_and(Weather::is_primal);
        let calmer = Role::BOTH.into_iter().find_map(|it| self.source_of(it, Trait::CalmsWeather));
        if let Some(calmer) = calmer.filter(|_| to.is_some()) {
            return log.record(Event::stopped(cause, calmer));
        }
        let stays = self.state.weather == to
            || (self.state.turn == 0 && self.calc.field.weather.is_some())
            || (to.is_some() && is_primal(self.state.weather) && !is_primal(to));
        if !stays {
            self.state.weather = to;
            self.state.weather_ends =
                (!is_primal(to)).then(|| self.last_turn(role, Trait::ProlongsWeather));
            log.note_result(cause, to.map_or("no weather", Weather::name));
            self.answer_field(log);
        }
    }

    pub(super) fn lay(
        &mut self,
        role: Role,
        to: Option<Terrain>,
        cause: &'static str,
        log: &mut Log,
    ) {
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
}
