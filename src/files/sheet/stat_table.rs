//! Other people's tables of names, types and stats.

use super::columns::FORM;
use super::forms::{self, FormWords};
use crate::collection::attribute::{self, FileRow, NAME, RowResult, TYPE_1, TYPE_2};
use crate::game::catalog::{NameKey, Species};
use crate::game::pokemon::{Details, Folded, Name, Pokemon, Stats, Type, Types};
use crate::store::FastMap;
use crate::text::Shown;

/// Reads rows, and remembers them so that two forms never merge into one Pokémon.
#[derive(Default)]
pub(super) struct StatTable {
    /// The own words of the rows that came to each Pokémon.
    seen: FastMap<(NameKey, Types, u32, Stats, Details), Vec<Folded>>,
}

impl StatTable {
    pub(super) fn pokemon(&mut self, row: &FileRow<'_>) -> RowResult<Pokemon> {
        let name = row.text(&NAME);
        Name::check(name).map_err(|invalid| {
            if name.is_empty() { "the name is blank".to_owned() } else { invalid.to_string() }
        })?;
        let with_form = row.given(&FORM).map(|form| (name, form)).or_else(|| glued_form(name));
        let own_words = with_form
            .map_or_else(|| name.to_owned(), |(species, form)| forms::joined(species, form));
        let mut pokemon = Pokemon {
            details: attribute::details_in(row)?,
            ..attribute::pokemon_in(row, &own_words, types(row)?)?
        };
        let known = Species::in_any_look(&own_words);
        // Other stats may be an earlier game's, but with other types too it is somebody's own.
        let is_like = |it: &Species| it.types() == pokemon.types || it.stats() == pokemon.stats;
        let Some(species) = known.or_else(|| spelled_loosely(&own_words).filter(is_like)) else {
            return Ok(pokemon);
        };

        let identity = (
            NameKey::new(species.name()),
            pokemon.types.clone(),
            pokemon.total,
            pokemon.stats,
            pokemon.details.clone(),
        );
        let (wordings, wording) =
            (self.seen.get_or_insert_with(identity, Vec::new), Folded::new(&own_words));
        let position = wordings.iter().position(|seen| *seen == wording).unwrap_or_else(|| {
            wordings.push(wording);
            wordings.len() - 1
        });
        // `Deoxys` and `Deoxys Normal Forme` are one name, so only a copy number keeps both rows.
        pokemon.details.copy = pokemon.details.copy.saturating_add(position as u32);
        if known.is_none() || species.agrees_with(&pokemon) {
            pokemon.name = Name::trusted(species.name());
        }
        Ok(pokemon)
    }
}

/// Splits a name such as `CharizardMega Charizard X`, which a well-known table has for its forms.
fn glued_form(name: &str) -> Option<(&str, &str)> {
    let is_seam = |&(at, c): &(usize, char)| {
        (c.is_uppercase() || c.is_ascii_digit()) && name[..at].ends_with(char::is_lowercase)
    };
    let (species, form) = name
        .char_indices()
        .filter(is_seam)
        .map(|(at, _)| name.split_at(at))
        .find(|(start, _)| Species::named(start).is_some())?;
    // `Porygon2` is a species, and `PikachuFan` somebody's own name.
    let is_form = form.contains(' ')
        || Species::named(name).is_some_and(|whole| Some(whole.base()) == Species::named(species));
    is_form.then_some((species, form))
}

/// The form that a name such as `Hoopa Hoopa Unbound` or `Nidoran♀ (female)` means, where it has no
/// word but those of its species and form.
fn spelled_loosely(name: &str) -> Option<Species> {
    let species = Species::behind(name)?;
    let words = FormWords::new(species, name);
    match &words.forms()[..] {
        [] if words.words.is_empty() => Some(species.base()),
        [form] if form.other_words.is_empty() => Some(form.species),
        _ => None,
    }
}

/// Two columns of types, or one that holds `Grass/Poison` or `['grass', 'poison']`.
fn types(row: &FileRow<'_>) -> RowResult<Types> {
    let cells = [&TYPE_1, &TYPE_2].into_iter().filter_map(|field| row.given(field));
    let parts = cells
        .flat_map(|cell| cell.split(['/', ',', '|', ';', '&', '+']))
        .flat_map(split_standard_pair);
    let names = parts
        .map(|part| part.trim_matches([' ', '[', ']', '{', '}', '\'', '"']))
        .filter(|name| !name.is_empty());
    let kind = |name: &str| match name.parse::<Type>() {
        Ok(kind) if name.chars().any(char::is_alphabetic) => Ok(kind),
        _ => Err(format!("the type is {}, which is not a word", Shown::new(name))),
    };
    let mut types: Vec<Type> = Vec::new();
    // Three are too many already, and the rest need not be compared with each other.
    for name in names {
        let kind = kind(name)?;
        if types.len() < 3 && !types.contains(&kind) {
            types.push(kind);
        }
    }
    match &types[..] {
        [] => Err("the type is blank".to_owned()),
        [first, second @ ..] if second.len() < 2 => {
            Ok(Types::new(first.clone(), second.first().cloned()))
        }
        _ => Err("it has more than two types".to_owned()),
    }
}

/// `Grass Poison` is two types, whereas `Sound Wave` is one that is made up.
fn split_standard_pair(cell: &str) -> Vec<&str> {
    let words: Vec<&str> = cell.split([' ', '-']).filter(|word| !word.is_empty()).collect();
    if words.iter().all(|word| crate::game::pokemon::Element::named(word).is_some()) {
        words
    } else {
        vec![cell]
    }
}
