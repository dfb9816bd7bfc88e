//! Putting Pokémon in the order that a filter asks for.

use std::cmp::Ordering;

use crate::game::catalog::NameKey;
use crate::game::pokemon::Pokemon;
use crate::syntax::arguments::filter::{Filter, SortKey};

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
///
/// Each value is worked out once, in the order in which the items come. A league rank is cheap
/// after that of a namesake, and tens of times dearer in the order in which a sort would ask.
pub(crate) fn sort<T>(items: &mut [T], keys: &[SortKey], pokemon: impl Fn(&T) -> &Pokemon) {
    if keys.is_empty() {
        return;
    }
    let columns: Vec<_> =
        keys.iter().map(|key| Values::of(key, items.iter().map(&pokemon))).collect();
    let mut order: Vec<usize> = (0..items.len()).collect();
    order.sort_by(|&a, &b| {
        let mut orders = columns.iter().zip(keys).map(|(it, key)| it.compare(a, b, key.descending));
        orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
    });
    rearrange(items, order);
}

/// What each item has for one sort key.
enum Values {
    Names(Vec<NameKey>),
    Numbers(Vec<Option<f64>>),
}

impl Values {
    fn of<'a>(key: &SortKey, pokemon: impl Iterator<Item = &'a Pokemon>) -> Self {
        match key.measure {
            None => Self::Names(pokemon.map(|it| NameKey::new(it.name())).collect()),
            Some(measure) => Self::Numbers(pokemon.map(measure.of).collect()),
        }
    }

    fn compare(&self, a: usize, b: usize, descending: bool) -> Ordering {
        let directed = |order: Ordering| if descending { order.reverse() } else { order };
        match self {
            Self::Names(names) => directed(names[a].cmp(&names[b])),
            Self::Numbers(numbers) => match (numbers[a], numbers[b]) {
                (Some(a), Some(b)) => directed(a.total_cmp(&b)),
                (a, b) => a.is_none().cmp(&b.is_none()),
            },
        }
    }
}

/// Moves the item at `order[place]` to `place`, for every place, without a second list of items.
fn rearrange<T>(items: &mut [T], mut order: Vec<usize>) {
    for start in 0..order.len() {
        // Follows one cycle of the permutation, and marks each place in it as done.
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut order[place], place);
            if source == start {
                break;
            }
            items.swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;
    use crate::collection::attribute::Measure;
    use crate::game::catalog::Species;

    #[test]
    fn a_sort_measures_each_pokemon_once_and_in_the_order_given() {
        thread_local!(static MEASURED: RefCell<Vec<Pokemon>> = RefCell::default());
        static TOTAL: Measure = Measure {
            of: |pokemon| {
                MEASURED.with_borrow_mut(|measured| measured.push(pokemon.clone()));
                Some(pokemon.total().into())
            },
            bounds: None,
        };
        let given: Vec<Pokemon> = Species::all().map(Species::pokemon).collect();
        let (mut sorted, mut expected) = (given.clone(), given.clone());
        sort(&mut sorted, &[SortKey { measure: Some(&TOTAL), descending: true }], |it| it);
        expected.sort_by_key(|it| std::cmp::Reverse(it.total()));
        assert!(sorted == expected);
        assert!(MEASURED.take() == given);
    }
}
