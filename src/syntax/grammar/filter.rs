//! The filter language. Each word is one term.

use std::borrow::Cow;
use std::ops::Bound::{Excluded, Included, Unbounded};

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_till1};
use nom::character::complete::char;
use nom::combinator::{consumed, eof, opt, rest, verify};
use nom::multi::separated_list1;
use nom::sequence::terminated;
use nom::{Offset, Parser};

use super::{Within, all_of, decimal, whole_number};
use crate::catalog::{Class, Move, Species};
use crate::command::filter::{Field, Filter, Interval, SortKey, Term, Test, TypeRelation};
use crate::command::{Span, Word, Words, unescape};
use crate::pokemon::{Element, Folded, Mark, Name};
use crate::syntax::{Fault, Shown, SyntaxError, Unknown, lexer};

const LIST_KEYS: [&str; 9] =
    ["type", "weak", "resists", "name", "learns", "ability", "species", "sort", "limit"];
const CLASSES: [(&str, Class); 4] = [
    ("legendary", Class::Legendary),
    ("mythical", Class::Mythical),
    ("ultrabeast", Class::UltraBeast),
    ("paradox", Class::Paradox),
];

/// What a filter is applied to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Catalog,
    /// The catalog without its forms.
    Wild,
    Collection,
}

pub(crate) fn filter(words: Words<'_>, scope: Scope) -> Result<Filter, Fault> {
    let mut filter = Filter::default();
    for word in words.iter() {
        TermReader::new(word, &word.text(), scope)?.add_to(&mut filter)?;
    }
    Ok(filter)
}

/// How each term that `scope` allows begins: `type:`, `legendary`, `speed`.
pub(crate) fn filter_keys(scope: Scope) -> Vec<String> {
    let own = scope == Scope::Collection;
    let fields = Field::all().filter(|field| own || !field.is_individual()).map(Field::name);
    let marks = Mark::ALL.map(Mark::name).into_iter().chain(["spare"]).filter(|_| own);
    let forms = (scope == Scope::Catalog).then_some("forms");
    let plain =
        fields.chain(CLASSES.map(|(name, _)| name)).chain(marks).chain(forms).map(str::to_owned);
    LIST_KEYS.iter().map(|key| format!("{key}:")).chain(plain).collect()
}

/// Whether `word` is more likely a term than part of a name such as `Type: Null`.
pub(crate) fn looks_like_term(word: Word<'_>) -> bool {
    let is_flag =
        || filter_keys(Scope::Collection).iter().any(|key| !key.ends_with(':') && word.is(key));
    !word.is_quoted()
        && (word.raw().trim_end_matches(':').contains([':', '<', '>', '=', '!']) || is_flag())
}

/// `[!] key [operator argument]`, with the meaning still to be given.
struct TermReader<'a> {
    word: Word<'a>,
    text: &'a str,
    scope: Scope,
    negated: bool,
    key: &'a str,
    /// Empty for a flag.
    operator: &'a str,
    argument: &'a str,
}

fn term(input: &str) -> Within<'_, (Option<char>, &str, &str, &str)> {
    let operator =
        alt((tag(">="), tag("<="), tag("!="), tag(">"), tag("<"), tag("="), tag(":"), eof));
    (opt(char('!')), take_till1(|c| ":<>=!".contains(c)), operator, rest).parse(input)
}

/// Values with commas between them, each as it was written and as it reads.
fn values(input: &str) -> Within<'_, Vec<(&str, Cow<'_, str>)>> {
    let value = alt((lexer::quoted.map(unescape), take_till(|c| c == ',').map(Cow::from)));
    separated_list1(char(','), consumed(value)).parse(input)
}

fn number(input: &str) -> Within<'_, f64> {
    terminated(decimal, opt(char('%'))).parse(input)
}

