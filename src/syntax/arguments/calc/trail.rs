//! How far the readings of a calc went, for its error and for completion.

use super::phrase::{is_versus, phrase};
use crate::game::catalog::{Ability, HeldItem, Move, Species};
use crate::game::rules::damage::{CalcError, Nature, Technique, Tera};
use crate::syntax::combinators::{ParseResult, fail};
use crate::syntax::error::SyntaxError;
use crate::syntax::names::{NameKind, Names, Resolver};
use crate::syntax::suggest::Unknown;
use crate::syntax::words::Words;

const HOW: &str = "a calc is `ATTACKER MOVE vs. DEFENDER`; `help calc` has the rest";

/// What a reading looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expecting {
    /// An item, an ability or the Pokémon.
    Name,
    TeraType,
    /// A move, which this attacker is to use.
    Move(Option<Species>),
    Versus,
    Clause,
}

#[derive(Default)]
pub(super) struct Trail<'a> {
    /// Each place that a reading reached, as the words of that side from there on.
    marks: Vec<(Words<'a>, Expecting)>,
    is_past_versus: bool,
}

impl<'a> Trail<'a> {
    pub(super) fn mark(&mut self, rest: Words<'a>, expecting: Expecting) {
        self.marks.push((rest, expecting));
    }

    /// Forgets the attacker, which has been read.
    pub(super) fn pass_versus(&mut self) {
        self.marks.clear();
        self.is_past_versus = true;
    }

    /// The places reached, the furthest first. At one place, the latest attempt comes first.
    pub(super) fn furthest_first(mut self) -> Vec<(Words<'a>, Expecting)> {
        self.marks.sort_by_key(|(rest, _)| rest.start());
        self.marks.reverse();
        self.marks
    }

    /// Fails with what the reading of `calc` that went furthest could not find. `phrases` are those
    /// that may follow the defender.
    #[cold]
    pub(super) fn blame<T>(
        self,
        calc: Words<'a>,
        phrases: impl Iterator<Item = String>,
        names: &mut Names<'_>,
    ) -> ParseResult<T> {
        refuse_unmodelled(calc)?;
        let (_, versus) = calc.split_before(is_versus);
        let end_of_side = if self.is_past_versus { calc.end() } else { versus.first(1) };
        let (rest, expecting) =
            self.furthest_first().first().copied().unwrap_or((calc, Expecting::Name));
        let missing = |rule| fail(end_of_side.span(), SyntaxError::Refused { rule, advice: HOW });
        match expecting {
            Expecting::Versus => missing("missing `vs.` and the defender"),
            Expecting::Name if rest.is_empty() => missing("missing a Pokémon"),
            Expecting::TeraType if rest.is_empty() => missing("missing the Tera type"),
            Expecting::Move(_) if rest.is_empty() => missing("missing the attacker's move"),
            Expecting::Name => unknown_name(rest, names),
            Expecting::TeraType => {
                let (word, types) = (rest.first(1), Tera::all().map(Tera::name));
                let unknown = Unknown::among("Tera type", &word.text(), types);
                fail(word.span(), unknown.otherwise("it is one of the eighteen types, or Stellar"))
            }
            Expecting::Move(_) => unknown_move(rest, names),
            Expecting::Clause => {
                let unknown = Unknown::among("condition", &rest.text(), phrases);
                let unknown = match rest.text() {
                    text if text.starts_with(|c: char| c.is_ascii_digit()) => {
                        unknown.instead("the calculator's result needs a colon before it".into())
                    }
                    _ if rest.iter().any(|word| word.is("hail")) => {
                        unknown.instead("Scarlet and Violet have Snow in its place".into())
                    }
                    _ => unknown.otherwise("`help calc` lists what may follow the defender"),
                };
                fail(rest.span(), unknown)
            }
        }
    }
}

