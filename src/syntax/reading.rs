//! Deciding where a name ends and its types begin, which depends on the types that are known.

use std::borrow::Cow;

use super::{Fault, SyntaxError};
use crate::catalog::{Definition, Definitions, Species, Table};
use crate::command::{Individual, Record, Word, Words};
use crate::pokemon::{Element, Folded, Name, Pokemon, Type, Types};

/// The Pokémon that `add` describes.
pub(crate) fn pokemon(
    individual: Individual<'_>,
    definitions: &Definitions,
) -> Result<Pokemon, Fault> {
    match individual {
        Individual::Settled(pokemon) => Ok(pokemon),
        Individual::Record(record) => read(&record, |word| definitions.type_named(word).is_some()),
    }
}

/// The Pokémon of a record, unless reading it takes knowing which types the user has defined.
#[inline(always)]
pub(super) fn settled(record: &Record<'_>) -> Result<Option<Pokemon>, Fault> {
    let mut had_to_ask = false;
    let pokemon = read(record, |_| {
        had_to_ask = true;
        false
    });
    if had_to_ask { Ok(None) } else { pokemon.map(Some) }
}

#[inline(always)]
fn read(record: &Record<'_>, is_defined_type: impl FnOnce(&str) -> bool) -> Result<Pokemon, Fault> {
    let (name, types) = name_and_types(record.head, is_defined_type)?;
    let mut pokemon =
        Pokemon { name, types, total: record.total, stats: record.stats, details: record.details };
    pokemon.complete_cp();
    Ok(pokemon)
}

/// What the words after `define TABLE` define.
pub(crate) fn definition(
    table: Table,
    words: Words<'_>,
    definitions: &Definitions,
) -> Result<Definition, Fault> {
    let (name, types) = match table {
        Table::Species => {
            let (name, types) =
                name_and_types(words, |word| definitions.type_named(word).is_some())?;
            let numbered =
                Species::numbered(name.as_str()).map(|species| Name::trusted(species.name()));
            (numbered.unwrap_or(name), types.iter().cloned().collect())
        }
        Table::Moves => {
            let (name, kind) = words.split_at(words.len().saturating_sub(1));
            (name_of(name)?, kind.iter().map(type_of).collect::<Result<_, _>>()?)
        }
        Table::Effective | Table::Ineffective => {
            let mut types = words.iter().map(type_of).collect::<Result<Vec<_>, _>>()?;
            (Name::trusted(types.remove(0).name()), types)
        }
    };
    Ok(Definition { table, name, types })
}

#[inline(always)]
fn name_and_types(
    head: Words<'_>,
    is_defined_type: impl FnOnce(&str) -> bool,
) -> Result<(Name, Types), Fault> {
    let (long_name, last) =
        head.split_last().ok_or_else(|| head.span().blame(SyntaxError::RecordWithoutType))?;
    if let Some((short_name, middle)) =
        long_name.split_last().filter(|(short_name, _)| !short_name.is_empty())
    {
        let name_is_quoted = short_name.len() == 1 && short_name.iter().all(Word::is_quoted);
        if name_is_quoted
            || is_type_too(&short_name.text(), &middle.text(), &last.text(), is_defined_type)
        {
            return Ok((name_of(short_name)?, Types::new(type_of(middle)?, Some(type_of(last)?))));
        }
    }
    Ok((name_of(long_name)?, type_of(last)?.into()))
}

/// In `name middle last`, where `last` is a type: whether `middle` is one too, or ends the name.
#[inline]
pub(super) fn is_type_too(
    name: &str,
    middle: &str,
    last: &str,
    is_defined_type: impl FnOnce(&str) -> bool,
) -> bool {
    let is_capitals =
        |word: &str| word.chars().count() >= 3 && word.chars().all(char::is_uppercase);
    let is_lower_case =
        |word: &str| word.chars().any(char::is_lowercase) && !word.chars().any(char::is_uppercase);
    Species::with_key(&Folded::joined(name, middle)).is_none()
        && (Element::named(middle).is_some()
            || Species::named(name).is_some()
            || (is_capitals(middle) && is_capitals(last))
            || (is_lower_case(middle) && is_lower_case(last) && !is_lower_case(name))
            || is_defined_type(middle))
}

#[inline(always)]
fn name_of(words: Words<'_>) -> Result<Name, Fault> {
    Name::new(&words.text()).map_err(|invalid| words.span().blame(invalid))
}

#[inline(always)]
fn type_of(word: Word<'_>) -> Result<Type, Fault> {
    if word.number().is_some() {
        return Err(SyntaxError::invalid(word, "type", "a word, not a number"));
    }
    let text: Cow<str> = word.text();
    text.parse().map_err(|invalid: crate::InvalidPokemon| word.span().blame(invalid))
}
