//! The filter language, which picks from the catalog or the collection. Each word is one term.

mod keys;
mod parse;

use std::ops::Bound;

pub(crate) use keys::{help_lines, keys, looks_like_term, text_looks_like_term, values_of};
pub(crate) use parse::filter;

use crate::attribute::Measure;
use crate::catalog::{AnySpecies, Class, Move};
use crate::pokemon::{Folded, Pokemon, Type};

/// What a filter is applied to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Catalog,
    /// The catalog without its forms.
    Wild,
    Collection,
}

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

    /// Whether the user's definitions have a say in what fits.
    pub(crate) fn uses_definitions(&self) -> bool {
        self.terms.iter().any(|term| matches!(term.test, Test::WeakTo(_) | Test::Resists(_)))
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
    HasType(Vec<Type>),
    WeakTo(Vec<Type>),
    Resists(Vec<Type>),
    NameContains(Vec<Folded>),
    Learns(Vec<Move>),
    Ability(Vec<&'static str>),
    Species(Vec<AnySpecies>),
    Class(Class),
    /// Outside this many of its name's best, by CP and also by IVs.
    Spare(usize),
    Flag(fn(&Pokemon) -> bool),
    Within(&'static Measure, Vec<Interval>),
}

pub(crate) type Interval = (Bound<f64>, Bound<f64>);

#[derive(Clone, Copy, Debug)]
pub(crate) struct SortKey {
    /// `None` sorts by name.
    pub(crate) measure: Option<&'static Measure>,
    pub(crate) descending: bool,
}
