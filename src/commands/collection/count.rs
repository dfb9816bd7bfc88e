//! `count`.

use serde_json::{Value, json};

use super::by_name::OwnName;
use super::count_by;
use super::selection::{Matching, Selection};
use crate::answer::{Answer, Canvas};
use crate::commands::context::{Context, RunResult};
use crate::commands::{Argument, Call, Command, Needs, Spec};
use crate::syntax::{Names, Parsed, Words};

pub(super) static SPEC: Spec = Spec {
    name: "count",
    forms: &["[NAME] [FILTER] [by FIELD]", "where FILTER [by FIELD]"],
    placeholders: &[("FIELD", Argument::Column)],
    summary: "count all, or one name",
    about: "Names match without regard to case, accents, spaces and punctuation. Details such as \
            `level 5` and filter terms such as `type:fire` may follow a name, or stand alone. One \
            plain word is always a name, so a term such as `shiny` needs `where` in front. \
            `by` counts each value of a field, which is any that `columns:` takes. A Pokémon \
            with two types or two charged moves counts under both.",
    example: &[
        "add Mr. Mime level 5",
        "count mr_mime",
        "count mr_mime level 6",
        "count type:fairy",
        "count by type",
    ],
    parse,
    ..Spec::BLANK
};

#[derive(Clone)]
pub(crate) struct CountNamed {
    pub(crate) name: OwnName,
}

#[derive(Clone)]
struct CountAll;

#[derive(Clone)]
struct CountMatching(Box<Matching>);

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    if input.is_empty() {
        return Ok((input, CountAll.into()));
    }
    if let Some(count) = count_by::parse(input, names)? {
        return Ok((input.end(), count.into()));
    }
    Selection::parse(input, names).map(|(rest, selection)| match selection {
        Selection::Name(name) => (rest, Call::Count(CountNamed { name })),
        Selection::Matching(matching) => (rest, CountMatching(matching).into()),
    })
}

impl Command for CountNamed {
    type Answer = Counted;
    const NEEDS: Needs = Needs::Read;

    #[inline(always)]
    fn run(self, context: &mut Context) -> RunResult<Counted> {
        let state = &mut context.state;
        let name = self.name.resolve(state)?;
        let count = state.count(&name.key)?;
        if count > 0 {
            return Ok(Counted(count));
        }
        if let Some(marked) = name.marked(state)? {
            return Ok(Counted(marked.len()));
        }
        name.explain_none("count", context);
        Ok(Counted(0))
    }
}

impl Command for CountMatching {
    type Answer = Counted;
    const NEEDS: Needs = Needs::ReadAll;

    fn run(mut self, context: &mut Context) -> RunResult<Counted> {
        Ok(Counted(self.0.entries(context)?.len()))
    }
}

impl Command for CountAll {
    type Answer = Counted;
    const NEEDS: Needs = Needs::Read;

    fn run(self, context: &mut Context) -> RunResult<Counted> {
        Ok(Counted(context.state.pokedex()?.len()))
    }
}

pub(crate) struct Counted(usize);

impl Answer for Counted {
    fn text(&self, canvas: &mut Canvas<'_>) {
        canvas.number(self.0).end_line();
    }

    fn json(&self) -> Value {
        json!({ "count": self.0 })
    }

    fn main_field(&self) -> Option<&'static str> {
        Some("count")
    }
}
