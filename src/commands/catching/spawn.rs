//! `spawn`.

use std::sync::LazyLock;

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{all_consuming, cut, eof, map_opt, opt};
use nom::multi::fold_many0;
use nom::sequence::preceded;
use serde_json::Value;

use super::facts::{self, GivenRates};
use super::{classic, wording};
use crate::answer::{Answer, Canvas};
use crate::commands::context::{CommandError, Context, RunResult};
use crate::commands::{Argument, Call, Command, Needs, Spec};
use crate::files::Piece;
use crate::game::catalog::{Class, Species};
use crate::game::pokemon::{Level, Mark, Marks};
use crate::game::rules::catch::{Encounter, Rules, WildPool};
use crate::syntax::arguments::filter::{Predicate, filter};
use crate::syntax::combinators::{GO_LEVEL, fail, keyword, word};
use crate::syntax::names::{MarkedSpecies, unknown_species};
use crate::syntax::{Filter, Names, ParseResult, Parsed, Resolver, Scope, Unknown, Word, Words};

pub(super) static SPEC: Spec = Spec {
    name: "spawn",
    forms: &["[SPECIES [level N] [shadow]]", "wild [FILTER]", "classic SPECIES level N"],
    summary: "meet a Pokémon",
    about: "Alone, it meets a Bulbasaur, Charmander or Caterpie under classic rules, where \
            nothing flees. With a species (at level 20 unless given) or `wild` it uses GO's \
            rules. `spawn Shadow Mewtwo` makes the catch a shadow. It replaces any open \
            encounter.",
    example: &["spawn wild type:water gen:1", "spawn Mewtwo level 25"],
    placeholders: &[("FILTER", Argument::Filter(Scope::Wild))],
    parse,
    ..Spec::BLANK
};

#[derive(Clone)]
pub(crate) enum Spawn {
    Classic,
    Wild(Filter),
    Exactly(Encounter),
}

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    let random = || eof.map(|_| Spawn::Classic);
    let wild = |input| filter(input, Scope::Wild, names);
    let by_keyword = alt((
        random(),
        preceded(keyword("wild"), wild.map(Spawn::Wild)),
        preceded(keyword("classic"), cut(alt((random(), classic.map(Spawn::Exactly))))),
    ))
    .parse(input);
    // A made-up name may start with a keyword, so a species is tried whatever the error was.
    let (rest, spawn) = by_keyword.or_else(|error| {
        match (Resolver::longest(input).before(ends_name).species(names, after_name)?, error) {
            (Some((rest, encounter)), _) => Ok((rest, Spawn::Exactly(encounter))),
            (None, nom::Err::Error(_)) => refuse(input.split_before(|word| word.is("level")).0),
            (None, error) => Err(error),
        }
    })?;
    Ok((rest, spawn.into()))
}

fn mark_named(word: Word<'_>) -> Option<Mark> {
    Mark::named(word.raw()).filter(|mark| Marks::IN_NAMES.contains(mark))
}

fn ends_name(rest: Words<'_>) -> bool {
    rest.get(0).is_none_or(|word| word.is("level") || mark_named(word).is_some())
}

