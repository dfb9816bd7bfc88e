//! The filter language, which picks from the catalog or the collection. Each word is one term.

mod keys;
mod parse;
mod spaced;
mod term;
mod values;

use std::ops::Bound;

pub(crate) use keys::{help_lines, is_key, keys, looks_like_term, text_looks_like_term, values_of};
pub(crate) use parse::{filter, table_filter};
pub(crate) use term::{is_filled_term, number_term};
pub(crate) use values::column;

use crate::collection::attribute::{Chosen, Measure};
use crate::game::catalog::{AnySpecies, Class, Move, Species};
use crate::game::pokemon::{Folded, Mark, Marks, Pokemon, Type};
use crate::game::rules::go::NamedKeepsakes;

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
    pub(crate) terms: Vec<FilterTerm>,
    /// Whether the catalog's forms take part too.
    pub(crate) forms: bool,
    /// The first key decides, and the others break its ties.
    pub(crate) sort: Vec<SortKey>,
    pub(crate) limit: Option<usize>,
    /// Empty for the default columns.
    pub(crate) columns: Vec<Chosen>,
}

impl Filter {
    /// The filter without its order and its limit, for a command that applies those later.
    pub(crate) fn terms_alone(&self) -> Self {
        Self { terms: self.terms.clone(), ..Self::default() }
    }

    /// Adds a sort key, unless an earlier key has the same field, which makes this one useless.
    fn sort_by(&mut self, key: SortKey) {
        let field = |key: &SortKey| key.measure.map(std::ptr::from_ref);
        if self.sort.iter().all(|earlier| field(earlier) != field(&key)) {
            self.sort.push(key);
        }
    }

    /// Whether any of its tests is `wanted`.
    pub(crate) fn has(&self, wanted: fn(&Predicate) -> bool) -> bool {
        self.terms.iter().flat_map(|term| term.test.alternatives()).any(wanted)
    }

    /// The one Pokémon that alone can fit, if a term names it.
    pub(crate) fn only(&self) -> Option<&Pokemon> {
        self.terms.iter().find_map(|term| match &term.test {
            Predicate::Is(pokemon) if !term.negated => Some(&**pokemon),
            _ => None,
        })
    }

    /// The marks and tags that the filter asks for. `release` does not protect Pokémon for those.
    pub(crate) fn named(&self) -> NamedKeepsakes {
        let mut named = NamedKeepsakes::default();
        let asked = self.terms.iter().filter(|term| !term.negated);
        for test in asked.flat_map(|term| term.test.alternatives()) {
            match test {
                &Predicate::Marked(mark) => named.marks.set(mark, true),
                Predicate::Tagged(tags) if tags.is_empty() => named.every_tag = true,
                Predicate::Tagged(tags) => named.tags.extend_from_slice(tags),
                _ => {}
            }
        }
        named
    }

    /// Whether only Pokémon that can be transferred fit it.
    pub(crate) fn requires_surplus(&self) -> bool {
        self.terms.iter().any(|term| !term.negated && matches!(term.test, Predicate::Surplus))
    }

    /// The marks that the filter excludes, as `!shiny` does.
    pub(crate) fn marks_ruled_out(&self) -> Marks {
        let mut marks = Marks::default();
        let negated = self.terms.iter().filter(|term| term.negated);
        for test in negated.flat_map(|term| term.test.alternatives()) {
            if let &Predicate::Marked(mark) = test {
                marks.set(mark, true);
            }
        }
        marks
    }

    /// Whether it may leave anything out.
    pub(crate) fn narrows(&self) -> bool {
        !self.terms.is_empty() || self.limit.is_some()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct FilterTerm {
    pub(crate) negated: bool,
    pub(crate) test: Predicate,
}

/// Where a test lists several values, any one will do.
#[derive(Clone, Debug)]
pub(crate) enum Predicate {
    HasType(Vec<Type>),
    WeakTo(Vec<Type>),
    Resists(Vec<Type>),
    NameContains(Vec<Folded>),
    Learns(Vec<Move>),
    Ability(Vec<&'static str>),
    Species(Vec<AnySpecies>),
    /// A species with no `species:` in front.
    Named(AnySpecies),
    /// The very Pokémon that a value such as `$mine` stands for.
    Is(Box<Pokemon>),
    Family(Vec<Species>),
    Class(Class),
    Knows(MoveSlot, Vec<Folded>),
    /// With none listed, any tag will do.
    Tagged(Vec<Folded>),
    /// With none listed, any nickname will do.
    NicknameContains(Vec<Folded>),
    /// `tidy` finds no reason to keep the Pokémon.
    Surplus,
    /// Whether the user holds its species: true for `held`, and false for `missing`.
    Held(bool),
    Either(Vec<Predicate>),
    Marked(Mark),
    Flag(fn(&Pokemon) -> bool),
    Within(&'static Measure, Vec<Interval>),
}

impl Predicate {
    /// The tests of which any one will do: those that commas join, or else itself.
    fn alternatives(&self) -> &[Self] {
        if let Self::Either(tests) = self { tests } else { std::slice::from_ref(self) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveSlot {
    Fast,
    Charged,
    Any,
}

pub(crate) type Interval = (Bound<f64>, Bound<f64>);

#[derive(Clone, Copy, Debug)]
pub(crate) struct SortKey {
    /// `None` sorts by name.
    pub(crate) measure: Option<&'static Measure>,
    pub(crate) descending: bool,
}
