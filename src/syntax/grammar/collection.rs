//! The arguments of the commands on the collection.

use nom::{Err, Parser};

use super::filter::{Scope, filter};
use super::record::individual;
use super::{Step, done, owned_name, remainder};
use crate::catalog::NameKey;
use crate::command::{Command, Individual, NameAction, OnName, Words};
use crate::pokemon::Name;
use crate::syntax::{Spec, SyntaxError, looks_like_record};

pub(in crate::syntax) fn add(input: Words<'_>) -> Step<'_> {
    remainder("a record or a species")(input)?;
    let command = match individual(input)?.1 {
        Individual::Settled(pokemon) => Command::OnName(OnName {
            key: NameKey::new(pokemon.name()),
            action: NameAction::Add(pokemon),
        }),
        Individual::Record(record) => Command::AddUnsettled(record),
    };
    done(input, command)
}

pub(in crate::syntax) fn count(input: Words<'_>) -> Step<'_> {
    if input.is_empty() {
        done(input, Command::CountAll)
    } else {
        on_name(input, NameAction::Count)
    }
}

pub(in crate::syntax) fn best(input: Words<'_>) -> Step<'_> {
    on_name(input, NameAction::Best)
}

pub(in crate::syntax) fn remove(input: Words<'_>) -> Step<'_> {
    match record_after_exactly(input) {
        Some(record) => {
            individual.map(|individual| Command::RemoveExactly(individual).into()).parse(record)
        }
        None => on_name(input, NameAction::Remove),
    }
}

#[inline]
fn on_name(input: Words<'_>, action: fn(Name) -> NameAction) -> Step<'_> {
    let (rest, name) = owned_name(input)?;
    Ok((
        rest,
        Command::OnName(OnName { key: NameKey::new(name.as_str()), action: action(name) }).into(),
    ))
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
    // A limit alone would pick by nothing but the alphabet.
    if filter.terms.is_empty() && (filter.limit.is_none() || filter.sort.is_empty()) {
        return Err(Err::Failure(input.span().blame(SyntaxError::ReleaseOfAll)));
    }
    done(input, Command::Release(filter))
}
