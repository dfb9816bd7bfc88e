//! Playing a game through its standard streams.
//!
//! An answer is sent only once its question has come, since a second `Scanner` in Java loses input
//! that was typed ahead. Input is never closed, since the assignment does not say what then.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::reading::{GameQuestion, Mention, mentions};
use crate::cli::grade::examination::Complaint;
use crate::cli::grade::program::{Heard, ProgramRun, RunFailure};
use crate::game::rules::catch::{Ball, Berry, Throw};

const TIME_TO_START: Duration = Duration::from_secs(10);
const TIME_TO_ANSWER: Duration = Duration::from_secs(2);
/// A question that is new is whole once nothing has followed it for so long.
const SILENCE: Duration = Duration::from_millis(200);
const ANSWERS_KEPT: usize = 5;
/// Only so much of the latest output is searched, so that a flood is not searched again and again.
const BYTES_KEPT: usize = 1 << 14;

/// How a game puts each [`GameQuestion`], once it has been seen.
#[derive(Default)]
pub(super) struct KnownQuestions([Option<KnownQuestion>; 4]);

struct KnownQuestion {
    /// Its last line, by which it is known to be whole. Empty if that differs from time to time.
    ending: String,
    answers: Vec<String>,
}

pub(super) struct Dialogue<'a> {
    run: ProgramRun,
    known: &'a mut KnownQuestions,
    /// The output since the last answer, as it came and in lower case.
    heard: String,
    text: String,
    /// The latest.
    answers: VecDeque<String>,
}

impl<'a> Dialogue<'a> {
    pub(super) fn new(run: ProgramRun, known: &'a mut KnownQuestions) -> Self {
        Self { run, known, heard: String::new(), text: String::new(), answers: VecDeque::new() }
    }

    pub(super) fn last_answers(&self) -> Vec<String> {
        self.answers.iter().cloned().collect()
    }

    /// The output since the last answer, on one line.
    pub(super) fn heard(&self) -> String {
        Some(self.heard.split_whitespace().collect::<Vec<_>>().join(" "))
            .filter(|it| !it.is_empty())
            .unwrap_or("nothing".into())
    }

    /// The Pokémon in the output since the last answer.
    pub(super) fn mentions(&self) -> Vec<Mention> {
        mentions(&self.text)
    }

    /// At the start or after a catch, goes on to the first question about the next Pokémon.
    pub(super) fn next_encounter(&mut self) -> Result<Mention, Complaint> {
        if !self.answers.is_empty() {
            self.answer(GameQuestion::GoOn, 0);
        }
        self.await_one_of(&[GameQuestion::Ball])?;
        self.mentions().pop().ok_or_else(|| {
            let cause =
                "the program does not say which Pokémon is met, with its level before its species";
            Complaint::new(cause, "such as: You encounter a level 9 Bulbasaur", self.heard())
        })
    }

    /// Answers the three questions of a throw, and says whether it has caught.
    pub(super) fn throw(&mut self, throw: Throw) -> Result<bool, Complaint> {
        let ball = Ball::ALL.iter().position(|&ball| ball == throw.ball);
        let berry = Berry::ALL.iter().position(|&berry| berry == throw.berry);
        self.answer(GameQuestion::Ball, ball.unwrap_or_default());
        self.await_one_of(&[GameQuestion::Berry])?;
        self.answer(GameQuestion::Berry, berry.unwrap_or_default());
        self.await_one_of(&[GameQuestion::Curve])?;
        self.answer(GameQuestion::Curve, usize::from(!throw.curve));
        let has_caught =
            self.await_one_of(&[GameQuestion::Ball, GameQuestion::GoOn])? == GameQuestion::GoOn;
        if has_caught && !self.text.contains("caught") {
            let cause = "the program offers to go on without a catch: after a miss it must ask for \
                         a ball again, and a catch must say `caught`";
            return Err(Complaint::new(
                cause,
                "`caught`, or the question about the ball",
                self.heard(),
            ));
        }
        Ok(has_caught)
    }

    /// After a catch, ends the game. Returns the Pokémon that it lists.
    pub(super) fn stop(&mut self) -> Result<Vec<Mention>, Complaint> {
        self.answer(GameQuestion::GoOn, 1);
        let deadline = Instant::now() + TIME_TO_ANSWER;
        loop {
            match self.run.listen(deadline)? {
                Heard::Text(text) => self.hear(&text),
                Heard::End => return Ok(self.mentions()),
                Heard::Silence => {
                    let cause = "the program does not end after No: it may compare strings with ==";
                    return Err(Complaint::new(
                        cause,
                        "the list of catches, and the end",
                        self.heard(),
                    ));
                }
            }
        }
    }

