//! The standard calculator's result at the end of a line:
//! `: 146-174 (37 - 44.1%) -- guaranteed 3HKO after Leftovers recovery`.

use nom::Parser;
use nom::character::complete::{char, multispace0, one_of, u32};
use nom::combinator::opt;
use nom::sequence::{delimited, preceded, separated_pair};

use crate::game::rules::damage::{Printed, PrintedFigures};
use crate::syntax::combinators::{ParseResult, fail};
use crate::syntax::error::SyntaxError;
use crate::syntax::words::{Word, Words};
use crate::text::number::InWord;

/// The most hazards and kinds of residual damage that the calculator names in one result.
const MAX_CAUSES: usize = 16;

/// The words up to the colon, with it, and those after it, if a number follows a colon. That is
/// not so in `Type: Null`.
pub(super) fn split(input: Words<'_>) -> Option<(Words<'_>, Words<'_>)> {
    let is_border = |(before, after): (Word<'_>, Word<'_>)| {
        before.raw().ends_with(':') && after.raw().starts_with(|c: char| c.is_ascii_digit())
    };
    input.iter().zip(input.skip(1).iter()).position(is_border).map(|at| input.split_at(at + 1))
}

pub(super) fn printed(result: Words<'_>) -> ParseResult<Printed> {
    let Ok((verdict, figures)) = figures(result.text_at(result.span())) else {
        let rule = "this is not a result as the calculator prints it";
        let advice = "that is a range and its percentages, as in `: 146-174 (37 - 44.1%)`";
        return fail(result.span(), SyntaxError::Refused { rule, advice });
    };
    Ok(Printed { figures, is_found: false, category: None, between: causes_in(verdict) })
}

fn figures(text: &str) -> InWord<'_, PrintedFigures> {
    let dash = || (multispace0, one_of("-–"), multispace0);
    let percentages = separated_pair(thousandths, (opt(char('%')), dash()), thousandths);
    let bracketed = delimited((multispace0, char('(')), percentages, (char('%'), char(')')));
    (separated_pair(u32, dash(), u32), bracketed)
        .map(|(damage, shares)| PrintedFigures {
            damage: damage.into(),
            thousandths: shares.into(),
        })
        .parse(text)
}

/// A percentage with at most one decimal.
fn thousandths(text: &str) -> InWord<'_, u32> {
    let tenth = preceded(char('.'), one_of("0123456789")).map_opt(|digit| digit.to_digit(10));
    (u32, opt(tenth))
        .map_opt(|(whole, tenth)| whole.checked_mul(10)?.checked_add(tenth.unwrap_or(0)))
        .parse(text)
}

/// What follows each `after` in the chance to KO. The answer's line repeats these words, and must
/// run again, so they lose any sign that could start a quote, a value or a comment there.
fn causes_in(verdict: &str) -> Vec<String> {
    let is_plain = |c: char| c.is_alphanumeric() || "'-".contains(c);
    let spaced = verdict.replace(',', " and ");
    let mut causes: Vec<String> = Vec::new();
    for clause in spaced.split(['(', ')']) {
        let words: Vec<&str> = clause.split(|c| !is_plain(c)).filter(|it| !it.is_empty()).collect();
        let lists = words.split(|&word| word == "after").skip(1);
        for cause in lists.flat_map(|list| list.split(|&word| word == "and")) {
            let cause = cause.join(" ");
            if !cause.is_empty() && causes.len() < MAX_CAUSES && !causes.contains(&cause) {
                causes.push(cause);
            }
        }
    }
    causes
}
