//! The words of a trainer battle.
//!
//! ```text
//! request = [ side [ "vs" side ] ] { league | "shields" ( A-B | "all" ) | "quick" }
//! side    = "my" name [ filter ] | value | species { detail } | record
//! ```

use crate::collection::attribute::{self, Detail, Syntax};
use crate::commands::Argument;
use crate::commands::collection::selection::Matching;
use crate::game::catalog::{GoMove, Move, Species};
use crate::game::pokemon::{Folded, Pokemon, Text};
use crate::game::rules::go::League;
use crate::game::rules::go::raid::read_moves;
use crate::game::rules::trainer::MAX_SHIELDS;
use crate::syntax::arguments::details::is_nearly_detail;
use crate::syntax::arguments::record::{has_numbers_of_record, individual};
use crate::syntax::combinators::{Literal, fail, remainder, set_once};
use crate::syntax::{Names, ParseError, ParseResult, Resolver, SyntaxError, Unknown, Word, Words};
use crate::text::Shown;
use crate::text::number::{all_of, whole};

/// For the usage of a command that takes a [`BattleRequest`].
pub(crate) const PLACEHOLDERS: &[(&str, Argument)] = &[
    ("LEAGUE", Argument::OneOf(&League::NAMES)),
    (
        "A-B",
        Argument::OneOf(&["0-0", "0-1", "0-2", "1-0", "1-1", "1-2", "2-0", "2-1", "2-2", "all"]),
    ),
];

const SHIELDS: Literal<Shields> = Literal {
    missing: "the shields",
    what: "pair of shields",
    expected: "0 to 2 for each side, as in 2-1, or `all`",
    read: |text| {
        if text.eq_ignore_ascii_case("all") {
            return Some(Shields::All);
        }
        let count = |text| whole(text).filter(|&count| count <= MAX_SHIELDS);
        let (first, second) = text.split_once('-')?;
        Some(Shields::Each([count(first)?, count(second)?]))
    },
};

#[derive(Clone)]
pub(super) struct BattleRequest {
    pub(super) first: SideRequest,
    /// `None` for the open encounter, or else a wild Pokémon.
    pub(super) second: Option<SideRequest>,
    pub(super) league: Option<League>,
    pub(super) shields: Shields,
    pub(super) is_quick: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shields {
    Each([u8; 2]),
    All,
}

#[derive(Clone)]
pub(super) enum SideRequest {
    /// Of the user's Pokémon that match, the one with the highest CP that the league allows.
    Mine(Matching),
    /// The very Pokémon that a value stands for.
    Own(Pokemon),
    /// A species or a record, with the details that the line gives it.
    Written { pokemon: Pokemon, is_record: bool },
}

#[derive(Default)]
pub(super) struct BattleOptions {
    pub(super) league: Option<League>,
    pub(super) shields: Option<Shields>,
    pub(super) quick: Option<()>,
}

impl BattleRequest {
    /// Reads all of `input`.
    pub(super) fn parse(input: Words<'_>, names: &mut Names<'_>) -> ParseResult<Self> {
        let (sides, BattleOptions { league, shields, quick }) = options_at_end(input)?;
        let (first, rest) = sides.split_before(is_versus);
        let (first, second) = match rest.split_first() {
            None if first.is_empty() => (SideRequest::Mine(Matching::default()), None),
            None => (side(first, names)?, None),
            Some((versus, _)) if first.is_empty() => {
                return fail(versus.span(), SyntaxError::Missing("the first side"));
            }
            Some((_, second)) => {
                remainder("the second side")(second)?;
                if let Some(again) = second.iter().find(|&word| is_versus(word)) {
                    let (rule, advice) = ("a battle has two sides", "write SIDE vs SIDE");
                    return fail(again.span(), SyntaxError::Refused { rule, advice });
                }
                (side(first, names)?, Some(side(second, names)?))
            }
        };
        let shields = shields.unwrap_or(Shields::Each([second.is_some().into(); 2]));
        Ok(Self { first, second, league, shields, is_quick: quick.is_some() })
    }

