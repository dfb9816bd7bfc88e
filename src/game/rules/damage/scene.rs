//! The state of a battle at one moment, and the tables' rows that apply to it.

use super::calc::Calc;
use super::effect::{Does, EffectRow, Trait, Trigger};
use super::field::{Terrain, Weather};
use super::fighter::{Fighter, Status, Tera};
use super::role::Role;
use super::stat::{Gauge, Stat, staged};
use super::tables::conditions;
use crate::game::catalog::{Ability, Category, Definitions, Flag, HeldItem, Species};
use crate::game::pokemon::{Element, Type, Types};

/// All that can change as a move is used again and again.
#[derive(Clone)]
pub(super) struct Scene<'a> {
    pub(super) calc: &'a Calc,
    pub(super) chart: &'a Definitions,
    pub(super) move_row: EffectRow,
    pub(super) state: SceneState,
}

#[derive(Clone, PartialEq)]
pub(super) struct SceneState {
    /// By [`Role`].
    pub(super) sides: [RoleState; 2],
    pub(super) weather: Option<Weather>,
    pub(super) terrain: Option<Terrain>,
    /// The last turn of a weather that an ability has brought. One that is written lasts.
    pub(super) weather_ends: Option<u8>,
    pub(super) terrain_ends: Option<u8>,
    pub(super) strike: Strike,
    pub(super) earlier_uses: u8,
    /// From 1, or 0 while the two come in.
    pub(super) turn: u8,
}

/// What the battle has made of a [`Fighter`].
#[derive(Clone, PartialEq)]
pub(super) struct RoleState {
    pub(super) species: Option<Species>,
    /// Those that it has without its Tera type.
    pub(super) types: Types,
    pub(super) tera: Option<Tera>,
    pub(super) level: u8,
    pub(super) stats: [u32; 6],
    /// By [`Gauge`], as are the other side's rises that it has yet to copy.
    pub(super) stages: [i8; Gauge::COUNT],
    pub(super) rises_to_copy: [i8; Gauge::COUNT],
    /// One of its stages has fallen in this turn.
    pub(super) was_lowered: bool,
    /// One of its stages rose before the first move.
    pub(super) rose_on_entry: bool,
    pub(super) hp: u32,
    pub(super) status: Option<Status>,
    /// How many turns have ended with it badly poisoned.
    pub(super) toxic_turns: u8,
    /// Smack Down has brought it to the ground.
    pub(super) is_felled: bool,
    pub(super) ability: Option<(Ability, EffectRow)>,
    /// The running move gets past its ability.
    pub(super) is_ability_broken: bool,
    pub(super) item: Option<(HeldItem, EffectRow)>,
    /// The berry that it ate and the turn in which it did, if it has a use for that.
    pub(super) eaten: Option<(HeldItem, u8)>,
    /// The stat that Protosynthesis or Quark Drive raises.
    pub(super) best_stat: Option<Stat>,
    /// Booster Energy keeps that up, whatever the field.
    pub(super) is_fuelled: bool,
}

/// What is settled about a move when a use of it begins.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Strike {
    pub(super) kind: MoveType,
    pub(super) category: Category,
    pub(super) is_retyped: bool,
    pub(super) is_critical: bool,
    pub(super) moves_last: bool,
    /// The defender had more than half of its HP.
    pub(super) began_above_half: bool,
    pub(super) by_types: f64,
    /// After abilities such as Tera Shell.
    pub(super) effectiveness: f64,
    pub(super) stab: u32,
    pub(super) stopped_by: Option<Stop>,
    pub(super) hits: u8,
    /// Which hit is landing, from 0, and its power before any multiplier.
    pub(super) hit: u8,
    pub(super) power: u32,
}

