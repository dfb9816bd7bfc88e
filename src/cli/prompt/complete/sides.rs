//! What may come next within one side of a trainer battle, which a usage shows as one word.

use rustyline::completion::Pair;

use super::arguments::details;
use crate::collection::attribute;
use crate::collection::attribute::Detail;
use crate::commands::Argument;
use crate::commands::usage::Expected;
use crate::syntax::{NameKind, Scope, Words};

/// After `my`, adds a name and a filter to what is `reached`. After a species, gives its details.
pub(super) fn add_to(reached: &mut Vec<Expected>, typed: &str, arguments: Words<'_>) -> Vec<Pair> {
    let starts = reached.iter().filter(|next| next.kind == Argument::Side);
    let Some(start) = starts.map(|next| next.start).max() else { return Vec::new() };
    let side = arguments.skip(start);
    let may_end = reached.iter().any(|next| {
        next.start == arguments.len()
            && matches!(next.usage.split(' ').next(), Some("vs" | "[LEAGUE]"))
    });
    if side.get(0).is_some_and(|first| first.is("my")) {
        let expected = |kind, start| Expected { kind, form: 0, start, usage: String::new() };
        reached.push(expected(Argument::Name(NameKind::Own), start + 1));
        let has_filter = may_end && !typed.is_empty();
        reached.extend(
            has_filter.then(|| expected(Argument::Filter(Scope::Collection), arguments.len())),
        );
        return Vec::new();
    }
    let last_detail = side.split_last().and_then(|(_, last)| attribute::detail_named(last.raw()));
    let is_due = may_end || last_detail.is_some_and(Detail::takes_value);
    if is_due { details(typed, side) } else { Vec::new() }
}
