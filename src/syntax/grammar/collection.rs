//! The arguments of the commands on the collection.

use nom::{Err, Parser};

use super::filter::{Scope, filter};
use super::record::individual;
use super::{Step, done, name, remainder};
use crate::command::{Command, Words};
use crate::syntax::{Spec, SyntaxError, looks_like_record};

pub(in crate::syntax) fn add(input: Words<'_>) -> Step<'_> {
    remainder("a record or a species")(input)?;
    individual.map(|individual| Command::Add(individual).into()).parse(input)
}

pub(in crate::syntax) fn count(input: Words<'_>) -> Step<'_> {
    nom::combinator::opt(name).map(|name| Command::Count(name).into()).parse(input)
}

pub(in crate::syntax) fn best(input: Words<'_>) -> Step<'_> {
    name.map(|name| Command::Best(name).into()).parse(input)
}

pub(in crate::syntax) fn remove(input: Words<'_>) -> Step<'_> {
    match record_after_exactly(input) {
        Some(record) => individual.map(|individual| Command::RemoveExactly(individual).into()).parse(record),
        None => name.map(|name| Command::Remove(name).into()).parse(input),
    }
}

/// Whether these arguments make the one other command that takes a record.
pub(in crate::syntax) fn is_exact_removal(spec: &Spec, arguments: Words<'_>) -> bool {
    spec.name == "remove" && record_after_exactly(arguments).is_some()
}

fn record_after_exactly(input: Words<'_>) -> Option<Words<'_>> {
    let (first, rest) = input.split_first()?;
    (looks_like_record(rest) && first.is("exactly")).then_some(rest)
}

pub(in crate::syntax) fn dex(input: Words<'_>) -> Step<'_> {
    done(input, Command::Dex(filter(input, Scope::Collection).map_err(Err::Failure)?))
}

pub(in crate::syntax) fn release(input: Words<'_>) -> Step<'_> {
    let filter = filter(input, Scope::Collection).map_err(Err::Failure)?;
    if !filter.narrows() {
        return Err(Err::Failure(input.span().blame(SyntaxError::ReleaseOfAll)));
    }
    done(input, Command::Release(filter))
}
