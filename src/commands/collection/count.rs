//! `count`.

use serde_json::{Value, json};

use super::by_name::OwnName;
use crate::catalog::Species;
use crate::commands::Statement;
use crate::commands::command::Command;
use crate::commands::spec::Spec;
use crate::interpreter::{Interpreter, RunResult};
use crate::pokemon::Marks;
use crate::render::{Answer, Canvas};
use crate::state::{Access, State};
use crate::syntax::combinators::keyword;
use crate::syntax::filter::{filter, looks_like_term, text_looks_like_term};
use crate::syntax::{Filter, NameKind, Names, Parsed, Scope, Words, lexer};
use crate::text::Shown;

pub(super) static SPEC: Spec = Spec {
    name: "count",
    forms: &["[NAME]", "where FILTER"],
    summary: "count all, or one name",
    about: "Names match without regard to case, accents, spaces and punctuation. `where` \
            counts those that fit a filter.",
    example: &["add Mr. Mime", "count mr_mime", "count where type:fairy"],
    parse,
    ..Spec::BLANK
};

pub(crate) struct Count {
    pub(crate) name: OwnName,
}

struct CountAll;

struct CountWhere(Filter);

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Statement> {
    if let Ok((terms, _)) = keyword("where")(input)
        && !terms.is_empty()
        && !names.knows(NameKind::Own, &input.text())?
    {
        match filter(terms, Scope::Collection, names) {
            // `count Where Wolf` is a name.
            Err(_) if !terms.iter().any(looks_like_term) => {}
            read => return read.map(|(rest, filter)| (rest, CountWhere(filter).into())),
        }
    }
    if input.is_empty() {
        return Ok((input, CountAll.into()));
    }
    OwnName::parse(input).map(|(rest, name)| (rest, Statement::Count(Count { name })))
}

impl Command for Count {
    type Answer = Counted;

    fn access(&self) -> Access {
        Access::Read
    }

    #[inline(always)]
    fn run(self, interpreter: &mut Interpreter) -> RunResult<Counted> {
        let Interpreter { state, warnings, .. } = interpreter;
        let name = self.name.resolve(state)?;
        let (count, text) = (state.count(&name.key)?, name.typed.as_str());
        if count == 0
            && let Some(marked) = name.marked(state)?
        {
            return Ok(Counted(marked.len()));
        } else if count == 0 && is_filter(text, state) {
            warnings.push(format!(
                "{} is taken as a name; for the filter, write `count where {text}`",
                Shown::new(text)
            ));
        } else if count == 0 && text.get(..6).is_some_and(|it| it.eq_ignore_ascii_case("where ")) {
            let name = Shown::new(text);
            warnings.push(format!("{name} is taken as a name; `help filter` lists the terms"));
        } else if count == 0 {
            name.note_nearest(interpreter);
        }
        Ok(Counted(count))
    }
}

fn is_filter(text: &str, state: &mut State) -> bool {
    text.split(' ').any(text_looks_like_term)
        && !Marks::in_front_of(text).any(|(_, shorter)| Species::named(shorter).is_some())
        && lexer::tokens(text).is_ok_and(|tokens| {
            filter(Words::new(text, &tokens), Scope::Collection, &mut Names::of(state)).is_ok()
        })
}

impl Command for CountWhere {
    type Answer = Counted;

    fn access(&self) -> Access {
        Access::Read
    }

    fn run(self, interpreter: &mut Interpreter) -> RunResult<Counted> {
        Ok(Counted(interpreter.select_entries(&self.0)?.len()))
    }
}

impl Command for CountAll {
    type Answer = Counted;

    fn access(&self) -> Access {
        Access::Read
    }

    fn run(self, interpreter: &mut Interpreter) -> RunResult<Counted> {
        Ok(Counted(interpreter.state.pokedex()?.len()))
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
}
