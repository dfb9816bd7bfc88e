//! `hunt`, the guided game. Its question is state, and the next line answers it, so it works from
//! any source of lines.

use std::sync::Arc;

use nom::Parser;
use nom::combinator::opt;
use serde_json::{Value, json};

use super::spawn::{Spawn, Spawned};
use super::throw::Throws;
use super::wording;
use crate::commands::command::Command;
use crate::commands::command::{Execute, Host, RecordAs};
use crate::commands::spec::Spec;
use crate::commands::{self, Statement};
use crate::interpreter::{Interpreter, Question, Refusal, RunError, RunResult};
use crate::pokemon::{Folded, Mark, Pokemon};
use crate::render::{Answer, Canvas};
use crate::rules::catch::{Ball, Berry, Encounter, Outcome, Rules, Throw};
use crate::state::Access;
use crate::syntax::combinators::choice;
use crate::syntax::throw::{ball_named, berry_named, curve_named};
use crate::syntax::{Filter, Names, Parsed, Words};
use crate::text::Shown;

pub(super) static SPEC: Spec = Spec {
    name: "hunt",
    forms: &["[wild]"],
    summary: "the guided catching game",
    about: "Spawns, and asks for a ball, a berry and a curve until the encounter ends. `wild` \
            uses GO's rules. `quit` or Ctrl-C ends the hunt and keeps the catches.",
    example: &["hunt"],
    parse,
    ..Spec::BLANK
};

struct Start(Rules);

fn parse<'a>(input: Words<'a>, _: &mut Names<'_>) -> Parsed<'a, Statement> {
    let rules = choice(
        "a kind of hunt",
        "kind of hunt",
        &["wild", "classic"],
        &[Rules::Go, Rules::Classic],
    );
    opt(rules).map(|rules| Start(rules.unwrap_or(Rules::Classic)).into()).parse(input)
}

impl Execute for Start {
    fn execute(self: Box<Self>, host: &mut dyn Host) -> RunResult<RecordAs> {
        if host.options().json {
            let refusal = Refusal::new("`hunt` asks questions, so it cannot be used with --json");
            return Err(RunError::NotHere(refusal.advising("use `spawn` and `throw`")).into());
        }
        host.begin(Access::Write)?;
        let turn = host.interpreter().atomically(|interpreter| meet(self.0, None, interpreter))?;
        host.show(&turn);
        Ok(RecordAs::Line)
    }

    fn rehearse(self: Box<Self>, host: &mut dyn Host) -> RunResult<()> {
        self.execute(host).map(drop)
    }
}

#[derive(Clone)]
struct Hunt {
    rules: Rules,
    asking: Asking,
    /// The answers so far.
    throw: Throw,
    /// The encounter that the player has been told of.
    announced: Option<Encounter>,
    /// The state's count of reloads at the last catch. While it is the same, the step that `undo`
    /// would take back is still this hunt's.
    last_catch: Option<u64>,
}

#[derive(Clone, Copy)]
enum Asking {
    Ball,
    Berry,
    Curve,
    Continue,
}

impl Asking {
    /// The question, and the answers that it offers.
    fn wording(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Ball => ("What type of ball do you wish to use?", &["Poke", "Great", "Ultra"]),
            Self::Berry => {
                ("What berry do you wish to use?", &["None", "Razz", "SilverPinap", "GoldenRazz"])
            }
            Self::Curve => ("Is this a curveball?", &["Yes", "No"]),
            Self::Continue => ("Continue Catching Pokemon?", &["Y", "N"]),
        }
    }

    fn text(self) -> String {
        let (question, options) = self.wording();
        format!("{question} ({})", options.join(if options.len() == 2 { " or " } else { ", " }))
    }
}

