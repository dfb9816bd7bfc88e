//! A move as a battle sees it.

use std::borrow::Cow;

use crate::game::catalog::{Category, DamageRule, Definitions, Move};
use crate::game::pokemon::{Element, Type, Types};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attack {
    pub(crate) kind: Type,
    pub(crate) rule: Rule,
}

/// How a move departs from its type's row of the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Plain,
    Status,
    FreezeDry,
    FlyingPress,
    ThousandArrows,
    PastImmunity,
    FixedDamage,
    Knockout { spares: Option<Element> },
    Typeless,
}

impl Rule {
    pub(crate) fn explanation(self) -> Option<Cow<'static, str>> {
        Some(Cow::Borrowed(match self {
            Self::Plain => return None,
            Self::Status => "a status move does no damage",
            Self::FreezeDry => "it is x2 against water",
            Self::FlyingPress => "it counts as fighting times flying",
            Self::ThousandArrows => "it is x1 against any flying type",
            Self::PastImmunity => "no type is immune to it",
            Self::FixedDamage => "its damage ignores weakness and resistance",
            Self::Knockout { spares: None } => "a one-hit KO ignores weakness and resistance",
            Self::Knockout { spares: Some(spared) } => {
                let spared = spared.name();
                return Some(format!("it is a one-hit KO of any type but {spared}").into());
            }
            Self::Typeless => "its damage has no type",
        }))
    }
}

impl From<Type> for Attack {
    fn from(kind: Type) -> Self {
        Self { kind, rule: Rule::Plain }
    }
}

impl From<Move> for Attack {
    fn from(known: Move) -> Self {
        let rule = match known.name() {
            _ if known.category() == Category::Status => Rule::Status,
            "Freeze-Dry" => Rule::FreezeDry,
            "Flying Press" => Rule::FlyingPress,
            "Thousand Arrows" => Rule::ThousandArrows,
            _ => match known.damage() {
                DamageRule::ByChart => Rule::Plain,
                DamageRule::PastImmunity => Rule::PastImmunity,
                DamageRule::Fixed => Rule::FixedDamage,
                DamageRule::Knockout { spares } => Rule::Knockout { spares },
                DamageRule::Typeless => Rule::Typeless,
            },
        };
        Self { kind: known.element().into(), rule }
    }
}

impl Attack {
    pub(crate) fn multiplier(&self, defender: &Types, chart: &Definitions) -> f64 {
        let flying = Type::from(Element::Flying);
        let factor = |defense: &Type| match (self.rule, chart.factor(&self.kind, defense)) {
            (Rule::Status, _) => 0.0,
            (Rule::FreezeDry, _) if defense.element() == Some(Element::Water) => 2.0,
            (Rule::FlyingPress, charted) => charted * chart.factor(&flying, defense),
            (Rule::ThousandArrows, _) if defender.contains(&flying) => 1.0,
            (Rule::Knockout { spares: Some(spared) }, _) if defense.element() == Some(spared) => {
                0.0
            }
            (Rule::FixedDamage | Rule::Knockout { .. }, 0.0) => 0.0,
            (Rule::FixedDamage | Rule::Knockout { .. } | Rule::Typeless, _) => 1.0,
            (Rule::PastImmunity, 0.0) => 1.0,
            (_, charted) => charted,
        };
        defender.iter().map(factor).product()
    }

    /// Why the move does no damage, or why a weakness, resistance or immunity does not count.
    pub(crate) fn reason(
        &self,
        defender: &Types,
        chart: &Definitions,
    ) -> Option<Cow<'static, str>> {
        match self.rule {
            Rule::Status => Some("it is a status move".into()),
            Rule::Plain | Rule::FreezeDry | Rule::FlyingPress | Rule::ThousandArrows => None,
            Rule::PastImmunity | Rule::FixedDamage | Rule::Knockout { .. } | Rule::Typeless => {
                let charted = Self::from(self.kind.clone()).multiplier(defender, chart);
                self.rule.explanation().filter(|_| self.multiplier(defender, chart) != charted)
            }
        }
    }
}