/// `[level N]`, with any marks on either side of it.
fn after_name(named: MarkedSpecies, input: Words<'_>) -> Parsed<'_, Encounter> {
    let more_marks = || {
        fold_many0(map_opt(word("a mark"), mark_named), Marks::default, |mut marks, mark| {
            marks.set(mark, true);
            marks
        })
    };
    let level = opt(preceded(keyword("level"), GO_LEVEL.parser()));
    let (rest, (before, level, after)) =
        all_consuming((more_marks(), level, more_marks())).parse(input)?;
    let encounter = Encounter::new(named.species.into(), level.unwrap_or(Level::RAID), Rules::Go);
    Ok((rest, Encounter { marks: named.marks.with(before).with(after), ..encounter }))
}

/// Fails because `name` is no species. `spawn Mewtwo 25`, `spawn Mew lvl 5` and `spawn wlid` get a
/// better error than "unknown Pokémon".
fn refuse<T>(name: Words<'_>) -> ParseResult<T> {
    let Some((_, last)) = name.split_last() else { return unknown_species(name) };
    let rules = Unknown::among("kind of spawn", &name.first(1).text(), ["wild", "classic"]);
    if rules.distance() <= 1 {
        return fail(name.first(1).span(), rules);
    }
    let known = Resolver::longest(name).find(Species::named);
    match known.and_then(|(rest, _)| rest.get(0)).filter(|_| last.number().is_some()) {
        Some(wrong) => fail(wrong.span(), Unknown::option(&wrong.text(), ["level"])),
        None => unknown_species(name),
    }
}

fn classic(input: Words<'_>) -> Parsed<'_, Encounter> {
    let (rest, species) = classic::species(input)?;
    word("`level N`")(rest)?;
    preceded(keyword("level"), classic::LEVEL.parser())
        .map(|level| Encounter::new(species.into(), level, Rules::Classic))
        .parse(rest)
}

impl Command for Spawn {
    type Answer = Spawned;
    const NEEDS: Needs = Needs::Write;

    fn run(self, context: &mut Context) -> RunResult<Spawned> {
        let encounter = match self {
            Self::Classic => Encounter::classic(&mut context.dice),
            Self::Exactly(encounter) => {
                // Refuse a species that lacks stats or a rate now, not at the first throw.
                facts::specimen(&encounter.species, &mut context.state)?;
                facts::odds(&encounter, GivenRates::default(), &mut context.state)?;
                encounter
            }
            Self::Wild(filter) => match &*EVERYDAY_POOL {
                Some(pool) if !filter.narrows() => Encounter::wild(pool, &mut context.dice),
                _ => Encounter::wild(&wild_pool(&filter, context)?, &mut context.dice),
            },
        };
        context.state.set_encounter(Some(encounter.clone()))?;
        Ok(Spawned(encounter))
    }

    fn piece(self) -> Option<Piece> {
        if let Self::Exactly(encounter) = self { Some(Piece::Encounter(encounter)) } else { None }
    }
}

/// The pool of a `spawn wild` with no filter, made once.
static EVERYDAY_POOL: LazyLock<Option<WildPool>> = LazyLock::new(|| {
    WildPool::new(Species::all().filter(|species| !species.is_form() && is_ordinary(species)))
});

fn is_ordinary(species: &Species) -> bool {
    species.class() == Class::Ordinary
}

/// The rare classes take part only if the filter asks: by class, by species, or by a name that
/// only they have.
fn wild_pool(filter: &Filter, context: &mut Context) -> RunResult<WildPool> {
    let has = |wanted: fn(&Predicate) -> bool| {
        filter.terms.iter().any(|term| !term.negated && wanted(&term.test))
    };
    let mut species = context.select_species(&Filter { limit: None, ..filter.clone() })?;
    let rare_ones_fit = !species.iter().all(is_ordinary);
    let asks_by_name =
        has(|test| matches!(test, Predicate::NameContains(_))) && !species.iter().any(is_ordinary);
    if !asks_by_name && !has(|test| matches!(test, Predicate::Class(_) | Predicate::Species(_))) {
        species.retain(is_ordinary);
    }
    species.truncate(filter.limit.unwrap_or(usize::MAX));
    WildPool::new(species).ok_or_else(|| {
        let none = CommandError::new("no wild species fits this filter");
        let advice =
            "rare ones appear only with the term legendary, mythical, ultrabeast or paradox";
        if rare_ones_fit { none.advising(advice) } else { none }.into()
    })
}

pub(crate) struct Spawned(pub(super) Encounter);

impl Answer for Spawned {
    fn text(&self, canvas: &mut Canvas<'_>) {
        wording::met(canvas.text("You encounter "), &self.0).end_line();
    }

    fn json(&self) -> Value {
        wording::encounter_json(&self.0)
    }
}
