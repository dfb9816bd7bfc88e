//! The forms that a Pokémon takes by its item, as it comes in, and as it terastallizes.

use super::fighter::{Fighter, Tera};
use crate::game::catalog::{Ability, HeldItem, Species};
use crate::game::pokemon::Element;

/// Each form of Ogerpon, the form that it terastallizes into, and the type of that.
const MASKS: [(&str, &str, Element); 4] = [
    ("Ogerpon", "Ogerpon-Teal-Tera", Element::Grass),
    ("Ogerpon-Wellspring", "Ogerpon-Wellspring-Tera", Element::Water),
    ("Ogerpon-Hearthflame", "Ogerpon-Hearthflame-Tera", Element::Fire),
    ("Ogerpon-Cornerstone", "Ogerpon-Cornerstone-Tera", Element::Rock),
];

/// The Tera type that one of this form is sure to have.
pub(super) fn tera_of(form: Species) -> Option<Tera> {
    let masked = MASKS.iter().find(|mask| mask.1 == form.name()).map(|mask| Tera::Into(mask.2));
    masked.or((form.name() == "Terapagos-Stellar").then_some(Tera::Stellar))
}

/// The form that `species` takes as it terastallizes, if that is another.
pub(super) fn tera_form_of(species: Species) -> Option<Species> {
    let name = match species.name() {
        "Terapagos" | "Terapagos-Terastal" => "Terapagos-Stellar",
        name => MASKS.iter().find(|mask| mask.0 == name)?.1,
    };
    Species::named(name)
}

impl Fighter {
    /// What it is when it comes in for a first turn, if that is not what is written, and the name
    /// of what makes it so. It has not terastallized yet.
    pub(crate) fn in_battle_form(&self) -> Option<(Self, &'static str)> {
        let species = self.species?;
        if species.name() == "Terapagos"
            && let Some(form) = Species::named("Terapagos-Terastal")
            && self.ability.is_none_or(|it| species.can_have(it) || form.can_have(it))
        {
            return Some((self.in_form(form), "Tera Shift"));
        }
        match self.item {
            Some(item) => {
                // The holder of a Mega Stone comes in as it is.
                let is_by_itself = |form: &Species| !form.name().contains("-Mega");
                let form = item.form_of(species).filter(|&form| form != species);
                Some((self.in_form(form.filter(is_by_itself)?), item.name()))
            }
            None => {
                let item = HeldItem::needed_by(species)?;
                Some((Self { item: Some(item), ..self.clone() }, item.name()))
            }
        }
    }

    /// An ability that only the old form can have gives way to the new form's.
    fn in_form(&self, form: Species) -> Self {
        let is_left_behind = |&ability: &Ability| {
            self.species.is_some_and(|old| old.can_have(ability)) && !form.can_have(ability)
        };
        let Self { name, species, types, base, .. } = Self::of_species(form);
        let ability = self.ability.filter(|ability| !is_left_behind(ability));
        Self { name, species, types, base, ability, ..self.clone() }
    }
}
