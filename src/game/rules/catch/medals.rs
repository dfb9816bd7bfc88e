//! Type medals, which make Pokémon of their type easier to catch.

use crate::game::pokemon::{Element, Type, Types};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Tier {
    #[default]
    None,
    Bronze,
    Silver,
    Gold,
    Platinum,
}

impl Tier {
    pub(crate) const ALL: [Self; 5] =
        [Self::None, Self::Bronze, Self::Silver, Self::Gold, Self::Platinum];
    pub(crate) const NAMES: [&str; 5] = ["none", "bronze", "silver", "gold", "platinum"];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(crate) fn factor(self) -> f64 {
        [1.0, 1.1, 1.2, 1.3, 1.4][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Medals([Tier; Element::COUNT]);

impl Medals {
    pub(crate) fn tier(&self, element: Element) -> Tier {
        self.0[element as usize]
    }

    pub(crate) fn set(&mut self, element: Element, tier: Tier) {
        self.0[element as usize] = tier;
    }

    /// The medal factor of the catch formula: the average over the Pokémon's types.
    pub(crate) fn factor(&self, types: &Types) -> f64 {
        let factor =
            |kind: &Type| kind.element().map_or(1.0, |element| self.tier(element).factor());
        f64::midpoint(factor(types.first()), factor(types.second().unwrap_or(types.first())))
    }
}
