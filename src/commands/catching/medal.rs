//! `medal`.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::eof;
use serde_json::{Value, json};

use crate::answer::{Answer, Canvas, Style};
use crate::commands::context::{Context, RunResult};
use crate::commands::{Argument, Call, Command, Needs, Spec};
use crate::files::Piece;
use crate::game::pokemon::Element;
use crate::game::rules::catch::{Medals, Tier};
use crate::syntax::combinators::{choice, fail};
use crate::syntax::{Names, Parsed, SyntaxError, Words};

pub(super) static SPEC: Spec = Spec {
    name: "medal",
    forms: &["[TYPE TIER]"],
    summary: "set or list type medals",
    about: "The tiers none, bronze, silver, gold and platinum give a factor of 1, 1.1, 1.2, 1.3 \
            and 1.4 under GO's rules. Two types average.",
    example: &["medal psychic gold", "medal"],
    placeholders: &[("TIER", Argument::OneOf(&Tier::NAMES))],
    parse,
    ..Spec::BLANK
};

#[derive(Clone)]
struct Medal {
    element: Element,
    tier: Tier,
}

#[derive(Clone)]
struct ListMedals;

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    if let Some(first) = input.get(0)
        && names.type_named(&first.text())?.is_some_and(|kind| kind.element().is_none())
    {
        let (rule, advice) = ("a made-up type has no medal", "only the 18 standard types do");
        return fail(first.span(), SyntaxError::Refused { rule, advice });
    }
    let types = Element::ALL.map(Element::name);
    let element = choice("a type", "type", &types, &Element::ALL);
    let tier = choice("a tier", "tier", &Tier::NAMES, &Tier::ALL);
    let set = (element, tier).map(|(element, tier)| Medal { element, tier }.into());
    alt((eof.map(|_| ListMedals.into()), set)).parse(input)
}

impl Command for Medal {
    type Answer = Self;
    const NEEDS: Needs = Needs::Write;

    fn run(self, context: &mut Context) -> RunResult<Self> {
        context.state.set_medal(self.element, self.tier)?;
        Ok(self)
    }

    fn piece(self) -> Option<Piece> {
        Some(Piece::Medal(self.element, self.tier))
    }
}

impl Answer for Medal {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let Self { element, tier } = *self;
        canvas.text("Medal for ").put(Style::Type(element), element.name());
        canvas.show(format_args!(": {} (x{}).\n", tier.name(), tier.factor()));
    }

    fn json(&self) -> Value {
        json!({ "type": self.element.name(), "tier": self.tier.name() })
    }
}

impl Command for ListMedals {
    type Answer = Medals;
    const NEEDS: Needs = Needs::Read;

    fn run(self, context: &mut Context) -> RunResult<Medals> {
        Ok(*context.state.medals())
    }
}

impl Answer for Medals {
    fn text(&self, canvas: &mut Canvas<'_>) {
        if *self == Medals::default() {
            canvas.text("No medals; `medal TYPE TIER` sets one.\n");
        }
        for element in Element::ALL.into_iter().filter(|&element| self.tier(element) != Tier::None)
        {
            Medal { element, tier: self.tier(element) }.text(canvas);
        }
    }

    fn json(&self) -> Value {
        let tiers = Element::ALL.map(|element| (element.name(), self.tier(element).name()));
        json!({ "medals": Value::from_iter(tiers) })
    }
}
