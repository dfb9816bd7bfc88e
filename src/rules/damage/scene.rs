//! A battle at one moment, and what the tables' rows say of it.

use super::calc::Calc;
use super::effect::{Does, Row, Trait, When};
use super::field::{Terrain, Weather};
use super::fighter::{Fighter, Tera};
use super::stat::{Stat, staged};
use super::tables::conditions;
use crate::catalog::{Ability, Category, Definitions, Flag, Item, Species};
use crate::pokemon::{Element, Type, Types};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Attacker,
    Defender,
}

impl Role {
    pub(super) const BOTH: [Self; 2] = [Self::Attacker, Self::Defender];

    pub(super) fn foe(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// All that can change as a move is used again and again.
#[derive(Clone)]
pub(super) struct Scene<'a> {
    pub(super) calc: &'a Calc,
    pub(super) chart: &'a Definitions,
    pub(super) move_row: Row,
    pub(super) state: State,
}

#[derive(Clone, PartialEq)]
pub(super) struct State {
    /// By [`Role`].
    pub(super) sides: [Side; 2],
    pub(super) weather: Option<Weather>,
    pub(super) terrain: Option<Terrain>,
    pub(super) strike: Strike,
    pub(super) earlier_uses: u8,
}

/// What the battle has made of a [`Fighter`].
#[derive(Clone, PartialEq)]
pub(super) struct Side {
    pub(super) species: Option<Species>,
    /// Those that it has without its Tera type.
    pub(super) types: Types,
    pub(super) stats: [u32; 6],
    pub(super) stages: [i8; 6],
    pub(super) hp: u32,
    pub(super) ability: Option<(Ability, Row)>,
    /// The running move gets past its ability.
    pub(super) is_ability_broken: bool,
    pub(super) item: Option<(Item, Row)>,
    /// The stat that Protosynthesis or Quark Drive raises.
    pub(super) best_stat: Option<Stat>,
}

/// What is settled about a move when a use of it begins.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Strike {
    pub(super) kind: MoveType,
    pub(super) category: Category,
    pub(super) is_retyped: bool,
    pub(super) is_critical: bool,
    pub(super) moves_last: bool,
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
    /// A condition of the move itself is not met.
    Fails,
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

impl Side {
    pub(super) fn full_hp(&self) -> u32 {
        self.stats[Stat::Hp as usize]
    }

    pub(super) fn staged(&self, stat: Stat) -> u32 {
        staged(self.stats[stat as usize], self.stages[stat as usize])
    }

    pub(super) fn ability_row(&self) -> Row {
        self.ability.filter(|_| !self.is_ability_broken).map_or(Row::NONE, |(_, row)| row)
    }

    pub(super) fn item_row(&self) -> Row {
        self.item.map_or(Row::NONE, |(_, row)| row)
    }

    /// The form that its item calls for, if the item has a say in that.
    fn form_by_item(&self) -> Option<Species> {
        self.item.zip(self.species).and_then(|((item, _), species)| item.form_of(species))
    }
}

impl<'a> Scene<'a> {
    pub(super) fn side(&self, role: Role) -> &Side {
        &self.state.sides[role as usize]
    }

    pub(super) fn side_mut(&mut self, role: Role) -> &mut Side {
        &mut self.state.sides[role as usize]
    }

    pub(super) fn fighter(&self, role: Role) -> &'a Fighter {
        [&self.calc.attacker, &self.calc.defender][role as usize]
    }

    /// Its types now: its Tera type, if it has one that is in the chart.
    pub(super) fn types(&self, role: Role) -> Types {
        let tera = self.fighter(role).tera.and_then(Tera::element);
        tera.map_or_else(|| self.side(role).types.clone(), |tera| Type::from(tera).into())
    }

    pub(super) fn move_has(&self, flag: Flag) -> bool {
        self.calc.technique.known.has(flag)
    }

    /// The rows of the move if `role` uses it, and of its ability and its item.
    pub(super) fn own_rows(&self, role: Role) -> [Row; 3] {
        let used = if role == Role::Attacker { self.move_row } else { Row::NONE };
        [used, self.side(role).ability_row(), self.side(role).item_row()]
    }

    pub(super) fn weather_row(&self) -> Row {
        self.state.weather.map_or(Row::NONE, conditions::weather)
    }

    pub(super) fn terrain_row(&self) -> Row {
        self.state.terrain.map_or(Row::NONE, conditions::terrain)
    }

    pub(super) fn status_row(&self, role: Role) -> Row {
        self.fighter(role).status.map_or(Row::NONE, conditions::status)
    }

