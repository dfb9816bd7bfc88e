//! Records, their details, and `add SPECIES`.

use std::num::NonZeroU32;

use nom::branch::alt;
use nom::character::complete::{char, u8};
use nom::combinator::{map_opt, opt};
use nom::sequence::{delimited, preceded};
use nom::{Err, Parser};

use super::catching::GO_LEVEL;
use super::{Step, Value, Within, all_of, decimal, set_once, species, whole, whole_number};
use crate::catalog::Species;
use crate::command::{Individual, Record, Word, Words};
use crate::pokemon::{Details, Ivs, Level, LevelRange, MAX_TOTAL, Mark, Name, Stats};
use crate::syntax::{Fault, SyntaxError, Unknown, lexer, reading};

/// The total and the six stats.
const NUMBERS: usize = 7;
const VALUED_DETAILS: [&str; 4] = ["level", "iv", "cp", "copy"];

const LEVEL_RANGE: Value<LevelRange> = Value {
    missing: "the level",
    what: "level",
    expected: "0 to 51 in halves, or a range such as 20-20.5",
    read: |text| all_of(level_range, text),
};
const IVS: Value<Ivs> = Value {
    missing: "the IVs",
    what: "set of IVs",
    expected: "three numbers from 0 to 15, as in 15/14/13, or an average such as ~82.2",
    read: |text| all_of(ivs, text),
};
const CP: Value<u16> = Value {
    missing: "the CP",
    what: "CP",
    expected: "a whole number from 0 to 65,535",
    read: whole_number,
};
const COPY: Value<NonZeroU32> = Value {
    missing: "the copy's number",
    what: "copy",
    expected: "a whole number from 1 to 4,294,967,295",
    read: whole_number,
};

/// Whether a line that has no keyword is meant as a record, even as a faulty one.
#[inline]
pub(crate) fn looks_like_record(words: Words<'_>) -> bool {
    words.len() > NUMBERS - 2 && first_run_of_numbers(words, 3).is_some()
}

/// A record, or a species with details.
#[inline(always)]
pub(super) fn individual(input: Words<'_>) -> Step<'_, Individual<'_>> {
    match start_of_numbers(input) {
        Some(start) => {
            let (rest, record) = record(input, start)?;
            let settled = reading::settled(&record).map_err(Err::Failure)?;
            Ok((rest, settled.map_or(Individual::Record(record), Individual::Settled)))
        }
        None => of_species(input),
    }
}

/// Where a record's numbers start, or were meant to.
#[inline]
fn start_of_numbers(words: Words<'_>) -> Option<usize> {
    first_run_of_numbers(words, NUMBERS).or_else(|| {
        let (before_details, _) = words.split_before(is_detail);
        let starts_as_number = |word: Word| {
            word.raw().trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit())
        };
        let start = before_details.iter().skip(1).position(starts_as_number)? + 1;
        // `Porygon 2` and `Zygarde 10%` are species, and `Pikachu levl 5` is one with a slip.
        let is_species = Species::find(&before_details.text()).is_some()
            || words.get(start - 1).is_some_and(is_slip);
        (!is_species && (start > 1 || words.len() > 3)).then_some(start)
    })
}

#[inline]
fn first_run_of_numbers(words: Words<'_>, length: usize) -> Option<usize> {
    let mut run = 0;
    let end = words.iter().position(|word| {
        run = if word.number().is_some() { run + 1 } else { 0 };
        run == length
    });
    end.map(|end| end + 1 - length)
}

#[inline(always)]
fn record(input: Words<'_>, start: usize) -> Step<'_, Record<'_>> {
    let (head, rest) = input.split_at(start);
    let (numbers, rest) = rest.split_at(NUMBERS);
    if head.len() < 2 {
        return Err(Err::Failure(
            input.split_at(start.max(1)).0.span().blame(SyntaxError::RecordWithoutType),
        ));
    }
    let mut values = [0; NUMBERS];
    for (index, (value, word)) in values.iter_mut().zip(numbers.iter()).enumerate() {
        let limit = if index == 0 { MAX_TOTAL } else { u16::MAX.into() };
        *value = word
            .number()
            .filter(|&number| number <= limit)
            .ok_or_else(|| Err::Failure(wrong_number(numbers, index)))?;
    }
    if numbers.len() < NUMBERS {
        return Err(Err::Failure(wrong_number(numbers, numbers.len())));
    }
    if let Some(extra) = rest.get(0).filter(|word| word.number().is_some()) {
        let count = NUMBERS + rest.iter().take_while(|word| word.number().is_some()).count();
        return Err(Err::Failure(extra.span().blame(SyntaxError::NumberCount(count))));
    }
    let [total, stats @ ..] = values;
    let (rest, details) = if rest.is_empty() {
        (rest, Details::NONE)
    } else {
        details(rest, |input| LEVEL_RANGE.parse(input))?
    };
    Ok((rest, Record { head, total, stats: stats.map(|stat| stat as u16).into(), details }))
}

