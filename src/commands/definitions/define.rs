//! `define`.

use nom::Parser;
use nom::combinator::{all_consuming, opt};
use nom::sequence::preceded;

use super::kind::kind_or_rate;
use crate::commands::context::{Context, RunResult};
use crate::commands::phrases::total_warning;
use crate::commands::{Argument, Call, Command, Needs, Spec};
use crate::files::Piece;
use crate::game::catalog::{Definition, DefinitionKind, Numbers, Rates, Species};
use crate::game::pokemon::{Name, Type};
use crate::syntax::arguments::name_and_types::{name_and_types, type_of};
use crate::syntax::arguments::record::numbers;
use crate::syntax::combinators::{CATCH_RATE, FLEE_RATE, keyword, name_of, remainder, word};
use crate::syntax::{Names, ParseResult, Parsed, Unknown, Words};
use crate::text::Shown;

pub(super) static SPEC: Spec = Spec {
    name: "define",
    forms: &[
        "species NAME TYPE [TYPE] [TOTAL HP ATK DEF SPA SPD SPE]",
        "move NAME TYPE",
        "effective|ineffective TYPE TYPE...",
        "rate POKEMON BCR [flee RATE]",
    ],
    summary: "make up or override",
    about: "`effective` and `ineffective` make the first type x2 or x0.5 against each of the \
            others. The latest word on a pair holds; other pairs keep the chart's value, or x1. \
            `rate` gives a lasting catch rate, to a made-up species or in place of an estimate; \
            with no flee rate a made-up one never flees.",
    example: &[
        "define species Sparky plasma",
        "define move Arc plasma",
        "define effective plasma water",
        "battle Sparky arc Squirtle tackle",
    ],
    placeholders: &[("NAME", Argument::Free)],
    parse,
    ..Spec::BLANK
};

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    let (words, kind) = kind_or_rate(input)?;
    let (words, stats) = match words.first_run_of_numbers(7) {
        Some(start) if kind == DefinitionKind::Species => {
            let (_, stats) = all_consuming(numbers).parse(words.skip(start))?;
            (words.first(start), Some(stats))
        }
        _ if kind == DefinitionKind::Rate => return rate(words),
        _ => (words, None),
    };
    let is_named = matches!(kind, DefinitionKind::Species | DefinitionKind::Moves);
    (word(if is_named { "a name" } else { "a type" }), remainder("a type")).parse(words)?;
    let types_in = |words: Words<'_>| words.iter().map(type_of).collect::<ParseResult<Vec<Type>>>();
    let (name, types) = match kind {
        DefinitionKind::Species => {
            let (name, types) = name_and_types(words, names)?;
            (unnumbered(name), types.iter().cloned().collect())
        }
        DefinitionKind::Moves => {
            let (name, kind) = words.split_at(words.len() - 1);
            (name_of(name)?, types_in(kind)?)
        }
        _ => {
            let mut types = types_in(words)?;
            (Name::trusted(types.remove(0).name()), types)
        }
    };
    let numbers = stats.map(|(total, stats)| Numbers::Stats(total, stats));
    Ok((input.end(), Definition { kind, name, types, numbers }.into()))
}

/// `NAME BCR [flee RATE]`.
fn rate(input: Words<'_>) -> Parsed<'_, Call> {
    word("a name")(input)?;
    let (head, _) = input.split_before(|word| word.is("flee"));
    let (name, rest) = input.split_at(head.len().saturating_sub(1).max(1));
    let name = unnumbered(name_of(name)?);
    let (rest, (catch, flee)) =
        (CATCH_RATE.parser(), opt(preceded(keyword("flee"), FLEE_RATE.parser()))).parse(rest)?;
    let numbers = Rates::new(catch, flee).map(Numbers::Rates);
    Ok((rest, Definition { kind: DefinitionKind::Rate, name, types: Vec::new(), numbers }.into()))
}

/// A dex number stands for its species.
fn unnumbered(name: Name) -> Name {
    Species::numbered(name.as_str()).map_or(name, |species| Name::trusted(species.name()))
}

impl Command for Definition {
    type Answer = ();
    const NEEDS: Needs = Needs::Write;

    fn run(self, context: &mut Context) -> RunResult<()> {
        let Context { state, warnings, .. } = context;
        let name = self.name.as_str();
        if self.kind == DefinitionKind::Rate
            && Species::named(name).is_none()
            && state.made_up(name)?.is_none()
        {
            let near = Unknown::species(name).help().map(|help| format!("; {help}"));
            warnings.push(format!(
                "there is no Pokémon called {} yet{}",
                Shown::new(name),
                near.unwrap_or_default()
            ));
        }
        warnings.extend(
            self.stats().and_then(|(total, stats)| total_warning(&self.name, total, stats)),
        );
        Ok(state.define(self)?)
    }

    fn piece(self) -> Option<Piece> {
        Some(Piece::Definition(self))
    }
}
