//! `best`.

use super::picked::Picked;
use super::selection::Selection;
use crate::commands::context::{Context, RunResult};
use crate::commands::{Command, Needs, Spec};

pub(super) static SPEC: Spec = Spec {
    name: "best",
    forms: &["NAME [FILTER]"],
    summary: "show the best of a name",
    about: "The best has the highest total, then the higher level, then the higher IVs, and then \
            was added first. What is unknown ranks lowest. Details and filter terms narrow the \
            choice, as in `count`.",
    example: &["add Eevee level 20 iv 3/4/5", "add Eevee level 20 iv 15/15/14", "best Eevee"],
    parse: |input, names| {
        Selection::parse(input, names).map(|(rest, it)| (rest, ShowBest(it).into()))
    },
    ..Spec::BLANK
};

#[derive(Clone)]
struct ShowBest(Selection);

impl Command for ShowBest {
    type Answer = Picked;
    const NEEDS: Needs = Needs::Read;

    fn run(self, context: &mut Context) -> RunResult<Picked> {
        let name = match self.0 {
            Selection::Name(name) => name.resolve(&mut context.state)?,
            Selection::Matching(mut matching) => {
                let best = matching.entries(context)?.into_iter().next();
                let best = best.map(|entry| entry.pokemon);
                return Ok(Picked::new(best, &context.state, matching.none()));
            }
        };
        let found = match name.marked(&mut context.state)? {
            Some(marked) => marked.into_iter().next().map(|entry| entry.pokemon),
            None => context.state.best(&name.key)?,
        };
        if found.is_none() {
            name.explain_none("best", context);
        }
        Ok(Picked::new(found, &context.state, Picked::NoneNamed(name.typed)))
    }
}
