//! The arguments of battles, definitions and look-ups.

use nom::combinator::opt;
use nom::{Err, Parser};

use super::filter::{Scope, filter};
use super::{Step, choice, done, name, remainder, species};
use crate::catalog::Table;
use crate::command::{Command, Words};

/// `move` and `moves` are both taken everywhere; `names` are the ones to suggest.
fn table(input: Words<'_>, names: fn(Table) -> &'static str) -> Step<'_, Table> {
    match input.split_first() {
        Some((word, rest)) if word.is("move") || word.is("moves") => Ok((rest, Table::Moves)),
        _ => choice("a table", "table", &Table::ALL.map(names), &Table::ALL)(input),
    }
}

pub(in crate::syntax) fn define(input: Words<'_>) -> Step<'_> {
    let (rest, table) = table(input, Table::keyword)?;
    let first = if matches!(table, Table::Species | Table::Moves) { "a name" } else { "a type" };
    remainder(first)(rest)?;
    remainder("a type")(rest.split_at(1).1)?;
    done(input, Command::Define(table, rest))
}

pub(in crate::syntax) fn forget<'a>(input: Words<'a>) -> Step<'a> {
    (|input: Words<'a>| table(input, Table::keyword), name)
        .map(|(table, name)| Command::Forget(table, name).into())
        .parse(input)
}

pub(in crate::syntax) fn show_table<'a>(input: Words<'a>) -> Step<'a> {
    (|input: Words<'a>| table(input, Table::name), opt(name))
        .map(|(table, key)| Command::Table(table, key).into())
        .parse(input)
}

pub(in crate::syntax) fn battle(input: Words<'_>) -> Step<'_> {
    remainder("a Pokémon").map(|words| Command::Battle(words).into()).parse(input)
}

pub(in crate::syntax) fn info(input: Words<'_>) -> Step<'_> {
    name.map(|name| Command::Info(name).into()).parse(input)
}

pub(in crate::syntax) fn weak(input: Words<'_>) -> Step<'_> {
    remainder("a Pokémon or a type").map(|words| Command::Weak(words).into()).parse(input)
}

pub(in crate::syntax) fn coverage(input: Words<'_>) -> Step<'_> {
    remainder("a move or a type").map(|words| Command::Coverage(words).into()).parse(input)
}

pub(in crate::syntax) fn counters(input: Words<'_>) -> Step<'_> {
    remainder("a Pokémon").map(|words| Command::Counters(words).into()).parse(input)
}

pub(in crate::syntax) fn moves(input: Words<'_>) -> Step<'_> {
    done(input, Command::Moves(species(input)?))
}

pub(in crate::syntax) fn find(input: Words<'_>) -> Step<'_> {
    done(input, Command::Find(filter(input, Scope::Catalog).map_err(Err::Failure)?))
}
