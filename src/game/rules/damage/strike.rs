//! The start of a use: the move's type and category, and whether it lands at all.

use super::effect::{Does, EffectRow, NewType, ONE, Trait, When};
use super::field::Weather;
use super::fighter::{Status, Tera};
use super::multiplier::{Chain, apply};
use super::role::Role::{self, Attacker, Defender};
use super::scene::{MoveType, Scene, Stop, Strike};
use super::stat::Stat;
use super::technique::Technique;
use crate::game::catalog::{Category, Flag};
use crate::game::pokemon::{Element, Type, Types};
use crate::game::rules::battle::Attack;

const MAX_SPEED: u32 = 10_000;

impl Strike {
    /// The move as the catalog has it.
    pub(super) fn of(technique: Technique) -> Self {
        Self {
            kind: technique.element().map_or(MoveType::Typeless, MoveType::Standard),
            category: technique.known.category(),
            is_retyped: false,
            is_critical: false,
            moves_last: false,
            began_above_half: false,
            by_types: 1.0,
            effectiveness: 1.0,
            stab: ONE,
            stopped_by: None,
            hits: 1,
            hit: 0,
            power: 0,
        }
    }
}

impl Scene<'_> {
    /// Settles all of [`Strike`] but the hit and its power. Each step may ask for those before it.
    pub(super) fn begin_use(&mut self) {
        self.state.strike = Strike::of(self.calc.technique);
        self.state.strike.moves_last =
            self.has(Attacker, Trait::ReadsSpeed) && self.pace(Attacker) <= self.pace(Defender);
        self.state.strike.began_above_half =
            self.has(Defender, Trait::WatchesHp) && !self.holds(Defender, &When::HpAtMost(2));
        let breaks =
            self.move_has(Flag::IgnoresAbility) || self.has(Attacker, Trait::BreaksAbilities);
        self.side_mut(Defender).is_ability_broken = breaks
            && self.side(Defender).ability.is_some_and(|(ability, _)| ability.is_breakable())
            && !self.has(Defender, Trait::KeepsAbility);
        self.state.strike.category = self.category();
        self.retype();
        self.weigh_types();
        self.state.strike.stab = self.stab();
        self.state.strike.is_critical = !self.has(Defender, Trait::NoCrits)
            && (self.calc.is_critical
                || self.move_has(Flag::AlwaysCritical)
                || self.has(Attacker, Trait::SureCrit));
        self.state.strike.hits = if self.hits_twice() { 2 } else { self.own_hits() };
    }

    /// The name of what gets past the defender's ability.
    pub(super) fn breaker(&self) -> &'static str {
        self.source_of(Attacker, Trait::BreaksAbilities).unwrap_or(self.move_row.name)
    }

    pub(super) fn has_priority(&self) -> bool {
        self.move_has(Flag::Priority) || self.has(Attacker, Trait::Hastens)
    }

    /// The side with the higher one moves first, if the defender's move has no priority.
    pub(super) fn pace(&self, role: Role) -> impl Ord + use<> {
        let is_early = role == Attacker && self.has_priority();
        let [waits, lags] = [Trait::Waits, Trait::Lags].map(|it| self.has(role, it));
        (is_early, !waits, !lags, self.speed(role))
    }

    pub(super) fn speed(&self, role: Role) -> u32 {
        let side = self.side(role);
        let factors = self.active(role, self.own_rows(role), |does| match does {
            Does::Speed(factor) => Some(factor),
            Does::Is(Trait::Paradox) if side.best_stat == Some(Stat::Speed) => Some(6144),
            _ => None,
        });
        let speed = apply(side.staged(Stat::Speed), Chain::of(factors.map(|(_, factor)| factor)));
        let is_slowed =
            side.status == Some(Status::Paralyzed) && !self.has(role, Trait::IgnoresParalysis);
        (if is_slowed { speed / 2 } else { speed }).min(MAX_SPEED)
    }

    fn category(&self) -> Category {
        let [attack, special] =
            [Stat::Attack, Stat::SpAttack].map(|it| self.side(Attacker).staged(it));
        let guard = |stat| self.side(Defender).staged(stat);
        let is_physical = if self.has(Attacker, Trait::UsesHigherAttack) {
            attack > special
        } else if self.has(Attacker, Trait::AimsAtWeakerSide) {
            attack * guard(Stat::SpDefense) > special * guard(Stat::Defense)
        } else {
            return self.calc.technique.known.category();
        };
        let printed = self.calc.printed().and_then(|printed| printed.category);
        printed.unwrap_or(if is_physical { Category::Physical } else { Category::Special })
    }

    /// The move's own rule or its user's item comes first, and then its user's ability. A type that
    /// is written wins over them all.
    fn retype(&mut self) {
        let [used, ability, item] = self.own_rows(Attacker);
        if let Some(kind) = self.new_type([used, item]) {
            self.state.strike.kind = kind;
        }
        if let Some(kind) =
            self.new_type([ability]).filter(|_| !self.has(Attacker, Trait::KeepsType))
        {
            (self.state.strike.kind, self.state.strike.is_retyped) = (kind, true);
        }
        if let Some(element) = self.calc.element {
            self.state.strike.kind = MoveType::Standard(element);
        }
    }

    fn new_type(&self, rows: impl IntoIterator<Item = EffectRow>) -> Option<MoveType> {
        let retypes = self.active(Attacker, rows, |does| match does {
            Does::Retypes(new) => Some(new),
            _ => None,
        });
        retypes.last().map(|(_, new)| match new {
            NewType::To(element) => MoveType::Standard(element),
            NewType::Own => self
                .types(Attacker)
                .first()
                .element()
                .map_or(MoveType::Typeless, MoveType::Standard),
            NewType::Stellar => MoveType::Stellar,
            NewType::Typeless => MoveType::Typeless,
        })
    }

    /// Settles the effectiveness, and what stops the move if anything does.
    pub(super) fn weigh_types(&mut self) {
        let by_types = match self.state.strike.kind {
            MoveType::Standard(element) => self.by_chart(element),
            MoveType::Stellar if self.side(Defender).tera.is_some() => 2.0,
            MoveType::Stellar | MoveType::Typeless => 1.0,
        };
        let is_shelled = by_types > 0.0 && self.has(Defender, Trait::ResistsAll);
        self.state.strike.by_types = by_types;
        self.state.strike.effectiveness = if is_shelled { 0.5 } else { by_types };

        let [_, ability, item] = self.own_rows(Defender);
        let shields = [ability, item, self.weather_row(), self.terrain_row()];
        let failures = self
            .active(Attacker, self.own_rows(Attacker), |does| match does {
                Does::Fails(reason) if !self.is_said_to_hit() => Some(Stop::Fails(reason)),
                _ => None,
            })
            .map(|(_, stop)| stop);
        let immunities =
            self.active(Defender, shields, |does| matches!(does, Does::Immune).then_some(()));
        let stop = (by_types == 0.0)
            .then_some(Stop::Type)
            .into_iter()
            .chain(failures)
            .chain(immunities.map(|(name, ())| Stop::By(name)))
            .next();
        self.state.strike.stopped_by = stop;
    }

    /// The standard calculator prints neither Scrappy nor the item that Poltergeist needs, so only
    /// its damage tells of them.
    fn is_said_to_hit(&self) -> bool {
        self.calc.printed().is_some_and(|printed| printed.figures.damage[1] > 0)
    }

    fn by_chart(&self, element: Element) -> f64 {
        let attack = Attack { kind: element.into(), ..self.calc.technique.known.into() };
        let against = |types: &Types| attack.multiplier(types, self.chart);
        let types = self.types(Defender);
        let is_exposed = |kind: &Type| {
            let hits_ghosts = self.has(Attacker, Trait::HitsGhosts) || self.is_said_to_hit();
            self.has(Defender, Trait::LosesImmunities)
                || (kind.element() == Some(Element::Ghost) && hits_ghosts)
        };
        let is_sheltered_by_wind = |kind: &Type| {
            kind.element() == Some(Element::Flying)
                && self.state.weather == Some(Weather::StrongWinds)
        };
        let exception = |kind: &Type| match against(&kind.clone().into()) {
            0.0 if is_exposed(kind) => 1.0,
            2.0 if is_sheltered_by_wind(kind) => 1.0,
            charted => charted,
        };
        let whole = against(&types);
        let has_exception = whole == 0.0 || types.iter().any(is_sheltered_by_wind);
        match if has_exception { types.iter().map(exception).product() } else { whole } {
            0.0 if element == Element::Ground && self.has(Defender, Trait::Weighted) => 1.0,
            multiplier => multiplier,
        }
    }

    /// The same-type attack bonus: a half for a type that it had, and a half for its Tera type.
    fn stab(&self) -> u32 {
        const HALF: u32 = ONE / 2;
        let tera = self.side(Attacker).tera;
        let element = self.state.strike.kind.element();
        let had = |element: Element| self.side(Attacker).types.contains(&element.into());
        let is_native = element.is_some_and(had);
        if tera == Some(Tera::Stellar) {
            return match (self.is_stellar_boosted(), is_native) {
                (true, true) => 2 * ONE,
                (true, false) => 4915,
                (false, true) => ONE + HALF,
                (false, false) => ONE,
            };
        }
        let mut stab = ONE;
        if is_native || (element.is_some() && self.has(Attacker, Trait::AlwaysStab)) {
            stab += HALF;
        }
        if element.is_some() && tera.and_then(Tera::element) == element {
            stab += HALF;
        }
        if self.has(Attacker, Trait::Adapts)
            && element.is_some_and(|element| self.holds(Attacker, &When::Typed(element)))
        {
            stab += if tera.and_then(Tera::element).is_some_and(had) { HALF / 2 } else { HALF };
        }
        stab
    }

    /// Only Terapagos keeps its Stellar boost after the first move of a type.
    pub(super) fn is_stellar_boosted(&self) -> bool {
        let is_unspent = self.calc.is_first_use || self.holds(Attacker, &When::FirstTurn);
        self.side(Attacker).tera == Some(Tera::Stellar)
            && self.state.strike.kind != MoveType::Typeless
            && ((is_unspent && self.state.earlier_uses == 0)
                || self.holds(Attacker, &When::Form("Terapagos-Stellar")))
    }

    /// How often the move itself hits in each use.
    pub(super) fn own_hits(&self) -> u8 {
        self.calc.hits.unwrap_or_else(|| match self.calc.technique.known.hits().into_inner() {
            // The calculator prints any number of hits but 1.
            (1, _) if self.calc.printed().is_some() => 1,
            (2, 5) if self.has(Attacker, Trait::HitsMost) => 5,
            (2, 5) if self.has(Attacker, Trait::HitsFourTimes) => 4,
            (2, 5) => 3,
            (_, most) => most,
        })
    }

    fn hits_twice(&self) -> bool {
        self.has(Attacker, Trait::HitsTwice) && *self.calc.technique.known.hits().end() == 1
    }

    /// Whose stat the move strikes with, and which.
    pub(super) fn striking_stat(&self) -> (Role, Stat) {
        let role = if self.has(Attacker, Trait::AttacksWithTarget) { Defender } else { Attacker };
        match self.state.strike.category {
            _ if self.has(Attacker, Trait::AttacksWithDefense) => (role, Stat::Defense),
            Category::Special => (role, Stat::SpAttack),
            Category::Physical | Category::Status => (role, Stat::Attack),
        }
    }

    pub(super) fn guarding_stat(&self) -> Stat {
        if self.hits_defense() { Stat::Defense } else { Stat::SpDefense }
    }
}
