//! Deciding where a name ends and its types begin, which depends on the types that are defined.

use crate::game::catalog::Species;
use crate::game::pokemon::{Element, Folded, Name, Type, Types};
use crate::syntax::combinators::{ParseResult, fail, name_of};
use crate::syntax::error::SyntaxError;
use crate::syntax::names::Names;
use crate::syntax::words::{Word, Words};

/// Reads all of `head` as a name and then one or two types.
#[inline(always)]
pub(crate) fn name_and_types(head: Words<'_>, names: &mut Names<'_>) -> ParseResult<(Name, Types)> {
    let Some((long_name, last)) = head.split_last() else {
        return fail(head.span(), SyntaxError::RecordWithoutType);
    };
    if let Some((short_name, middle)) = long_name.split_last()
        && !short_name.is_empty()
    {
        if let Some(types) = two_standard_types(middle, last)
            && !capitals_end_name(&short_name.text(), &middle.text(), &last.text())
        {
            return Ok((name_of(short_name)?, types));
        }
        let name_is_quoted = short_name.len() == 1 && short_name.iter().all(Word::is_quoted);
        let is_type = name_is_quoted
            || match middle_word(&short_name.text(), &middle.text(), &last.text()) {
                MiddleWord::TypeIfDefined => names.defined_type(&middle.text())?.is_some(),
                settled => settled == MiddleWord::Type,
            };
        if is_type {
            return Ok((name_of(short_name)?, Types::new(type_of(middle)?, Some(type_of(last)?))));
        }
    }
    Ok((name_of(long_name)?, type_of(last)?.into()))
}

/// The types of most records that have two, for which no name needs to be looked up.
#[inline]
fn two_standard_types(middle: Word<'_>, last: Word<'_>) -> Option<Types> {
    let (first, second) = (Element::named(&middle.text())?, Element::named(&last.text())?);
    are_surely_types(first, second).then(|| Types::standard(first, second))
}

/// Whether no species has a name that ends in `first` and has just the type `second`, as
/// Arceus-Fire and Deoxys-Normal have.
#[inline]
pub(super) fn are_surely_types(first: Element, second: Element) -> bool {
    first != second && first != Element::Normal
}

/// What the word before a record's last type is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MiddleWord {
    EndOfName,
    Type,
    TypeIfDefined,
}

/// What `middle` is in `name middle last`, where `last` is a type.
#[inline]
fn middle_word(name: &str, middle: &str, last: &str) -> MiddleWord {
    if capitals_end_name(name, middle, last) {
        MiddleWord::EndOfName
    } else {
        middle_word_by_names(name, middle, last)
    }
}

/// Whether the case shows that `middle` is part of the name: the type `last` is in capitals, and
/// `middle` is not, as in `Zap Bot PLASMA`.
#[inline]
pub(super) fn capitals_end_name(name: &str, middle: &str, last: &str) -> bool {
    let stands_out = middle.contains(char::is_lowercase)
        && !last.contains(char::is_lowercase)
        && last.contains(char::is_uppercase);
    stands_out
        && (Element::named(middle).is_none()
            || Species::named(name).is_none()
            || Species::with_key(&Folded::joined(name, middle)).is_some())
}

/// As [`middle_word`], where the capitals do not settle it.
#[inline]
pub(super) fn middle_word_by_names(name: &str, middle: &str, last: &str) -> MiddleWord {
    let is_capitals =
        |word: &str| word.chars().count() >= 3 && word.chars().all(char::is_uppercase);
    let is_lower_case =
        |word: &str| word.chars().any(char::is_lowercase) && !word.chars().any(char::is_uppercase);
    // `Arceus FIRE FIRE` is the form Arceus-Fire, but `Arceus FIRE FLYING` has two types.
    let has_just_last_type =
        |form: Species| last.parse::<Type>().is_ok_and(|last| form.types() == last.into());
    let form = Species::with_key(&Folded::joined(name, middle));
    if form.is_some_and(|form| Element::named(middle).is_none() || has_just_last_type(form)) {
        MiddleWord::EndOfName
    } else if Element::named(middle).is_some()
        || Species::named(name).is_some()
        || (is_capitals(middle) && is_capitals(last))
        || (is_lower_case(middle) && is_lower_case(last) && !is_lower_case(name))
    {
        MiddleWord::Type
    } else {
        MiddleWord::TypeIfDefined
    }
}

/// Any word but a number is a type, since types may be made up.
#[inline(always)]
pub(crate) fn type_of(word: Word<'_>) -> ParseResult<Type> {
    if word.number().is_some() {
        return Err(SyntaxError::invalid(word, "type", "a word, not a number").into());
    }
    word.text().parse::<Type>().or_else(|invalid| fail(word.span(), invalid))
}

#[test]
fn the_end_of_a_species_name_is_never_surely_a_type() {
    for species in Species::all().chain(Species::all_in_go()) {
        let (key, types) = (crate::game::catalog::NameKey::new(species.name()), species.types());
        let ends_in = |end: &Element| key.spellings().iter().any(|it| it.ends_with(end.name()));
        for end in Element::ALL.into_iter().filter(ends_in) {
            let only = types.first().element().filter(|_| types.second().is_none());
            assert!(!only.is_some_and(|only| are_surely_types(end, only)), "{species:?}");
        }
    }
}
