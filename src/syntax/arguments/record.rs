//! One Pokémon: as a record, or as a species with details.

use super::details::{Levels, details, is_detail, is_nearly_detail};
use super::name_and_types::name_and_types;
use crate::collection::MadeUp;
use crate::game::catalog::Species;
use crate::game::pokemon::{Details, MAX_TOTAL, Pokemon, Stats};
use crate::syntax::combinators::{Parsed, fail, name_of, species};
use crate::syntax::error::SyntaxError;
use crate::syntax::known::{Marked, Unmarked};
use crate::syntax::names::Names;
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

/// A record, or a species with details.
#[inline(always)]
pub(crate) fn individual<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Pokemon> {
    let (rest, mut pokemon) = match input.first_run_of_numbers(NUMBERS) {
        Some(start) => record(input, start, names)?,
        None => without_numbers(input, names)?,
    };
    pokemon.complete_cp();
    Ok((rest, pokemon))
}

/// A species of the catalog, or else a made-up one, or else the error of a faulty record.
fn without_numbers<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Pokemon> {
    let faulty_numbers = start_of_faulty_numbers(input);
    let read = match faulty_numbers {
        Some(start) => record(input, start, names),
        None => of_species(input),
    };
    read.or_else(|error| {
        if let Some((made_up, rest)) = names.leading_made_up(input, starts_details)? {
            // A record that lacks a number is that, also when its name is held.
            let is_record = faulty_numbers.is_some() && looks_like_record(input);
            return of_made_up(&made_up, input, rest)
                .map_err(|own| if is_record { error } else { own });
        }
        let readings = input.prefixes().rev().filter(|&(_, rest)| starts_details(rest));
        let Some((Marked { marks, species }, rest)) = names.first_marked(readings)? else {
            return Err(error);
        };
        let (rest, mut pokemon) = match species {
            Unmarked::Catalog(species) => with_details(species.pokemon(), rest)?,
            Unmarked::MadeUp(made_up) => of_made_up(&made_up, input, rest)?,
        };
        pokemon.details.marks = pokemon.details.marks.with(marks);
        Ok((rest, pokemon))
    })
}

/// `rest` is what follows the name in `input`.
fn of_made_up<'a>(made_up: &MadeUp, input: Words<'a>, rest: Words<'a>) -> Parsed<'a, Pokemon> {
    let name = input.before(rest);
    with_details(made_up.pokemon().or_else(|missing| fail(name.span(), missing))?, rest)
}

fn with_details(pokemon: Pokemon, input: Words<'_>) -> Parsed<'_, Pokemon> {
    details(input, Levels::OfGame).map(|(rest, details)| (rest, Pokemon { details, ..pokemon }))
}

/// Where a record's numbers were meant to start.
fn start_of_faulty_numbers(words: Words<'_>) -> Option<usize> {
    let (before_details, _) = words.split_before(is_detail);
    let starts_as_number = |word: Word| {
        word.raw().trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit())
    };
    let start = before_details.iter().skip(1).position(starts_as_number)? + 1;
    // `Porygon 2` and `Zygarde 10%` are species, and `Pikachu levl 5` is one with a slip.
    let is_species = Species::find(&before_details.text()).is_some()
        || words.get(start - 1).is_some_and(is_nearly_detail);
    (!is_species && (start > 1 || words.len() > 3)).then_some(start)
}

#[inline(always)]
fn record<'a>(input: Words<'a>, start: usize, names: &mut Names<'_>) -> Parsed<'a, Pokemon> {
    let (head, rest) = input.split_at(start);
    if head.len() < 2 {
        return fail(input.first(start.max(1)).span(), SyntaxError::RecordWithoutType);
    }
    let (rest, (total, stats)) = numbers(rest)?;
    let (rest, details) =
        if rest.is_empty() { (rest, Details::NONE) } else { details(rest, Levels::OfRecord)? };
    let (name, types) = name_and_types(head, names)?;
    Ok((rest, Pokemon { name, types, total, stats, details }))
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

fn of_species(input: Words<'_>) -> Parsed<'_, Pokemon> {
    // An exact name comes first: `Calyrex Shadow` is a form, not a shadow Calyrex.
    let known = input.prefixes().rev().find(|(name, _)| Species::find(&name.text()).is_some());
    let (name, rest) = known
        .filter(|(_, rest)| starts_details(*rest))
        .unwrap_or_else(|| input.split_before(is_detail));
    let mut pokemon = species(if name.is_empty() { input } else { name })?.1.pokemon();
    if Species::numbered(&name.text()).is_none() {
        pokemon.name = name_of(name)?;
    }
    with_details(pokemon, rest)
}

/// Whether the words after a species are details, or a slip that is followed by a value as one is.
fn starts_details(rest: Words<'_>) -> bool {
    let is_value = |word: Word| word.raw().starts_with(|c: char| c.is_ascii_digit());
    rest.get(0).is_none_or(|word| is_detail(word) || is_nearly_detail(word))
        || rest.get(1).is_some_and(is_value)
}
