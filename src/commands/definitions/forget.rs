//! `forget`.

use nom::Parser;
use nom::combinator::consumed;

use super::kind::kind_or_rate;
use crate::commands::context::{Context, RunResult};
use crate::commands::{Argument, Call, Command, Needs, Spec};
use crate::game::catalog::DefinitionKind;
use crate::game::pokemon::Folded;
use crate::syntax::combinators::{fail, name};
use crate::syntax::{NameKind, Names, Parsed, SyntaxError, Unknown, Words};

pub(super) static SPEC: Spec = Spec {
    name: "forget",
    forms: &["species|move|effective|ineffective|rate KEY"],
    summary: "drop a definition",
    about: "The tables are then as if it had never been made.",
    example: &["define species Sparky plasma", "forget species Sparky", "table species"],
    placeholders: &[("KEY", Argument::Name(NameKind::Defined))],
    parse,
    ..Spec::BLANK
};

#[derive(Clone)]
struct Forget {
    kind: DefinitionKind,
    key: Folded,
}

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    let (rest, (kind, (words, name))) = (kind_or_rate, consumed(name)).parse(input)?;
    let (key, definitions) = (kind.key(name.as_str()), names.definitions()?);
    if definitions.of(kind, &key).is_empty() {
        if kind == DefinitionKind::Rate {
            let (rule, advice) = ("no rate is defined for this name", "`define rate` makes one");
            return fail(words.span(), SyntaxError::Refused { rule, advice });
        }
        let unknown = Unknown::among("definition", &words.text(), definitions.names(kind));
        let advice = format!("`table {}` shows what is defined", kind.name());
        return fail(words.span(), unknown.otherwise(advice));
    }
    Ok((rest, Forget { kind, key }.into()))
}

impl Command for Forget {
    type Answer = ();
    const NEEDS: Needs = Needs::Write;

    fn run(self, context: &mut Context) -> RunResult<()> {
        Ok(context.state.forget(self.kind, &self.key)?)
    }
}
