//! Pokémon GO's moves, with their figures in raids and trainer battles, and who learns them.

use std::fmt;

use super::kinds::{MoveSource, TrainerFigures};
use super::tables::{GO_MOVES, GO_POOLS, GO_POOLS_STARTS, GoMoveRow, list_of};
use super::{Species, index};
use crate::game::pokemon::{Element, Folded};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct GoMove(pub(super) u16);

impl GoMove {
    pub(crate) const HIDDEN_POWER: &str = "Hidden Power";

    /// Every move, in alphabetical order.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..GO_MOVES.len() as u16).map(Self)
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        index::go_move_id(&Folded::new(name)).map(Self)
    }

    /// The moves that `name` stands for if it lacks their type, as `Weather Ball` does.
    pub(crate) fn of_family(name: &str) -> impl Iterator<Item = Self> + use<> {
        let family = Folded::new(name);
        let typed = Self::all().filter(|known| known.family_name() != known.name());
        typed.filter(move |known| Folded::new(known.family_name()) == family)
    }

    /// A move that `text` names, with or without its type, and how the game spells that name.
    pub(crate) fn spelled(text: &str) -> Option<(Self, &'static str)> {
        let exact = Self::named(text).map(|known| (known, known.name()));
        exact.or_else(|| Self::of_family(text).next().map(|known| (known, known.family_name())))
    }

    /// The type in a move that is written as `Hidden Power Ice`.
    pub(crate) fn type_of_hidden_power(name: &str) -> Option<Element> {
        Element::named(Folded::new(name).as_str().strip_prefix("hiddenpower")?)
    }

    fn row(self) -> &'static GoMoveRow {
        &GO_MOVES[usize::from(self.0)]
    }

    /// With its type, for a move that comes in several: `Weather Ball Fire`.
    pub(crate) fn name(self) -> &'static str {
        self.row().name.get()
    }

    /// As the game and its exports write it: `Weather Ball`.
    pub(crate) fn family_name(self) -> &'static str {
        self.row().family.get()
    }

    pub(crate) fn element(self) -> Element {
        self.row().element
    }

    pub(crate) fn is_frustration(self) -> bool {
        self.name() == "Frustration"
    }

    pub(crate) fn is_fast(self) -> bool {
        self.row().is_fast
    }

    pub(crate) fn power(self) -> u16 {
        self.row().power
    }

    /// What a fast move gains, or a charged one costs.
    pub(crate) fn energy(self) -> u8 {
        self.row().energy
    }

    /// `None` for a move that is only in raids, and which no species learns.
    pub(crate) fn in_trainer_battles(self) -> Option<TrainerFigures> {
        self.row().trainer
    }

    pub(crate) fn seconds(self) -> f64 {
        f64::from(self.row().turns) / 2.0
    }
}

impl fmt::Debug for GoMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Species {
    /// Its movepool in GO, the ordinary moves first.
    pub(crate) fn go_moves(self) -> impl Iterator<Item = (GoMove, MoveSource)> + Clone {
        let pool = list_of(self.0, &GO_POOLS, &GO_POOLS_STARTS);
        pool.iter().map(|&(id, source)| (GoMove(id), source))
    }
}
