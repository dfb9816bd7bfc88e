//! `define`.

use nom::Parser;

use super::kind::kind;
use crate::catalog::{Definition, DefinitionKind, Species};
use crate::commands::Statement;
use crate::commands::command::Command;
use crate::commands::spec::{Argument, Spec};
use crate::files::Piece;
use crate::interpreter::{Interpreter, RunResult};
use crate::pokemon::{Name, Type};
use crate::state::Access;
use crate::syntax::combinators::{remainder, word};
use crate::syntax::name_and_types::{name_and_types, name_of, type_of};
use crate::syntax::{Attempt, Names, Parsed, Words};

pub(super) static SPEC: Spec = Spec {
    name: "define",
    forms: &["species NAME TYPE [TYPE]", "move NAME TYPE", "effective|ineffective TYPE TYPE..."],
    summary: "make up or override",
    about: "`effective` and `ineffective` make the first type x2 or x0.5 against each of the \
            others. The latest word on a pair holds; other pairs keep the chart's value, or x1.",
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

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Statement> {
    let (words, table) = kind(DefinitionKind::keyword)(input)?;
    let is_named = matches!(table, DefinitionKind::Species | DefinitionKind::Moves);
    let (rest, _) =
        (word(if is_named { "a name" } else { "a type" }), remainder("a type")).parse(words)?;
    let types_in = |words: Words<'_>| words.iter().map(type_of).collect::<Attempt<Vec<Type>>>();
    let (name, types) = match table {
        DefinitionKind::Species => {
            let (name, types) = name_and_types(words, names)?;
            let numbered =
                Species::numbered(name.as_str()).map(|species| Name::trusted(species.name()));
            (numbered.unwrap_or(name), types.iter().cloned().collect())
        }
        DefinitionKind::Moves => {
            let (name, kind) = words.split_at(words.len() - 1);
            (name_of(name)?, types_in(kind)?)
        }
        DefinitionKind::Effective | DefinitionKind::Ineffective => {
            let mut types = types_in(words)?;
            (Name::trusted(types.remove(0).name()), types)
        }
    };
    Ok((rest, Definition { table, name, types }.into()))
}

impl Command for Definition {
    type Answer = ();

    fn access(&self) -> Access {
        Access::Write
    }

    fn run(self, interpreter: &mut Interpreter) -> RunResult<()> {
        Ok(interpreter.state.define(self)?)
    }

    fn piece(self) -> Option<Piece> {
        Some(Piece::Definition(self))
    }
}
