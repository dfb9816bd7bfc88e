//! Reading one term of a filter.
//!
//! Punctuation is looked for in a word's pattern, so that none in a text value has a meaning. The
//! parts are then cut from the word's text at the same places.

use std::borrow::Cow;
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::RangeBounds;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_till1};
use nom::character::complete::char;
use nom::combinator::{consumed, eof, opt, rest, verify};
use nom::multi::separated_list1;
use nom::sequence::terminated;
use nom::{Offset, Parser};

use super::keys::{CLASSES, NOT_SURPLUS, OWN_FLAGS, OWN_LISTS, keys, sort_keys};
use super::values::{ability, column, family, go_move, known_move, known_type, name_part, species};
use super::{Filter, FilterTerm, Interval, MoveSlot, Predicate, Scope, SortKey};
use crate::collection::attribute::{self, Measure};
use crate::game::catalog::Species;
use crate::game::pokemon::{Element, Folded, Mark, Stats};
use crate::game::rules::damage::Stat;
use crate::syntax::combinators::{ParseResult, fail, set_once};
use crate::syntax::error::SyntaxError;
use crate::syntax::names::Names;
use crate::syntax::span::Span;
use crate::syntax::suggest::Unknown;
use crate::syntax::words::{Word, unescape};
use crate::syntax::{Located, lexer};
use crate::text::Shown;
use crate::text::number::{self, InWord, all_of, decimal};

/// What makes a word a term, or a list of them.
const PUNCTUATION: [char; 6] = [':', '<', '>', '=', '!', ','];

/// Reads `word` if it compares one of a command's own `figures`, as `dust<50000` does. Gives the
/// figure, whether the term is negated, and the numbers that fit.
pub(crate) fn number_term<T: Copy>(
    word: Word<'_>,
    figures: &[(&str, T)],
) -> ParseResult<Option<(T, bool, Vec<Interval>)>> {
    const ANY_NUMBER: Measure = Measure { of: |_| None, bounds: None };
    let (text, pattern) = (word.text(), word.pattern());
    let reader =
        TermReader::new(word, &text, &pattern, Scope::Collection).ok().filter(|it| !it.is_name());
    let Some(reader) = reader else { return Ok(None) };
    let figure = figures.iter().find(|(key, _)| key.eq_ignore_ascii_case(reader.key));
    figure
        .map(|&(_, figure)| Ok((figure, reader.negated, reader.intervals(&ANY_NUMBER)?)))
        .transpose()
}

pub(super) fn chooses_columns(text: &str) -> bool {
    all_of(term, text).is_some_and(|(_, key, ..)| Folded::new(key).as_str() == "columns")
}

/// Whether `word` is one of the user's Pokémon, or a term with a text value in it. Neither is ever
/// a part of a longer name, as `type:$t` would be of `Type: Null`.
pub(crate) fn is_filled_term(word: Word<'_>) -> bool {
    word.has_text_value() && (word.own().is_some() || word.pattern().contains(PUNCTUATION))
}

pub(super) fn add_term(filter: &mut Filter, term: FilterTerm, span: Span) -> ParseResult<()> {
    let is_name = |term: &FilterTerm| !term.negated && matches!(term.test, Predicate::Named(_));
    if is_name(&term) && filter.terms.iter().any(is_name) {
        let rule = "all terms must hold, and a Pokémon is of one species";
        let advice = "a comma with no space means either, as in `Machamp,Gengar`";
        return fail(span, SyntaxError::Refused { rule, advice });
    }
    if !term.negated && matches!(term.test, Predicate::Is(_)) && filter.only().is_some() {
        let rule = "all terms must hold, and these are two of your Pokémon";
        let advice = "a comma with no space means either, as in `$first,$second`";
        return fail(span, SyntaxError::Refused { rule, advice });
    }
    filter.terms.push(term);
    Ok(())
}

/// `[!] key [operator argument]`, split into its parts but not yet interpreted.
pub(super) struct TermReader<'a> {
    word: Word<'a>,
    text: &'a str,
    /// As [`Word::pattern`].
    pattern: &'a str,
    scope: Scope,
    negated: bool,
    key: &'a str,
    /// Empty for a flag.
    operator: &'a str,
    argument: &'a str,
}

fn term(input: &str) -> InWord<'_, (Option<char>, &str, &str, &str)> {
    let operator =
        alt((tag(">="), tag("<="), tag("!="), tag(">"), tag("<"), tag("="), tag(":"), eof));
    (opt(char('!')), take_till1(|c| ":<>=!".contains(c)), operator, rest).parse(input)
}

