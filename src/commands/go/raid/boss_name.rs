//! The words of `raid` that name the boss.

use crate::game::catalog::Species;
use crate::game::pokemon::{Folded, Mark};
use crate::game::rules::go::raid::{RaidTier, is_max_form};
use crate::syntax::arguments::filter::looks_like_term;
use crate::syntax::combinators::{fail, remainder};
use crate::syntax::{Names, Parsed, Resolver, SyntaxError, Word, Words};

/// The words that make a boss one of a Max Battle. `max` also stands for `G-Max` and `D-Max`.
const MAX_WORDS: [&str; 6] = ["dynamax", "gigantamax", "eternamax", "dmax", "gmax", "max"];

pub(super) struct BossName {
    pub(super) species: Species,
    pub(super) is_shadow: bool,
    /// The tier that the name gives, as `Super Mega Dragonite` does.
    pub(super) tier: Option<RaidTier>,
}

/// Reads the boss at the start of `input`. A name that is not known ends before the first word that
/// `is_option` or is a filter term.
pub(super) fn parse<'a>(
    input: Words<'a>,
    is_option: fn(Word<'_>) -> bool,
    names: &mut Names<'_>,
) -> Parsed<'a, BossName> {
    let starts_with = |index, word| input.get(index).is_some_and(|it: Word<'_>| it.is(word));
    let leading_species = |words| Resolver::longest(words).find(Species::find);
    // `Shadow Calyrex` may be a name of its own.
    let is_shadow = starts_with(0, "shadow") && leading_species(input).is_none();
    let tier = if starts_with(0, "super") && starts_with(1, "mega") {
        Some(RaidTier::SuperMega)
    } else {
        starts_with(0, "elite").then_some(RaidTier::Elite)
    };
    let words = input.skip(usize::from(is_shadow || tier.is_some()));
    remainder("a boss")(words)?;

    let rest = leading_species(words).map_or_else(
        || words.skip(1).split_before(|it| is_option(it) || looks_like_term(it)).1,
        |(rest, _)| rest,
    );
    let name = words.before(rest);
    // Straight after the boss, `dynamax` is far more likely to describe it than to be a filter.
    if rest.get(0).is_some_and(|word| is_max_word(word) && !word.has_text_value()) {
        return refuse_max_battle(words.first(name.len() + 1));
    }
    if has_max_word(&name.text()) {
        return refuse_max_battle(name);
    }
    // The mark may also be in one word with the species, as in `Shadow_Raikou`.
    let (marks, species) = names.species_with("GO stats", name)?;
    if is_max_form(species) {
        return refuse_max_battle(name);
    }
    let is_shadow = is_shadow || marks.has(Mark::Shadow);
    if !is_shadow && rest.get(0).is_some_and(|word| word.is("shadow")) {
        let rule = "`shadow` after the boss could mean the boss or your Pokémon";
        let advice = "write `raid Shadow BOSS` for a shadow boss, or `raid BOSS where shadow` to \
                      rate only your shadows";
        return fail(rest.first(1).span(), SyntaxError::Refused { rule, advice });
    }
    Ok((rest, BossName { species, is_shadow, tier }))
}

/// Whether `word` is one of the [`MAX_WORDS`] by itself. `Charizard-Gmax` in a filter is not.
pub(super) fn is_max_word(word: Word<'_>) -> bool {
    MAX_WORDS.contains(&Folded::new(&word.text()).as_str())
}

fn has_max_word(name: &str) -> bool {
    let mut parts = name.split(|c: char| !c.is_alphanumeric());
    parts.any(|part| MAX_WORDS.iter().any(|max| max.eq_ignore_ascii_case(part)))
}

pub(super) fn refuse_max_battle<'a, T>(words: Words<'a>) -> Parsed<'a, T> {
    let rule = "this is a Max Battle, not a raid";
    let advice = "a Max Battle has its own HP, party size and moves, so a raid's figures would be \
                  wrong; `weak POKEMON go` shows which types hurt the boss";
    fail(words.span(), SyntaxError::Refused { rule, advice })
}
