//! The requests of each check. A total is always the sum of its stats, and no two records differ
//! only in case or in the order of their types, on which solutions may fairly disagree.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::PokedexRequest::{self, Add, Count, Remove};
use crate::cli::grade::names::NameMaker;
use crate::game::pokemon::{Details, Element, Name, Pokemon, Stats, Types};

pub(super) struct RequestMaker<'a>(pub(super) NameMaker<'a>);

fn with_stats(pokemon: &Pokemon, stats: [u16; 6]) -> Pokemon {
    let stats = Stats::from(stats);
    Pokemon { total: stats.sum(), stats, ..pokemon.clone() }
}

fn adds(all: &[Pokemon]) -> impl Iterator<Item = PokedexRequest> {
    all.iter().cloned().map(Add)
}

/// For each of `all`, a count of its name and then a removal.
fn emptying(all: &[Pokemon]) -> impl Iterator<Item = PokedexRequest> {
    all.iter().flat_map(|pokemon| [Count(pokemon.name().into()), Remove(pokemon.name().into())])
}

impl RequestMaker<'_> {
    /// Its types are in the chart's order.
    fn pokemon(&mut self, name: &str) -> Pokemon {
        let rng = &mut *self.0.rng;
        let first = rng.random_range(0..Element::COUNT);
        let second = if rng.random() { first } else { rng.random_range(first..Element::COUNT) };
        let stats = Stats::from([(); 6].map(|()| rng.random_range(20..150)));
        let types = Types::standard(Element::ALL[first], Element::ALL[second]);
        Pokemon {
            name: Name::trusted(name),
            types,
            total: stats.sum(),
            stats,
            details: Details::NONE,
        }
    }

    fn named_anew(&mut self) -> Pokemon {
        let name = self.0.name();
        self.pokemon(&name)
    }

    pub(super) fn absent_and_emptied(&mut self) -> Vec<PokedexRequest> {
        let only = [self.named_anew()];
        let ask = || emptying(&only);
        ask().chain(adds(&only)).chain(ask()).chain(ask()).collect()
    }

    /// Neither the first nor the last that is added is the best, and no one stat gives the order.
    pub(super) fn distinct_totals(&mut self) -> Vec<PokedexRequest> {
        let name = self.0.name();
        let mut all: Vec<Pokemon> = (0..15).map(|_| self.pokemon(&name)).collect();
        all.sort_by_key(Pokemon::total);
        all.dedup_by_key(|pokemon| pokemon.total);
        let best = all.split_off(all.len() - 1);
        all.shuffle(self.0.rng);
        all.splice(all.len() / 2..all.len() / 2, best);
        adds(&all).chain(all.iter().map(|_| Remove(name.clone()))).collect()
    }

    /// The twin comes both straight after its first, and after another.
    pub(super) fn one_record_twice(&mut self) -> Vec<PokedexRequest> {
        let twin = self.named_anew();
        let better = with_stats(&twin, twin.stats.to_array().map(|stat| stat + 1));
        let count = || Count(twin.name().into());
        vec![Add(twin.clone()), Add(twin.clone()), count(), Add(better), Add(twin.clone()), count()]
    }

    pub(super) fn equal_totals(&mut self) -> Vec<PokedexRequest> {
        let mut base = self.named_anew();
        base.types = Types::standard(Element::Fire, Element::Rock);
        let retyped = [
            (Element::Water, Element::Rock),
            (Element::Fire, Element::Dark),
            (Element::Fire, Element::Fire),
        ];
        let retyped =
            retyped.map(|(a, b)| Pokemon { types: Types::standard(a, b), ..base.clone() });
        let moved = |from: usize| {
            let mut stats = base.stats.to_array();
            (stats[from], stats[from + 1]) = (stats[from] - 7, stats[from + 1] + 7);
            with_stats(&base, stats)
        };
        let all: Vec<Pokemon> =
            [base.clone()].into_iter().chain(retyped).chain((0..5).map(moved)).collect();
        let counted = adds(&all).flat_map(|add| [add, Count(base.name().into())]);
        counted.chain(all.iter().map(|_| Remove(base.name().into()))).collect()
    }

    /// The three endings have one hash in Java, and so have the names.
    pub(super) fn equal_hashes(&mut self) -> Vec<PokedexRequest> {
        let stem = self.0.name();
        let mut all = ["an", "bO", "c0"].map(|ending| self.pokemon(&format!("{stem}{ending}")));
        // The weakest is asked for first, so that the best of the whole bucket is the wrong one.
        all.sort_by_key(Pokemon::total);
        adds(&all).chain(emptying(&all)).collect()
    }

    pub(super) fn many_names(&mut self) -> Vec<PokedexRequest> {
        let all: Vec<Pokemon> = (0..500).map(|_| self.named_anew()).collect();
        let names = || all.iter().map(|pokemon| pokemon.name().to_owned());
        adds(&all).chain(names().map(Count)).chain(names().map(Remove)).collect()
    }

    /// Each name has few records to choose from, so that twins come often.
    pub(super) fn random(&mut self) -> Vec<PokedexRequest> {
        let names: Vec<String> = (0..40).map(|_| self.0.name()).collect();
        let records: Vec<Pokemon> =
            names.iter().cycle().take(40 * 12).map(|it| self.pokemon(it)).collect();
        let rng = &mut *self.0.rng;
        let request = |_| {
            let pokemon = records.choose(rng)?;
            Some(match rng.random_range(0..4) {
                0 => Count(pokemon.name().into()),
                1 => Remove(pokemon.name().into()),
                _ => Add(pokemon.clone()),
            })
        };
        (0..2000).filter_map(request).collect()
    }
}
