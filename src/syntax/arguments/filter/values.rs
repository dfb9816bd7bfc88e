//! The values after a term's colon.

use super::Scope;
use crate::collection::attribute::Chosen;
use crate::game::catalog::{AnySpecies, GoMove, Move, Species};
use crate::game::pokemon::{Folded, Name, Type};
use crate::syntax::arguments::print;
use crate::syntax::combinators::{ParseResult, fail};
use crate::syntax::names::{NameKind, Names};
use crate::syntax::span::Span;
use crate::syntax::suggest::Unknown;

pub(super) fn known_type(value: &str, span: Span, names: &mut Names<'_>) -> ParseResult<Type> {
    match names.type_named(value)? {
        Some(kind) => Ok(kind),
        None => fail(span, Unknown::among("type", value, names.all(NameKind::Type)?)),
    }
}

pub(super) fn name_part(value: &str, span: Span) -> ParseResult<Folded> {
    Name::check(value).map(Folded::new).or_else(|invalid| fail(span, invalid))
}

pub(super) fn known_move(value: &str, span: Span) -> ParseResult<Move> {
    let unknown = || fail(span, Unknown::among("move", value, Move::all().map(Move::name)));
    Move::named(value).map_or_else(unknown, Ok)
}

pub(super) fn ability(value: &str, span: Span) -> ParseResult<&'static str> {
    let abilities = || Species::all().flat_map(Species::abilities);
    let key = Folded::new(value);
    let unknown = || fail(span, Unknown::among("ability", value, abilities()));
    abilities().find(|name| Folded::new(name) == key).map_or_else(unknown, Ok)
}

pub(super) fn species(
    value: &str,
    span: Span,
    scope: Scope,
    names: &mut Names<'_>,
) -> ParseResult<AnySpecies> {
    match (Species::find(value), names.made_up(value)?) {
        (Some(species), _) => Ok(species.into()),
        (_, Some(made_up)) if scope == Scope::Collection => Ok(AnySpecies::MadeUp(made_up.name)),
        (_, Some(made_up)) => {
            let name = print::word(made_up.name.as_str());
            let advice = format!("`dex` filters your collection, and `spawn {name}` meets it");
            fail(span, made_up.lacks("place in the catalog", advice))
        }
        (None, None) => fail(span, Unknown::species(value)),
    }
}

/// `Weather Ball` will do, as well as `Weather Ball Fire`.
pub(super) fn go_move(value: &str, span: Span) -> ParseResult<Folded> {
    if GoMove::spelled(value).is_some() {
        return Ok(Folded::new(value));
    }
    let names = GoMove::all().flat_map(|known| [known.name(), known.family_name()]);
    fail(span, Unknown::among("GO move", value, names))
}

pub(super) fn family(value: &str, span: Span) -> ParseResult<Species> {
    Species::find(value).map_or_else(|| fail(span, Unknown::species(value)), Ok)
}

pub(crate) fn column(value: &str, span: Span) -> ParseResult<Chosen> {
    let names = Chosen::all().map(|chosen| chosen.name().to_lowercase());
    Chosen::named(value).map_or_else(|| fail(span, Unknown::among("column", value, names)), Ok)
}
