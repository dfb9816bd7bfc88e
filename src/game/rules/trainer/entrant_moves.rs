//! The moves that a Pokémon fights with: those on its record, and the best for any that are not.

use super::moves::{Moveset, TrainerMove};
use crate::game::catalog::{MoveSource, Species};
use crate::game::pokemon::{Mark, Pokemon};
use crate::game::rules::go::League;
use crate::game::rules::go::raid::{Assumption, assumptions_of_moves, hidden_power_of, read_moves};

/// What a Pokémon is given in place of the moves that are not known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum UnknownMoves {
    /// For a species: the best that it can have, in this league if there is one.
    Best(Option<League>),
    /// For one of the user's, which may well lack elite moves and a second charged move: the best
    /// fast move and the best one charged move that an ordinary TM teaches.
    Ordinary,
}

/// A Pokémon with one known charged move is given no second one.
pub(super) fn moveset_of(
    pokemon: &Pokemon,
    species: Option<Species>,
    unknown: UnknownMoves,
    assumed: &mut Vec<Assumption>,
) -> Moveset {
    let fast = match hidden_power_of(pokemon) {
        Some(element) => TrainerMove::hidden_power(element),
        None => pokemon.fast_move().and_then(|text| known(text, true, species, assumed)),
    };
    if fast.as_ref().is_some_and(|fast| fast.kind.is_none()) {
        assumed.push(Assumption::NeutralHiddenPower);
    }
    let mut charged =
        pokemon.charged_moves().filter_map(|text| known(text, false, species, assumed));
    let (first, second) = (charged.next(), charged.next());
    drop(charged);
    let second = second.filter(|second| Some(second) != first.as_ref());
    let (lacks_fast, lacks_charged) = (fast.is_none(), first.is_none());
    let types = &pokemon.types;
    let best = match (&fast, &first, unknown) {
        (Some(fast), Some(first), _) => {
            return Moveset { fast: fast.clone(), first: first.clone(), second };
        }
        (None, None, UnknownMoves::Best(league)) => {
            species.and_then(|species| default_moveset(pokemon, species, league))
        }
        _ => species.and_then(|species| {
            let (fast_pool, charged_pool) = match unknown {
                UnknownMoves::Best(_) => Moveset::pool_of(species),
                UnknownMoves::Ordinary => Moveset::pool_from(species, |source| {
                    matches!(source, MoveSource::Tm | MoveSource::FormChange)
                }),
            };
            let fast = if lacks_fast { &fast_pool } else { fast.as_slice() };
            let own_charged: Vec<_> = first.iter().chain(&second).cloned().collect();
            let movesets = match (lacks_charged, unknown) {
                (false, _) => Moveset::all_of(fast, &own_charged),
                (true, UnknownMoves::Best(_)) => Moveset::all_of(fast, &charged_pool),
                (true, UnknownMoves::Ordinary) => {
                    charged_pool.chunks(1).flat_map(|only| Moveset::all_of(fast, only)).collect()
                }
            };
            Moveset::strongest(movesets, types)
        }),
    };
    if let Some(best) = best {
        // A species has no moves of its own to be wrong about.
        if unknown == UnknownMoves::Ordinary {
            assumed.extend(assumptions_of_moves(pokemon, lacks_fast, lacks_charged));
        }
        return best;
    }
    assumed.push(Assumption::GenericMoves);
    let generic = Moveset::generic(types);
    let (first, second) = first.map_or((generic.first, generic.second), |first| (first, second));
    Moveset { fast: fast.unwrap_or(generic.fast), first, second }
}

/// The moveset of one whose moves are all unknown: that of the league's table, or else the one with
/// the most power. `None` if its species has no movepool.
fn default_moveset(pokemon: &Pokemon, species: Species, league: Option<League>) -> Option<Moveset> {
    let entry = league.and_then(|league| league.entry_of(species, pokemon.is(Mark::Shadow)));
    entry.and_then(Moveset::of_entry).or_else(|| {
        let (fast, charged) = Moveset::pool_of(species);
        Moveset::strongest(Moveset::all_of(&fast, &charged), &pokemon.types)
    })
}

/// The move that `text` names, if trainer battles have it as a move of this kind.
fn known(
    text: &str,
    is_fast: bool,
    species: Option<Species>,
    assumed: &mut Vec<Assumption>,
) -> Option<TrainerMove> {
    let mut doubts = Vec::new();
    let meanings = read_moves([text], is_fast, species, &mut doubts);
    let found = meanings.into_iter().find_map(TrainerMove::of);
    assumed.extend(if found.is_some() { doubts } else { vec![Assumption::NotAMove(text.into())] });
    found
}
