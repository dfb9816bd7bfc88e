//! `hunt`, the guided game. Its question is state, and the next line answers it, so it works from
//! any source of lines.

use std::sync::Arc;

use nom::Parser;
use nom::combinator::opt;
use serde_json::{Value, json};

use super::replies::{Asking, is_parting, yes_or_no};
use super::spawn::{Spawn, Spawned};
use super::throw::Throws;
use super::wording;
use crate::answer::{Answer, Canvas};
use crate::commands::context::{Context, Question, RunError, RunResult};
use crate::commands::{Argument, Call, Command, Needs, Spec};
use crate::game::pokemon::{Mark, Pokemon};
use crate::game::rules::catch::{Ball, Encounter, Outcome, Rules, Throw};
use crate::syntax::arguments::filter::filter;
use crate::syntax::combinators::choice;
use crate::syntax::{Located, Names, Parsed, Scope, Words};
use crate::text::Shown;

pub(super) static SPEC: Spec = Spec {
    name: "hunt",
    forms: &["", "wild [FILTER]"],
    placeholders: &[("FILTER", Argument::Filter(Scope::Wild))],
    summary: "the guided catching game",
    about: "Spawns, and asks for a ball, a berry and a curve until the encounter ends. The start \
            of a choice will do, and so will a whole throw such as `Ultra Razz Yes`. Enter alone \
            means no berry. `wild` uses GO's rules, and takes a filter as `spawn wild` does. \
            `quit` or Ctrl-C ends the hunt and keeps the catches. So does `stay` or any command, \
            but then the encounter stays open, for `battle` or `odds`.",
    example: &["hunt"],
    instead_of_asking: Some("use `spawn` and `throw`"),
    parse,
    ..Spec::BLANK
};

/// The answer that ends a hunt but not its encounter.
const STAY: &str = "stay";

#[derive(Clone)]
struct StartHunt(Spawn);

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    let kinds = choice(
        "a kind of hunt",
        "kind of hunt",
        &["wild", "classic"],
        &[Rules::Go, Rules::Classic],
    );
    match opt(kinds).parse(input)? {
        (terms, Some(Rules::Go)) => filter(terms, Scope::Wild, names)
            .map(|(rest, it)| (rest, StartHunt(Spawn::Wild(it)).into())),
        (rest, _) => Ok((rest, StartHunt(Spawn::Classic).into())),
    }
}

impl Command for StartHunt {
    type Answer = Turn;
    const NEEDS: Needs = Needs::Write;

    fn run(self, context: &mut Context) -> RunResult<Turn> {
        meet(self.0, None, context)
    }
}

#[derive(Clone)]
struct Hunt {
    /// How each Pokémon is met.
    spawn: Spawn,
    asking: Asking,
    /// The answers so far.
    throw: Throw,
    /// The encounter that the player has been told of.
    announced: Option<Encounter>,
    /// The state's count of reloads at the last catch. While it is the same, the step that `undo`
    /// would take back is still this hunt's.
    last_catch: Option<u64>,
}

impl Question for Hunt {
    fn options(&self) -> Vec<&str> {
        self.asking.options().to_vec()
    }

    fn expects(&self, text: &str) -> bool {
        let answers = |asking: Asking| asking.read(text, self.throw).is_some();
        is_parting(text)
            || text.eq_ignore_ascii_case(STAY)
            || Asking::ABOUT_THE_THROW.into_iter().any(answers)
    }

    fn default_answer(&self) -> Option<&'static str> {
        (self.asking == Asking::Berry).then_some("None")
    }

    fn answer(&self, text: &str, context: &mut Context) -> RunResult<Box<dyn Answer>> {
        if is_parting(text) || text.eq_ignore_ascii_case(STAY) {
            context.question = None;
            if is_parting(text) {
                context.state.set_encounter(None)?;
            }
            return Ok(Box::new(()));
        }
        let turn = match (self.asking, yes_or_no(text), self.asking.read(text, self.throw)) {
            (Asking::Continue, Some(true), _) => {
                match meet(self.spawn.clone(), self.last_catch, context) {
                    // A hunt for what is missing runs out of species.
                    Err(Located { error, .. }) if matches!(*error, RunError::Refused(_)) => {
                        context.warnings.push(error.to_string());
                        end(context)?
                    }
                    turn => turn?,
                }
            }
            (Asking::Continue, Some(false), _) => end(context)?,
            (Asking::Continue, None, _) | (_, _, None) => {
                if !text.is_empty() {
                    let (text, expected) = (Shown::new(text), self.asking.expected());
                    context.warnings.push(format!("{text} is not {expected}"));
                }
                self.clone().ask(None, context)
            }
            (_, _, Some((throw, Some(asking)))) => {
                Self { asking, throw, ..self.clone() }.ask(None, context)
            }
            (_, _, Some((throw, None))) => Self { throw, ..self.clone() }.throw(context)?,
        };
        Ok(Box::new(turn))
    }

    fn parting_answer(&self) -> &'static str {
        "quit"
    }

    fn answer_before_command(&self) -> &'static str {
        STAY
    }
}

impl Hunt {
    fn ask(self, event: Option<Box<dyn Answer>>, context: &mut Context) -> Turn {
        let asking = self.asking;
        context.question = Some(Arc::new(self));
        Turn::Asks(event, asking)
    }

    fn throw(mut self, context: &mut Context) -> RunResult<Turn> {
        // Another process may have replaced or ended the encounter meanwhile.
        let event: Option<Box<dyn Answer>> = match context.state.encounter() {
            open if open == self.announced => {
                let thrown = Throws { throw: self.throw, until_done: false }.run(context)?;
                if let Outcome::Caught(_) = thrown.outcome {
                    let now = context.state.reloads();
                    if self.last_catch.replace(now) == Some(now) {
                        context.state.join_last_step()?;
                    }
                }
                Some(Box::new(thrown))
            }
            Some(other) => Some(Box::new(Spawned(other))),
            None => None,
        };
        self.announced = context.state.encounter();
        self.asking = if self.announced.is_some() { Asking::Ball } else { Asking::Continue };
        Ok(self.ask(event, context))
    }
}

fn meet(spawn: Spawn, last_catch: Option<u64>, context: &mut Context) -> RunResult<Turn> {
    let spawned = spawn.clone().run(context)?;
    let (throw, announced) = (Throw::new(Ball::Poke), Some(spawned.0.clone()));
    let hunt = Hunt { spawn, asking: Asking::Ball, throw, announced, last_catch };
    Ok(hunt.ask(Some(Box::new(spawned)), context))
}

fn end(context: &mut Context) -> RunResult<Turn> {
    context.question = None;
    let all = context.state.pokedex()?.in_order().map(|entry| entry.pokemon);
    Ok(Turn::Ends(all.filter(|pokemon| pokemon.is(Mark::Caught)).collect()))
}

enum Turn {
    /// What happened, if anything did, and the next question.
    Asks(Option<Box<dyn Answer>>, Asking),
    /// All that has ever been caught.
    Ends(Vec<Pokemon>),
}

impl Answer for Turn {
    fn text(&self, canvas: &mut Canvas<'_>) {
        match self {
            Self::Asks(event, asking) => {
                event.iter().for_each(|event| event.text(canvas));
                canvas.text(&asking.text()).end_line();
            }
            Self::Ends(caught) => {
                canvas.text("You have the following pokemon:\n");
                for pokemon in caught {
                    wording::individual(canvas, pokemon.level(), pokemon.name()).end_line();
                }
            }
        }
    }

    fn json(&self) -> Value {
        // A hunt is refused with `--json`.
        json!({})
    }
}
