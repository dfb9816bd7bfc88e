//! Applying a filter to the catalog or the collection.

use std::cmp::{Ordering, Reverse};
use std::ops::RangeBounds;

use super::Interpreter;
use crate::catalog::{AnySpecies, Definitions, NameKey, Species};
use crate::pokedex::Entry;
use crate::pokemon::{Folded, Ivs, Pokemon, Type};
use crate::rules::battle::Attack;
use crate::state::Stored;
use crate::syntax::filter::{Filter, SortKey, Term, Test};

/// A Pokémon under test.
struct Subject<'a> {
    pokemon: &'a Pokemon,
    /// How many of its namesakes are ahead of it by CP, or by IVs if that is fewer.
    ahead: Option<usize>,
}

impl Interpreter {
    /// The catalog entries that fit, in dex order unless the filter sorts.
    pub(crate) fn select_species(&self, filter: &Filter) -> Vec<Species> {
        let candidates = Species::all()
            .filter(|species| filter.forms || !species.is_form())
            .map(|species| (species, species.pokemon()));
        let fits = |(_, pokemon): &(Species, Pokemon)| {
            Subject { pokemon, ahead: None }.fits(&filter.terms, self.state.definitions())
        };
        let found = finish(candidates.filter(fits).collect(), filter, |(_, pokemon)| pokemon);
        found.into_iter().map(|(species, _)| species).collect()
    }

    /// The collection's entries that fit, by name and best first unless the filter sorts.
    pub(crate) fn select_entries(&mut self, filter: &Filter) -> Stored<Vec<Entry>> {
        let ranks = filter.terms.iter().any(|term| matches!(term.test, Test::Spare(_)));
        self.state.pokedex()?;
        let mut found = Vec::new();
        for namesakes in self.state.cached_pokedex().by_name() {
            let ahead = if ranks { namesakes_ahead(&namesakes) } else { Vec::new() };
            let fits = |(index, entry): &(usize, Entry)| {
                Subject { pokemon: &entry.pokemon, ahead: ahead.get(*index).copied().flatten() }
                    .fits(&filter.terms, self.state.definitions())
            };
            found.extend(namesakes.into_iter().enumerate().filter(fits).map(|(_, entry)| entry));
        }
        Ok(finish(found, filter, |entry| &entry.pokemon))
    }
}

impl Subject<'_> {
    /// What is unknown fits neither a test nor its negation.
    fn fits(&self, terms: &[Term], chart: &Definitions) -> bool {
        terms.iter().all(|term| self.passes(&term.test, chart) == Some(!term.negated))
    }

    fn passes(&self, test: &Test, chart: &Definitions) -> Option<bool> {
        let pokemon = self.pokemon;
        let species = || Species::behind(pokemon.name());
        let multiplier =
            |attack: &Type| Attack::from(attack.clone()).multiplier(&pokemon.types, chart);
        Some(match test {
            Test::HasType(types) => types.iter().any(|kind| pokemon.types.contains(kind)),
            Test::WeakTo(types) => types.iter().any(|attack| multiplier(attack) > 1.0),
            Test::Resists(types) => types.iter().any(|attack| multiplier(attack) < 1.0),
            Test::NameContains(parts) => {
                let catalog_names = Species::named(pokemon.name())
                    .into_iter()
                    .flat_map(Species::names)
                    .map(Folded::new);
                let mut names = catalog_names.chain([pokemon.name.folded()]);
                names.any(|name| parts.iter().any(|part| name.as_str().contains(part.as_str())))
            }
            Test::Learns(moves) => {
                species().map(|own| moves.iter().any(|&wanted| own.learns(wanted)))?
            }
            Test::Ability(abilities) => {
                species()?.abilities().any(|ability| abilities.contains(&ability))
            }
            Test::Species(wanted) => wanted.iter().any(|wanted| match wanted {
                AnySpecies::Catalog(it) => {
                    species().is_some_and(|own| own == *it || own.base() == *it)
                }
                AnySpecies::MadeUp(name) => name.folded() == pokemon.name.folded(),
            }),
            Test::Class(class) => species().is_some_and(|own| own.class() == *class),
            Test::Flag(holds) => holds(pokemon),
            Test::Spare(kept) => self.ahead.is_some_and(|ahead| ahead >= *kept),
            Test::Within(measure, intervals) => (measure.of)(pokemon)
                .map(|value| intervals.iter().any(|range| range.contains(&value)))?,
        })
    }
}

/// For each of `namesakes`, which come best first, the better of its places by CP and by IVs. Each
/// measure breaks the other's ties. One whose CP or IVs are unknown has no place.
fn namesakes_ahead(namesakes: &[Entry]) -> Vec<Option<usize>> {
    let measures = |index: usize| {
        (namesakes[index].pokemon.cp(), namesakes[index].pokemon.details.ivs.map(Ivs::per_mille))
    };
    let places = |by_cp: bool| {
        let mut order: Vec<usize> = (0..namesakes.len()).collect();
        order.sort_by_key(|&index| {
            let (cp, ivs) = measures(index);
            Reverse(if by_cp { (cp, ivs) } else { (ivs, cp) })
        });
        let mut places = vec![0; order.len()];
        for (place, index) in order.into_iter().enumerate() {
            places[index] = place;
        }
        places
    };
    let (by_cp, by_ivs) = (places(true), places(false));
    let is_known = |index| matches!(measures(index), (Some(_), Some(_)));
    (0..namesakes.len())
        .map(|index| is_known(index).then(|| by_cp[index].min(by_ivs[index])))
        .collect()
}

fn finish<T>(mut found: Vec<T>, filter: &Filter, pokemon: impl Fn(&T) -> &Pokemon) -> Vec<T> {
    sort(&mut found, &filter.sort, pokemon);
    found.truncate(filter.limit.unwrap_or(usize::MAX));
    found
}

/// A stable sort. Unknown values go last in either direction.
pub(crate) fn sort<T>(items: &mut [T], keys: &[SortKey], pokemon: impl Fn(&T) -> &Pokemon) {
    let compare = |a: &Pokemon, b: &Pokemon, key: &SortKey| {
        let directed = |order: Ordering| if key.descending { order.reverse() } else { order };
        match key.measure.map(|measure| ((measure.of)(a), (measure.of)(b))) {
            None => directed(NameKey::new(a.name()).cmp(&NameKey::new(b.name()))),
            Some((Some(a), Some(b))) => directed(a.total_cmp(&b)),
            Some((a, b)) => a.is_none().cmp(&b.is_none()),
        }
    };
    items.sort_by(|a, b| {
        keys.iter()
            .map(|key| compare(pokemon(a), pokemon(b), key))
            .find(|order| order.is_ne())
            .unwrap_or(Ordering::Equal)
    });
}
