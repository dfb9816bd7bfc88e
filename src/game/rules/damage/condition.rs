//! Whether a row's condition holds in a scene.

use super::calc::Moment;
use super::effect::{Trait, When};
use super::fighter::{Status, Tera};
use super::role::Role;
use super::scene::{MoveType, Scene};
use super::stat::Stat;
use crate::game::catalog::{Category, Flag, Species};
use crate::game::pokemon::{Element, Type};
use crate::game::rules::battle::Attack;

/// The Paradox Pokémon from which Booster Energy can be taken, unlike from all the others.
const LOOSE_WITH_BOOSTER: [&str; 4] = ["Gouging Fire", "Raging Bolt", "Iron Boulder", "Iron Crown"];

impl Scene<'_> {
    pub(super) fn holds(&self, role: Role, when: &When) -> bool {
        let (side, fighter, strike) = (self.side(role), self.fighter(role), &self.state.strike);
        let known = self.calc.technique.known;
        let gender = |role| self.fighter(role).genders().first().copied();
        let genders = || gender(role).zip(gender(role.foe()));
        let form = || side.species.map_or("", Species::name);
        match *when {
            When::Not(when) => !self.holds(role, when),
            When::All(whens) => whens.iter().all(|when| self.holds(role, when)),
            When::Either(whens) => whens.iter().any(|when| self.holds(role, when)),
            When::Foe(when) => self.holds(role.foe(), when),

            When::FirstTurn => self.calc.moment == Moment::FirstTurn,
            When::MidBattle => self.calc.moment == Moment::AsWritten,
            When::Printed => self.calc.printed().is_some(),
            When::PowerIsWritten => self.calc.power.is_some(),

            When::Using(name) => self.move_row.name == name,
            When::Of(element) => strike.kind == MoveType::Standard(element),
            When::Listed(element) => known.element() == element,
            When::Physical => strike.category == Category::Physical,
            When::Special => strike.category == Category::Special,
            When::HitsDefense => self.hits_defense(),
            When::Flagged(flag) => known.has(flag),
            When::Touches => self.touches(),
            When::Critical => strike.is_critical,
            When::Retyped => strike.is_retyped,
            When::PowerAtMost(power) => strike.power <= power,
            When::MovesLast => strike.moves_last,
            When::HasPriority => self.has_priority(),
            When::SpeedTie => self.pace(role) == self.pace(role.foe()),
            When::SecondBlow => strike.hit == 1 && *known.hits().end() == 1,
            When::HitsRemain => strike.hit + 1 < strike.hits,
            When::Weakness => strike.by_types > 1.0,
            When::SuperEffective => strike.effectiveness > 1.0,
            When::FixedOnWeakness => self.fixed_damage().is_some() && self.meets_a_weakness(),
            When::Resisted => strike.effectiveness < 1.0,
            When::Stopped => strike.stopped_by.is_some(),
            When::TakesEffect => self.takes_effect(),
            When::Sheer => {
                known.has(Flag::Secondary) && self.has(Role::Attacker, Trait::DropsSecondaries)
            }
            When::StellarBoosted => self.is_stellar_boosted(),

            When::In(wanted) => self.state.weather.is_some_and(|it| it.counts_as(wanted)),
            When::Over(terrain) => self.state.terrain == Some(terrain),
            When::AnyTerrain => self.state.terrain.is_some(),
            When::Doubles => self.calc.field.doubles,
            When::Within(turns) => self.state.turn <= turns,
            When::EveryNthTurn(turns) => self.state.turn.is_multiple_of(turns),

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
            When::CanEvolve => fighter.species.is_some_and(Species::can_evolve),
            When::Grounded => self.is_grounded(role),
            When::Terastallized => side.tera.is_some(),
            When::TeraStellar => side.tera == Some(Tera::Stellar),
            When::Ailing => side.status.is_some(),
            When::Suffers(status) => side.status.is_some_and(|it| Status::counts_as(it, status)),
            When::Unhurt => side.hp == side.full_hp(),
            When::HpAtMost(share) => side.hp * share <= side.full_hp(),
            When::FellToHalf => strike.began_above_half && side.hp * 2 <= side.full_hp(),
            When::LevelAtLeast(level) => side.level >= level,
            When::WasLowered => side.was_lowered,
            When::RoseOnEntry => side.rose_on_entry,
            When::Holds(name) => side.item_row().name == name,
            When::HoldsItem => side.item.is_some(),
            When::LostItem => fighter.item.is_some() && side.item.is_none(),
            When::HoldsBerry => side.item.is_some_and(|(item, _)| item.is_berry()),
            When::HoldsLooseItem => side.item.is_some() && !self.is_item_bound(role),
            When::HoldsFormItem => side.form_by_item().is_some_and(|it| Some(it) != side.species),
            When::SofterSpecially => side.staged(Stat::SpDefense) <= side.staged(Stat::Defense),
            When::Near(name) => {
                side.ability_row().name == name || fighter.ruin.is_some_and(|it| it.name() == name)
            }
            When::SameGender => genders().is_some_and(|(own, other)| own == other),
            When::OtherGender => genders().is_some_and(|(own, other)| own != other),
            When::GenderIsOpen => self.calc.is_gender_open(),
        }
    }

    fn is_grounded(&self, role: Role) -> bool {
        let floats =
            self.has(role, Trait::Floats) || self.holds(role, &When::Typed(Element::Flying));
        !floats || self.has(role, Trait::Weighted) || self.side(role).is_felled
    }

    /// Whether `role`'s item cannot be taken from one of its species.
    fn is_item_bound(&self, role: Role) -> bool {
        let is_paradox = |species: Species| {
            matches!(species.abilities().next(), Some("Protosynthesis" | "Quark Drive"))
                && !LOOSE_WITH_BOOSTER.contains(&species.name())
        };
        let side = self.side(role);
        side.form_by_item().is_some()
            || (side.item_row().name == "Booster Energy" && side.species.is_some_and(is_paradox))
    }

    /// By the move's type alone, with none of its own rules.
    fn meets_a_weakness(&self) -> bool {
        let attack = self.state.strike.kind.element().map(|it| Attack::from(Type::from(it)));
        attack.is_some_and(|it| it.multiplier(&self.types(Role::Defender), self.chart) > 1.0)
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