    pub(super) fn searches_collection(&self) -> bool {
        self.second.iter().chain([&self.first]).any(|side| matches!(side, SideRequest::Mine(_)))
    }
}

pub(crate) fn is_versus(word: Word<'_>) -> bool {
    ["vs", "vs.", "v", "versus"].into_iter().any(|spelling| word.is(spelling))
}

/// Whether a faulty line with no `vs` is meant as one side, and not as two Pokémon and two moves.
pub(crate) fn is_meant_as_side(words: Words<'_>) -> bool {
    let is_slip_of_detail = |at: usize| {
        words.get(at).is_some_and(is_nearly_detail)
            && words.get(at + 1).is_some_and(|value| value.number().is_some())
    };
    words.len() == 1
        || words.get(0).is_some_and(|first| first.is("my"))
        || words.iter().any(|word| word.is("shields") || takes_value(word))
        || (1..words.len()).any(is_slip_of_detail)
        || options_at_end(words).map_or(true, |(side, _)| side.len() < words.len())
}

fn takes_value(word: Word<'_>) -> bool {
    attribute::detail_named(word.raw()).is_some_and(Detail::takes_value)
}

fn league_named(word: Word<'_>) -> Option<League> {
    League::ALL.into_iter().find(|league| word.is(league.name()))
}

/// The options that end `words`, in any order, and the words before them.
pub(super) fn options_at_end(mut words: Words<'_>) -> ParseResult<(Words<'_>, BattleOptions)> {
    let mut options = BattleOptions::default();
    while let Some((before, _)) = words.split_last() {
        let length = match before.split_last() {
            Some((_, key)) if takes_value(key) => break,
            Some((_, key)) if key.is("shields") => 2,
            _ => 1,
        };
        let (earlier, option) = words.split_at(words.len() - length);
        if options.read(option)?.len() == length {
            break;
        }
        words = earlier;
    }
    Ok((words, options))
}

impl BattleOptions {
    /// These options with those that start `words`, and the words after them.
    pub(super) fn and_at_start(mut self, mut words: Words<'_>) -> ParseResult<(Words<'_>, Self)> {
        loop {
            let rest = self.read(words)?;
            if rest.len() == words.len() {
                return Ok((words, self));
            }
            words = rest;
        }
    }

    /// Takes the option that `words` start with, if there is one, and returns what is left.
    fn read<'a>(&mut self, words: Words<'a>) -> ParseResult<Words<'a>> {
        let Some((word, rest)) = words.split_first() else { return Ok(words) };
        if word.is("shields") {
            if rest.is_empty() {
                return fail(word.span().end(), SyntaxError::Missing(SHIELDS.missing));
            }
            let (rest, shields) = SHIELDS.parser()(rest)?;
            set_once(&mut self.shields, shields, SHIELDS.what, word.span()).map(|()| rest)
        } else if word.is("quick") {
            set_once(&mut self.quick, (), "word `quick`", word.span()).map(|()| rest)
        } else if let Some(league) = league_named(word) {
            set_once(&mut self.league, league, "league", word.span()).map(|()| rest)
        } else {
            Ok(words)
        }
    }
}

/// Reads all of `words`, of which there is at least one.
fn side(words: Words<'_>, names: &mut Names<'_>) -> ParseResult<SideRequest> {
    let read = match words.split_first() {
        Some((first, rest)) if first.is("my") && rest.is_empty() => {
            return fail(first.span().end(), SyntaxError::Missing("the name of one of yours"));
        }
        Some((first, rest)) if first.is("my") => {
            Matching::as_filter(rest, names).map(SideRequest::Mine)
        }
        Some((first, rest)) if let Some(own) = first.own() => match rest.get(0) {
            Some(extra) => fail(extra.span(), SyntaxError::Unexpected(Shown::new(extra.raw()))),
            None => Ok(SideRequest::Own(own.clone())),
        },
        _ => individual(words, names).and_then(|(_, pokemon)| {
            check_moves(&pokemon, words)?;
            let is_record = has_numbers_of_record(words);
            Ok(SideRequest::Written { pokemon, is_record })
        }),
    };
    read.or_else(|error| match error {
        nom::Err::Failure(ParseError::NeedsState) => Err(error),
        _ => explain_misplaced(words).and(Err(error)),
    })
}

