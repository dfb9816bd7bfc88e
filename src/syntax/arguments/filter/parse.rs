//! Reading a filter: which of its words make a term together. [`term`](super::term) reads each.

use nom::multi::many0_count;
use nom::{Offset, Parser};

use super::keys::looks_like_term;
use super::spaced::spaced_term;
use super::term::{TermReader, add_term, chooses_columns, is_filled_term};
use super::{Filter, FilterTerm, Predicate, Scope};
use crate::game::catalog::Species;
use crate::syntax::Located;
use crate::syntax::combinators::{ParseError, ParseResult, Parsed, fail, word};
use crate::syntax::error::SyntaxError;
use crate::syntax::names::{Names, Resolver};
use crate::syntax::words::{Word, Words};

/// All the words that are left, as terms.
pub(crate) fn filter<'a>(
    input: Words<'a>,
    scope: Scope,
    names: &mut Names<'_>,
) -> Parsed<'a, Filter> {
    if let Some(word) = input.iter().find(|word| chooses_columns(&word.pattern())) {
        let rule = "this command has no columns to choose";
        let advice = "`columns:` is for `dex`, `find`, `release` and `tidy`";
        return fail(word.span(), SyntaxError::Refused { rule, advice });
    }
    table_filter(input, scope, names)
}

/// As [`filter`], for an answer that is a table of Pokémon.
pub(crate) fn table_filter<'a>(
    all: Words<'a>,
    scope: Scope,
    names: &mut Names<'_>,
) -> Parsed<'a, Filter> {
    let mut filter = Filter::default();
    let next_term = |input| {
        let (rest, word) = word("a filter term")(input)?;
        if let Some((rest, species)) = species_of_several_words(input) {
            let term = FilterTerm { negated: false, test: Predicate::Named(species.into()) };
            return add_term(&mut filter, term, input.before(rest).span()).map(|()| (rest, ()));
        }
        match read_term(word, &word.text(), &word.pattern(), scope, &mut filter, names)? {
            Some(error) => {
                Err(spaced_term_at(all, all.offset(&input), scope, names)?.unwrap_or(error).into())
            }
            None => Ok((rest, ())),
        }
    };
    let (rest, _) = many0_count(next_term).parse(all)?;
    Ok((rest, filter))
}

/// Adds the term `text`, which stands at `word`, to `filter`, or else gives what is wrong with it.
fn read_term(
    word: Word<'_>,
    text: &str,
    pattern: &str,
    scope: Scope,
    filter: &mut Filter,
    names: &mut Names<'_>,
) -> ParseResult<Option<Located<SyntaxError>>> {
    let reader = TermReader::new(word, text, pattern, scope).map_err(nom::Err::from);
    match reader.and_then(|reader| reader.add_to(filter, names)) {
        Err(nom::Err::Failure(ParseError::Wrong(error))) => Ok(Some(error)),
        other => other.map(|()| None),
    }
}

/// A better error for the faulty word at `index`, if it is part of a term with spaces in it. The
/// word may be the field, or the value after a field such as `tag` that is also a term by itself.
fn spaced_term_at(
    words: Words<'_>,
    index: usize,
    scope: Scope,
    names: &mut Names<'_>,
) -> ParseResult<Option<Located<SyntaxError>>> {
    for start in (index.saturating_sub(1)..=index).rev() {
        let error = spaced_term(words.skip(start), |word, text| {
            Ok(read_term(word, text, text, scope, &mut Filter::default(), names)?.is_none())
        })?;
        if error.is_some() {
            return Ok(error);
        }
    }
    Ok(None)
}

/// A species of two or more words, such as `Mr. Mime`, and the words after it.
fn species_of_several_words(input: Words<'_>) -> Option<(Words<'_>, Species)> {
    const MOST_WORDS: usize = 6;
    let species = |name: Words<'_>| {
        let (_, last) = name.split_last().filter(|_| name.len() > 1)?;
        // `Meowstic male` is two terms. As one name it would be the species, which also includes
        // the female form.
        Species::named(&name.text()).filter(|species| species.is_form() || !looks_like_term(last))
    };
    let plain = input.first(MOST_WORDS).split_before(is_filled_term).0;
    Resolver::longest(input).at_most(plain.len()).all(species).next()
}
