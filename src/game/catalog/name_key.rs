//! The key under which all spellings of a Pokémon's name are equal.

use super::index::{species_id, spellings};
use super::species::Species;
use crate::game::pokemon::Folded;

/// What makes two Pokémon namesakes: the folded name. All the spellings of a form, such as
/// `Alolan Raichu` and `Raichu-Alola`, have one key.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct NameKey(Folded);

impl NameKey {
    #[inline(always)]
    pub(crate) fn new(name: &str) -> Self {
        let folded = Folded::new(name);
        Self(Species::with_key(&folded).map_or(folded, |species| Folded::new(species.name())))
    }

    pub(crate) fn folded(&self) -> &Folded {
        &self.0
    }

    /// Every folded spelling that has this key.
    pub(crate) fn spellings(&self) -> Vec<&str> {
        match species_id(&self.0) {
            Some(id) => spellings(id).collect(),
            None => vec![self.0.as_str()],
        }
    }
}
