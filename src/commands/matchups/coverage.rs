//! `coverage`.

use serde_json::{Value, json};

use super::multipliers::Multipliers;
use crate::answer::{Answer, Canvas, Style, list};
use crate::commands::context::{Context, RunResult};
use crate::commands::{Call, Command, Needs, Spec};
use crate::game::catalog::Species;
use crate::game::pokemon::Types;
use crate::syntax::combinators::{fail, gather, remainder, word};
use crate::syntax::{KnownMove, NameKind, Names, Parsed, Resolver, Unknown, Words};

pub(super) static SPEC: Spec = Spec {
    name: "coverage",
    forms: &["MOVE_OR_TYPE..."],
    summary: "what a set of moves hits",
    about: "The best multiplier against each type, and the species that resist every one of the \
            attacks.",
    example: &["coverage ice beam thunderbolt"],
    is_slow: true,
    parse,
    ..Spec::BLANK
};

#[derive(Clone)]
struct Attacks(Vec<KnownMove>);

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    remainder("a move or a type")(input)?;
    let mut previous = input.first(0);
    let next = |input| {
        let (rest, found) = attack(input, previous, names)?;
        previous = input;
        Ok((rest, found))
    };
    let keep = |attacks: &mut Vec<KnownMove>, found: KnownMove| {
        if attacks.iter().all(|listed| listed.name != found.name) {
            attacks.push(found);
        }
        Ok(())
    };
    gather(next, keep, input).map(|(rest, attacks)| (rest, Attacks(attacks).into()))
}

/// The longest name of a type or a move. `previous` starts at the attack before this one.
fn attack<'a>(
    input: Words<'a>,
    previous: Words<'a>,
    names: &mut Names<'_>,
) -> Parsed<'a, KnownMove> {
    word("a move or a type")(input)?;
    let mut found = Resolver::longest(input).try_each(|name, rest| {
        let as_type = names.defined_type(&name.text())?.map(KnownMove::from);
        Ok(as_type.or(names.move_named(&name.text())?).map(|found| (rest, found)))
    })?;
    // Finding a type that only the collection has takes reading all of it, so that comes last.
    if found.is_none() {
        found = Resolver::longest(input).try_each(|name, rest| {
            Ok(names.type_named(&name.text())?.map(|kind| (rest, kind.into())))
        })?;
    }
    if let Some(found) = found {
        return Ok(found);
    }
    // In `ice beem` the first word reads as a type, but the two are nearly a move.
    let both = previous.first(previous.len().saturating_sub(input.len()) + 1);
    let as_one = Unknown::among("move", &both.text(), names.all(NameKind::Move)?);
    if both.len() > 1 && as_one.distance() <= 2 {
        return fail(both.span(), as_one);
    }
    names.unknown_among(&[(NameKind::MoveOrType, "move or type", "a move or a type")], input)
}

impl Command for Attacks {
    type Answer = Coverage;
    const NEEDS: Needs = Needs::Read;

    fn run(self, context: &mut Context) -> RunResult<Coverage> {
        let (Self(attacks), chart) = (self, context.state.definitions());
        let best_against = |types: &Types| {
            attacks.iter().map(|used| used.attack.multiplier(types, chart)).fold(0.0, f64::max)
        };
        let best =
            Multipliers::for_each_type(chart, |defense| best_against(&defense.clone().into()));
        let resisted_by = Species::all()
            .filter(|species| !species.is_form() && best_against(&species.types()) < 1.0)
            .collect();
        Ok(Coverage { attacks, best, resisted_by })
    }
}

struct Coverage {
    attacks: Vec<KnownMove>,
    best: Multipliers,
    resisted_by: Vec<Species>,
}

impl Answer for Coverage {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let Self { attacks, best, resisted_by } = self;
        const INTRO: &str = "Best of ";
        let styled =
            attacks.iter().map(|used| (Style::of_type(&used.attack.kind), used.name.as_str()));
        canvas.text(INTRO).flow(INTRO.len(), styled, ",");
        best.text(canvas);
        for used in attacks {
            if let Some(explanation) = used.attack.rule.explanation() {
                canvas.paragraph(Style::Aside, &format!("{}: {explanation}.", used.name));
            }
        }
        if resisted_by.is_empty() {
            canvas.text("No species resists them all.\n");
        } else {
            canvas.text("Species that resist them all (").number(resisted_by.len()).text("):\n");
            canvas.spaces(2).flow(
                2,
                resisted_by.iter().map(|species| (Style::Plain, species.name())),
                ",",
            );
        }
    }

    fn json(&self) -> Value {
        let attack = |used: &KnownMove| {
            let (name, kind) = (used.name.as_str(), used.attack.kind.name());
            json!({ "name": name, "type": kind })
        };
        json!({
            "attacks": list(&self.attacks, attack),
            "multipliers": self.best.json(),
            "resisted_by": list(&self.resisted_by, |species| species.name().into()),
        })
    }
}
