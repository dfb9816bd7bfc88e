//! A calc, as players write it.
//!
//! ```text
//! calc   = side [ "Helping Hand" ] { aid } move [ "(" [ N "BP" ] [ type ] ")" ] [ "(" N "hits)" ]
//!          "vs." side { clause } [ ":" result ]
//! side   = { stage | "Lvl" N | spread | item | ability | status | gender | N "allies fainted"
//!          | "Tera" type | "(First Use)" } species { "at" stage stat | "at" N "HP" }
//! spread = EVs [ "+" | "-" ] stat [ N "IVs" ] { "/" ... }
//! clause = "in" ( weather | terrain | "Doubles" ) | "through" screen | aid | "on a critical hit"
//!        | "after Stealth Rock" | "as written"
//! ```
//!
//! Nothing marks where one name ends and the next begins, so a reading that leads nowhere is given
//! up for the next: `Magnet Pull Magnezone` starts with no item, and `Rotom Heat Wave` with no
//! form.

mod attack;
mod clauses;
mod phrase;
mod result;
mod side;
mod spread;
mod trail;

use std::str::FromStr;

use attack::{WrittenAttack, attack};
use clauses::clauses;
pub(crate) use clauses::{Conditions, conditions, phrases as clause_phrases};
use nom::Finish;
use phrase::is_versus;
use side::{Lookup, WrittenSide, side};
pub(crate) use trail::Expecting;
use trail::Trail;

use crate::game::catalog::{Category, Species};
use crate::game::pokemon::Gender;
use crate::game::rules::damage::{Calc, CalcError, Fighter, Printed, Stat};
use crate::syntax::combinators::{ParseError, ParseResult, Parsed, fail, remainder};
use crate::syntax::error::SyntaxError;
use crate::syntax::lexer;
use crate::syntax::names::Names;
use crate::syntax::words::Words;

/// A calc as it is written, before anything is worked out.
struct WrittenCalc {
    sides: [WrittenSide; 2],
    attack: WrittenAttack,
    conditions: Conditions,
}

/// All of `input`, as a calc.
pub(crate) fn calc<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Calc> {
    let (end, _) = remainder("a calc, such as `Garchomp Earthquake vs. Heatran`")(input)?;
    let calc = match result::split(input) {
        None => reading(input, names)?.into_unprinted(),
        Some((question, result)) => {
            let tokens = question.without_last_byte();
            let reading = reading(question.with_tokens(&tokens), names)?;
            if reading.conditions.is_as_written() {
                let rule = "a line with the calculator's result is read as printed already";
                let advice = "leave out `as written`, or the result from the colon on";
                return fail(result.span(), SyntaxError::Refused { rule, advice });
            }
            reading.into_printed(result::printed(result)?)
        }
    };
    calc.map(|calc| (end, calc)).or_else(|error| fail(input.span(), error))
}

fn reading(input: Words<'_>, names: &mut Names<'_>) -> ParseResult<WrittenCalc> {
    // Most calcs name only the catalog's species, and so can be parsed ahead of their turn.
    let mut trail = Trail::default();
    if let Some(reading) = read(input, &mut in_catalog, &mut trail)? {
        return Ok(reading);
    }
    match read(input, &mut |name| anywhere(name, names), &mut trail)? {
        Some(reading) => Ok(reading),
        None => trail.blame(input, clause_phrases(), names),
    }
}

/// Whether `line` has an attacker and a move, `vs.`, and a defender, to judge by their places.
pub(crate) fn is_like_a_calc(line: Words<'_>) -> bool {
    let (before, after) = line.split_before(is_versus);
    before.len() >= 2 && after.len() >= 2
}

/// Each place in an unfinished calc at which something may start, the furthest first.
pub(crate) fn openings<'a>(input: Words<'a>, names: &mut Names<'_>) -> Vec<(Words<'a>, Expecting)> {
    let mut trail = Trail::default();
    // An error is ignored, since completion can still offer the places reached before it.
    let _ = read(input, &mut |name| anywhere(name, names), &mut trail);
    trail.furthest_first()
}

fn in_catalog(name: Words<'_>) -> ParseResult<Option<Fighter>> {
    Ok(Species::in_any_look(&name.text()).map(Fighter::of_species))
}

