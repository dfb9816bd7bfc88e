//! Text for the game's search box that finds some of a player's Pokémon and none of the others.
//!
//! The box knows a Pokémon by little more than its dex number and its CP, so this module decides
//! which Pokémon those two can pick out. [`guards`] has the terms that every string starts with,
//! and [`strings`] lays out the rest.

mod guards;
mod strings;

pub(crate) use guards::SearchGuards;
pub(crate) use strings::SearchString;

use crate::game::catalog::Species;
use crate::game::pokemon::{Mark, Pokemon};

/// All that the search can tell a Pokémon by. Dex numbers stand for the species because names
/// match by prefix and are translated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Searchable {
    number: u16,
    cp: u16,
}

#[derive(Debug, Default)]
pub(crate) struct Search {
    pub(crate) strings: Vec<SearchString>,
    /// The guards that the strings start with.
    pub(crate) guards: SearchGuards,
    /// For each of those wanted, whether a string finds it.
    pub(crate) is_found: Vec<bool>,
    /// How many are left out because another has, or may have, their species and CP.
    pub(crate) shared: usize,
    /// How many are left out because they are made up, or their CP is unknown.
    pub(crate) unsearchable: usize,
    /// How many are left out because they were caught with `throw`, and so are not in the game.
    pub(crate) caught_here: usize,
}

impl Search {
    /// Strings that find as many of `wanted` as they can without one of `others`. They start with
    /// `guards`, less any guard that would hide one of those that they are meant to find.
    pub(crate) fn new<'a>(
        wanted: impl Iterator<Item = &'a Pokemon>,
        others: impl Iterator<Item = &'a Pokemon>,
        guards: SearchGuards,
    ) -> Self {
        let (mut barred, mut with_any_cp) = (Vec::new(), Vec::new());
        for other in others {
            match (Species::behind(other.name()).map(Species::number), other.cp()) {
                (Some(number), Some(cp)) => barred.push(Searchable { number, cp }),
                (Some(number), None) => with_any_cp.push(number),
                (None, _) => {}
            }
        }
        barred.sort_unstable();
        with_any_cp.sort_unstable();
        let is_shared = |own: Searchable| {
            barred.binary_search(&own).is_ok() || with_any_cp.binary_search(&own.number).is_ok()
        };

        let (mut search, mut found) = (Self { guards, ..Self::default() }, Vec::new());
        for pokemon in wanted {
            let before = found.len();
            let number = Species::exactly_behind(pokemon).map(Species::number);
            match number.zip(pokemon.cp()).map(|(number, cp)| Searchable { number, cp }) {
                _ if pokemon.is(Mark::Caught) => search.caught_here += 1,
                None => search.unsearchable += 1,
                Some(own) if is_shared(own) => search.shared += 1,
                Some(own) => {
                    search.guards.let_through(pokemon);
                    found.push(own);
                }
            }
            search.is_found.push(found.len() > before);
        }
        found.sort_unstable();
        search.strings = strings::lay_out(&search.guards.to_string(), &found, &barred);
        search
    }

    pub(crate) fn left_out(&self) -> usize {
        self.shared + self.unsearchable + self.caught_here
    }
}
