//! Which Pokémon `count`, `best` and `remove` are about: a name, conditions, or both.
//!
//! Any words at all may be a made-up name, and a name that is not held counts as 0. So words that
//! have the shape of a condition are never taken for a name, unless a Pokémon has that very name.

use std::cmp::Reverse;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take;
use nom::combinator::{not, opt, recognize, verify};
use nom::multi::many1_count;
use nom::sequence::preceded;

use super::by_name::OwnName;
use super::picked::Picked;
use crate::collection::attribute::{self, Detail, LEVEL_WORD, Syntax};
use crate::collection::pokedex::{Entry, EntryId};
use crate::commands::context::{CommandError, Context, RunResult, sort};
use crate::game::catalog::Species;
use crate::game::pokemon::{Details, Folded, Marks};
use crate::store::FastSet;
use crate::syntax::arguments::details::{AllowedLevels, details, is_nearly_detail};
use crate::syntax::arguments::filter::{filter, is_filled_term, keys, looks_like_term};
use crate::syntax::combinators::{fail, gather, keyword, remainder, word};
use crate::syntax::{
    Filter, NameKind, Names, ParseResult, Parsed, Resolver, Scope, SyntaxError, Word, Words,
};

#[derive(Clone)]
pub(super) enum Selection {
    /// The usual case, which one look-up in the hash table answers.
    Name(OwnName),
    Matching(Box<Matching>),
}

/// The Pokémon that meet some conditions, among those of one name or among all.
#[derive(Clone, Default)]
pub(crate) struct Matching {
    name: Option<OwnName>,
    /// Each condition such as `level 5`: the detail, and a [`Details`] that holds its value.
    details: Vec<(&'static Detail, Details)>,
    filter: Filter,
}

impl Selection {
    #[inline(always)]
    pub(super) fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Self> {
        // One plain word is a name, even one such as `Shadow` that could be a term.
        let may_have_conditions = match (input.get(0), input.len()) {
            (Some(only), 1) => has_operator(only) || only.is("where"),
            _ => (0..input.len()).any(|index| may_start_condition(input.skip(index))),
        };
        if may_have_conditions && let Some(matching) = Matching::after_any_name(input, names)? {
            return Ok((input.end(), Self::Matching(Box::new(matching))));
        }
        if input.len() > 1 {
            refuse_unread_words(input, names)?;
        }
        OwnName::parse(input).map(|(rest, name)| (rest, Self::Name(name)))
    }
}

/// Whether `word` has the punctuation of a term or of a list. The colon in the name `Type: Null`
/// does not count.
fn has_operator(word: Word<'_>) -> bool {
    let Some(written) = word.unquoted_pattern() else { return false };
    let is_operator = |byte| matches!(byte, b':' | b'<' | b'>' | b'=' | b',' | b';');
    let is_key =
        || keys(Scope::Collection).iter().any(|(key, _)| key.eq_ignore_ascii_case(&written));
    (written.starts_with('!') || written.bytes().any(is_operator))
        && (!written.ends_with(':') || word.has_text_value() || is_key())
}

/// Whether `words` start with something that can only be meant as a condition, even if it is
/// misspelt: `type:fire`, `level 5` or `levl 5`.
fn surely_starts_condition(words: Words<'_>) -> bool {
    let is_number = |word: Word<'_>| word.raw().starts_with(|c: char| c.is_ascii_digit());
    let takes_number = |word| is_nearly_detail(word) || looks_like_term(word);
    let lacks_colon = |word: Word<'_>| word.raw() == "type";
    words.get(0).is_some_and(|word| {
        has_operator(word)
            || word.is("where")
            || words.len() > 1 && lacks_colon(word)
            || words.get(1).is_some_and(is_number) && takes_number(word)
    })
}

fn may_start_condition(words: Words<'_>) -> bool {
    let is_keyword =
        |word: Word<'_>| looks_like_term(word) || attribute::detail_named(word.raw()).is_some();
    words.get(0).is_some_and(is_keyword) || surely_starts_condition(words)
}

/// Refuses a name that nothing has if it reads as a known name and more: a second species, as in
/// `count Bulbasaur Mew`, or a slip of a condition, as in `count Charmander shinny`. More words
/// that start with capitals, as in `Pikachu Junior`, are a made-up name.
fn refuse_unread_words(input: Words<'_>, names: &mut Names<'_>) -> ParseResult<()> {
    let is_species = |words: Words<'_>| Species::named(&words.text()).is_some();
    let is_name_word = |word: Word<'_>| {
        word.is_quoted()
            || word.raw().starts_with(char::is_uppercase) && !word.raw().contains(char::is_numeric)
    };
    if is_species(input) {
        return Ok(());
    }
    let refusal =
        Resolver::longest(input).before(|rest| !rest.is_empty()).try_each(|name, rest| {
            let joins = rest.get(0).is_some_and(|word| word.is("and") || word.is("or"));
            let (rule, advice) = if is_species(name) && is_species(rest.skip(joins.into())) {
                let advice = "a comma with no space means either, as in `Machamp,Gengar`";
                ("this is a second species, and a Pokémon is of one", advice)
            } else if !rest.iter().all(is_name_word) && names.knows(NameKind::Own, &name.text())? {
                let advice =
                    "`help details` and `help filter` list those; quotes make it all one name";
                ("this is no detail and no filter term", advice)
            } else {
                return Ok(None);
            };
            Ok(Some((rest.span(), SyntaxError::Refused { rule, advice })))
        })?;
    match refusal {
        Some((span, error)) if !names.knows(NameKind::Pokemon, &input.text())? => fail(span, error),
        _ => Ok(()),
    }
}