/// Values with commas between them, each as it was written and as it reads.
fn values(input: &str) -> InWord<'_, Vec<(&str, Cow<'_, str>)>> {
    let value = alt((lexer::quoted.map(unescape), take_till(|c| c == ',').map(Cow::from)));
    separated_list1(char(','), consumed(value)).parse(input)
}

/// The slice of `other` that is where `part` is in `whole`. The two are a text and its pattern.
fn same_place<'a>(part: &str, whole: &str, other: &'a str) -> &'a str {
    &other[whole.offset(part)..][..part.len()]
}

fn number(input: &str) -> InWord<'_, f64> {
    terminated(decimal, opt(char('%'))).parse(input)
}

/// `5`, `5..10`, `5..` or `..10`. Both ends are included.
fn interval(input: &str) -> InWord<'_, Interval> {
    let range =
        verify((opt(number), tag(".."), opt(number)), |&(low, _, high)| match (low, high) {
            (Some(low), Some(high)) => low <= high,
            _ => low.or(high).is_some(),
        });
    let range = range
        .map(|(low, _, high)| (low.map_or(Unbounded, Included), high.map_or(Unbounded, Included)));
    alt((range, number.map(|only| (Included(only), Included(only))))).parse(input)
}

impl<'a> TermReader<'a> {
    pub(super) fn new(
        word: Word<'a>,
        text: &'a str,
        pattern: &'a str,
        scope: Scope,
    ) -> Result<Self, Located<SyntaxError>> {
        let invalid =
            || SyntaxError::invalid(word, "filter term", "a term such as type:fire or speed>100");
        let (bang, key, operator, argument) = all_of(term, pattern).ok_or_else(invalid)?;
        // Without its value, `tag:$t` would ask for any tag, and `cp:$low..500` have no lower end.
        let lacks_value = !pattern.contains('_') || !operator.is_empty() && argument.is_empty();
        if word.has_text_value() && lacks_value {
            let rule = "a value in this filter term is empty";
            let advice = "`if VALUE != \"\": ...` runs a command only if it is not";
            return Err(word.span().blame(SyntaxError::Refused { rule, advice }));
        }
        Ok(Self {
            word,
            text,
            pattern,
            scope,
            negated: bang.is_some() != (operator == "!="),
            key: same_place(key, pattern, text),
            operator,
            argument: same_place(argument, pattern, text),
        })
    }

