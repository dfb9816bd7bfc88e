//! What a Pokémon can become in Pokémon GO, and what that costs.

use super::Species;
use super::kinds::{Class, PowerUp};
use super::tables::{
    ETERNATUS_POWER_UPS, GO_BRANCHES, GO_BRANCHES_STARTS, GO_FAMILIES, GO_HAS_LOOKS, GO_MEGAS,
    GO_MEGAS_STARTS, POWER_UPS, list_of,
};
use crate::game::pokemon::{Gender, Level};

const ETERNATUS: u16 = 890;

/// A species that another can become, in any number of steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Evolution {
    pub(crate) into: Species,
    /// For all the steps together.
    pub(crate) candy: u16,
    pub(crate) purified_candy: u16,
    pub(crate) needs: Option<Gender>,
}

impl Species {
    /// Itself, and then all that it can still become. An unknown gender closes no branch.
    pub(crate) fn go_futures(self, gender: Option<Gender>) -> Vec<Evolution> {
        let mut futures = vec![Evolution { into: self, candy: 0, purified_candy: 0, needs: None }];
        let mut next = 0;
        while let Some(&from) = futures.get(next) {
            let branches = list_of(from.into.0, &GO_BRANCHES, &GO_BRANCHES_STARTS).iter();
            let open = branches.filter(|it| it.needs.zip(gender).is_none_or(|(a, b)| a == b));
            futures.extend(open.map(|branch| Evolution {
                into: Self(branch.into),
                candy: from.candy + branch.candy,
                purified_candy: from.purified_candy + branch.purified_candy,
                needs: branch.needs.or(from.needs),
            }));
            next += 1;
        }
        futures
    }

    /// Whether it becomes `next` in one step.
    pub(crate) fn go_evolves_into(self, next: Self) -> bool {
        list_of(self.0, &GO_BRANCHES, &GO_BRANCHES_STARTS)
            .iter()
            .any(|branch| branch.into == next.0)
    }

    /// Its Mega and Primal forms that have GO stats.
    pub(crate) fn go_megas(self) -> impl Iterator<Item = Self> + Clone {
        list_of(self.0, &GO_MEGAS, &GO_MEGAS_STARTS).iter().copied().map(Self)
    }

    /// Whether it is a Mega or Primal form.
    pub(crate) fn is_mega(self) -> bool {
        self.name().split('-').any(|part| matches!(part, "Mega" | "Primal"))
    }

    /// Whether it comes in several forms with the same stats and types, as Unown's letters do.
    pub(crate) fn has_looks(self) -> bool {
        GO_HAS_LOOKS[usize::from(self.0)]
    }

    /// Whether it is legendary, mythical or an Ultra Beast.
    pub(crate) fn is_rare(self) -> bool {
        matches!(self.class(), Class::Legendary | Class::Mythical | Class::UltraBeast)
    }

    /// Whether the two take the same candy.
    pub(crate) fn is_related_to(self, other: Self) -> bool {
        GO_FAMILIES[usize::from(self.0)] == GO_FAMILIES[usize::from(other.0)]
    }

    /// The half step up from `from`. There is none below level 1 or from 50 on, and that is free.
    pub(crate) fn power_up(self, from: Level) -> PowerUp {
        let steps = if self.number() == ETERNATUS { &ETERNATUS_POWER_UPS } else { &POWER_UPS };
        let index = usize::from(from.halves() / 2).checked_sub(1);
        index.and_then(|index| steps.get(index)).copied().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn futures(name: &str, gender: Option<Gender>) -> Vec<(&'static str, u16)> {
        let futures = Species::named(name).unwrap().go_futures(gender);
        futures[1..].iter().map(|future| (future.into.name(), future.candy)).collect()
    }

    #[test]
    fn evolutions_follow_the_games_branches() {
        let of_ralts = [("Kirlia", 25), ("Gallade", 125), ("Gardevoir", 125)];
        assert_eq!(futures("Ralts", None), of_ralts);
        assert_eq!(futures("Ralts", Some(Gender::Female)), [of_ralts[0], of_ralts[2]]);
        assert_eq!(futures("Litleo", Some(Gender::Female)), [("Pyroar", 50)]);
        assert_eq!(futures("Deerling", None), [("Sawsbuck", 50)]);
        assert_eq!(futures("Nidoran♂", None), [("Nidorino", 25), ("Nidoking", 125)]);
        assert_eq!(futures("Zygarde", None), []);
    }

    #[test]
    fn all_that_a_species_becomes_is_of_its_family() {
        for species in Species::all() {
            let evolved = species.go_futures(None).into_iter().map(|future| future.into);
            assert!(evolved.chain(species.go_megas()).all(|it| it.is_related_to(species)));
            assert!(species.go_megas().all(|mega| mega.is_mega() && mega.go_stats().is_some()));
        }
    }
}
