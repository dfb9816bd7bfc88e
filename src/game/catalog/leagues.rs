//! The tables that rank species in each league. `rules::ranking` makes them, ahead of time.

use super::tables::{
    GO_ADMITTED, LEAGUE_PLACES, LEAGUE_ROWS, LEAGUE_ROWS_STARTS, LeagueRow, list_of,
};
use super::{GoMove, Species};

/// A league that has a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum LeagueTable {
    Great,
    Ultra,
    Master,
}

/// A species, or its shadow, in a league's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LeagueEntry {
    table: LeagueTable,
    place: u16,
}

impl LeagueTable {
    pub(crate) const ALL: [Self; 3] = [Self::Great, Self::Ultra, Self::Master];

    fn rows(self) -> &'static [LeagueRow] {
        list_of(self as u16, &LEAGUE_ROWS, &LEAGUE_ROWS_STARTS)
    }

    /// The strongest first.
    pub(crate) fn entries(self) -> impl ExactSizeIterator<Item = LeagueEntry> + Clone {
        (0..self.rows().len() as u16)
            .map(move |index| LeagueEntry { table: self, place: index + 1 })
    }

    /// Forms that fight alike share the entry of the first of them.
    pub(crate) fn entry_of(self, species: Species, is_shadow: bool) -> Option<LeagueEntry> {
        let place = LEAGUE_PLACES[usize::from(species.0)][self as usize][usize::from(is_shadow)];
        (place > 0).then_some(LeagueEntry { table: self, place })
    }

    /// Whether the game has released the species, and does not ban it from this league.
    pub(crate) fn admits(self, species: Species) -> bool {
        GO_ADMITTED[usize::from(species.0)][self as usize]
    }
}

impl LeagueEntry {
    fn row(self) -> &'static LeagueRow {
        &self.table.rows()[usize::from(self.place) - 1]
    }

    pub(crate) fn table(self) -> LeagueTable {
        self.table
    }

    /// Counted from 1.
    pub(crate) fn place(self) -> u16 {
        self.place
    }

    pub(crate) fn species(self) -> Species {
        Species(self.row().species)
    }

    pub(crate) fn is_shadow(self) -> bool {
        self.row().is_shadow
    }

    /// Those of rank 1, with which it was played.
    pub(crate) fn ivs(self) -> [u8; 3] {
        self.row().ivs
    }

    /// The fast move, and then one or two charged moves.
    pub(crate) fn moves(self) -> impl Iterator<Item = GoMove> + Clone {
        let (fast, first, second) = self.row().moves;
        [fast, first].into_iter().chain(second).map(GoMove)
    }

    /// Its mean bout against all entries, by their weights. 500 is even.
    pub(crate) fn score(self) -> f64 {
        self.row().score
    }

    /// How much it counts as an opponent. The weights of a table sum to 1.
    pub(crate) fn weight(self) -> f64 {
        self.row().weight
    }
}