/// Fails with a better error for a faulty side that has a bare move or an option in it.
fn explain_misplaced(words: Words<'_>) -> ParseResult<()> {
    let after_species = Resolver::longest(words).find(Species::find).map(|(rest, _)| rest);
    if let Some(used) = after_species.filter(|rest| Move::named(&rest.text()).is_some()) {
        let rule = "in a trainer battle, a move comes after `fast` or `charged`";
        let advice = "for example `Charmander fast Ember charged Flame_Burst`; to compare two \
                      moves' types, write POKEMON MOVE POKEMON MOVE with no `vs`";
        return fail(used.span(), SyntaxError::Refused { rule, advice });
    }
    if let Some(word) = after_species.and_then(|rest| rest.get(0)) {
        if all_of(attribute::ivs, word.raw()).is_some() {
            let (rule, advice) = ("IVs come after `iv`", "for example `Machamp iv 15/14/13`");
            return fail(word.span(), SyntaxError::Refused { rule, advice });
        }
        let options = League::NAMES.into_iter().chain(["shields", "quick"]);
        let unknown = Unknown::among("option", word.raw(), options);
        if (1..=2).contains(&unknown.distance()) && attribute::detail_named(word.raw()).is_none() {
            return fail(word.span(), unknown);
        }
    }
    let is_option =
        |word: &Word<'_>| word.is("shields") || word.is("quick") || league_named(*word).is_some();
    match (1..words.len()).find(|&at| words.get(at).filter(is_option).is_some()) {
        Some(at) if !words.get(at - 1).is_some_and(takes_value) => {
            let rule = "the league, the shields and `quick` end the line";
            let advice = "for example `Azumarill vs Medicham level 50 great shields 2-1`";
            fail(words.skip(at).span(), SyntaxError::Refused { rule, advice })
        }
        _ => Ok(()),
    }
}

/// A record may hold any text as a move. In a battle, one that GO lacks is a slip.
fn check_moves(pokemon: &Pokemon, words: Words<'_>) -> ParseResult<()> {
    let fast = pokemon.fast_move().map(|text| (text, true));
    for (text, is_fast) in fast.into_iter().chain(pokemon.charged_moves().map(|it| (it, false))) {
        let fits = |it: &GoMove| it.is_fast() == is_fast && it.in_trainer_battles().is_some();
        let by_species =
            || read_moves([text], is_fast, Species::exactly_behind(pokemon), &mut Vec::new());
        if GoMove::named(text).iter().any(fits)
            || is_fast && GoMove::type_of_hidden_power(text).is_some()
            || by_species().iter().any(fits)
        {
            continue;
        }
        let what = if is_fast { "fast move" } else { "charged move" };
        let mut unknown = Unknown::among(what, text, GoMove::all().filter(fits).map(GoMove::name));
        if GoMove::named(text).is_some_and(|known| known.is_fast() != is_fast) {
            let other = if is_fast { "charged" } else { "fast" };
            unknown = unknown.instead(format!("it is a {other} move, so write it after `{other}`"));
        }
        return fail(word_of_move(words, text, is_fast).unwrap_or(words).span(), unknown);
    }
    Ok(())
}

/// The word that gave a Pokémon the move `text`.
fn word_of_move<'a>(words: Words<'a>, text: &str, is_fast: bool) -> Option<Words<'a>> {
    let slot = if is_fast { Text::Fast } else { Text::Charged };
    let is_key = |word: Word<'_>| {
        attribute::detail_named(word.raw()).is_some_and(
            |detail| matches!(detail.syntax, Syntax::Text { slots, .. } if slots.contains(&slot)),
        )
    };
    let values = (1..words.len()).filter(|&at| words.get(at - 1).is_some_and(is_key));
    values.map(|at| words.skip(at).first(1)).find(|it| Folded::new(&it.text()) == Folded::new(text))
}
