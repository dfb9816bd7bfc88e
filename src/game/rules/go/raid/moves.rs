//! The moves that a Pokémon may be rated with.

use super::assumption::Assumption;
use crate::game::catalog::{GoMove, MoveSource, Species};
use crate::game::pokemon::{Element, Mark, Pokemon};

/// The moves that `text` may stand for on this species. Exports write `Weather Ball` for any of
/// its types, so what the species learns comes first.
pub(crate) fn meanings(text: &str, species: Species) -> Vec<GoMove> {
    let named = GoMove::named(text);
    let learned = || species.go_moves().map(|(known, _)| known);
    if let Some(named) = named.filter(|&named| learned().any(|known| known == named)) {
        return vec![named];
    }
    let family: Vec<GoMove> = GoMove::of_family(text).collect();
    let of_family: Vec<GoMove> = learned().filter(|known| family.contains(known)).collect();
    if of_family.is_empty() { named.into_iter().collect() } else { of_family }
}

/// The type in a fast move that is written as `Hidden Power Ice`.
pub(crate) fn hidden_power_of(pokemon: &Pokemon) -> Option<Element> {
    GoMove::type_of_hidden_power(pokemon.fast_move()?)
}

/// The moves that any of this species can have without an Elite TM or an event.
pub(super) fn ordinary(species: Species) -> impl Iterator<Item = GoMove> {
    let is_ordinary = |source| matches!(source, MoveSource::Tm | MoveSource::FormChange);
    species.go_moves().filter(move |&(_, source)| is_ordinary(source)).map(|(known, _)| known)
}

/// The moves that `pokemon` has, with the ordinary ones in place of any that is not known.
pub(super) fn held(
    pokemon: &Pokemon,
    species: Species,
    assumed: &mut Vec<Assumption>,
) -> Vec<GoMove> {
    let fast_move = hidden_power_of(pokemon).map(|_| GoMove::HIDDEN_POWER).or(pokemon.fast_move());
    let fast = read_moves(fast_move, true, Some(species), assumed);
    let charged = read_moves(pokemon.charged_moves(), false, Some(species), assumed);
    let (lacks_fast, lacks_charged) = (fast.is_empty(), charged.is_empty());
    assumed.extend(assumptions_of_moves(pokemon, lacks_fast, lacks_charged));
    let stands_in = |known: &GoMove| if known.is_fast() { lacks_fast } else { lacks_charged };
    fast.into_iter().chain(charged).chain(ordinary(species).filter(stands_in)).collect()
}

/// What it takes to give a Pokémon the best move in place of each kind that it lacks.
pub(crate) fn assumptions_of_moves(
    pokemon: &Pokemon,
    lacks_fast: bool,
    lacks_charged: bool,
) -> impl Iterator<Item = Assumption> {
    let best = match (lacks_fast, lacks_charged) {
        (true, true) => Some(Assumption::BestMoves),
        (true, false) => Some(Assumption::BestFastMove),
        (false, true) => Some(Assumption::BestChargedMove),
        (false, false) => None,
    };
    let may_be_frustrated = lacks_charged && pokemon.is(Mark::Shadow);
    best.into_iter().chain(may_be_frustrated.then_some(Assumption::NoFrustration))
}

/// The fast or else the charged moves that `texts` name. With no species, any move is at home.
pub(crate) fn read_moves<'a>(
    texts: impl IntoIterator<Item = &'a str>,
    is_fast: bool,
    species: Option<Species>,
    assumed: &mut Vec<Assumption>,
) -> Vec<GoMove> {
    let mut moves = Vec::new();
    for text in texts {
        let mut found =
            species.map_or_else(|| Vec::from_iter(GoMove::named(text)), |it| meanings(text, it));
        found.retain(|known| known.is_fast() == is_fast);
        assumed.extend(match found.first() {
            None => Some(Assumption::NotAMove(text.to_owned())),
            Some(&known)
                if species.is_some_and(|it| it.go_moves().all(|(own, _)| own != known)) =>
            {
                Some(Assumption::StillKnows(known))
            }
            Some(&known) if GoMove::named(text) != Some(known) => {
                Some(Assumption::TypeOf(known.family_name()))
            }
            Some(_) => None,
        });
        moves.extend(found);
    }
    moves
}
