//! The filter terms that are about a row of `league`, and not about its Pokémon.

use std::ops::RangeBounds;

use crate::game::catalog::LeagueEntry;
use crate::game::rules::go::Cost;
use crate::syntax::arguments::filter::{Interval, filter, number_term};
use crate::syntax::{Filter, Names, Parsed, Scope, Span, Words};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RowFigure {
    Place,
    Dust,
    Xl,
}

const KEYS: [(&str, RowFigure); 3] =
    [("place", RowFigure::Place), ("dust", RowFigure::Dust), ("xl", RowFigure::Xl)];

#[derive(Clone)]
pub(super) struct RowTest {
    pub(super) figure: RowFigure,
    pub(super) span: Span,
    is_negated: bool,
    intervals: Vec<Interval>,
}

impl RowTest {
    /// What is unknown fits neither a test nor its negation.
    pub(super) fn holds(&self, entry: Option<LeagueEntry>, cost: Option<Cost>) -> bool {
        let figure = match self.figure {
            RowFigure::Place => entry.map(|entry| entry.place().into()),
            RowFigure::Dust => cost.map(|cost| cost.dust),
            RowFigure::Xl => cost.map(|cost| cost.xl),
        };
        let is_within =
            |number: u32| self.intervals.iter().any(|it| it.contains(&f64::from(number)));
        figure.is_some_and(|number| is_within(number) != self.is_negated)
    }
}

/// All the words that are left: the terms about a row, and the filter that the others make.
pub(super) fn row_filter<'a>(
    input: Words<'a>,
    names: &mut Names<'_>,
) -> Parsed<'a, (Filter, Vec<RowTest>)> {
    let (mut tests, mut others) = (Vec::new(), Vec::new());
    for word in input.iter() {
        match number_term(word, &KEYS)? {
            Some((figure, is_negated, intervals)) => {
                tests.push(RowTest { figure, span: word.span(), is_negated, intervals });
            }
            None => others.push(word.token()),
        }
    }
    let (_, filter) = filter(input.with_tokens(&others), Scope::Collection, names)?;
    Ok((input.end(), (filter, tests)))
}
