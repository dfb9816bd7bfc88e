//! The other names that Pokémon Showdown takes, such as `Lando-T`, `Specs` and `EQ`.
//!
//! They serve only to look a name up in a paste or a calc. They are no spellings: in a collection,
//! a Pokémon called `Lando-T` is not a namesake of Landorus-Therian.

use super::{index, tables};
use crate::game::pokemon::Folded;

/// The name of the species, move, item or ability that `alias` stands for.
pub(crate) fn unaliased(alias: &str) -> Option<&'static str> {
    index::alias_id(&Folded::new(alias)).map(|id| tables::ALIASED[usize::from(id)].get())
}
