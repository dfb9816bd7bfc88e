//! The filter of `find`, `dex`, `release`, `counters`, `spawn wild` and `export`.

use std::ops::Bound;

use super::Span;
use crate::catalog::{Class, Move, Species};
use crate::pokemon::{Folded, Mark, Stats};

#[derive(Clone, Debug, Default)]
pub(crate) struct Filter {
    /// All must hold.
    pub(crate) terms: Vec<Term>,
    /// Whether the catalog's forms take part too.
    pub(crate) forms: bool,
    /// The first key decides, and the others break its ties.
    pub(crate) sort: Vec<SortKey>,
    pub(crate) limit: Option<usize>,
}

impl Filter {
    /// Whether it may leave anything out.
    pub(crate) fn narrows(&self) -> bool {
        !self.terms.is_empty() || self.limit.is_some()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Term {
    pub(crate) negated: bool,
    pub(crate) test: Test,
}

/// Where a test lists several values, any one will do.
#[derive(Clone, Debug)]
pub(crate) enum Test {
    /// The types are still names, since the user may have made them up.
    Type(TypeRelation, Vec<(String, Span)>),
    NameContains(Vec<Folded>),
    Learns(Vec<Move>),
    Ability(Vec<&'static str>),
    Species(Vec<Species>),
    Class(Class),
    Mark(Mark),
    /// Outside this many of its name's best, by CP and also by IVs.
    Spare(usize),
    Within(Field, Vec<Interval>),
}

pub(crate) type Interval = (Bound<f64>, Bound<f64>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TypeRelation {
    Has,
    WeakTo,
    Resists,
}

/// A number to compare or sort by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Total,
    /// An index into a record's six stats.
    Stat(usize),
    Generation,
    Number,
    Level,
    Cp,
    Iv,
}

impl Field {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let others = [Self::Generation, Self::Number, Self::Level, Self::Cp, Self::Iv];
        std::iter::once(Self::Total).chain((0..Stats::KEYS.len()).map(Self::Stat)).chain(others)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Total => "total",
            Self::Stat(index) => Stats::KEYS[index],
            Self::Generation => "gen",
            Self::Number => "number",
            Self::Level => "level",
            Self::Cp => "cp",
            Self::Iv => "iv",
        }
    }

    /// Whether only an individual has it, and not a species.
    pub(crate) fn is_individual(self) -> bool {
        matches!(self, Self::Level | Self::Cp | Self::Iv)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SortKey {
    /// `None` sorts by name.
    pub(crate) field: Option<Field>,
    pub(crate) descending: bool,
}
