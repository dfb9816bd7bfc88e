//! Applying a filter to the catalog or the collection.

use std::cmp::Ordering;

use super::Interpreter;
use super::subject::Subject;
use crate::catalog::{NameKey, Species};
use crate::pokedex::{Entry, EntryId};
use crate::pokemon::{Mark, Pokemon};
use crate::rules::go::{Reason, reasons_to_keep};
use crate::state::Stored;
use crate::store::FastMap;
use crate::syntax::filter::{Filter, SortKey, Test};

impl Interpreter {
    /// The catalog entries that fit, in dex order unless the filter sorts.
    pub(crate) fn select_species(&self, filter: &Filter) -> Vec<Species> {
        let candidates = Species::all()
            .filter(|species| filter.forms || !species.is_form())
            .map(|species| (species, species.pokemon()));
        let fits = |(_, pokemon): &(Species, Pokemon)| {
            Subject { pokemon, is_surplus: false }.fits(&filter.terms, self.state.definitions())
        };
        let found =
            sorted_and_limited(candidates.filter(fits).collect(), filter, |(_, pokemon)| pokemon);
        found.into_iter().map(|(species, _)| species).collect()
    }

    /// The collection's entries that fit, by name and best first unless the filter sorts.
    pub(crate) fn select_entries(&mut self, filter: &Filter) -> Stored<Vec<Entry>> {
        let judges = filter.has(|test| matches!(test, Test::Surplus));
        let kept = judges.then(|| self.reasons_to_keep()).transpose()?;
        self.select_judged(filter, kept.as_ref())
    }

    /// As [`Self::select_entries`], given the [`Self::reasons_to_keep`] if the filter needs them.
    pub(crate) fn select_judged(
        &mut self,
        filter: &Filter,
        kept: Option<&FastMap<EntryId, Reason>>,
    ) -> Stored<Vec<Entry>> {
        self.state.pokedex()?;
        let mut found = Vec::new();
        for namesakes in self.state.cached_pokedex().by_name() {
            found.extend(namesakes.into_iter().filter(|entry| {
                let is_surplus = kept.is_some_and(|kept| kept.get(&entry.id).is_none());
                Subject { pokemon: &entry.pokemon, is_surplus }
                    .fits(&filter.terms, self.state.definitions())
            }));
        }
        Ok(sorted_and_limited(found, filter, |entry| &entry.pokemon))
    }

    /// Why each entry that is not surplus stays.
    pub(crate) fn reasons_to_keep(&mut self) -> Stored<FastMap<EntryId, Reason>> {
        let names: Vec<Vec<Entry>> = self.state.pokedex()?.by_name().collect();
        let mut scanned = names
            .iter()
            .flatten()
            .map(|entry| &entry.pokemon)
            .filter(|it| it.is(Mark::Scanned))
            .peekable();
        if scanned.peek().is_some()
            && scanned.all(|it| it.gender().is_none() && !it.is(Mark::Favorite))
        {
            let warning = "no imported Pokémon has a gender or a favorite mark to keep it; \
                           if your export has them, `import` it again first";
            self.warnings.push(warning.into());
        }
        let reasons =
            reasons_to_keep(&names.iter().map(|name| pokemon_of(name)).collect::<Vec<_>>());
        let entries = names.iter().flatten().zip(reasons);
        Ok(entries.filter_map(|(entry, reason)| Some((entry.id, reason?))).collect())
    }
}

fn pokemon_of(entries: &[Entry]) -> Vec<&Pokemon> {
    entries.iter().map(|entry| &entry.pokemon).collect()
}

/// Applies the filter's sort keys and limit, but none of its tests.
pub(crate) fn sorted_and_limited<T>(
    mut found: Vec<T>,
    filter: &Filter,
    pokemon: impl Fn(&T) -> &Pokemon,
) -> Vec<T> {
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
