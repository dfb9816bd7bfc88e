//! The guided game. Its question is state, and the next line answers it.

use super::{Interpreter, Question, Ran, Reply, Warning};
use crate::catch::{Ball, Berry, Rules, Throw};
use crate::command::{Filter, Spawn};
use crate::pokemon::{Folded, Mark};
use crate::syntax::{self, Shown};

#[derive(Clone, Copy)]
pub(super) struct Hunt {
    rules: Rules,
    question: Question,
    /// The answers so far.
    throw: Throw,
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
        let spawned =
            self.spawn(&if rules == Rules::Go { Spawn::Wild(Filter::default()) } else { Spawn::Classic })?;
        Ok(self.ask(Hunt { rules, question: Question::Ball, throw: Throw::new(Ball::Poke) }, vec![spawned]))
    }

    fn take_turn(&mut self, hunt: Hunt, answer: &str) -> Ran<Reply> {
        let next = |question, throw| Hunt { question, throw, ..hunt };
        Ok(match hunt.question {
            Question::Ball => {
                let chosen = syntax::ball_named(answer).map(|ball| next(Question::Berry, Throw::new(ball)));
                self.ask(chosen.unwrap_or(hunt), Vec::new())
            }
            Question::Berry => {
                let berry = syntax::berry_named(answer)
                    .unwrap_or_else(|| self.fall_back(answer, "berry", ("None", Berry::None)));
                self.ask(next(Question::Curve, hunt.throw.berry(berry)), Vec::new())
            }
            Question::Curve => {
                let curve = yes_or_no(answer).or(syntax::curve_named(answer));
                let curve = curve.unwrap_or_else(|| self.fall_back(answer, "yes or a no", ("No", false)));
                // Another process may have ended the encounter meanwhile.
                let thrown =
                    self.state.encounter().map(|_| self.throw(hunt.throw.curve(curve))).transpose()?;
                let question =
                    if self.state.encounter().is_some() { Question::Ball } else { Question::Continue };
                self.ask(next(question, hunt.throw), thrown.into_iter().collect())
            }
            Question::Continue => match yes_or_no(answer) {
                Some(true) => self.start_hunt(hunt.rules)?,
                Some(false) => self.end_hunt()?,
                None => self.ask(hunt, Vec::new()),
            },
        })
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

    fn fall_back<T>(&mut self, answer: &str, what: &'static str, (fallback, value): (&'static str, T)) -> T {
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
