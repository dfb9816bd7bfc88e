//! Which species the user holds.

use super::{Context, RunResult};
use crate::game::catalog::Species;
use crate::store::FastSet;

/// Each form that is held, and its species too: an Alolan Raichu is a Raichu.
#[derive(Default)]
pub(crate) struct HeldSpecies(FastSet<Species>);

impl HeldSpecies {
    pub(crate) fn has(&self, species: Species) -> bool {
        self.0.contains_key(&species)
    }

    /// How many species of a generation are held, and how many it has.
    pub(crate) fn of_generation(&self, generation: u8) -> (usize, usize) {
        let all = Species::all().filter(|it| !it.is_form() && it.generation() == generation);
        (all.clone().filter(|&species| self.has(species)).count(), all.count())
    }
}

impl Context {
    /// It reads each name in the collection once.
    pub(crate) fn held_species(&mut self) -> RunResult<HeldSpecies> {
        let forms = self.state.pokedex()?.names().filter_map(|name| Species::behind(name.as_str()));
        Ok(HeldSpecies(forms.flat_map(|form| [(form, ()), (form.base(), ())]).collect()))
    }
}