/// Why a move does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// The defender's type is immune.
    Type,
    /// The move fails, for this reason.
    Fails(&'static str),
    /// The ability, item, weather or terrain of this name.
    By(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MoveType {
    Standard(Element),
    Stellar,
    Typeless,
}

impl MoveType {
    /// `None` for a type that is not in the chart.
    pub(super) fn element(self) -> Option<Element> {
        match self {
            Self::Standard(element) => Some(element),
            Self::Stellar | Self::Typeless => None,
        }
    }
}

impl RoleState {
    pub(super) fn full_hp(&self) -> u32 {
        self.stats[Stat::Hp as usize]
    }

    /// It stays between 0 and full.
    pub(super) fn change_hp(&mut self, by: i32) {
        if by != 0 {
            self.hp = self.hp.saturating_add_signed(by).min(self.full_hp());
        }
    }

    pub(super) fn staged(&self, stat: Stat) -> u32 {
        staged(self.stats[stat as usize], self.stages[stat as usize])
    }

    pub(super) fn ability_row(&self) -> EffectRow {
        self.ability.filter(|_| !self.is_ability_broken).map_or(EffectRow::NONE, |(_, row)| row)
    }

    pub(super) fn item_row(&self) -> EffectRow {
        self.item.map_or(EffectRow::NONE, |(_, row)| row)
    }

    /// The form that its item calls for, if the item has a say in that.
    pub(super) fn form_by_item(&self) -> Option<Species> {
        self.item.zip(self.species).and_then(|((item, _), species)| item.form_of(species))
    }
}

impl<'a> Scene<'a> {
    pub(super) fn side(&self, role: Role) -> &RoleState {
        &self.state.sides[role as usize]
    }

    pub(super) fn side_mut(&mut self, role: Role) -> &mut RoleState {
        &mut self.state.sides[role as usize]
    }

    pub(super) fn fighter(&self, role: Role) -> &'a Fighter {
        self.calc.fighter(role)
    }

    /// Its types now: its Tera type, if it has one that is in the chart.
    pub(super) fn types(&self, role: Role) -> Types {
        let tera = self.side(role).tera.and_then(Tera::element);
        tera.map_or_else(|| self.side(role).types.clone(), |tera| Type::from(tera).into())
    }

    pub(super) fn move_has(&self, flag: Flag) -> bool {
        self.calc.technique.known.has(flag)
    }

    /// The rows of the move if `role` uses it, and of its ability and its item.
    pub(super) fn own_rows(&self, role: Role) -> [EffectRow; 3] {
        let used = if role == Role::Attacker { self.move_row } else { EffectRow::NONE };
        [used, self.side(role).ability_row(), self.side(role).item_row()]
    }

    pub(super) fn weather_row(&self) -> EffectRow {
        self.state.weather.map_or(EffectRow::NONE, conditions::weather)
    }

    pub(super) fn terrain_row(&self) -> EffectRow {
        self.state.terrain.map_or(EffectRow::NONE, conditions::terrain)
    }

    /// The rows of what only the result of a printed line names.
    pub(super) fn printed_rows(&self) -> impl Iterator<Item = EffectRow> + use<'a> {
        let causes = self.calc.printed().into_iter().flat_map(|printed| &printed.between);
        causes.filter_map(|cause| conditions::printed(cause))
    }

    pub(super) fn status_row(&self, role: Role) -> EffectRow {
        self.side(role).status.map_or(EffectRow::NONE, conditions::status)
    }

    /// What `pick` makes of each effect in `rows` that it wants and whose conditions hold for
    /// `role`, with the name of its row.
    pub(super) fn active<T>(
        &self,
        role: Role,
        rows: impl IntoIterator<Item = EffectRow>,
        pick: impl Fn(Does) -> Option<T> + Copy,
    ) -> impl Iterator<Item = (&'static str, T)> {
        rows.into_iter().flat_map(move |row| {
            row.effects.iter().filter_map(move |effect| {
                let picked = pick(effect.does)?;
                effect.when.iter().all(|when| self.holds(role, when)).then_some((row.name, picked))
            })
        })
    }

    /// The name of the move, ability or item that gives `role` this trait.
    #[inline]
    pub(super) fn source_of(&self, role: Role, wanted: Trait) -> Option<&'static str> {
        let rows = self.own_rows(role).into_iter();
        rows.filter(|row| row.may_give(wanted))
            .find(|row| self.gives(role, row, wanted))
            .map(|row| row.name)
    }

    pub(super) fn gives(&self, role: Role, row: &EffectRow, wanted: Trait) -> bool {
        row.effects.iter().any(|effect| {
            matches!(effect.does, Does::Is(it) if it == wanted)
                && effect.when.iter().all(|when| self.holds(role, when))
        })
    }

    pub(super) fn has(&self, role: Role, wanted: Trait) -> bool {
        self.source_of(role, wanted).is_some()
    }

    /// Whether `role`'s ability or item may answer `trigger`.
    pub(super) fn awaits(&self, role: Role, trigger: Trigger) -> bool {
        let side = self.side(role);
        side.ability_row().may_answer(trigger) || side.item_row().may_answer(trigger)
    }

    /// Whether the move meets Defense, and not Sp. Def.
    pub(super) fn hits_defense(&self) -> bool {
        self.state.strike.category == Category::Physical || self.move_has(Flag::AgainstDefense)
    }
}
