//! A move as a battle sees it.

use crate::catalog::{Category, Definitions, Move};
use crate::pokemon::{Element, Type, Types};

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
}

impl Rule {
    pub(crate) fn explanation(self) -> Option<&'static str> {
        match self {
            Self::Plain => None,
            Self::Status => Some("a status move does no damage"),
            Self::FreezeDry => Some("it is x2 against water"),
            Self::FlyingPress => Some("it counts as fighting times flying"),
            Self::ThousandArrows => Some("it is x1 against any flying type"),
        }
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
            _ => Rule::Plain,
        };
        Self { kind: known.element().into(), rule }
    }
}

impl Attack {
    pub(crate) fn multiplier(&self, defender: &Types, chart: &Definitions) -> f64 {
        let flying = Type::from(Element::Flying);
        let factor = |defense: &Type| match self.rule {
            Rule::Status => 0.0,
            Rule::FreezeDry if defense.element() == Some(Element::Water) => 2.0,
            Rule::FlyingPress => chart.factor(&self.kind, defense) * chart.factor(&flying, defense),
            Rule::ThousandArrows if defender.contains(&flying) => 1.0,
            _ => chart.factor(&self.kind, defense),
        };
        defender.iter().map(factor).product()
    }
}