impl Question for Hunt {
    fn options(&self) -> Vec<&'static str> {
        let (_, options) = self.asking.wording();
        options.to_vec()
    }

    fn expects(&self, text: &str) -> bool {
        is_parting(text)
            || ball_named(text).is_some()
            || berry_named(text).is_some()
            || yes_or_no(text).or(curve_named(text)).is_some()
    }

    fn answer(&self, text: &str, interpreter: &mut Interpreter) -> RunResult<Box<dyn Answer>> {
        if is_parting(text) {
            interpreter.question = None;
            interpreter.state.set_encounter(None)?;
            return Ok(Box::new(()));
        }
        let first_word = text.split(' ').next().unwrap_or_default();
        if !self.expects(text) && commands::named(first_word).is_some() && interpreter.may_note() {
            let note = format!("{} was taken as an answer; `quit` ends the hunt", Shown::new(text));
            interpreter.notes.push(note);
        }
        let next = |asking, throw| Self { asking, throw, ..self.clone() };
        let mut warn = |what, fallback| {
            let warning =
                format!("{} is not a {what}, so it counts as {fallback}", Shown::new(text));
            interpreter.warnings.push(warning);
        };
        let turn = match self.asking {
            Asking::Ball => {
                let chosen = ball_named(text).map(|ball| next(Asking::Berry, Throw::new(ball)));
                chosen.unwrap_or_else(|| self.clone()).ask(None, interpreter)
            }
            Asking::Berry => {
                let berry = berry_named(text).unwrap_or_else(|| {
                    warn("berry", "None");
                    Berry::None
                });
                next(Asking::Curve, self.throw.berry(berry)).ask(None, interpreter)
            }
            Asking::Curve => {
                let curve = yes_or_no(text).or(curve_named(text)).unwrap_or_else(|| {
                    warn("yes or a no", "No");
                    false
                });
                next(Asking::Ball, self.throw.curve(curve)).throw(interpreter)?
            }
            Asking::Continue => match yes_or_no(text) {
                Some(true) => meet(self.rules, self.last_catch, interpreter)?,
                Some(false) => end(interpreter)?,
                None => self.clone().ask(None, interpreter),
            },
        };
        Ok(Box::new(turn))
    }

    fn parting_answer(&self) -> &'static str {
        "quit"
    }
}

impl Hunt {
    fn ask(self, event: Option<Box<dyn Answer>>, interpreter: &mut Interpreter) -> Turn {
        let asking = self.asking;
        interpreter.question = Some(Arc::new(self));
        Turn::Asks(event, asking)
    }

    fn throw(mut self, interpreter: &mut Interpreter) -> RunResult<Turn> {
        // Another process may have replaced or ended the encounter meanwhile.
        let event: Option<Box<dyn Answer>> = match interpreter.state.encounter() {
            open if open == self.announced => {
                let thrown = Throws { throw: self.throw, until_done: false }.run(interpreter)?;
                if let Outcome::Caught(_) = thrown.outcome {
                    let now = interpreter.state.reloads();
                    if self.last_catch.replace(now) == Some(now) {
                        interpreter.state.join_last_step()?;
                    }
                }
                Some(Box::new(thrown))
            }
            Some(other) => Some(Box::new(Spawned(other))),
            None => None,
        };
        self.announced = interpreter.state.encounter();
        self.asking = if self.announced.is_some() { Asking::Ball } else { Asking::Continue };
        Ok(self.ask(event, interpreter))
    }
}

fn meet(rules: Rules, last_catch: Option<u64>, interpreter: &mut Interpreter) -> RunResult<Turn> {
    let spawn = if rules == Rules::Go { Spawn::Wild(Filter::default()) } else { Spawn::Classic };
    let spawned = spawn.run(interpreter)?;
    let (throw, announced) = (Throw::new(Ball::Poke), Some(spawned.0.clone()));
    let hunt = Hunt { rules, asking: Asking::Ball, throw, announced, last_catch };
    Ok(hunt.ask(Some(Box::new(spawned)), interpreter))
}

fn end(interpreter: &mut Interpreter) -> RunResult<Turn> {
    interpreter.question = None;
    let all = interpreter.state.pokedex()?.in_order().map(|entry| entry.pokemon);
    Ok(Turn::Ends(all.filter(|pokemon| pokemon.is(Mark::Caught)).collect()))
}

fn is_parting(answer: &str) -> bool {
    matches!(Folded::new(answer).as_str(), "quit" | "exit")
}

fn yes_or_no(answer: &str) -> Option<bool> {
    match Folded::new(answer).as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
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
