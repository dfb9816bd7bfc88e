//! The arguments that describe a Pokémon which need not be in the collection.

use std::fmt;

use nom::Parser;
use nom::character::complete::{char, u8};

use crate::catalog::{GoStats, Species};
use crate::pokemon::{Ivs, Level, Mark, Pokemon};
use crate::syntax::combinators::{Value, fail, remainder};
use crate::syntax::{Attempt, Names, Parsed, Span, SyntaxError, Word, Words};
use crate::text::number::all_of;

/// The marks that change a cost.
const MARKS: [Mark; 3] = [Mark::Shadow, Mark::Purified, Mark::Lucky];

pub(super) const EXACT_IVS: Value<[u8; 3]> = Value {
    missing: "the IVs",
    what: "set of IVs",
    expected: "three numbers from 0 to 15, as in 15/14/13",
    read: |text| {
        let three = (u8, char('/'), u8, char('/'), u8).map(|(a, _, d, _, s)| [a, d, s]);
        Ivs::exact(all_of(three, text)?)?.values()
    },
};

/// A species that GO has, and whether it is shadow, purified or lucky.
pub(super) struct Specimen {
    pub(super) species: Species,
    pub(super) stats: GoStats,
    marks: Vec<Mark>,
}

impl Specimen {
    /// Reads a species, up to the first word after it that is one of `keywords` or starts as a
    /// number does.
    pub(super) fn parse<'a>(
        input: Words<'a>,
        keywords: &[&str],
        names: &mut Names<'_>,
    ) -> Parsed<'a, Self> {
        remainder("a species")(input)?;
        // An exact name comes first: `Calyrex Shadow` is a form, not a shadow Calyrex.
        let known = input.prefixes().rev().find(|(name, _)| Species::find(&name.text()).is_some());
        if known.is_none()
            && let Some((first, rest)) = input.split_first()
            && let Some(mark) = mark_in(first)
            // This bounds the depth of the calls.
            && input.iter().take_while(|word| mark_in(*word).is_some()).count() <= MARKS.len()
        {
            let (rest, mut specimen) = Self::parse(rest, keywords, names)?;
            specimen.mark(mark, first.span())?;
            return Ok((rest, specimen));
        }
        let ends_name = |word: Word<'_>| {
            keywords.iter().any(|keyword| word.is(keyword))
                || word.raw().starts_with(|c: char| c.is_ascii_digit() || c == '~')
        };
        let typed = input.split_at(1 + input.skip(1).split_before(ends_name).0.len());
        let (name, rest) = known.filter(|(name, _)| name.len() >= typed.0.len()).unwrap_or(typed);
        let (_, species) = names.species_with("GO stats", name)?;
        let Some(stats) = species.go_stats() else {
            let rule = "this Pokémon has no GO stats";
            let advice = "the game's data does not have it";
            return fail(name.span(), SyntaxError::Refused { rule, advice });
        };
        Ok((rest, Self { species, stats, marks: Vec::new() }))
    }

    /// Adds a mark that was typed at `span`.
    pub(super) fn mark(&mut self, mark: Mark, span: Span) -> Attempt<()> {
        self.marks.push(mark);
        let is_shadow_and = |mark| self.marks.contains(&Mark::Shadow) && self.marks.contains(&mark);
        let rule = if is_shadow_and(Mark::Purified) {
            "a Pokémon cannot be both shadow and purified"
        } else if is_shadow_and(Mark::Lucky) {
            "a shadow cannot be traded, so it cannot be lucky"
        } else {
            return Ok(());
        };
        fail(span, SyntaxError::Refused { rule, advice: "leave one of them out" })
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = Mark> {
        MARKS.into_iter().filter(|mark| self.marks.contains(mark))
    }

    pub(super) fn at(&self, level: Level) -> Pokemon {
        let mut pokemon = self.species.pokemon().with_level(level);
        self.marks().for_each(|mark| pokemon.details.marks.set(mark, true));
        pokemon
    }
}

/// As players say it: `Shadow Machamp`.
impl fmt::Display for Specimen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for mark in self.marks() {
            let (initial, rest) = mark.name().split_at(1);
            write!(f, "{}{rest} ", initial.to_ascii_uppercase())?;
        }
        f.write_str(self.species.name())
    }
}

pub(super) fn mark_in(word: Word<'_>) -> Option<Mark> {
    MARKS.into_iter().find(|mark| word.is(mark.name()))
}
