//! The words of `raid`.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{cut, opt};
use nom::multi::many0_count;
use nom::sequence::preceded;

use super::boss_name::{self, BossName, is_max_word, refuse_max_battle};
use crate::game::catalog::{GoMove, GoWeather, Species};
use crate::game::pokemon::Folded;
use crate::game::rules::go::raid::{Boss, Outlook, Raid, RaidTier, meanings};
use crate::syntax::arguments::filter::{filter, looks_like_term};
use crate::syntax::combinators::{choice, fail, flag, keyword, once, remainder, word};
use crate::syntax::{Filter, Names, Parsed, Resolver, Scope, SyntaxError, Unknown, Word, Words};

/// `in` is a synonym of `weather`, since a calc writes `in Rain`.
const OPTIONS: [&str; 6] = ["tier", "weather", "in", "with", "potential", "megas"];

#[derive(Clone)]
pub(super) struct RaidRequest {
    pub(super) boss: Boss,
    pub(super) outlook: Outlook,
    pub(super) filter: Filter,
}

fn is_option(word: Word<'_>) -> bool {
    OPTIONS.iter().any(|option| word.is(option))
}

/// The options may come in any order, before the filter or after it.
pub(super) fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, RaidRequest> {
    let (rest, BossName { species, is_shadow, mut tier }) =
        boss_name::parse(input, is_option, names)?;
    let name = input.before(rest).span();
    let (mut weather, mut moves, mut outlook) = (None, None, Outlook::default());
    let mut options = many0_count(alt((
        once(&mut tier, "tier", preceded(keyword("tier"), tier_words)),
        once(&mut weather, "weather", preceded(alt(["weather", "in"].map(keyword)), weather_words)),
        once(&mut moves, "moveset", preceded(keyword("with"), |input| moveset(input, species))),
        flag("potential", &mut outlook.potential),
        flag("megas", &mut outlook.megas),
    )));
    let (terms, rest) = options.parse(rest)?.0.split_before(is_option);
    let (terms, _) = opt(keyword("where")).parse(terms)?;
    let (_, filter) = filter(terms, Scope::Collection, names)?;
    let (rest, _) = options.parse(rest)?;
    drop(options);

    let tier = tier.unwrap_or(RaidTier::usual_for(species));
    match Boss::new(Raid { species, is_shadow, tier, weather, moves }) {
        Some(boss) => Ok((rest, RaidRequest { boss, outlook, filter })),
        None if species.go_stats().is_none() => {
            let (rule, advice) =
                ("this boss has no GO stats", "`weak POKEMON go` shows what hurts it");
            fail(name, SyntaxError::Refused { rule, advice })
        }
        None => {
            let (rule, advice) = ("GO lists no moves for this boss", "add `with FAST/CHARGED`");
            fail(name, SyntaxError::Refused { rule, advice })
        }
    }
}

/// A tier by its name, which for `Super Mega` may be two words.
fn tier_words(input: Words<'_>) -> Parsed<'_, RaidTier> {
    if input.get(0).is_some_and(is_max_word) {
        return refuse_max_battle(input.first(1));
    }
    let two = input.first(2);
    if Folded::new(&two.text()) == Folded::new(RaidTier::SuperMega.name()) {
        return Ok((input.skip(two.len()), RaidTier::SuperMega));
    }
    cut(choice("the tier", "tier", &RaidTier::NAMES, &RaidTier::ALL)).parse(input)
}

/// A weather by its name, or as a calc or the game writes it: `Sun`, `Rainy`, `Partly Cloudy`.
fn weather_words(input: Words<'_>) -> Parsed<'_, GoWeather> {
    cut(word("the weather")).parse(input)?;
    let named = |text: &str| {
        let typed = Folded::new(text);
        let name = match typed.as_str() {
            "sun" | "sunny" => Folded::new("clear"),
            "rainy" => Folded::new("rain"),
            _ => typed,
        };
        GoWeather::ALL.into_iter().find(|weather| Folded::new(weather.name()) == name)
    };
    let found = Resolver::shortest(input).at_most(2).find(named);
    let first = input.first(1);
    found.map_or_else(
        || fail(first.span(), Unknown::among("weather", &first.text(), GoWeather::NAMES)),
        Ok,
    )
}

/// `FAST/CHARGED`, where each may have several words.
fn moveset(input: Words<'_>, boss: Species) -> Parsed<'_, (GoMove, GoMove)> {
    let (words, _) = input.split_before(|word| is_option(word) || looks_like_term(word));
    cut(remainder("the boss's moves")).parse(words)?;
    let read = |words: Words<'_>| {
        let text = words.text();
        let Some((fast, charged)) = text.split_once('/') else {
            let rule = "a boss has a fast and a charged move";
            let advice = "put `/` between them, as in `with Dragon Tail/Outrage`";
            return fail(words.span(), SyntaxError::Refused { rule, advice });
        };
        let known = |text: &str, is_fast| {
            move_of(boss, text.trim(), is_fast).or_else(|unknown| fail(words.span(), unknown))
        };
        Ok((known(fast, true)?, known(charged, false)?))
    };
    // The moves may end before these words do, since a filter may start with a bare species.
    let longest = Resolver::longest(words).all(|name| read(name).is_ok().then_some(name)).next();
    let words = longest.map_or(words, |(_, name)| name);
    Ok((input.skip(words.len()), read(words)?))
}

fn move_of(boss: Species, text: &str, is_fast: bool) -> Result<GoMove, Unknown> {
    let of_kind = |known: &GoMove| known.is_fast() == is_fast;
    let unknown = || {
        let what = if is_fast { "fast move" } else { "charged move" };
        Unknown::among(what, text, GoMove::all().filter(of_kind).map(GoMove::name))
    };
    let advice = match (&meanings(text, boss)[..], GoMove::spelled(text)) {
        (&[known], _) if of_kind(&known) => return Ok(known),
        (_, None) => {
            return Err(unknown().otherwise(format!("`moves {} go` lists its moves", boss.name())));
        }
        (_, Some((known, _))) if of_kind(&known) => {
            format!("give its type, as in `{}`", known.name())
        }
        _ => "the fast move comes first, and then the charged one".to_owned(),
    };
    Err(unknown().instead(advice))
}
