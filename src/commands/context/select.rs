//! Applying a filter to the catalog or the collection.

use super::sort::sorted_and_limited;
use super::subject::Subject;
use super::{Context, RunResult, check_interrupt};
use crate::collection::pokedex::{Entry, EntryId};
use crate::game::catalog::{NameKey, Species};
use crate::game::pokemon::{Mark, Pokemon};
use crate::game::rules::go::{NamedKeepsakes, Reason, reasons_to_keep};
use crate::store::FastMap;
use crate::syntax::arguments::filter::{Filter, Predicate};

impl Context {
    /// The catalog entries that fit, in dex order unless the filter sorts.
    pub(crate) fn select_species(&mut self, filter: &Filter) -> RunResult<Vec<Species>> {
        let candidates = Species::all().filter(|species| filter.forms || !species.is_form());
        self.select_among(candidates.map(|species| (species, species.pokemon())), filter)
    }

    /// Those of `candidates` whose Pokémon fit, in their order unless the filter sorts.
    pub(crate) fn select_among<T>(
        &mut self,
        candidates: impl Iterator<Item = (T, Pokemon)>,
        filter: &Filter,
    ) -> RunResult<Vec<T>> {
        let asks = filter.has(|test| matches!(test, Predicate::Held(_)));
        let held = asks.then(|| self.held_species()).transpose()?;
        let fits = |(_, pokemon): &(T, Pokemon)| {
            let is_held = held
                .as_ref()
                .is_some_and(|held| Species::behind(pokemon.name()).is_some_and(|it| held.has(it)));
            Subject { pokemon, is_surplus: false, is_held }
                .fits(&filter.terms, self.state.definitions())
        };
        let found = sorted_and_limited(candidates.filter(fits).collect(), filter, |it| &it.1);
        Ok(found.into_iter().map(|(item, _)| item).collect())
    }

    /// The collection's entries that fit, by name and best first unless the filter sorts.
    pub(crate) fn select_entries(&mut self, filter: &Filter) -> RunResult<Vec<Entry>> {
        let judges = filter.has(|test| matches!(test, Predicate::Surplus));
        let kept = judges.then(|| self.reasons_to_keep(&filter.named())).transpose()?;
        self.select_judged(filter, kept.as_ref())
    }

    /// As [`Self::select_entries`], given the [`Self::reasons_to_keep`] if the filter needs them.
    pub(crate) fn select_judged(
        &mut self,
        filter: &Filter,
        kept: Option<&FastMap<EntryId, Reason>>,
    ) -> RunResult<Vec<Entry>> {
        self.state.pokedex()?;
        let mut found = Vec::new();
        let pokedex = self.state.cached_pokedex();
        // A loop over the collection would otherwise read all of it in each turn.
        let candidates: Box<dyn Iterator<Item = Entry>> = match filter.only() {
            Some(only) => Box::new(pokedex.entries_of(&NameKey::new(only.name())).into_iter()),
            None => Box::new(pokedex.by_name().flatten()),
        };
        for entry in candidates {
            check_interrupt()?;
            let is_surplus = kept.is_some_and(|kept| kept.get(&entry.id).is_none());
            let subject = Subject { pokemon: &entry.pokemon, is_surplus, is_held: true };
            if subject.fits(&filter.terms, self.state.definitions()) {
                found.push(entry);
            }
        }
        Ok(sorted_and_limited(found, filter, |entry| &entry.pokemon))
    }

    /// Why each entry that is not surplus stays, given the marks and tags that are `named`.
    pub(crate) fn reasons_to_keep(
        &mut self,
        named: &NamedKeepsakes,
    ) -> RunResult<FastMap<EntryId, Reason>> {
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
        let pokemon: Vec<_> = names.iter().map(|name| pokemon_of(name)).collect();
        let reasons = reasons_to_keep(&pokemon, named, check_interrupt)?;
        let entries = names.iter().flatten().zip(reasons);
        Ok(entries.filter_map(|(entry, reason)| Some((entry.id, reason?))).collect())
    }
}

fn pokemon_of(entries: &[Entry]) -> Vec<&Pokemon> {
    entries.iter().map(|entry| &entry.pokemon).collect()
}