impl Matching {
    /// Conditions, with or without a name before them. `None` if all of `input` is one name.
    #[cold]
    fn after_any_name(input: Words<'_>, names: &mut Names<'_>) -> ParseResult<Option<Self>> {
        // One of the user's Pokémon stands for its name in front, and is a term anywhere else.
        let in_front = usize::from(input.get(0).is_some_and(|word| word.own().is_some()));
        let longest_name = input.skip(in_front).split_before(is_filled_term).0.len() + in_front;
        let may_be_one_name = longest_name == input.len();
        if may_be_one_name && names.knows(NameKind::Pokemon, &input.text())? {
            return Ok(None);
        }
        let resolver = Resolver::longest(input).at_most(longest_name.min(Words::MAX_IN_NAME));
        let known = resolver.before(may_start_condition).try_each(|name, rest| {
            Ok(names.knows(NameKind::Pokemon, &name.text())?.then_some((name, rest)))
        })?;
        if let Some((name, rest)) = known {
            return Self::after_name(name, rest, names);
        }
        let is_marked_name = longest_name > 0 && Marks::in_front_of(&input.text()).next().is_some();
        if may_start_condition(input) {
            match Self::parse(input, names) {
                Ok((_, matching)) => return Ok(Some(matching)),
                Err(error) if !is_marked_name && surely_starts_condition(input) => {
                    return Err(error);
                }
                Err(_) => {}
            }
        }
        match (1..input.len()).find(|&index| may_start_condition(input.skip(index))) {
            Some(end) => Self::after_name(input.first(end), input.skip(end), names),
            None => Ok(None),
        }
    }

    /// `None` if `rest` is no condition but more of the name, as in `Pikachu Speed Demon`.
    fn after_name(
        name: Words<'_>,
        rest: Words<'_>,
        names: &mut Names<'_>,
    ) -> ParseResult<Option<Self>> {
        match Self::parse(rest, names) {
            Ok((_, matching)) => Ok(Some(Self { name: Some(OwnName::parse(name)?.1), ..matching })),
            Err(error) => {
                let is_sure =
                    (0..rest.len()).any(|index| surely_starts_condition(rest.skip(index)));
                if is_sure || names.knows(NameKind::Pokemon, &name.text())? {
                    Err(error)
                } else {
                    Ok(None)
                }
            }
        }
    }

    /// All of `input` as a filter, in which one plain word is a term unless it is a known name.
    pub(crate) fn as_filter(input: Words<'_>, names: &mut Names<'_>) -> ParseResult<Self> {
        if input.is_empty() {
            return Ok(Self::default());
        }
        if let Some(matching) = Self::after_any_name(input, names)? {
            return Ok(matching);
        }
        Ok(match Selection::parse(input, names)?.1 {
            Selection::Name(name) => Self { name: Some(name), ..Self::default() },
            Selection::Matching(matching) => *matching,
        })
    }

    /// The name that was asked for, if any.
    pub(super) fn name(&self) -> Option<&OwnName> {
        self.name.as_ref()
    }

    /// Takes away its `limit:`, for a command that leaves out more before it applies that.
    pub(crate) fn take_limit(&mut self) -> Option<usize> {
        self.filter.limit.take()
    }

