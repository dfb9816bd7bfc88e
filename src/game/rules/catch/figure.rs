//! A number that may be known only as a range, and arithmetic that carries the range along.

use crate::game::catalog::Rate;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Figure {
    /// The figure for the level and rates that throws are played with. It is from `min` to `max`.
    pub(crate) value: f64,
    pub(crate) min: f64,
    pub(crate) max: f64,
    /// Whether it rests on a rate that may be off.
    pub(crate) is_rough: bool,
}

impl Figure {
    pub(crate) fn exactly(value: f64) -> Self {
        Self { value, min: value, max: value, is_rough: false }
    }

    pub(crate) fn is_range(self) -> bool {
        self.min < self.max
    }

    pub(crate) fn is_exact(self) -> bool {
        !self.is_range() && !self.is_rough
    }

    /// Widens the range to hold `other`.
    pub(crate) fn including(self, other: f64) -> Self {
        Self { min: self.min.min(other), max: self.max.max(other), ..self }
    }

    /// `function` of this figure. It is tried at the ends, so it must only rise or only fall.
    pub(crate) fn map(self, function: impl Fn(f64) -> f64) -> Self {
        let middle = Self { is_rough: self.is_rough, ..Self::exactly(function(self.value)) };
        self.ends().map(function).fold(middle, Self::including)
    }

    /// `function` of two figures. It must only rise or only fall with each of them.
    pub(crate) fn combine(self, other: Self, function: impl Fn(f64, f64) -> f64) -> Self {
        let is_rough = self.is_rough || other.is_rough;
        let middle = Self { is_rough, ..Self::exactly(function(self.value, other.value)) };
        let corners = self.ends().flat_map(|first| other.ends().map(move |second| (first, second)));
        corners.map(|(first, second)| function(first, second)).fold(middle, Self::including)
    }

    fn ends(self) -> impl Iterator<Item = f64> {
        std::iter::once(self.min).chain(self.is_range().then_some(self.max))
    }
}

impl From<Rate> for Figure {
    fn from(Rate { value, min, max, source }: Rate) -> Self {
        Self { value, min, max, is_rough: source.is_rough() }
    }
}
