//! The candidates for each kind of argument.

use rustyline::completion::Pair;

use super::go_moves::{detail_moves, moveset};
use super::matching::starting_with;
use super::paths::paths;
use crate::collection::attribute::{self, Syntax};
use crate::commands::{self, Argument};
use crate::game::catalog::{Move, Species};
use crate::game::pokemon::Text;
use crate::syntax::arguments::filter;
use crate::syntax::{NameKind, Names, ParseResult, Scope, Words};

pub(super) fn of_kind(
    argument: Argument,
    typed: &str,
    before: Words<'_>,
    names: &mut Names<'_>,
) -> ParseResult<Vec<Pair>> {
    Ok(match argument {
        Argument::File => paths(typed),
        Argument::Filter(scope) => terms(typed, scope, names)?,
        Argument::Column => {
            starting_with(typed, filter::values_of("columns", Scope::Collection, names)?)
        }
        Argument::Moveset => moveset(typed, before),
        Argument::Topic => starting_with(
            typed,
            commands::keywords().chain(commands::topics().iter().map(|topic| topic.name)),
        ),
        Argument::Name(kind @ NameKind::Move) => {
            let user = (0..before.len())
                .find_map(|skipped| Species::find(&before.split_at(skipped).1.text()));
            let own =
                starting_with(typed, user.into_iter().flat_map(Species::moves).map(Move::name));
            // With nothing typed, offer only the species' own moves: the full list would bury them.
            let others = if typed.is_empty() && !own.is_empty() {
                Vec::new()
            } else {
                starting_with(typed, names.all(kind)?)
            };
            own.into_iter().chain(others).collect()
        }
        Argument::Side => {
            starting_with(typed, std::iter::once("my".into()).chain(names.all(NameKind::Pokemon)?))
        }
        Argument::Name(kind) => starting_with(typed, names.all(kind)?),
        _ => starting_with(typed, argument.options().unwrap_or_default()),
    })
}

/// After a species: the word of a detail, or the move that the last word asks for.
pub(super) fn details(typed: &str, before: Words<'_>) -> Vec<Pair> {
    let Some((_, last)) = before.split_last() else { return Vec::new() };
    match attribute::detail_named(last.raw()).map(|detail| &detail.syntax) {
        Some(Syntax::Text { slots: [slot, ..], .. }) if slot.is_move() => {
            detail_moves(typed, before, *slot == Text::Fast)
        }
        Some(Syntax::Text { .. } | Syntax::Value { .. }) => Vec::new(),
        _ if typed.is_empty() => Vec::new(),
        _ => starting_with(typed, attribute::details().iter().flat_map(|detail| detail.words())),
    }
}

/// The keys of filter terms, or the values of the key that has been typed.
fn terms(typed: &str, scope: Scope, names: &mut Names<'_>) -> ParseResult<Vec<Pair>> {
    let Some((key, _)) = typed.split_once(':') else {
        let (bang, key) = typed.split_at(usize::from(typed.starts_with('!')));
        let pair = |(key, is_whole): (String, bool)| Pair {
            replacement: format!("{bang}{key}{}", if is_whole { " " } else { "" }),
            display: key,
        };
        let keys = filter::keys(scope).into_iter();
        return Ok(keys
            .filter(|(known, _)| known.starts_with(&key.to_lowercase()))
            .map(pair)
            .collect());
    };
    let values = filter::values_of(key.trim_start_matches('!'), scope, names)?;
    let value =
        typed[key.len() + 1..].rsplit(',').next().unwrap_or_default().trim_start_matches('-');
    let kept = &typed[..typed.len() - value.len()];
    let pair = |Pair { display, .. }| Pair {
        replacement: format!("{kept}{} ", display.to_lowercase().replace(' ', "_")),
        display,
    };
    Ok(starting_with(value, values).into_iter().map(pair).collect())
}
