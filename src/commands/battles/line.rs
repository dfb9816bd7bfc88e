//! A battle in full, as words that give the same battle whatever the collection holds.

use std::fmt::{self, Write};

use super::pairing::Pairing;
use super::request::Shields;
use crate::game::catalog::GoMove;
use crate::game::pokemon::Pokemon;
use crate::game::rules::go::HIGHEST_POWERED;
use crate::game::rules::trainer::{Entrant, TrainerMove};
use crate::text::quoted;

impl Pairing {
    /// The words after `battle` or `duel`. They need no league, since they leave nothing open.
    pub(super) fn line(&self) -> String {
        let mut line = String::with_capacity(256);
        // Writing to a `String` cannot fail.
        let _ = self.write_line(&mut line);
        line
    }

    fn write_line(&self, line: &mut String) -> fmt::Result {
        write_side(line, &self.entrants[0], self.is_redefined[0])?;
        line.push_str(" vs ");
        write_side(line, &self.entrants[1], self.is_redefined[1])?;
        match self.shields {
            Shields::Each([first, second]) => write!(line, " shields {first}-{second}")?,
            Shields::All => line.push_str(" shields all"),
        }
        line.write_str(if self.is_quick { " quick" } else { "" })
    }
}

fn write_side(line: &mut String, entrant: &Entrant, is_redefined: bool) -> fmt::Result {
    let Entrant { combatant, pokemon, species, level, ivs, .. } = entrant;
    // Only a record may have a best buddy's level.
    match species.filter(|_| !is_redefined && *level <= HIGHEST_POWERED) {
        Some(species) => line.push_str(species.name()),
        None => write_record(line, pokemon)?,
    }
    write!(line, " level {level} iv {ivs}")?;
    if let Some(cp) = pokemon.cp().filter(|_| ivs.values().is_none()) {
        write!(line, " cp {cp}")?;
    }
    line.push_str(if combatant.is_shadow { " shadow" } else { "" });
    for (index, used) in combatant.moves.iter().enumerate().filter(|(_, it)| is_in_go(it)) {
        line.push_str(if index == 0 { " fast " } else { " charged " });
        line.extend(used.name.chars().map(|letter| if letter == ' ' { '_' } else { letter }));
    }
    Ok(())
}

/// The quotes keep a made-up word such as `my` or `vs` from being read as a keyword.
fn write_record(line: &mut String, pokemon: &Pokemon) -> fmt::Result {
    line.push_str(&quoted(pokemon.name()));
    for kind in pokemon.types.iter() {
        match kind.element() {
            Some(element) => write!(line, " {}", element.in_capitals())?,
            None => write!(line, " {}", quoted(kind.name()))?,
        }
    }
    write!(line, " {}", pokemon.total)?;
    pokemon.stats.to_array().iter().try_for_each(|stat| write!(line, " {stat}"))
}

/// The plain moves of a Pokémon with no movepool have no words. It gets the same ones again.
fn is_in_go(used: &TrainerMove) -> bool {
    GoMove::named(&used.name).is_some() || GoMove::type_of_hidden_power(&used.name).is_some()
}