#[cold]
fn wrong_number(numbers: Words<'_>, index: usize) -> Fault {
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

fn of_species(input: Words<'_>) -> Step<'_, Individual<'_>> {
    // An exact name comes first: `Calyrex Shadow` is a form, not a shadow Calyrex.
    let known = input.prefixes().rev().find(|(name, _)| Species::find(&name.text()).is_some());
    let (name, rest) = known
        .filter(|(_, rest)| starts_details(*rest))
        .unwrap_or_else(|| input.split_before(is_detail));
    let mut pokemon = species(if name.is_empty() { input } else { name })?.pokemon();
    if Species::numbered(&name.text()).is_none() {
        pokemon.name =
            Name::new(&name.text()).map_err(|invalid| Err::Failure(name.span().blame(invalid)))?;
    }
    let (rest, details) =
        details(rest, |input| GO_LEVEL.parse(input).map(|(rest, level)| (rest, level.into())))?;
    pokemon.details = details;
    pokemon.complete_cp();
    Ok((rest, Individual::Settled(pokemon)))
}

/// Whether the words after a species are details, or a slip that is followed by a value as one is.
fn starts_details(rest: Words<'_>) -> bool {
    let is_value = |word: Word| word.raw().starts_with(|c: char| c.is_ascii_digit());
    rest.get(0).is_none_or(|word| is_detail(word) || is_slip(word))
        || rest.get(1).is_some_and(is_value)
}

fn is_detail(word: Word<'_>) -> bool {
    detail_keywords().any(|keyword| word.is(keyword))
}

fn is_slip(word: Word<'_>) -> bool {
    word.is("lvl") || Unknown::among("detail", word.raw(), detail_keywords()).distance() <= 1
}

fn detail_keywords() -> impl Iterator<Item = &'static str> {
    VALUED_DETAILS.into_iter().chain(Mark::ALL.map(Mark::name))
}

/// Any details, in any order.
fn details<'a>(
    mut input: Words<'a>,
    level: impl Fn(Words<'a>) -> Step<'a, LevelRange>,
) -> Step<'a, Details> {
    let mut details = Details::NONE;
    let mut copy = None;
    while let Some((word, rest)) = input.split_first() {
        input = if word.is("level") {
            store(level(rest), &mut details.level, "level", word)?
        } else if word.is("iv") {
            store(IVS.parse(rest), &mut details.ivs, "set of IVs", word)?
        } else if word.is("cp") {
            store(CP.parse(rest), &mut details.cp, "CP", word)?
        } else if word.is("copy") {
            store(COPY.parse(rest), &mut copy, "copy", word)?
        } else {
            let unknown = || {
                Err::Failure(word.span().blame(Unknown::among(
                    "detail",
                    &word.text(),
                    detail_keywords(),
                )))
            };
            details.marks.set(Mark::named(word.raw()).ok_or_else(unknown)?, true);
            rest
        };
    }
    Ok((input, Details { copy: copy.unwrap_or(details.copy), ..details }))
}

/// Keeps the value of `step` in `slot`, and returns the words after it.
pub(super) fn store<'a, T>(
    step: Step<'a, T>,
    slot: &mut Option<T>,
    what: &'static str,
    keyword: Word<'a>,
) -> Result<Words<'a>, Err<Fault>> {
    let (rest, value) = step?;
    set_once(slot, value, what, keyword).map(|()| rest)
}

/// The details that `text` writes as a record would.
pub(crate) fn details_in(text: &str) -> Result<Details, Fault> {
    let tokens = lexer::tokens(text)?;
    whole(|words| details(words, |input| LEVEL_RANGE.parse(input)), Words::new(text, &tokens))
}

fn level_range(input: &str) -> Within<'_, LevelRange> {
    let level = || map_opt(decimal, Level::new);
    map_opt((level(), opt(preceded(char('-'), level()))), |(min, max)| {
        LevelRange::new(min, max.unwrap_or(min))
    })
    .parse(input)
}

fn ivs(input: &str) -> Within<'_, Ivs> {
    let exact =
        map_opt((u8, char('/'), u8, char('/'), u8), |(a, _, d, _, s)| Ivs::exact([a, d, s]));
    let average = map_opt(delimited(char('~'), decimal, opt(char('%'))), Ivs::average);
    alt((exact, average)).parse(input)
}
