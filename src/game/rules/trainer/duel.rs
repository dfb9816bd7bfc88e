//! A battle whose first side is played by a person, against best play, with a review.

use super::matchup::Matchup;
use super::solver::{SolveError, Solver};
use super::state::{BattleState, Choice};
use super::step::ThrowEvent;
use crate::game::rules::battle::Side;

/// What the player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Play {
    Fast,
    /// Throw this charged move as soon as there is the energy for it.
    Charged(usize),
    Shield,
    NoShield,
}

/// What the player is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decision {
    /// [`Play::Fast`] or [`Play::Charged`].
    Attack,
    /// [`Play::Shield`] or [`Play::NoShield`].
    Defend,
}

/// A choice that has cost the player HP, if both sides play their best after it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mistake {
    pub(crate) turn: u32,
    pub(crate) played: Play,
    pub(crate) better: Play,
    /// The battle's value before it and after it.
    pub(crate) values: [i32; 2],
}

#[derive(Clone)]
pub(crate) struct Duel {
    pub(crate) state: BattleState,
    /// The value by best play from the start.
    pub(crate) best_value: i32,
    pub(crate) mistakes: Vec<Mistake>,
    /// The charged move that the player has asked for, until it is thrown.
    planned: Option<usize>,
}

/// A duel, while it runs from one of the player's decisions to the next.
struct DuelRun<'a> {
    duel: Duel,
    matchup: &'a Matchup<'a>,
    solver: Solver<'a>,
    /// That of the duel's state.
    value: i32,
    throws: Vec<ThrowEvent>,
}

impl Duel {
    /// The duel at the player's first decision, and the throws before that.
    pub(crate) fn start(
        matchup: &Matchup<'_>,
        shields: [u8; 2],
        should_stop: fn() -> bool,
    ) -> Result<(Self, Vec<ThrowEvent>), SolveError> {
        let duel = Self {
            state: matchup.start(shields),
            best_value: 0,
            mistakes: Vec::new(),
            planned: None,
        };
        let mut run = DuelRun::new(duel, matchup, should_stop)?;
        run.duel.best_value = run.value;
        run.until_decision()
    }

    /// `None` at the end.
    pub(crate) fn decision(&self) -> Option<Decision> {
        let (_, [first, _]) = self.state.choices()?;
        Some(if first == Choice::Shield { Decision::Defend } else { Decision::Attack })
    }

    /// The duel at the next decision after `play`, which must answer this one, and the throws
    /// before that.
    pub(crate) fn after(
        &self,
        play: Play,
        matchup: &Matchup<'_>,
        should_stop: fn() -> bool,
    ) -> Result<(Self, Vec<ThrowEvent>), SolveError> {
        let mut run = DuelRun::new(self.clone(), matchup, should_stop)?;
        match play {
            Play::Fast => run.choose(Choice::Fast, None)?,
            Play::Charged(index) => run.duel.planned = Some(index),
            Play::Shield => run.defend(Choice::Shield)?,
            Play::NoShield => run.defend(Choice::NoShield)?,
        }
        run.until_decision()
    }
}

impl<'a> DuelRun<'a> {
    fn new(
        duel: Duel,
        matchup: &'a Matchup<'a>,
        should_stop: fn() -> bool,
    ) -> Result<Self, SolveError> {
        let mut solver = Solver::new(matchup).stopping_when(should_stop);
        Ok(Self { value: solver.value(duel.state)?, duel, matchup, solver, throws: Vec::new() })
    }

    fn until_decision(mut self) -> Result<(Duel, Vec<ThrowEvent>), SolveError> {
        while let Some((side, [first, _])) = self.duel.state.choices() {
            let energy = self.duel.state.side(Side::First).energy;
            match (side, first, self.duel.planned) {
                (Side::Second, ..) => {
                    let best = self.solver.choice_that_keeps(self.duel.state, self.value)?;
                    best.into_iter().for_each(|choice| self.step(choice));
                }
                (_, Choice::Throw, Some(index))
                    if self.matchup.corners[0].costs[index] <= energy =>
                {
                    self.choose(Choice::Throw, None)?;
                }
                (_, Choice::Throw, Some(_)) => self.choose(Choice::Fast, None)?,
                (_, Choice::FirstMove, Some(index)) => self.choose(Choice::MOVES[index], None)?,
                _ => break,
            }
        }
        Ok((self.duel, self.throws))
    }

    fn step(&mut self, choice: Choice) {
        let Self { duel, matchup, throws, .. } = self;
        duel.state = matchup.step_watched(duel.state, choice, &mut |throw| {
            duel.planned.take_if(|_| throw.side == Side::First);
            throws.push(throw);
        });
    }

    /// The foe never peeks. It picks the move that is best if the player defends as best play
    /// would, and keeps to that move whatever the player does. So calling its bait pays.
    fn defend(&mut self, choice: Choice) -> Result<(), SolveError> {
        let expected =
            self.solver.choice_that_keeps(self.duel.state, self.value)?.unwrap_or(choice);
        let next = self.matchup.step(self.duel.state, expected);
        let picks = next.choices() == Some((Side::Second, Choice::MOVES));
        let picked = if picks { self.solver.choice_that_keeps(next, self.value)? } else { None };
        self.choose(choice, picked)
    }

    /// Makes one of the player's choices, and the foe's `reply` to it. Notes what that has cost.
    fn choose(&mut self, choice: Choice, reply: Option<Choice>) -> Result<(), SolveError> {
        let (before, planned) = (self.duel.state, self.duel.planned);
        [choice].into_iter().chain(reply).for_each(|choice| self.step(choice));
        let values = [self.value, self.solver.value(self.duel.state)?];
        self.value = values[1];
        if values[1] >= values[0] {
            return Ok(());
        }
        let thrown = Play::Charged(planned.unwrap_or_default());
        let (played, better) = match choice {
            Choice::Throw => (thrown, Play::Fast),
            Choice::Fast => (Play::Fast, self.best_throw(before, values[0])?),
            Choice::Shield => (Play::Shield, Play::NoShield),
            Choice::NoShield => (Play::NoShield, Play::Shield),
            Choice::FirstMove => (thrown, Play::Charged(1)),
            Choice::SecondMove => (thrown, Play::Charged(0)),
        };
        let turn = before.turn();
        match self.duel.mistakes.last_mut() {
            // To throw at all and to throw that move were one answer of the player's.
            Some(last) if (last.turn, last.played) == (turn, played) => last.values[1] = values[1],
            _ => self.duel.mistakes.push(Mistake { turn, played, better, values }),
        }
        Ok(())
    }

    /// The move that best play throws from `state`, where it declares a throw.
    fn best_throw(&mut self, mut state: BattleState, value: i32) -> Result<Play, SolveError> {
        let (mut choice, mut thrown) = (Some(Choice::Throw), None);
        while let Some(next) = choice.filter(|_| thrown.is_none()) {
            state = self.matchup.step_watched(state, next, &mut |throw| {
                thrown = thrown.or((throw.side == Side::First).then_some(throw.index));
            });
            choice = self.solver.choice_that_keeps(state, value)?;
        }
        Ok(Play::Charged(thrown.unwrap_or_default()))
    }
}
