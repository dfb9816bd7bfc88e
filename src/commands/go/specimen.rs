//! The arguments that describe a Pokémon which need not be in the collection.

use std::{fmt, iter};

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{map_opt, peek, verify};
use nom::sequence::preceded;

use crate::collection::attribute;
use crate::game::catalog::{GoStats, Species};
use crate::game::pokemon::{Details, Level, Mark, Marks, Pokemon};
use crate::game::rules::go::HIGHEST_POWERED;
use crate::syntax::combinators::{Literal, fail, keyword, remainder, word};
use crate::syntax::names::in_catalog;
use crate::syntax::{
    Names, ParseResult, Parsed, Resolver, Span, SyntaxError, Unknown, Word, Words,
};
use crate::text::number::all_of;

pub(super) const EXACT_IVS: Literal<[u8; 3]> = Literal {
    missing: "the IVs",
    what: "set of IVs",
    expected: "three numbers from 0 to 15, as in 15/14/13",
    read: |text| all_of(attribute::ivs, text)?.values(),
};

/// `lvl` is accepted because a calc writes the level that way.
const LEVEL_WORDS: [&str; 2] = ["level", "lvl"];
/// `ivs` is accepted because the tables head their column that way.
const IV_WORDS: [&str; 2] = ["iv", "ivs"];

/// A species that GO has, and whether it is shadow, purified or lucky.
#[derive(Clone)]
pub(super) struct Specimen {
    pub(super) species: Species,
    pub(super) stats: GoStats,
    marks: Marks,
    /// What is known of it, if it is one of the user's. This fills in what a line leaves out.
    own: Option<Details>,
}

impl Specimen {
    /// Reads a species, up to the first word after it that is one of `keywords`, is a mark, or
    /// starts a level, IVs or a number.
    pub(super) fn parse<'a>(
        input: Words<'a>,
        keywords: &[&str],
        names: &mut Names<'_>,
    ) -> Parsed<'a, Self> {
        remainder("a species")(input)?;
        if let Some(own) = input.get(0).and_then(Word::own)
            && let Some(species) = Species::exactly_behind(own)
            && let Some(stats) = species.go_stats()
        {
            let (marks, own) = (own.details.marks, Some(own.details.clone()));
            return Ok((input.skip(1), Self { species, stats, marks, own }));
        }
        let ends_name = |word: Word<'_>| {
            let mut keywords = keywords.iter().chain(&LEVEL_WORDS).chain(&IV_WORDS);
            keywords.any(|keyword| word.is(keyword)) || mark_in(word).is_some() || is_numeric(word)
        };
        let in_front = input.iter().map_while(mark_in).count().min(input.len() - 1);
        let length = in_front + 1 + input.skip(in_front + 1).split_before(ends_name).0.len();
        let mut name = input.first(length);
        match Resolver::longest(input).find(in_catalog).map(|(rest, _)| input.before(rest)) {
            Some(known) if known.len() >= length => name = known,
            // In `Marill to 40` the mistake is `to`, which is left for the command to refuse.
            Some(known) if !is_one_name(name.skip(in_front), name.skip(known.len()), names)? => {
                name = known;
            }
            // An unknown species is reported without its marks.
            _ => _ = names.species_with("GO stats", name.skip(in_front))?,
        }
        let (marks, species) = names.species_with("GO stats", name)?;
        let Some(stats) = species.go_stats() else {
            let rule = "this Pokémon has no GO stats";
            let advice = "the game's data does not have it";
            return fail(name.span(), SyntaxError::Refused { rule, advice });
        };
        let specimen = Self { species, stats, marks, own: None };
        specimen.check_marks(name.first(1).span())?;
        Ok((input.skip(name.len()), specimen))
    }

    pub(super) fn is_own(&self) -> bool {
        self.own.is_some()
    }

    /// The level of the user's Pokémon, if it is known exactly and is one that the game has.
    pub(super) fn own_level(&self) -> Option<Level> {
        let range = self.own.as_ref()?.level?;
        Some(range.min()).filter(|&level| level == range.max() && level <= HIGHEST_POWERED)
    }

    pub(super) fn own_ivs(&self) -> Option<[u8; 3]> {
        self.own.as_ref()?.ivs?.values()
    }

    pub(super) fn own_cp(&self) -> Option<u16> {
        self.own.as_ref()?.cp
    }

    /// Reads one mark after the species.
    pub(super) fn read_mark<'a>(&mut self, input: Words<'a>) -> Parsed<'a, ()> {
        let (rest, mark) = map_opt(word("a mark"), mark_in).parse(input)?;
        self.mark(mark, input.first(1).span()).map(|()| (rest, ()))
    }

    /// Adds a mark that was typed at `span`.
    pub(super) fn mark(&mut self, mark: Mark, span: Span) -> ParseResult<()> {
        self.marks.set(mark, true);
        self.check_marks(span)
    }

    fn check_marks(&self, span: Span) -> ParseResult<()> {
        let is_shadow_and = |mark| self.marks.has(Mark::Shadow) && self.marks.has(mark);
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
        Marks::IN_NAMES.into_iter().filter(|&mark| self.marks.has(mark))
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

/// Whether `extra` starts with a word of one of the forms of `species`, or a part of one, as in
/// `Tauros Paldea`, `Charizard X` or `Deoxys Def`.
fn starts_a_form(species: Words<'_>, extra: Words<'_>) -> bool {
    const ENOUGH_LETTERS: usize = 3;
    let (Some(species), Some(word)) = (Species::find(&species.text()), extra.get(0)) else {
        return false;
    };
    let typed = word.raw().to_lowercase();
    let mut parts = species.family_of_forms().flat_map(|form| form.name().split('-').skip(1));
    parts.any(|part| {
        let part = part.to_lowercase();
        let shared = iter::zip(part.chars(), typed.chars()).take_while(|(a, b)| a == b).count();
        part == typed || shared >= ENOUGH_LETTERS
    })
}

/// Whether `whole`, a species and then `extra`, is meant as one name: a made-up one, or a
/// misspelt form. For a form, at least half of `extra` must be right, or any short word would pass.
fn is_one_name(whole: Words<'_>, extra: Words<'_>, names: &mut Names<'_>) -> ParseResult<bool> {
    if starts_a_form(whole.first(whole.len().saturating_sub(extra.len())), extra) {
        return Ok(true);
    }
    let whole = whole.text();
    let allowed = extra.text().chars().count() / 2;
    Ok(names.made_up(&whole)?.is_some() || Unknown::species(&whole).distance() <= allowed)
}

/// The word before a level.
pub(super) fn level_word(input: Words<'_>) -> Parsed<'_, Word<'_>> {
    alt(LEVEL_WORDS.map(keyword)).parse(input)
}

/// `iv A/D/S` or `A/D/S` alone.
pub(super) fn exact_ivs(input: Words<'_>) -> Parsed<'_, [u8; 3]> {
    let is_bare = |word: &Word<'_>| is_numeric(*word) && word.text().contains('/');
    let start = alt((alt(IV_WORDS.map(keyword)), peek(verify(word("the IVs"), is_bare))));
    preceded(start, EXACT_IVS.parser()).parse(input)
}

pub(super) fn is_numeric(word: Word<'_>) -> bool {
    word.text().starts_with(|c: char| c.is_ascii_digit() || c == '~')
}

fn mark_in(word: Word<'_>) -> Option<Mark> {
    Marks::IN_NAMES.into_iter().find(|mark| word.is(mark.name()))
}
