//! Which species the user holds.

use super::{Context, RunResult};
use crate::game::catalog::Species;

/// For each entry of the catalog, how many of the collection's names stand for it. A form also
/// counts for its species: an Alolan Raichu is a Raichu.
pub(crate) struct HeldSpecies(Vec<usize>);

impl HeldSpecies {
    pub(crate) fn names_of(&self, species: Species) -> usize {
        self.0[species.index()]
    }

    pub(crate) fn has(&self, species: Species) -> bool {
        self.names_of(species) > 0
    }

    /// How many species of a generation are held, and how many it has.
    pub(crate) fn of_generation(&self, generation: u8) -> (usize, usize) {
        let all = Species::all().filter(|it| it.generation() == generation && !it.is_form());
        (all.clone().filter(|&species| self.has(species)).count(), all.count())
    }
}

impl Context {
    /// It reads each name in the collection once.
    pub(crate) fn held_species(&mut self) -> RunResult<HeldSpecies> {
        let mut names = vec![0; Species::COUNT];
        for form in self.state.pokedex()?.species() {
            names[form.index()] += 1;
            if form.is_form() {
                names[form.base().index()] += 1;
            }
        }
        Ok(HeldSpecies(names))
    }
}
