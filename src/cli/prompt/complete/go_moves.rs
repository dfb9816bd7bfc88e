//! The moves of Pokémon GO that may come next.

use rustyline::completion::Pair;

use super::matching::starting_with;
use crate::game::catalog::{GoMove, Species};
use crate::syntax::{Resolver, Words};

/// The value of a detail, after the words `before`.
pub(super) fn detail_moves(typed: &str, before: Words<'_>, are_fast: bool) -> Vec<Pair> {
    let space = if typed.starts_with('"') { " " } else { "_" };
    fitting(typed, before, are_fast, |known| known.name().replace(' ', space))
}

/// A boss's fast move and `/`, or else the charged move after them.
pub(super) fn moveset(typed: &str, before: Words<'_>) -> Vec<Pair> {
    let (kept, start) = typed.split_at(typed.find('/').map_or(0, |slash| slash + 1));
    let is_fast = kept.is_empty();
    let end = if is_fast { '/' } else { ' ' };
    let pair = |Pair { display, .. }| Pair {
        replacement: format!("{kept}{}{end}", display.replace(' ', "_")),
        display,
    };
    fitting(start, before, is_fast, |known| known.name().into()).into_iter().map(pair).collect()
}

/// The moves of the first species that is named `before`, or if none of them fits, any that do.
fn fitting(
    typed: &str,
    before: Words<'_>,
    are_fast: bool,
    spell: impl Fn(GoMove) -> String,
) -> Vec<Pair> {
    let species_at = |start| Resolver::longest(before.skip(start)).find(Species::find);
    let species = (0..before.len()).find_map(species_at).map(|(_, species)| species);
    let among = |moves: Vec<GoMove>| {
        let of_kind = moves.into_iter().filter(|known| known.is_fast() == are_fast);
        starting_with(typed, of_kind.map(&spell))
    };
    let own = among(species.into_iter().flat_map(Species::go_moves).map(|it| it.0).collect());
    if own.is_empty() { among(GoMove::all().collect()) } else { own }
}