/// Fails if `calc` has a phrase that the standard calculator prints and pdx does not model.
fn refuse_unmodelled(calc: Words<'_>) -> ParseResult<()> {
    const ONE_MOVE: &str = "a calc has no move but the attacker's one";
    const UNMODELLED: [(&str, &str, &str); 8] = [
        ("Dynamax", "Dynamax", CalcError::NOT_IN_GAMES),
        ("Dynamaxed", "Dynamax", CalcError::NOT_IN_GAMES),
        ("Gigantamax", "Gigantamax", CalcError::NOT_IN_GAMES),
        ("Charge boosted", "Charge", ONE_MOVE),
        ("in Wonder Room", "Wonder Room", ONE_MOVE),
        ("protected", "Protect", ONE_MOVE),
        ("switching boosted", "A hit on one that is switching out", "nobody switches in a calc"),
        ("with Power Trick", "Power Trick", ONE_MOVE),
    ];
    for words in (0..calc.len()).map(|count| calc.skip(count)) {
        for (printed, name, reason) in UNMODELLED {
            if let Ok((rest, ())) = phrase(printed)(words) {
                return fail(words.before(rest).span(), CalcError::not_modelled(name, reason));
            }
        }
        if phrase("over")(words).is_ok() && phrase("turns")(words.skip(2)).is_ok() {
            let reason = "the range is of one use, and the chance to KO counts the later ones";
            let turns = words.first(3);
            return fail(
                turns.span(),
                CalcError::not_modelled(&format!("`{}`", turns.text()), reason),
            );
        }
    }
    Ok(())
}

/// Blames as many words as come nearest to some name, and calls them by that name's kind.
fn unknown_name<T>(words: Words<'_>, names: &mut Names<'_>) -> ParseResult<T> {
    let first = words.first(1);
    let effect = |name: &str| {
        HeldItem::named(name).map(|_| "item").or(Ability::named(name).map(|_| "ability"))
    };
    if let Some((rest, what)) = Resolver::guessing(words).find(effect) {
        return fail(words.before(rest).span(), SyntaxError::Repeated(what));
    }
    let anything = Unknown::among("item, ability or Pokémon", &first.text(), [""; 0]);
    if Nature::named(&first.text()).is_some() && words.len() > 1 {
        let advice = "a nature is written as + and - on the EVs, as in `252+ Atk / 0- SpA`";
        return fail(first.span(), anything.instead(advice.into()));
    }
    let pokemon = names.all(NameKind::Pokemon)?;
    let guesses = |name: &str| {
        [
            Unknown::among("Pokémon", name, &pokemon),
            Unknown::among("item", name, HeldItem::all().map(HeldItem::name)),
            Unknown::among("ability", name, Ability::all().map(Ability::name)),
        ]
    };
    match Resolver::guessing(words).nearest(guesses) {
        Some((span, unknown)) if unknown.suggestion().is_some() => fail(span, unknown),
        _ => fail(first.span(), anything.otherwise(HOW)),
    }
}

fn unknown_move<T>(words: Words<'_>, names: &mut Names<'_>) -> ParseResult<T> {
    let text = words.text();
    if let Some(refusal) = Technique::refusal_of(&text) {
        return fail(words.span(), refusal);
    }
    if names.move_named(&text)?.is_some() {
        let (rule, advice) = ("a move that you have defined has no power", "`battle` takes it");
        return fail(words.span(), SyntaxError::Refused { rule, advice });
    }
    let unknown = Unknown::among("move", &text, Move::all().map(Move::name));
    match Resolver::longest(words).find(Move::named) {
        Some((rest, _)) if rest.text().starts_with('(') => {
            let rule = "brackets after a move hold its power (1 to 1000), type or hits";
            let advice =
                "write them as in `(100 BP)`, `(100 BP Fire)`, `(Fire)` or `(60 BP) (2 hits)`";
            fail(rest.span(), SyntaxError::Refused { rule, advice })
        }
        Some((rest, _)) if unknown.suggestion().is_none() => fail(
            rest.span(),
            SyntaxError::Refused { rule: "missing `vs.` after the move", advice: HOW },
        ),
        _ => fail(words.span(), unknown),
    }
}
