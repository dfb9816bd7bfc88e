//! The marks and tags that protect a Pokémon from removal, unless a filter names them.

use crate::game::pokemon::{Folded, Mark, Marks, Pokemon};

/// What sets a Pokémon apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keepsake {
    Favorite,
    Tagged,
    Dynamax,
    Gigantamax,
}

impl Keepsake {
    pub(crate) const ALL: [Self; 4] =
        [Self::Favorite, Self::Tagged, Self::Dynamax, Self::Gigantamax];

    /// The first thing that sets `pokemon` apart and that the player has not `named`.
    pub(crate) fn of(pokemon: &Pokemon, named: &NamedKeepsakes) -> Option<Self> {
        let has_unnamed = |mark| pokemon.is(mark) && !named.marks.has(mark);
        Self::ALL.into_iter().find(|keepsake| match keepsake {
            Self::Favorite => has_unnamed(Mark::Favorite),
            Self::Tagged => pokemon.tag().is_some_and(|tag| !named.has_tag(tag)),
            Self::Dynamax => has_unnamed(Mark::Dynamax),
            Self::Gigantamax => has_unnamed(Mark::Gigantamax),
        })
    }
}

/// The marks and tags that a filter asks for.
#[derive(Clone, Debug, Default)]
pub(crate) struct NamedKeepsakes {
    pub(crate) marks: Marks,
    pub(crate) tags: Vec<Folded>,
    /// Whether it asks for whatever has a tag.
    pub(crate) every_tag: bool,
}

impl NamedKeepsakes {
    fn has_tag(&self, tag: &str) -> bool {
        self.every_tag || self.tags.contains(&Folded::new(tag))
    }
}
