//! The moves of a Pokémon that has just been caught, or has just evolved.

use super::Dice;
use crate::game::catalog::{GoMove, MoveSource, Species};
use crate::game::pokemon::{Pokemon, Text};

/// Gives `pokemon` a fast and a charged move from the ordinary pool of `species`, in place of any
/// that it has. It draws nothing from the stream, so a seed meets and catches the same as ever.
pub(crate) fn draw_moves(pokemon: &mut Pokemon, species: Species, dice: &Dice) {
    // Several evolutions in a row stand at one place in the stream, so each salts it differently.
    let salt = u64::from(species.number()) << 32 | u64::from(pokemon.cp().unwrap_or_default()) << 8;
    let has_second = pokemon.charged_moves().count() > 1;
    let draw = |slot: Text, taken: Option<GoMove>| {
        let is_fit = |&(known, source): &(GoMove, MoveSource)| {
            known.is_fast() == (slot == Text::Fast)
                && source == MoveSource::Tm
                && Some(known) != taken
        };
        let mut pool = species.go_moves().filter(is_fit);
        pool.nth(dice.aside(salt | slot as u64, pool.clone().count())).map(|(known, _)| known)
    };
    // A shadow keeps Frustration when it evolves.
    let kept =
        pokemon.charged_moves().find_map(|it| GoMove::named(it).filter(|it| it.is_frustration()));
    let (fast, charged) = (draw(Text::Fast, None), kept.or_else(|| draw(Text::Charged, None)));
    // A second charged move has been paid for, so its place stays.
    let second = has_second.then(|| draw(Text::SecondCharged, charged)).flatten();
    pokemon.details.texts.set_moves([fast, charged, second].map(|it| it.map_or("", GoMove::name)));
}
