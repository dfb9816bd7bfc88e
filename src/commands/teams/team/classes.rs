//! Sorting the abilities that a set may have into those that give the same figures.

use crate::game::catalog::Ability;

/// Some of a list of possibilities, which all have equal figures.
pub(super) struct EqualGroup {
    /// Their names, as in `Thick Fat or Sap Sipper`.
    pub(super) names: String,
    /// The place of the first of them in the list.
    pub(super) first: usize,
}

/// Each possibility comes as its name and its figures. There is one class if they all agree.
pub(super) fn classes<T: PartialEq>(all: impl IntoIterator<Item = (String, T)>) -> Vec<EqualGroup> {
    let mut found: Vec<(EqualGroup, T)> = Vec::new();
    for (first, (names, figures)) in all.into_iter().enumerate() {
        match found.iter_mut().find(|(_, known)| *known == figures) {
            Some((class, _)) => class.names.extend([" or ", &names]),
            None => found.push((EqualGroup { names, first }, figures)),
        }
    }
    found.into_iter().map(|(class, _)| class).collect()
}

/// The value that all of `values` have, if they have the same.
pub(super) fn agreed<T: PartialEq>(values: impl IntoIterator<Item = T>) -> Option<T> {
    let mut values = values.into_iter();
    values.next().filter(|first| values.all(|other| other == *first))
}

pub(super) fn name_of(ability: Option<Ability>) -> String {
    ability.map_or("no ability", Ability::name).to_owned()
}
