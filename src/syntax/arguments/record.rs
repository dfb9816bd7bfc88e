//! One Pokémon: as a record, or as a species with details.

use super::details::{AllowedLevels, details, is_detail, is_nearly_detail};
use super::name_and_types::name_and_types;
use crate::game::catalog::Species;
use crate::game::pokemon::{Details, MAX_TOTAL, Marks, Pokemon, Stats};
use crate::syntax::combinators::{Parsed, fail, name_of};
use crate::syntax::error::SyntaxError;
use crate::syntax::names::{KnownSpecies, MarkedSpecies, Names, Resolver, unknown_species};
use crate::syntax::words::{Word, Words};
use crate::syntax::{Located, RECORD_NUMBERS as NUMBERS};

/// Whether a line that has no keyword is meant as a record, even as a faulty one.
pub(crate) fn looks_like_record(words: Words<'_>) -> bool {
    words.len() > NUMBERS - 2 && words.first_run_of_numbers(3).is_some()
}

/// Whether `words` hold all of a record's numbers.
pub(crate) fn has_numbers_of_record(words: Words<'_>) -> bool {
    words.first_run_of_numbers(NUMBERS).is_some()
}

/// A record, a species with details, or a value that is one of the user's Pokémon.
#[inline(always)]
pub(crate) fn individual<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Pokemon> {
    let (rest, mut pokemon) = match input.first_run_of_numbers(NUMBERS) {
        Some(start) => record(input, start, names)?,
        None => match input.get(0).filter(|_| input.len() == 1).and_then(Word::own) {
            Some(own) => return Ok((input.end(), own.clone())),
            None => of_species(input, names)?,
        },
    };
    pokemon.complete_cp();
    Ok((rest, pokemon))
}

/// A species with details. If the words are not that, and have numbers as a record does, the error
/// is about those numbers.
fn of_species<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Pokemon> {
    let record_error = || numbers_after_head(input, start_of_faulty_numbers(input)?).err();
    let read = Resolver::longest(input).before(starts_details).species(names, |named, rest| {
        let is_plain =
            named.marks == Marks::default() && matches!(named.species, KnownSpecies::Catalog(_));
        let (end, details) = details(rest, AllowedLevels::OfGame).map_err(|error| {
            record_error().filter(|_| is_plain || looks_like_record(input)).unwrap_or(error)
        })?;
        Ok((end, (input.before(rest), named, details)))
    })?;
    let Some((rest, (name, MarkedSpecies { marks, species }, mut details))) = read else {
        let (name, _) = input.split_before(is_detail);
        let name = if name.is_empty() { input } else { name };
        return record_error().map_or_else(|| unknown_species(name), Err);
    };
    let pokemon = match species {
        // The Pokémon keeps its name as it was typed, unless that is a dex number or has marks.
        KnownSpecies::Catalog(species)
            if marks == Marks::default() && Species::numbered(&name.text()).is_none() =>
        {
            Pokemon { name: name_of(name)?, ..species.pokemon() }
        }
        KnownSpecies::Catalog(species) => species.pokemon(),
        KnownSpecies::MadeUp(made_up) => made_up.pokemon().or_else(|it| fail(name.span(), it))?,
    };
    details.marks = details.marks.with(marks);
    Ok((rest, Pokemon { details, ..pokemon }))
}

/// Where a record's numbers were meant to start.
fn start_of_faulty_numbers(words: Words<'_>) -> Option<usize> {
    let (before_details, _) = words.split_before(is_detail);
    let starts_as_number = |word: Word| {
        word.raw().trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit())
    };
    let start = before_details.iter().skip(1).position(starts_as_number)? + 1;
    // `Porygon 2` and `Zygarde 10%` are species, and `Pikachu levl 5` has a misspelt detail.
    let is_species = Species::find(&before_details.text()).is_some()
        || words.get(start - 1).is_some_and(is_nearly_detail);
    (!is_species && (start > 1 || words.len() > 3)).then_some(start)
}

#[inline(always)]
fn record<'a>(input: Words<'a>, start: usize, names: &mut Names<'_>) -> Parsed<'a, Pokemon> {
    let (rest, (total, stats)) = numbers_after_head(input, start)?;
    let (rest, details) = if rest.is_empty() {
        (rest, Details::NONE)
    } else {
        details(rest, AllowedLevels::OfRecord)?
    };
    let (name, types) = name_and_types(input.first(start), names)?;
    Ok((rest, Pokemon { name, types, total, stats, details }))
}

/// The numbers from the word at `start` on. At least a name and a type must stand before them.
#[inline(always)]
fn numbers_after_head(input: Words<'_>, start: usize) -> Parsed<'_, (u32, Stats)> {
    if start < 2 {
        return fail(input.first(1).span(), SyntaxError::RecordWithoutType);
    }
    numbers(input.skip(start))
}

/// The total and the six stats.
#[inline(always)]
pub(crate) fn numbers(input: Words<'_>) -> Parsed<'_, (u32, Stats)> {
    let mut values = [0; NUMBERS];
    for (index, value) in values.iter_mut().enumerate() {
        let limit = if index == 0 { MAX_TOTAL } else { u16::MAX.into() };
        let number = input.get(index).and_then(Word::number).filter(|&number| number <= limit);
        *value = number.ok_or_else(|| wrong_number(input, index))?;
    }
    let rest = input.skip(NUMBERS);
    let extra = rest.iter().take_while(|word| word.number().is_some()).count();
    if extra > 0 {
        return fail(rest.first(1).span(), SyntaxError::NumberCount(NUMBERS + extra));
    }
    let [total, stats @ ..] = values;
    Ok((rest, (total, stats.map(|stat| stat as u16).into())))
}

#[cold]
fn wrong_number(numbers: Words<'_>, index: usize) -> Located<SyntaxError> {
    match numbers.get(index) {
        Some(word) if is_detail(word) => word.span().blame(SyntaxError::NumberCount(index)),
        Some(word) if index == 0 => {
            SyntaxError::invalid(word, "total", "a whole number from 0 to 1,000,000")
        }
        Some(word) => {
            SyntaxError::invalid(word, Stats::LABELS[index - 1], "a whole number from 0 to 65,535")
        }
        None => numbers.split_at(index).1.span().blame(SyntaxError::NumberCount(index)),
    }
}

/// Whether the words after a species are details, counting a misspelt one such as `levl 5`.
fn starts_details(rest: Words<'_>) -> bool {
    let is_value = |word: Word| word.raw().starts_with(|c: char| c.is_ascii_digit());
    rest.get(0).is_none_or(|word| is_detail(word) || is_nearly_detail(word))
        || rest.get(1).is_some_and(is_value)
}
