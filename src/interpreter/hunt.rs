//! The guided game. Its question is state, and the next line answers it.

use super::{Interpreter, Question, Ran, Reply, Warning};
use crate::command::{Filter, Spawn};
use crate::pokemon::{Folded, Mark};
use crate::rules::catch::{Ball, Berry, Encounter, Outcome, Rules, Throw};
use crate::syntax::{self, Shown};

#[derive(Clone, Copy)]
pub(super) struct Hunt {
    rules: Rules,
    question: Question,
    /// The answers so far.
    throw: Throw,
    /// The encounter that the player has been told of.
    announced: Option<Encounter>,
    /// The state's count of reloads at the last catch. While it is the same, the step that `undo`
    /// would take back is still this hunt's.
    last_catch: Option<u64>,
}

impl Interpreter {
    /// The question that the next line will answer.
    #[inline]
    pub(crate) fn question(&self) -> Option<Question> {
        self.hunt.map(|hunt| hunt.question)
    }

    /// Answers the open question. `quit` and `exit` end the hunt.
    pub(crate) fn answer(&mut self, answer: &str) -> Ran<Reply> {
        self.atomically(|this| match this.hunt {
            None => Ok(Reply::Nothing),
            Some(_) if matches!(Folded::new(answer).as_str(), "quit" | "exit") => {
                this.hunt = None;
                this.leave().map(|_| Reply::Nothing)
            }
            Some(hunt) => this.take_turn(hunt, answer),
        })
    }

    /// Forgets the hunt without touching the state, for when the state cannot be reached.
    pub(crate) fn drop_hunt(&mut self) {
        self.hunt = None;
    }

    pub(super) fn start_hunt(&mut self, rules: Rules) -> Ran<Reply> {
        let spawned = self.spawn(&if rules == Rules::Go {
            Spawn::Wild(Filter::default())
        } else {
            Spawn::Classic
        })?;
        Ok(self.ask(
            Hunt {
                rules,
                question: Question::Ball,
                throw: Throw::new(Ball::Poke),
                announced: self.state.encounter(),
                last_catch: self.hunt.and_then(|hunt| hunt.last_catch),
            },
            vec![spawned],
        ))
    }

    fn take_turn(&mut self, hunt: Hunt, answer: &str) -> Ran<Reply> {
        let next = |question, throw| Hunt { question, throw, ..hunt };
        Ok(match hunt.question {
            Question::Ball => {
                let chosen =
                    syntax::ball_named(answer).map(|ball| next(Question::Berry, Throw::new(ball)));
                self.ask(chosen.unwrap_or(hunt), Vec::new())
            }
            Question::Berry => {
                let berry = syntax::berry_named(answer)
                    .unwrap_or_else(|| self.fall_back(answer, "berry", ("None", Berry::None)));
                self.ask(next(Question::Curve, hunt.throw.berry(berry)), Vec::new())
            }
            Question::Curve => {
                let curve = yes_or_no(answer).or(syntax::curve_named(answer));
                let curve =
                    curve.unwrap_or_else(|| self.fall_back(answer, "yes or a no", ("No", false)));
                self.throw_in_hunt(next(Question::Ball, hunt.throw.curve(curve)))?
            }
            Question::Continue => match yes_or_no(answer) {
                Some(true) => self.start_hunt(hunt.rules)?,
                Some(false) => self.end_hunt()?,
                None => self.ask(hunt, Vec::new()),
            },
        })
    }

    fn throw_in_hunt(&mut self, mut hunt: Hunt) -> Ran<Reply> {
        // Another process may have replaced or ended the encounter meanwhile.
        let event = match self.state.encounter() {
            open if open == hunt.announced => Some(self.throw(hunt.throw)?),
            other => other.map(Reply::Spawned),
        };
        if let Some(Reply::Thrown { outcome: Outcome::Caught(_), .. }) = event {
            let now = Some(self.state.reloads());
            if hunt.last_catch == now {
                self.state.join_last_step();
            }
            hunt.last_catch = now;
        }
        hunt.announced = self.state.encounter();
        hunt.question = if hunt.announced.is_some() { Question::Ball } else { Question::Continue };
        Ok(self.ask(hunt, event.into_iter().collect()))
    }

    fn end_hunt(&mut self) -> Ran<Reply> {
        self.hunt = None;
        let all = self.state.pokedex()?.in_order().map(|entry| entry.pokemon);
        Ok(Reply::Catches(all.filter(|pokemon| pokemon.is(Mark::Caught)).collect()))
    }

    fn ask(&mut self, hunt: Hunt, events: Vec<Reply>) -> Reply {
        self.hunt = Some(hunt);
        Reply::Hunt(events, hunt.question)
    }

    fn fall_back<T>(
        &mut self,
        answer: &str,
        what: &'static str,
        (fallback, value): (&'static str, T),
    ) -> T {
        self.warnings.push(Warning::UnknownAnswer { answer: Shown::new(answer), what, fallback });
        value
    }
}

fn yes_or_no(answer: &str) -> Option<bool> {
    match Folded::new(answer).as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}
