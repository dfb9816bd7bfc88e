//! A calc, as players write it.
//!
//! ```text
//! calc   = side [ "Helping Hand" ] move [ "(" N "hits)" ] "vs." side { clause }
//! side   = { stage | "Lvl" N | spread | item | ability | status | N "allies fainted"
//!          | "Tera" type } species { "at" stage stat | "at" N "HP" }
//! spread = EVs [ "+" | "-" ] stat [ N "IVs" ] { "/" ... }
//! clause = "in" ( weather | terrain | "Doubles" ) | "through" screen | "on a critical hit"
//!        | "after Stealth Rock"
//! ```
//!
//! Nothing marks where one name ends and the next begins, so a reading that leads nowhere is given
//! up for the next: `Magnet Pull Magnezone` starts with no item, and `Rotom Heat Wave` with no
//! form.

mod clauses;
mod phrase;
mod side;
mod spread;
mod trail;

use std::str::FromStr;

use nom::combinator::opt;
use nom::{Finish, Parser};

pub(crate) use clauses::phrases as clause_phrases;
pub(crate) use trail::Expecting;

use super::combinators::{Attempt, Mismatch, Parsed, fail, remainder};
use super::error::SyntaxError;
use super::lexer;
use super::names::Names;
use super::words::Words;
use crate::catalog::Species;
use crate::rules::damage::{Calc, CalcError, Fighter, Technique};
use crate::text::number::whole;
use clauses::{Clauses, clauses};
use phrase::{is_versus, phrase};
use side::{Lookup, Side, side};
use trail::Trail;

/// What follows the attacker.
struct Attack {
    has_helping_hand: bool,
    technique: Technique,
    hits: Option<u8>,
}

/// All of `input`, as a calc.
pub(crate) fn calc<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Calc> {
    let (end, _) = remainder("a calc, such as `Garchomp Earthquake vs. Heatran`")(input)?;
    // Most calcs name only the catalog's species, and so can be parsed ahead of their turn.
    let mut trail = Trail::default();
    match read(input, &mut in_catalog, &mut trail)? {
        Some(calc) => Ok((end, calc)),
        None => match read(input, &mut |name| anywhere(name, names), &mut trail)? {
            Some(calc) => Ok((end, calc)),
            None => trail.blame(input, clause_phrases(), names),
        },
    }
}

/// Each place in an unfinished calc at which something may start, the furthest first.
pub(crate) fn openings<'a>(input: Words<'a>, names: &mut Names<'_>) -> Vec<(Words<'a>, Expecting)> {
    let mut trail = Trail::default();
    // A fault ends the reading, and what it had reached by then is all that there is to offer.
    let _ = read(input, &mut |name| anywhere(name, names), &mut trail);
    trail.furthest_first()
}

fn in_catalog(name: Words<'_>) -> Attempt<Option<Fighter>> {
    Ok(Species::in_any_look(&name.text()).map(Fighter::of_species))
}

fn anywhere(name: Words<'_>, names: &mut Names<'_>) -> Attempt<Option<Fighter>> {
    match names.made_up(&name.text())? {
        Some(made_up) => made_up
            .pokemon()
            .map_or_else(|missing| fail(name.span(), missing), |it| Ok(Some(it.into()))),
        // Only here is an alias looked up, so that it never hides one of the user's own names.
        None => Ok(Species::by_any_name(&name.text()).map(Fighter::of_species)),
    }
}

/// `None` if no reading fits, and then `trail` has how far each went.
fn read<'a>(input: Words<'a>, lookup: Lookup<'_>, trail: &mut Trail<'a>) -> Attempt<Option<Calc>> {
    let (before, after) = input.split_before(is_versus);
    let Some((attacker, attack)) = side(before, lookup, attack, trail)? else { return Ok(None) };
    if after.is_empty() {
        trail.mark(after, Expecting::Versus);
        return Ok(None);
    }
    trail.pass_versus();
    let Some((defender, clauses)) = side(after.skip(1), lookup, clauses, trail)? else {
        return Ok(None);
    };
    assemble([attacker, defender], &attack, clauses)
        .map(Some)
        .or_else(|error| fail(input.span(), error))
}

fn attack<'a>(input: Words<'a>, user: &Fighter, trail: &mut Trail<'a>) -> Attempt<Option<Attack>> {
    let (rest, helped) = opt(phrase("Helping Hand")).parse(input)?;
    let has_helping_hand = helped.is_some() && !rest.is_empty();
    let rest = if has_helping_hand { rest } else { input };
    let (name, hits) = split_hits(rest);
    trail.mark(name, Expecting::Move(user.species));
    Ok(Technique::named(&name.text()).map(|technique| Attack { has_helping_hand, technique, hits }))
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

fn assemble(sides: [Side; 2], attack: &Attack, clauses: Clauses) -> Result<Calc, CalcError> {
    let stages = sides.each_ref().map(|side| side.stage_at_stake);
    let [attacker, defender] = sides.map(|side| side.fighter);
    let mut calc = Calc::of(attacker, attack.technique, defender).field(clauses.field());
    calc.field.helping_hand = attack.has_helping_hand;
    (calc.hits, calc.is_critical) = (attack.hits, clauses.is_critical());
    if stages != [0, 0] {
        calc.stage_stakes(stages)?;
    }
    Ok(calc)
}

/// Only the catalog's species are known.
impl FromStr for Calc {
    type Err = CalcError;

    fn from_str(line: &str) -> Result<Self, CalcError> {
        let describe = |error: &SyntaxError| CalcError::new(error.to_string());
        let tokens = lexer::tokens(line).map_err(|fault| describe(&fault.error))?;
        let words = Words::new(line, &tokens);
        let mut state = crate::state::State::default();
        let read: Result<_, Mismatch> = calc(words, &mut Names::of(&mut state)).finish();
        read.map(|(_, calc)| calc).map_err(|mismatch| match mismatch.into_fault(words) {
            Ok(fault) => describe(&fault.error),
            Err(storage) => CalcError::new(storage.to_string()),
        })
    }
}
