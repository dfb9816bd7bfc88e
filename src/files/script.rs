//! The commands that turn one state into another. A `.pdx` export and a recording are made of them.

use crate::collection::{SaveResult, State};
use crate::game::catalog::{AnySpecies, DefinitionKind, NameKey};
use crate::game::pokemon::{Element, Mark, Pokemon};
use crate::store::{FastMap, FastSet};
use crate::syntax::arguments::print::{self, Record};

/// Commands after which `from` answers every question as `to` does.
pub(crate) fn between(from: &mut State, to: &mut State) -> SaveResult<Vec<String>> {
    let all = |state: &mut State| {
        state
            .pokedex()
            .map(|pokedex| pokedex.in_order().map(|entry| entry.pokemon).collect::<Vec<_>>())
    };
    let (held, wanted) = (all(from)?, all(to)?);
    Ok(definitions(from, to)
        .into_iter()
        .chain(collection(held, wanted))
        .chain(medals_and_encounter(from, to))
        .collect())
}

/// Commands that build the settings of `state`, with `pokemon` as the collection.
pub(crate) fn building(state: &State, pokemon: Vec<Pokemon>) -> impl Iterator<Item = String> {
    let empty = State::default();
    definitions(&empty, state)
        .into_iter()
        .chain(pokemon.into_iter().map(add))
        .chain(medals_and_encounter(&empty, state))
}

fn add(pokemon: Pokemon) -> String {
    format!("add {}", Record::portable(pokemon))
}

fn definitions(from: &State, to: &State) -> Vec<String> {
    let (held, wanted) = (from.definitions().log(), to.definitions().log());
    let only_adds = held.len() <= wanted.len() && held.iter().zip(&wanted).all(|(a, b)| a.1 == b.1);
    let (stale, fresh) =
        if only_adds { (&[][..], &wanted[held.len()..]) } else { (&held[..], &wanted[..]) };
    let mut forgotten = FastSet::new();
    let stale = stale
        .iter()
        .filter(|(_, made)| forgotten.insert((made.kind.name(), made.key()), ()).is_none());
    let forgets = stale.map(|(_, made)| {
        format!("forget {} {}", made.kind.keyword(), print::word(made.name.as_str()))
    });
    forgets.chain(fresh.iter().map(|(_, made)| print::define(made))).collect()
}

fn medals_and_encounter(from: &State, to: &State) -> Vec<String> {
    let changed = Element::ALL
        .into_iter()
        .filter(|&element| from.medals().tier(element) != to.medals().tier(element));
    let medals = changed
        .map(|element| format!("medal {} {}", element.name(), to.medals().tier(element).name()));
    // No line opens an encounter with a made-up Pokémon whose catch rate has been forgotten since.
    let wanted = to.encounter().filter(|open| match &open.species {
        AnySpecies::Catalog(_) => true,
        AnySpecies::MadeUp(name) => {
            to.definitions().latest(DefinitionKind::Rate, name.as_str()).is_some()
        }
    });
    let encounter = (from.encounter() != wanted)
        .then(|| wanted.as_ref().map_or("leave".to_owned(), print::spawn));
    medals.chain(encounter).collect()
}

/// The commands that turn the Pokémon `held` into those `wanted`, in the same order of adding.
///
/// That order breaks ties within a name and orders the catches. So each name is one queue, except
/// that all names with a catch share one. `add` can only append to a queue, so from the first
/// Pokémon that is out of place the rest are taken out and put back.
fn collection(held: Vec<Pokemon>, wanted: Vec<Pokemon>) -> Vec<String> {
    let key = |pokemon: &Pokemon| NameKey::new(pokemon.name());
    let with_catches: FastSet<NameKey> = wanted
        .iter()
        .filter(|pokemon| pokemon.is(Mark::Caught))
        .map(|caught| (key(caught), ()))
        .collect();
    let queue_of =
        |pokemon: &Pokemon| Some(key(pokemon)).filter(|key| !with_catches.contains_key(key));

    // Each queue is reversed, so that its front is the cheap end.
    let mut unplaced: FastMap<Option<NameKey>, Vec<usize>> = FastMap::new();
    for (index, pokemon) in wanted.iter().enumerate().rev() {
        unplaced.get_or_insert_with(queue_of(pokemon), Vec::new).push(index);
    }
    let mut in_place = vec![false; wanted.len()];
    let mut commands = Vec::new();
    for pokemon in held {
        match unplaced
            .get_mut(&queue_of(&pokemon))
            .and_then(|queue| queue.pop_if(|next| wanted[*next] == pokemon))
        {
            Some(index) => in_place[index] = true,
            None => commands.push(format!("remove exactly {}", Record::portable(pokemon))),
        }
    }
    commands.extend(
        wanted
            .into_iter()
            .zip(in_place)
            .filter(|(_, in_place)| !in_place)
            .map(|(pokemon, _)| add(pokemon)),
    );
    commands
}
