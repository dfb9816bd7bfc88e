//! What stands between the attacker and `vs.`: help from an ally, the move, and its brackets.

use nom::Parser;
use nom::combinator::opt;

use super::phrase::phrase;
use super::trail::{Expecting, Trail};
use crate::game::pokemon::Element;
use crate::game::rules::damage::{Aid, Aids, Fighter, Power, Technique};
use crate::syntax::combinators::{ParseResult, fail};
use crate::syntax::error::SyntaxError;
use crate::syntax::words::Words;
use crate::text::number::{all_of, decimal, whole};

pub(super) struct WrittenAttack {
    pub(super) has_helping_hand: bool,
    pub(super) aids: Aids,
    pub(super) technique: Technique,
    pub(super) power: Option<Power>,
    pub(super) element: Option<Element>,
    pub(super) hits: Option<u8>,
}

/// `None` unless all of `input` is an attack.
pub(super) fn attack<'a>(
    input: Words<'a>,
    user: &Fighter,
    trail: &mut Trail<'a>,
) -> ParseResult<Option<WrittenAttack>> {
    let (rest, helped) = opt(phrase("Helping Hand")).parse(input)?;
    let has_helping_hand = helped.is_some() && !rest.is_empty();
    let mut rest = if has_helping_hand { rest } else { input };
    let mut aids = Aids::default();
    while let Some((after, aid)) =
        Aid::for_attacker().find_map(|aid| Some((phrase(aid.phrase())(rest).ok()?.0, aid)))
    {
        if !aids.insert(aid) {
            return fail(rest.before(after).span(), SyntaxError::Repeated("ally's help"));
        }
        rest = after;
    }
    let (words, hits) = split_hits(rest);
    trail.mark(words, Expecting::Move(user.species));
    // `Hidden Power (Fire)` is a name by itself.
    let plain = Technique::named(&words.text()).map(|technique| (technique, (None, None)));
    let bracketed = || {
        let (name, brackets) = words.split_before(|word| word.raw().starts_with('('));
        power_and_type(brackets).and_then(|given| Some((Technique::named(&name.text())?, given)))
    };
    Ok(plain.or_else(bracketed).map(|(technique, (power, element))| WrittenAttack {
        has_helping_hand,
        aids,
        technique,
        power,
        element,
        hits,
    }))
}

/// Takes `(3 hits)` or `3 hits` off the end.
fn split_hits(words: Words<'_>) -> (Words<'_>, Option<u8>) {
    let (name, end) = words.split_at(words.len().saturating_sub(2));
    let hits = end.get(0).zip(end.get(1)).and_then(|(count, noun)| {
        let is_noun = ["hits)", "hits", "hit)", "hit"].iter().any(|it| noun.is(it));
        whole(count.raw().trim_start_matches('(')).filter(|_| is_noun)
    });
    (if hits.is_some() { name } else { words }, hits)
}

/// `(120 BP)`, `(100 BP Fire)` or `(Fire)`.
fn power_and_type(brackets: Words<'_>) -> Option<(Option<Power>, Option<Element>)> {
    let text = brackets.text();
    let inside: Vec<&str> = text.strip_prefix('(')?.strip_suffix(')')?.split(' ').collect();
    let power = |number, unit: &str| {
        all_of(decimal, number).and_then(Power::new).filter(|_| unit.eq_ignore_ascii_case("BP"))
    };
    Some(match inside[..] {
        [kind] => (None, Some(Element::named(kind)?)),
        [number, unit] => (Some(power(number, unit)?), None),
        [number, unit, kind] => (Some(power(number, unit)?), Some(Element::named(kind)?)),
        _ => return None,
    })
}
