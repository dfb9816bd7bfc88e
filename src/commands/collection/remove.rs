//! `remove`.

use nom::Parser;
use nom::sequence::preceded;

use super::by_name::OwnName;
use super::picked::Picked;
use super::selection::{Matching, Selection};
use crate::commands::context::{Context, RunResult};
use crate::commands::{Call, Command, Needs, Spec};
use crate::game::pokemon::Pokemon;
use crate::syntax::arguments::record::{individual, looks_like_record};
use crate::syntax::combinators::keyword;
use crate::syntax::{Names, Parsed, Word, Words};

pub(super) static SPEC: Spec = Spec {
    name: "remove",
    forms: &["NAME [FILTER]", "exactly RECORD"],
    summary: "take out the best",
    about: "Takes out the best of that name (see `help best`) and prints its record. Details and \
            filter terms narrow the choice, as in `count`. With `exactly` it takes out the one \
            that is equal to a record. A value such as `$mine` takes out that very one.",
    example: &["add Eevee level 5", "add Eevee level 30", "remove Eevee"],
    parse,
    ..Spec::BLANK
};

#[derive(Clone)]
pub(crate) struct Remove {
    pub(crate) name: OwnName,
}

#[derive(Clone)]
struct RemoveMatching(Box<Matching>);

#[derive(Clone)]
struct RemoveExactly(Pokemon);

/// Without a record after it, `exactly` is just the start of a name.
fn is_exact(input: Words<'_>) -> bool {
    input.split_first().is_some_and(|(first, rest)| {
        first.is("exactly") && (looks_like_record(rest) || rest.iter().any(is_own))
    })
}

fn is_own(word: Word<'_>) -> bool {
    word.is_quoted() && word.own().is_some()
}

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    if is_exact(input) {
        let record = preceded(keyword("exactly"), |input| individual(input, names));
        return record.map(|pokemon| RemoveExactly(pokemon).into()).parse(input);
    }
    if input.iter().any(is_own) {
        return match input.get(0).and_then(Word::own) {
            Some(own) if input.len() == 1 => Ok((input.end(), RemoveExactly(own.clone()).into())),
            _ => Matching::parse(input, names)
                .map(|(rest, matching)| (rest, RemoveMatching(Box::new(matching)).into())),
        };
    }
    Selection::parse(input, names).map(|(rest, selection)| match selection {
        Selection::Name(name) => (rest, Call::Remove(Remove { name })),
        Selection::Matching(matching) => (rest, RemoveMatching(matching).into()),
    })
}

impl Command for Remove {
    type Answer = Picked;
    const NEEDS: Needs = Needs::Write;

    #[inline(always)]
    fn run(self, context: &mut Context) -> RunResult<Picked> {
        let name = self.name.resolve(&mut context.state)?;
        let mut found = context.state.remove_best(&name.key)?;
        if found.is_none()
            && let Some(marked) = name.marked(&mut context.state)?
            && let Some(best) = marked.into_iter().next()
        {
            found = Some(best.pokemon.clone());
            context.state.remove_entries([best])?;
        }
        if found.is_none() {
            name.explain_none("remove", context);
        }
        Ok(Picked::new(found, &context.state, Picked::NoneNamed(name.typed)))
    }
}

impl Command for RemoveMatching {
    type Answer = Picked;
    const NEEDS: Needs = Needs::Write;

    fn run(mut self, context: &mut Context) -> RunResult<Picked> {
        let best = self.0.entries(context)?.into_iter().next();
        context.state.remove_entries(best.clone())?;
        Ok(Picked::new(best.map(|entry| entry.pokemon), &context.state, self.0.none()))
    }
}

impl Command for RemoveExactly {
    type Answer = Picked;
    const NEEDS: Needs = Needs::Write;

    fn run(self, Context { state, .. }: &mut Context) -> RunResult<Picked> {
        Ok(Picked::new(state.remove_equal(&self.0)?, state, Picked::NoneEqual(self.0.name)))
    }
}