    /// What `pick` makes of each effect in `rows` that it wants and whose conditions hold for
    /// `role`, with the name of its row.
    pub(super) fn active<T>(
        &self,
        role: Role,
        rows: impl IntoIterator<Item = Row>,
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

    pub(super) fn gives(&self, role: Role, row: &Row, wanted: Trait) -> bool {
        row.effects.iter().any(|effect| {
            matches!(effect.does, Does::Is(it) if it == wanted)
                && effect.when.iter().all(|when| self.holds(role, when))
        })
    }

    pub(super) fn has(&self, role: Role, wanted: Trait) -> bool {
        self.source_of(role, wanted).is_some()
    }

    /// Whether the move meets Defense, and not Sp. Def.
    pub(super) fn hits_defense(&self) -> bool {
        self.state.strike.category == Category::Physical || self.move_has(Flag::AgainstDefense)
    }

    pub(super) fn holds(&self, role: Role, when: &When) -> bool {
        let (side, fighter, strike) = (self.side(role), self.fighter(role), &self.state.strike);
        let known = self.calc.technique.known;
        let gender = |role| self.side(role).species.and_then(|species| species.genders().first());
        let genders = || gender(role).zip(gender(role.foe()));
        let form = || side.species.map_or("", Species::name);
        match *when {
            When::Not(when) => !self.holds(role, when),
            When::Either(whens) => whens.iter().any(|when| self.holds(role, when)),
            When::Foe(when) => self.holds(role.foe(), when),

            When::Using(name) => self.move_row.name == name,
            When::Of(element) => strike.kind == MoveType::Standard(element),
            When::Physical => strike.category == Category::Physical,
            When::Special => strike.category == Category::Special,
            When::HitsDefense => self.hits_defense(),
            When::Flagged(flag) => known.has(flag),
            When::Touches => self.touches(),
            When::Critical => strike.is_critical,
            When::Retyped => strike.is_retyped,
            When::PowerAtMost(power) => strike.power <= power,
            When::MovesLast => strike.moves_last,
            When::MultiHit => strike.hits > 1,
            When::SecondBlow => strike.hit == 1 && *known.hits().end() == 1,
            When::Weakness => strike.by_types > 1.0,
            When::SuperEffective => strike.effectiveness > 1.0,
            When::Resisted => strike.effectiveness < 1.0,
            When::TakesEffect => self.takes_effect(),

            When::In(wanted) => self.state.weather.is_some_and(|it| it.counts_as(wanted)),
            When::Over(terrain) => self.state.terrain == Some(terrain),
            When::AnyWeather => self.calc.field.weather.is_some(),
            When::AnyTerrain => self.state.terrain.is_some(),
            When::Doubles => self.calc.field.doubles,

            When::Attacking => role == Role::Attacker,
            When::Defending => role == Role::Defender,
            When::Has(wanted) => {
                self.has(role, wanted) || self.gives(role, &self.terrain_row(), wanted)
            }
            When::HasAbility(name) => side.ability_row().name == name,
            When::Typed(element) => self.types(role).contains(&element.into()),
            When::Family(name) => side.species.is_some_and(|it| it.base().name() == name),
            When::Form(name) => form() == name,
            When::Masked(name) => form().trim_end_matches("-Tera") == name,
            When::CanEvolve => side.species.is_some_and(Species::can_evolve),
            When::Boosted => side.best_stat.is_some(),
            When::Grounded => self.is_grounded(role),
            When::Terastallized => fighter.tera.is_some(),
            When::TeraStellar => fighter.tera == Some(Tera::Stellar),
            When::Ailing => fighter.status.is_some(),
            When::Suffers(status) => fighter.status == Some(status),
            When::Unhurt => side.hp == side.full_hp(),
            When::HpAtMost(share) => side.hp * share <= side.full_hp(),
            When::HoldsItem => side.item.is_some(),
            When::HoldsBerry => side.item.is_some_and(|(item, _)| item.is_berry()),
            When::HoldsLooseItem => side.item.is_some() && side.form_by_item().is_none(),
            When::HoldsFormItem => side.form_by_item().is_some_and(|it| Some(it) != side.species),
            When::SofterSpecially => side.staged(Stat::SpDefense) <= side.staged(Stat::Defense),
            When::SameAbility => side.ability_row() == self.side(role.foe()).ability_row(),
            When::SameGender => genders().is_some_and(|(own, other)| own == other),
            When::OtherGender => genders().is_some_and(|(own, other)| own != other),
        }
    }

    fn is_grounded(&self, role: Role) -> bool {
        let floats =
            self.has(role, Trait::Floats) || self.holds(role, &When::Typed(Element::Flying));
        !floats || self.has(role, Trait::Weighted)
    }

    fn touches(&self) -> bool {
        let is_swung = self.has(Role::Attacker, Trait::AimsAtWeakerSide) && self.hits_defense();
        (self.move_has(Flag::Contact) || is_swung) && !self.has(Role::Attacker, Trait::NoContact)
    }

    fn takes_effect(&self) -> bool {
        self.state.strike.stopped_by.is_none()
            && !self.has(Role::Attacker, Trait::DropsSecondaries)
            && !self.has(Role::Defender, Trait::BlocksSecondaries)
    }
}
