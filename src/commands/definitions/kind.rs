//! The word that says which kind of definition is meant.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::value;

use crate::catalog::DefinitionKind;
use crate::syntax::combinators::{choice, keyword};
use crate::syntax::{Parsed, Words};

/// `move` and `moves` are both taken everywhere; `name_of` gives the words to suggest.
pub(super) fn kind<'a>(
    name_of: fn(DefinitionKind) -> &'static str,
) -> impl Fn(Words<'a>) -> Parsed<'a, DefinitionKind> {
    move |input| {
        let names = DefinitionKind::TABLES.map(name_of);
        let moves = value(DefinitionKind::Moves, alt((keyword("move"), keyword("moves"))));
        alt((moves, choice("a table", "table", &names, &DefinitionKind::TABLES))).parse(input)
    }
}

/// As [`kind`], where it may also be a rate, which has no table.
pub(super) fn kind_or_rate(input: Words<'_>) -> Parsed<'_, DefinitionKind> {
    let rate = value(DefinitionKind::Rate, keyword(DefinitionKind::Rate.keyword()));
    alt((rate, kind(DefinitionKind::keyword))).parse(input)
}
