//! The moves of a Pokémon that has just been caught, or has just evolved.

use super::Dice;
use crate::game::catalog::{MoveSource, Species};
use crate::game::pokemon::{Pokemon, Text};

/// Gives `pokemon` a fast and a charged move from the ordinary pool of `species`, in place of any
/// that it has. It draws nothing from the stream, so a seed meets and catches the same as ever.
pub(crate) fn draw_moves(pokemon: &mut Pokemon, species: Species, dice: &Dice) {
    // Several evolutions in a row stand at one place in the stream, so each salts it differently.
    let salt = u64::from(species.number()) << 32 | u64::from(pokemon.cp().unwrap_or_default()) << 1;
    let texts = &mut pokemon.details.texts;
    texts.set(Text::SecondCharged, "");
    for (slot, is_fast) in [(Text::Fast, true), (Text::Charged, false)] {
        let mut pool = species
            .go_moves()
            .filter(|&(known, source)| known.is_fast() == is_fast && source == MoveSource::Tm);
        let drawn = pool.nth(dice.aside(salt | u64::from(is_fast), pool.clone().count()));
        texts.set(slot, drawn.map_or("", |(known, _)| known.name()));
    }
}
