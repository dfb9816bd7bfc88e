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
        let state = &mut interpreter.state;
        let name = self.name.resolve(state)?;
        let count = state.count(&name.key)?;
        if count > 0 {
            return Ok(Counted(count));
        }
        if let Some(marked) = name.marked(state)? {
            return Ok(Counted(marked.len()));
        }
        explain_none(&name, interpreter);
        Ok(Counted(0))
    }
}

/// Says what may have been meant by a name that nothing has.
fn explain_none(name: &OwnName, interpreter: &mut Interpreter) {
    let text = name.typed.as_str();
    let advice = if is_filter(text, &mut interpreter.state) {
        format!("for the filter, write `count where {text}`")
    } else if text.get(..6).is_some_and(|it| it.eq_ignore_ascii_case("where ")) {
        "`help filter` lists the terms".to_owned()
    } else {
        return name.note_nearest(interpreter);
    };
    interpreter.warnings.push(format!("{} is taken as a name; {advice}", Shown::new(text)));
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