    /// The pattern of `part`, which is a slice of the text.
    fn pattern_of(&self, part: &str) -> &'a str {
        same_place(part, self.text, self.pattern)
    }

    /// Whether the key is a text value with no operator after it, and so can only be a name.
    fn is_name(&self) -> bool {
        self.operator.is_empty()
            && self.word.has_text_value()
            && self.pattern_of(self.key).contains('_')
    }

    pub(super) fn add_to(&self, filter: &mut Filter, names: &mut Names<'_>) -> ParseResult<()> {
        let key = Folded::new(if self.is_name() { "" } else { self.key });
        match key.as_str() {
            "forms" if self.scope != Scope::Catalog => {
                return fail(self.word.span(), SyntaxError::FormsOutsideFind);
            }
            "forms" => filter.forms = self.flag(!self.negated)?,
            "sort" => {
                let keys = self.setting("sort")?.each(|value, span| self.sort_key(value, span))?;
                keys.into_iter().for_each(|key| filter.sort_by(key));
            }
            "limit" => {
                let limit = self.setting("limit")?.count("limit")?;
                set_once(&mut filter.limit, limit, "limit", self.word.span())?;
            }
            "columns" => filter.columns.extend(self.setting("columns")?.each(column)?),
            _ => {
                let term = FilterTerm { negated: self.negated, test: self.tests(names)? };
                add_term(filter, term, self.word.span())?;
            }
        }
        Ok(())
    }

    /// The term's test, or those of words such as `legendary,mythical`.
    fn tests(&self, names: &mut Names<'_>) -> ParseResult<Predicate> {
        let keys = self.pattern_of(self.key);
        if !self.operator.is_empty() || !keys.contains(',') {
            return self.test(names);
        }
        let read = |key: &'a str| match key {
            "" => {
                Err(self.invalid(self.text, "filter term", "a word on each side of a comma").into())
            }
            _ => Self { key, ..*self }.test(names),
        };
        let keys = keys.split(',').map(|key| same_place(key, self.pattern, self.text));
        keys.map(read).collect::<ParseResult<_>>().map(Predicate::Either)
    }

    fn test(&self, names: &mut Names<'_>) -> ParseResult<Predicate> {
        if self.is_name() {
            let start = self.text.offset(self.key);
            return match self.word.own_at(start..start + self.key.len()) {
                Some(own) if self.scope == Scope::Collection => {
                    Ok(Predicate::Is(Box::new(own.clone())))
                }
                // As when it is typed, a dex number needs `species:` in front.
                _ if Species::numbered(self.key).is_some() => self.bare_species(names),
                _ => species(self.key, self.word.span(), self.scope, names).map(Predicate::Named),
            };
        }
        let key = Folded::new(self.key);
        let key = key.as_str();
        if let Some(own) = OWN_FLAGS.into_iter().chain(OWN_LISTS).find(|own| *own == key) {
            self.needs_collection(own)?;
        }
        if matches!(key, "weak" | "resists") {
            // These terms need the user's type chart, and asking for it here opens the saved file.
            // Other searches of the catalog leave that file closed.
            names.definitions()?;
        }
        let moves = |slot| self.each(go_move).map(|moves| Predicate::Knows(slot, moves));
        let asks_for_any = self.argument.is_empty() && matches!(self.operator, "" | ":");
        let texts = || if asks_for_any { Ok(Vec::new()) } else { self.each(name_part) };
        let mut types = || self.each(|value, span| known_type(value, span, names));
        Ok(match key {
            "type" => Predicate::HasType(types()?),
            "weak" => Predicate::WeakTo(types()?),
            "resists" => Predicate::Resists(types()?),
            "name" => Predicate::NameContains(self.each(name_part)?),
            "learns" => Predicate::Learns(self.each(known_move)?),
            "ability" => Predicate::Ability(self.each(ability)?),
            "species" => Predicate::Species(
                self.each(|value, span| species(value, span, self.scope, names))?,
            ),
            "family" => Predicate::Family(self.each(family)?),
            "move" => moves(MoveSlot::Any)?,
            "fast" => moves(MoveSlot::Fast)?,
            "charged" => moves(MoveSlot::Charged)?,
            "tag" => Predicate::Tagged(texts()?),
            "nickname" => Predicate::NicknameContains(texts()?),
            "held" | "missing" if self.scope == Scope::Collection => {
                let rule = "this term picks among species, and not among your own Pokémon";
                let advice = "`find missing` lists the species of which you hold none";
                return fail(self.word.span(), SyntaxError::Refused { rule, advice });
            }
            "held" | "missing" => {
                // As for `weak`, this opens the saved file.
                names.definitions()?;
                self.flag(Predicate::Held(key == "held"))?
            }
            "surplus" => self.flag(Predicate::Surplus)?,
            NOT_SURPLUS => {
                let advice = "`surplus` picks the Pokémon that can go, as `tidy` lists them";
                return fail(self.span_of(self.key), self.unknown_key().instead(advice.into()));
            }
            _ => match (self.of_attribute(key)?, CLASSES.iter().find(|(name, _)| *name == key)) {
                (Some(attribute::AttributeTest::Number(measure)), _) => {
                    Predicate::Within(measure, self.intervals(measure)?)
                }
                (Some(&attribute::AttributeTest::Flag(holds)), _) => {
                    self.flag(Mark::named(key).map_or(Predicate::Flag(holds), Predicate::Marked))?
                }
                (None, Some(&(_, class))) => self.flag(Predicate::Class(class))?,
                (None, None) => self.bare_species(names)?,
            },
        })
    }

    fn bare_species(&self, names: &mut Names<'_>) -> ParseResult<Predicate> {
        let span = self.span_of(self.key);
        let is_species = self.operator.is_empty()
            && (Species::named(self.key).is_some() || names.made_up(self.key)?.is_some());
        if is_species {
            return species(self.key, span, self.scope, names).map(Predicate::Named);
        }
        fail(span, self.unknown_key())
    }

    fn of_attribute(
        &self,
        key: &str,
    ) -> Result<Option<&'static attribute::AttributeTest>, Located<SyntaxError>> {
        let term = attribute::terms().find(|term| term.key == key);
        if let Some(term) = term.filter(|term| term.is_individual) {
            self.needs_collection(term.key)?;
        }
        Ok(term.map(|term| &term.test))
    }

    fn unknown_key(&self) -> Unknown {
        let unknown = Unknown::among(
            "filter term",
            self.key,
            keys(self.scope).into_iter().map(|(key, _)| key),
        );
        if let Some(stat) = Stat::named(self.key) {
            return unknown.instead(format!("did you mean `{}`?", Stats::KEYS[stat as usize]));
        }
        let near = Unknown::species(self.key);
        match (Element::named(self.key), Species::named(self.key)) {
            (Some(element), _) => {
                unknown.instead(format!("did you mean `type:{}`?", element.name()))
            }
            (_, Some(_)) => {
                unknown.instead(format!("did you mean `species:{}`?", Folded::new(self.key)))
            }
            _ if self.operator.is_empty() && near.distance() < unknown.distance() => near,
            _ => unknown.otherwise("`help filter` lists the terms; `name:TEXT` searches names"),
        }
    }

    fn sort_key(&self, value: &str, span: Span) -> ParseResult<SortKey> {
        let key = Folded::new(value.trim_start_matches('+'));
        let measure = match self.of_attribute(key.as_str())? {
            Some(attribute::AttributeTest::Number(measure)) => Some(measure),
            _ if key.as_str() == "name" => None,
            _ => return fail(span, Unknown::among("field", value, sort_keys(self.scope))),
        };
        Ok(SortKey { measure, descending: value.starts_with('-') })
    }

    fn intervals(&self, measure: &Measure) -> ParseResult<Vec<Interval>> {
        let bound = || {
            all_of(number, self.argument)
                .ok_or_else(|| self.invalid(self.argument, "number", "digits, as in speed>100"))
        };
        let read = |value: &str, span: Span| {
            let invalid = |what, expected| {
                fail(span, SyntaxError::Invalid { word: Shown::new(value), what, expected })
            };
            let has_dots_of_value =
                self.word.has_text_value() && value.find("..") != self.pattern_of(value).find("..");
            if has_dots_of_value {
                return invalid("number", "a value for each end, as in $low..$high".into());
            }
            let Some(interval) = all_of(interval, value) else {
                return invalid("number or range", "100, 90..110, 101.. or ..99".into());
            };
            match &measure.bounds {
                Some((what, all))
                    if !all.clone().any(|number| interval.contains(&f64::from(number))) =>
                {
                    invalid(what, format!("{} to {}", all.start(), all.end()).into())
                }
                _ => Ok(interval),
            }
        };
        Ok(match self.operator {
            ">" => vec![(Excluded(bound()?), Unbounded)],
            ">=" => vec![(Included(bound()?), Unbounded)],
            "<" => vec![(Unbounded, Excluded(bound()?))],
            "<=" => vec![(Unbounded, Included(bound()?))],
            "" => {
                let expected = "a comparison after it, as in speed>100 or speed:101..";
                return Err(self.invalid(self.text, "filter term", expected).into());
            }
            _ => self.each(read)?,
        })
    }

    /// Reads each of the values after the colon.
    fn each<T>(&self, mut read: impl FnMut(&str, Span) -> ParseResult<T>) -> ParseResult<Vec<T>> {
        let is_list = matches!(self.operator, ":" | "=" | "!=");
        let listed = if self.word.has_text_value() {
            let parts = self.pattern_of(self.argument).split(',');
            let parts = parts.map(|part| same_place(part, self.pattern, self.text));
            Some(parts.map(|part| (part, Cow::from(part))).collect())
        } else {
            all_of(values, self.argument)
        };
        let listed =
            listed.filter(|listed| is_list && listed.iter().all(|(_, value)| !value.is_empty()));
        let invalid = || {
            self.invalid(
                self.text,
                "filter term",
                "a colon and values with no space, as in type:fire,water",
            )
        };
        listed
            .ok_or_else(invalid)?
            .iter()
            .map(|(written, value)| read(value, self.span_of(written)))
            .collect()
    }

    fn count(&self, what: &'static str) -> Result<usize, Located<SyntaxError>> {
        let count = number::whole(self.argument)
            .filter(|&count| count > 0 && matches!(self.operator, ":" | "="));
        count.ok_or_else(|| self.invalid(self.text, what, "a colon and a whole number from 1 up"))
    }

    fn flag<T>(&self, meaning: T) -> Result<T, Located<SyntaxError>> {
        let invalid =
            || self.invalid(self.text, "filter term", "the word alone, or with ! in front");
        self.operator.is_empty().then_some(meaning).ok_or_else(invalid)
    }

    fn setting(&self, key: &'static str) -> Result<&Self, Located<SyntaxError>> {
        if self.negated { Err(self.word.span().blame(SyntaxError::Negated(key))) } else { Ok(self) }
    }

    fn needs_collection(&self, key: &'static str) -> Result<(), Located<SyntaxError>> {
        if self.scope == Scope::Collection {
            Ok(())
        } else {
            Err(self.word.span().blame(SyntaxError::CollectionTerm(key)))
        }
    }

    fn invalid(
        &self,
        part: &str,
        what: &'static str,
        expected: &'static str,
    ) -> Located<SyntaxError> {
        let part = if part.is_empty() { self.text } else { part };
        self.span_of(part).blame(SyntaxError::Invalid {
            word: Shown::new(part),
            what,
            expected: expected.into(),
        })
    }

    /// Where a slice of `text` is in the line. Within quotes, escapes shift it, so all is blamed.
    fn span_of(&self, part: &str) -> Span {
        let start = self.word.span().range().start + self.text.offset(part);
        if self.word.is_quoted() { self.word.span() } else { Span::new(start..start + part.len()) }
    }
}
