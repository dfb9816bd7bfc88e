//! The word that says which kind of definition is meant.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::value;

use crate::game::catalog::DefinitionKind;
use crate::syntax::combinators::{choice, keyword};
use crate::syntax::{Parsed, Words};

/// One of the tables, or a rate. `move` and `moves` are both taken.
pub(super) fn kind_or_rate(input: Words<'_>) -> Parsed<'_, DefinitionKind> {
    let names = DefinitionKind::ALL.map(DefinitionKind::keyword);
    let moves = value(DefinitionKind::Moves, keyword("moves"));
    alt((moves, choice("a table", "table", &names, &DefinitionKind::ALL))).parse(input)
}