    fn answer(&mut self, question: GameQuestion, choice: usize) {
        let known = self.known.0[question as usize].as_ref();
        let answer = known.map_or_else(String::new, |known| known.answers[choice].clone());
        self.run.send(&format!("{answer}\n"));
        if self.answers.len() == ANSWERS_KEPT {
            self.answers.pop_front();
        }
        self.answers.push_back(answer);
        self.heard.clear();
        self.text.clear();
    }

    fn hear(&mut self, more: &str) {
        self.heard += more;
        self.heard
            .drain(..self.heard.floor_char_boundary(self.heard.len().saturating_sub(BYTES_KEPT)));
        self.text = self.heard.to_ascii_lowercase();
    }

    /// Waits until one of the questions that are `due` is whole. The first of them wins a tie.
    fn await_one_of(&mut self, due: &[GameQuestion]) -> Result<GameQuestion, Complaint> {
        let patience = if self.answers.is_empty() { TIME_TO_START } else { TIME_TO_ANSWER };
        let deadline = Instant::now() + patience;
        loop {
            let asked = due.iter().copied().find(|question| question.is_in(&self.text));
            let known = asked.and_then(|question| self.known.0[question as usize].as_ref());
            let is_whole = known.is_some_and(|known| self.text.trim_end().ends_with(&known.ending));
            if let Some(question) = asked.filter(|_| is_whole) {
                return self.refuse_skipped_read(question).map(|()| question);
            }
            let until =
                if asked.is_some() { deadline.min(Instant::now() + SILENCE) } else { deadline };
            match (self.run.listen(until)?, asked) {
                (Heard::Text(text), _) => self.hear(&text),
                (Heard::Silence, Some(question)) => {
                    self.refuse_skipped_read(question)?;
                    self.learn(question);
                    return Ok(question);
                }
                (Heard::Silence, None) => return Err(self.explain_silence(due[0])),
                (Heard::End, _) => {
                    self.refuse_skipped_read(due[0])?;
                    let cause = "the program ends, or stops reading, before the game is over";
                    return Err(Complaint::new(cause, due[0].description(), self.heard()));
                }
            }
        }
    }

    fn learn(&mut self, question: GameQuestion) {
        let last_line = self.text.trim_end().lines().next_back().unwrap_or_default();
        match &mut self.known.0[question as usize] {
            Some(known) => known.ending.clear(),
            new => {
                *new = Some(KnownQuestion {
                    ending: last_line.to_owned(),
                    answers: question.answers(&self.text),
                })
            }
        }
    }

    /// Refuses the result of a throw that comes before the throw's last answer.
    fn refuse_skipped_read(&self, due: GameQuestion) -> Result<(), Complaint> {
        let is_within_throw = matches!(due, GameQuestion::Berry | GameQuestion::Curve);
        let after_curve = self.text.split_once("curve").map(|(_, rest)| rest);
        let rest = after_curve.or((due == GameQuestion::Curve).then_some(&self.text));
        let is_result = |rest: &str| GameQuestion::Ball.is_in(rest) || rest.contains("caught");
        if is_within_throw && rest.is_some_and(is_result) {
            Err(self.skipped_read(due))
        } else {
            Ok(())
        }
    }

    fn skipped_read(&self, due: GameQuestion) -> Complaint {
        let cause = "a read is skipped, so the program runs ahead of its answers: in Java, \
                     nextLine() after next() or nextInt() reads what is left of the old line";
        Complaint::new(cause, format!("{}, and then a wait", due.description()), self.heard())
    }

    fn explain_silence(&self, due: GameQuestion) -> Complaint {
        use GameQuestion::{Ball, Berry, Curve};
        let has = |question: GameQuestion| question.is_in(&self.text);
        let cause = match due {
            _ if self.text.trim().is_empty() => {
                let hang = Complaint::from(RunFailure::Hangs);
                return Complaint {
                    expected: due.description().into(),
                    found: "nothing".into(),
                    ..hang
                };
            }
            Berry if has(Curve) => return self.skipped_read(due),
            Berry if has(Ball) => {
                "the program asks for the ball again: it does not accept the answer"
            }
            Curve if has(Ball) || self.text.contains("caught") => return self.skipped_read(due),
            Curve if has(Berry) => {
                "the program asks for the berry again: it does not accept the answer"
            }
            _ => "the program waits, but has not asked the question that is due",
        };
        Complaint::new(cause, due.description(), self.heard())
    }
}