    /// Details and filter terms in any order, from all of `input`.
    pub(super) fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Self> {
        let (input, _) = opt(keyword("where")).parse(input)?;
        remainder("a detail or a filter term")(input)?;
        if let Some(word) = input.iter().find(|word| !word.is_quoted() && word.raw().ends_with(';'))
        {
            return fail(word.span(), SyntaxError::SecondCommand);
        }
        let detail = || verify(take(2_usize), |&words: &Words<'_>| starts_detail(words));
        let terms = recognize(many1_count(preceded(not(detail()), word("a filter term"))));
        let keep = |matching: &mut Self, words| {
            if starts_detail(words) {
                let (_, values) = details(words, AllowedLevels::OfRecord)?;
                let detail = words.get(0).and_then(|word| attribute::detail_named(word.raw()));
                matching.details.extend(detail.map(|detail| (detail, values)));
            } else {
                let Filter { terms, sort, limit, .. } = filter(words, Scope::Collection, names)?.1;
                matching.filter.terms.extend(terms);
                matching.filter.sort.extend(sort);
                matching.filter.limit = limit.or(matching.filter.limit);
            }
            Ok(())
        };
        gather(alt((detail(), terms)), keep, input)
    }

    /// The Pokémon that match, best first unless the filter sorts.
    pub(crate) fn entries(&mut self, context: &mut Context) -> RunResult<Vec<Entry>> {
        let terms = self.filter.terms_alone();
        let mut entries = match self.name.take() {
            Some(name) => {
                let name = self.name.insert(name.resolve(&mut context.state)?);
                let mut entries = name.entries(&mut context.state)?;
                if !terms.terms.is_empty() {
                    let fitting = context.select_entries(&terms)?.into_iter();
                    let fitting: FastSet<EntryId> = fitting.map(|entry| (entry.id, ())).collect();
                    entries.retain(|entry| fitting.contains_key(&entry.id));
                }
                entries
            }
            None => context.select_entries(&terms)?,
        };
        entries.retain(|entry| {
            self.details.iter().all(|(detail, wanted)| has(&entry.pokemon.details, detail, wanted))
        });
        entries.sort_by_key(|Entry { id, pokemon }| {
            (Reverse((pokemon.total, pokemon.details.rank())), *id)
        });
        sort(&mut entries, &self.filter.sort, |entry| &entry.pokemon);
        entries.truncate(self.filter.limit.unwrap_or(usize::MAX));
        Ok(entries)
    }

    /// The error of a command that needs a match, and has none.
    pub(crate) fn none_fits(&self, context: &mut Context) -> RunResult<CommandError> {
        let (message, suggestion) = match &self.name {
            Some(name) if context.state.count(&name.key)? == 0 => {
                (format!("you have no {}", name.typed), name.suggestion(context))
            }
            Some(name) => (format!("no {} of yours fits this filter", name.typed), None),
            None => ("none of your Pokémon fits this filter".to_owned(), None),
        };
        Ok(CommandError::new(message).advising(suggestion.unwrap_or("`dex` lists yours".into())))
    }

    /// What to answer if none matches.
    pub(super) fn none(self) -> Picked {
        self.name.map_or(Picked::NoneFits, |name| Picked::NoneEqual(name.typed))
    }
}

/// Whether `words` start with a detail that has a value, or with a slip of one. Alone, `tag` and
/// `nickname` are filter terms.
fn starts_detail(words: Words<'_>) -> bool {
    let (Some(word), Some(value)) = (words.get(0), words.get(1)) else { return false };
    match attribute::detail_named(word.raw()) {
        Some(detail) => detail.takes_value() && !has_operator(value),
        None => value.number().is_some() && is_nearly_detail(word),
    }
}

/// Whether `own` has the value that `wanted` gives `detail`. Texts match as names do, and a range
/// of levels takes all within it.
fn has(own: &Details, detail: &Detail, wanted: &Details) -> bool {
    match detail.syntax {
        Syntax::Text { slots, .. } => {
            let text = |details: &Details, slot| details.texts.get(slot).map(Folded::new);
            slots.iter().any(|&slot| text(own, slot) == text(wanted, slots[0]))
        }
        _ if detail.word == LEVEL_WORD => own
            .level
            .zip(wanted.level)
            .is_some_and(|(own, wanted)| wanted.min() <= own.min() && own.max() <= wanted.max()),
        _ => detail.written(own) == detail.written(wanted),
    }
}