fn anywhere(name: Words<'_>, names: &mut Names<'_>) -> ParseResult<Option<Fighter>> {
    match names.made_up(&name.text())? {
        Some(made_up) => made_up
            .pokemon()
            .map_or_else(|missing| fail(name.span(), missing), |it| Ok(Some(it.into()))),
        // Only here is an alias looked up, so that it never hides one of the user's own names.
        None => Ok(Species::by_any_name(&name.text()).map(Fighter::of_species)),
    }
}

/// `None` if no reading fits, and then `trail` has how far each went.
fn read<'a>(
    input: Words<'a>,
    lookup: Lookup<'_>,
    trail: &mut Trail<'a>,
) -> ParseResult<Option<WrittenCalc>> {
    let (before, after) = input.split_before(is_versus);
    let Some((attacker, attack)) = side(before, lookup, attack, trail)? else { return Ok(None) };
    if after.is_empty() {
        trail.mark(after, Expecting::Versus);
        return Ok(None);
    }
    trail.pass_versus();
    let defender = side(after.skip(1), lookup, clauses, trail)?;
    Ok(defender.map(|(defender, conditions)| WrittenCalc {
        sides: [attacker, defender],
        attack,
        conditions,
    }))
}

impl WrittenCalc {
    /// On a first turn, an ability of Ruin is an ally's unless the species can have it, so that the
    /// species' own ability still acts.
    fn into_unprinted(mut self) -> Result<Calc, CalcError> {
        if !self.conditions.is_as_written() {
            self.sides.iter_mut().for_each(WrittenSide::leave_ruin_to_ally);
        }
        self.into_calc()
    }

    fn into_calc(self) -> Result<Calc, CalcError> {
        let Self { sides: [mut attacker, mut defender], attack, conditions } = self;
        if let Some(is_buffed) = attacker.is_rivalry_buffed {
            let own = attacker.fighter.genders().first().copied().unwrap_or(Gender::Male);
            attacker.fighter.gender = Some(own);
            defender.fighter.gender = Some(if is_buffed { own } else { own.other() });
        }
        let stages = [attacker.stage_at_stake, defender.stage_at_stake];
        let mut calc = Calc::of(attacker.fighter, attack.technique, defender.fighter);
        (calc.power, calc.element, calc.hits) = (attack.power, attack.element, attack.hits);
        (calc.aids, calc.is_first_use) = (attack.aids, attacker.is_first_use);
        calc.field.helping_hand = attack.has_helping_hand;
        let mut calc = conditions.applied_to(calc);
        if stages != [None; 2] {
            calc.stage_stakes(stages)?;
        }
        Ok(calc)
    }

    /// The calculator prints just the stat that the move strikes with, and before the attacker
    /// even where it is the defender's.
    fn into_printed(mut self, mut printed: Printed) -> Result<Calc, CalcError> {
        let doubles = self.conditions.doubles();
        let [attacker, defender] = &mut self.sides;
        let [has_attack, has_special] = [Stat::Attack, Stat::SpAttack].map(|it| attacker.gives(it));
        if has_attack && self.attack.technique.known.name() == "Foul Play" {
            attacker.hand_over(Stat::Attack, defender);
        }
        printed.category = (has_attack != has_special).then_some(if has_attack {
            Category::Physical
        } else {
            Category::Special
        });
        self.into_calc()?.read_as_printed(printed, doubles)
    }
}

/// Only the catalog's species are known.
impl FromStr for Calc {
    type Err = CalcError;

    fn from_str(line: &str) -> Result<Self, CalcError> {
        let describe = |error: &SyntaxError| CalcError::new(error.to_string());
        let tokens = lexer::tokens(line).map_err(|error| describe(&error.error))?;
        let words = Words::new(line, &tokens);
        let mut state = crate::collection::State::default();
        let read: Result<_, ParseError> = calc(words, &mut Names::of(&mut state)).finish();
        read.map(|(_, calc)| calc).map_err(|error| match error.into_error(words) {
            Ok(error) => describe(&error.error),
            Err(storage) => CalcError::new(storage.to_string()),
        })
    }
}
