//! `source`.

use nom::Parser;
use nom::multi::many0;

use super::file_name::FileName;
use crate::commands::context::{CommandError, Context, RunError, RunResult};
use crate::commands::{Call, Command, InCheck, Needs, RecordAs, Request, Spec};
use crate::syntax::combinators::word;
use crate::syntax::{Names, Parsed, Value, Words};
use crate::text::Shown;

pub(super) static SPEC: Spec = Spec {
    name: "source",
    forms: &["FILE [WORD...]"],
    summary: "run a script",
    about: "Runs each line of the file here, and stops at the first error. The words are its `$1`, \
            `$2` and on. Paths written in it are from its own folder. Once it has ended, one \
            `undo` takes all of it back.",
    example: &["add Ditto", "export start.pdx", "source start.pdx"],
    takes_any_value: true,
    parse,
    ..Spec::BLANK
};

#[derive(Clone)]
struct Source {
    file: FileName,
    arguments: Vec<Value>,
}

fn parse<'a>(input: Words<'a>, _: &mut Names<'_>) -> Parsed<'a, Call> {
    let argument = word("a word").map(|word| match word.value() {
        Some(value) => value.clone(),
        None if word.is_quoted() => Value::text(&word.text()),
        None => Value::of_word(word.raw()),
    });
    let source = (FileName::parse, many0(argument));
    source.map(|(file, arguments)| Source { file, arguments }.into()).parse(input)
}

const MAX_DEPTH: usize = 32;

impl Command for Source {
    type Answer = Request;
    const NEEDS: Needs = Needs::Nothing;
    /// Its lines are recorded one by one.
    const RECORD_AS: RecordAs = RecordAs::Nothing;
    const IN_CHECK: InCheck = InCheck::ReadsNames;

    fn run(self, Context { paths, .. }: &mut Context) -> RunResult<Request> {
        let Self { file, arguments } = self;
        let refuse = |message| Err(file.span.blame(RunError::NotHere(CommandError::new(message))));
        let path = paths.unless_in_use(file.for_reading(paths)).map_err(file.cannot("source"))?;
        if paths.is_running(&path) {
            let name = Shown::path(&file.text);
            return refuse(format!(
                "{name} sources itself, which would go past the limit of {MAX_DEPTH} deep"
            ));
        }
        if paths.sourced == MAX_DEPTH {
            return refuse(format!(
                "scripts source each other too deeply: the limit is {MAX_DEPTH}"
            ));
        }
        let folder = paths.folder().into();
        let arguments = arguments.into_iter().map(|value| value.in_folder(&folder)).collect();
        Ok(Request::Source { path, name: file.text, span: file.span, arguments })
    }
}