/// `5`, `5..10`, `5..` or `..10`. Both ends are included.
fn interval(input: &str) -> Within<'_, Interval> {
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
    fn new(word: Word<'a>, text: &'a str, scope: Scope) -> Result<Self, Fault> {
        let invalid =
            || SyntaxError::invalid(word, "filter term", "a term such as type:fire or speed>100");
        let (bang, key, operator, argument) = all_of(term, text).ok_or_else(invalid)?;
        Ok(Self {
            word,
            text,
            scope,
            negated: bang.is_some() != (operator == "!="),
            key,
            operator,
            argument,
        })
    }

    fn add_to(&self, filter: &mut Filter) -> Result<(), Fault> {
        match Folded::new(self.key).as_str() {
            "forms" if self.scope != Scope::Catalog => {
                return Err(self.word.span().blame(SyntaxError::FormsOutsideFind));
            }
            "forms" => filter.forms = self.flag(!self.negated)?,
            "sort" => filter
                .sort
                .extend(self.setting("sort")?.each(|value, span| self.sort_key(value, span))?),
            "limit" => {
                let limit = self.setting("limit")?.count("limit")?;
                if filter.limit.replace(limit).is_some() {
                    return Err(self.word.span().blame(SyntaxError::Repeated("limit")));
                }
            }
            key => filter.terms.push(Term { negated: self.negated, test: self.test(key)? }),
        }
        Ok(())
    }

    fn test(&self, key: &str) -> Result<Test, Fault> {
        let types = |relation| {
            Ok(Test::Type(relation, self.each(|value, span| Ok((value.to_owned(), span)))?))
        };
        match key {
            "type" => types(TypeRelation::Has),
            "weak" => types(TypeRelation::WeakTo),
            "resists" => types(TypeRelation::Resists),
            "name" => self.each(name_part).map(Test::NameContains),
            "learns" => self.each(known_move).map(Test::Learns),
            "ability" => self.each(ability).map(Test::Ability),
            "species" => self.each(species).map(Test::Species),
            "spare" => {
                self.needs_collection("spare")?;
                Ok(Test::Spare(if self.operator.is_empty() {
                    1
                } else {
                    self.count("number to keep")?
                }))
            }
            _ => {
                if let Some(field) = self.field(key)? {
                    Ok(Test::Within(field, self.intervals(field)?))
                } else if let Some(&(_, class)) = CLASSES.iter().find(|(name, _)| *name == key) {
                    self.flag(Test::Class(class))
                } else if let Some(mark) = Mark::named(key) {
                    self.needs_collection(mark.name())?;
                    self.flag(Test::Mark(mark))
                } else {
                    Err(self.span_of(self.key).blame(self.unknown_key()))
                }
            }
        }
    }

    fn unknown_key(&self) -> Unknown {
        let unknown = Unknown::among("filter term", self.key, filter_keys(self.scope));
        match (Element::named(self.key), Species::named(self.key)) {
            (Some(element), _) => {
                unknown.instead(format!("did you mean `type:{}`?", element.name()))
            }
            (_, Some(_)) => {
                unknown.instead(format!("did you mean `species:{}`?", Folded::new(self.key)))
            }
            _ => unknown.otherwise("`help filter` lists the terms; `name:TEXT` searches names"),
        }
    }

    fn field(&self, key: &str) -> Result<Option<Field>, Fault> {
        let field = Field::all().find(|field| field.name() == key);
        if let Some(field) = field.filter(|field| field.is_individual()) {
            self.needs_collection(field.name())?;
        }
        Ok(field)
    }

    fn sort_key(&self, value: &str, span: Span) -> Result<SortKey, Fault> {
        let key = Folded::new(value.trim_start_matches('+'));
        let field = self.field(key.as_str())?;
        if field.is_none() && key.as_str() != "name" {
            return Err(span.blame(Unknown::among(
                "field",
                value,
                Field::all().map(Field::name).chain(["name"]),
            )));
        }
        Ok(SortKey { field, descending: value.starts_with('-') })
    }

    fn intervals(&self, field: Field) -> Result<Vec<Interval>, Fault> {
        let bound = || {
            all_of(number, self.argument)
                .ok_or_else(|| self.invalid(self.argument, "number", "digits, as in speed>100"))
        };
        let read = |value: &str, span: Span| {
            let invalid = |what, expected| {
                span.blame(SyntaxError::Invalid { word: Shown::new(value), what, expected })
            };
            let interval = all_of(interval, value)
                .ok_or_else(|| invalid("number or range", "100, 90..110, 101.. or ..99"))?;
            let generations = || Species::all().map(|species| f64::from(species.generation()));
            if field == Field::Generation
                && !generations().any(|number| std::ops::RangeBounds::contains(&interval, &number))
            {
                return Err(invalid("generation", "1 to 9"));
            }
            Ok(interval)
        };
        Ok(match self.operator {
            ">" => vec![(Excluded(bound()?), Unbounded)],
            ">=" => vec![(Included(bound()?), Unbounded)],
            "<" => vec![(Unbounded, Excluded(bound()?))],
            "<=" => vec![(Unbounded, Included(bound()?))],
            "" => {
                return Err(self.invalid(
                    self.text,
                    "filter term",
                    "a comparison after it, as in speed>100 or speed:101..",
                ));
            }
            _ => self.each(read)?,
        })
    }

    /// Reads each of the values after the colon.
    fn each<T>(&self, read: impl Fn(&str, Span) -> Result<T, Fault>) -> Result<Vec<T>, Fault> {
        let is_list = matches!(self.operator, ":" | "=" | "!=");
        let listed = all_of(values, self.argument)
            .filter(|listed| is_list && listed.iter().all(|(_, value)| !value.is_empty()));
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

    fn count(&self, what: &'static str) -> Result<usize, Fault> {
        let count = whole_number(self.argument)
            .filter(|&count| count > 0 && matches!(self.operator, ":" | "="));
        count.ok_or_else(|| self.invalid(self.text, what, "a colon and a whole number from 1 up"))
    }

    fn flag<T>(&self, meaning: T) -> Result<T, Fault> {
        let invalid =
            || self.invalid(self.text, "filter term", "the word alone, or with ! in front");
        self.operator.is_empty().then_some(meaning).ok_or_else(invalid)
    }

    fn setting(&self, key: &'static str) -> Result<&Self, Fault> {
        if self.negated { Err(self.word.span().blame(SyntaxError::Negated(key))) } else { Ok(self) }
    }

    fn needs_collection(&self, key: &'static str) -> Result<(), Fault> {
        if self.scope == Scope::Collection {
            Ok(())
        } else {
            Err(self.word.span().blame(SyntaxError::CollectionTerm(key)))
        }
    }

    fn invalid(&self, part: &str, what: &'static str, expected: &'static str) -> Fault {
        let part = if part.is_empty() { self.text } else { part };
        self.span_of(part).blame(SyntaxError::Invalid { word: Shown::new(part), what, expected })
    }

    /// Where a slice of `text` is in the line. Within quotes, escapes shift it, so all is blamed.
    fn span_of(&self, part: &str) -> Span {
        let start = self.word.span().range().start + self.text.offset(part);
        if self.word.is_quoted() { self.word.span() } else { Span::new(start..start + part.len()) }
    }
}

fn name_part(value: &str, span: Span) -> Result<Folded, Fault> {
    Name::check(value).map(Folded::new).map_err(|invalid| span.blame(invalid))
}

fn known_move(value: &str, span: Span) -> Result<Move, Fault> {
    Move::named(value)
        .ok_or_else(|| span.blame(Unknown::among("move", value, Move::all().map(Move::name))))
}

fn ability(value: &str, span: Span) -> Result<&'static str, Fault> {
    let abilities = || Species::all().flat_map(Species::abilities);
    let key = Folded::new(value);
    abilities()
        .find(|name| Folded::new(name) == key)
        .ok_or_else(|| span.blame(Unknown::among("ability", value, abilities())))
}

fn species(value: &str, span: Span) -> Result<Species, Fault> {
    Species::find(value).ok_or_else(|| span.blame(Unknown::species(value)))
}
