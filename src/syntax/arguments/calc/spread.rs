//! EVs, IVs and the nature: `252 HP / 252+ Atk / 0- Spe 0 IVs`.

use std::borrow::Cow;

use nom::Parser;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::{alpha1, char, multispace0, multispace1, one_of, u16};
use nom::combinator::opt;
use nom::multi::separated_list1;
use nom::sequence::{delimited, preceded};

use crate::game::rules::damage::{MAX_IVS, Nature, Stat};
use crate::syntax::combinators::{ParseError, ParseResult, Parsed, fail, set_once};
use crate::syntax::error::SyntaxError;
use crate::syntax::span::Span;
use crate::syntax::suggest::Unknown;
use crate::syntax::words::Words;
use crate::text::number::InWord;

/// The EVs, IVs and nature that have been read for a side so far.
#[derive(Clone, Copy, Default)]
pub(super) struct GivenSpread {
    /// The EVs and the IVs, by [`Stat`].
    stats: [Option<(u16, u16)>; 6],
    pub(super) nature: Nature,
}

impl GivenSpread {
    pub(super) fn gives(&self, stat: Stat) -> bool {
        self.stats[stat as usize].is_some()
    }

    pub(super) fn evs(&self) -> [u16; 6] {
        self.stats.map(|given| given.map_or(0, |(evs, _)| evs))
    }

    pub(super) fn ivs(&self) -> [u16; 6] {
        self.stats.map(|given| given.map_or(MAX_IVS, |(_, ivs)| ivs))
    }

    fn take(&mut self, (evs, mark, label, ivs): SpreadPart<'_>, span: Span) -> ParseResult<()> {
        let Some(stat) = Stat::named(label) else {
            return fail(span, Unknown::among("stat", label, Stat::LABELS));
        };
        set_once(
            &mut self.stats[stat as usize],
            (evs, ivs.unwrap_or(MAX_IVS)),
            stat.label(),
            span,
        )?;
        match mark {
            Some(_) if stat == Stat::Hp => {
                let (rule, advice) = ("no nature changes HP", "leave out its + or -");
                fail(span, SyntaxError::Refused { rule, advice })
            }
            Some('+') => set_once(&mut self.nature.raised, stat, "nature's +", span),
            Some(_) => set_once(&mut self.nature.lowered, stat, "nature's -", span),
            None => Ok(()),
        }
    }
}

/// The EVs, the nature's mark, the stat's label and the IVs.
type SpreadPart<'a> = (u16, Option<char>, &'a str, Option<u16>);

fn part(text: &str) -> InWord<'_, SpreadPart<'_>> {
    let noun = (multispace0, tag_no_case("iv"), opt(one_of("sS")));
    let ivs = delimited(multispace1, u16, noun);
    (u16, opt(one_of("+-−")), preceded(multispace0, alpha1), opt(ivs)).parse(text)
}

/// A slash needs no spaces, so this reads the text, and then skips the words that it took.
pub(super) fn spread<'a>(input: Words<'a>, given: &mut GivenSpread) -> Parsed<'a, ()> {
    let (text, start) = (&*with_stats_unquoted(input), input.start());
    let slash = (multispace0, char('/'), multispace0);
    let no_spread = || nom::Err::Error(ParseError::Unexpected(input.first(1).span()));
    let (after, parts) = separated_list1(slash, part).parse(text).map_err(|_| no_spread())?;
    let end = start + text.len() - after.len();
    let (taken, rest) = input.split_before(|word| word.span().range().end > end);
    if taken.is_empty() || taken.span().range().end != end {
        return Err(no_spread());
    }
    parts.into_iter().try_for_each(|part| given.take(part, taken.span()))?;
    Ok((rest, ()))
}

/// The words as typed, with spaces in place of the quotes of each stat that has them, as one from a
/// value does. Every word ends where it did.
fn with_stats_unquoted(input: Words<'_>) -> Cow<'_, str> {
    let mut text = Cow::from(input.as_typed());
    for word in input.iter().filter(|word| word.is_quoted()) {
        let (name, at) = (word.text(), word.span().range().start - input.start());
        if name.bytes().all(|byte| byte.is_ascii_alphabetic()) && Stat::named(&name).is_some() {
            text.to_mut().replace_range(at..at + word.raw().len(), &format!("  {name}"));
        }
    }
    text
}
