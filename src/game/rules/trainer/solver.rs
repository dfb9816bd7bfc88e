//! Best play: the first side maximises its HP less the second's, and the second minimises that.
//!
//! Every question is put in one form: can this side, the *hero*, win from here? To ask whether it
//! can win with 30 HP left, take 29 from its HP first. That is an alpha-beta search with a window
//! of width 1.
//!
//! More HP never hurts the hero. So the table leaves its HP out of the key, and holds the least
//! that is known to be enough and the most that is known to be too little. Lines of play that
//! differ only in the damage taken share an entry, and so do all the searches for one battle.

use std::num::NonZeroU64;

use super::matchup::Matchup;
use super::state::{BattleState, Choice, Phase, SideState};
use crate::game::rules::battle::Side;
use crate::store::FastMap;

/// The most states that one solver searches. That takes about 3 seconds and 150 MiB.
const MAX_STATES: u32 = 5_000_000;
/// How often a search asks whether it should stop.
const STATES_BETWEEN_POLLS: u32 = 1 << 14;

/// Finds the best play in one matchup, and remembers what it has found.
///
/// See the [module](super) for an example.
pub struct Solver<'a> {
    matchup: &'a Matchup<'a>,
    table: FastMap<NonZeroU64, HpBounds>,
    /// The line of play that is being searched. A long battle is too deep for a recursion.
    path: Vec<SearchFrame>,
    states: u32,
    should_stop: fn() -> bool,
}

/// What is known of the HP that the hero needs to win from a state.
#[derive(Clone, Copy)]
struct HpBounds {
    too_little: u16,
    enough: u16,
}

/// A choice on the line of play that is being searched.
struct SearchFrame {
    state: BattleState,
    is_heros: bool,
    untried: Option<Choice>,
    /// The least HP that the hero wins with after the choices that have been tried.
    least: u16,
}

/// Why a battle was not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The battle is too long, with too many ways to play it.
    #[error("best play in this battle needs too many states: the limit is 5,000,000")]
    TooManyStates,
    /// The function given to [`Solver::stopping_when`] said so.
    #[error("the search was stopped")]
    Stopped,
}

impl<'a> Solver<'a> {
    /// A solver that knows nothing yet.
    pub fn new(matchup: &'a Matchup<'a>) -> Self {
        Self { matchup, table: FastMap::new(), path: Vec::new(), states: 0, should_stop: || false }
    }

    /// The same solver, which now and then asks `should_stop` during a long search.
    #[must_use]
    pub fn stopping_when(self, should_stop: fn() -> bool) -> Self {
        Self { should_stop, ..self }
    }

    /// A solver for another reading of the battle, which has only what is left of this one's limit.
    /// So one battle has one limit on its time, and one table at a time.
    pub(super) fn going_on_with(self, matchup: &'a Matchup<'a>) -> Self {
        Self { matchup, table: FastMap::new(), ..self }
    }

    /// The first side's HP less the second's at the end, by best play from `state` on.
    ///
    /// # Errors
    ///
    /// If the search is too large, or is stopped.
    pub fn value(&mut self, state: BattleState) -> Result<i32, SolveError> {
        let [first, second] = state.hp().map(i32::from);
        let (mut low, mut high) = (-second, first);
        // The quick policy is seldom far off, so the search moves away from it in growing steps.
        let (mut guess, mut stride) = (self.matchup.play_quickly(state).value(), 1);
        while low < high {
            let target = guess.clamp(low + 1, high);
            match self.compare(state, target)? {
                found if found >= target => (low, guess) = (found, found + stride),
                found => (high, guess) = (found, found + 1 - stride),
            }
            stride = (2 * stride).min((high - low + 1) / 2);
        }
        Ok(low)
    }

    /// Who wins by best play from `state` on, which is quicker to find than the value. `likely` is
    /// tried first.
    pub(crate) fn winner(
        &mut self,
        state: BattleState,
        likely: Side,
    ) -> Result<Option<Side>, SolveError> {
        for side in [likely, likely.other()] {
            if self.hp_left(state, side as usize, 1)? > 0 {
                return Ok(Some(side));
            }
        }
        Ok(None)
    }

    /// The first of the state's choices that keeps its value. `None` at the end.
    ///
    /// # Errors
    ///
    /// If the search is too large, or is stopped.
    pub fn best_choice(&mut self, state: BattleState) -> Result<Option<Choice>, SolveError> {
        let value = self.value(state)?;
        self.choice_that_keeps(state, value)
    }

    /// As [`best_choice`](Self::best_choice), where the state's `value` is known.
    pub(crate) fn choice_that_keeps(
        &mut self,
        state: BattleState,
        value: i32,
    ) -> Result<Option<Choice>, SolveError> {
        let Some((side, [first, second])) = state.choices() else { return Ok(None) };
        let next = self.matchup.step(state, first);
        let keeps = match side {
            Side::First => self.compare(next, value)? >= value,
            Side::Second => self.compare(next, value + 1)? <= value,
        };
        Ok(Some(if keeps { first } else { second }))
    }

    /// A bound on the value: a lower one if that is at least `target`, or else an upper one.
    fn compare(&mut self, state: BattleState, target: i32) -> Result<i32, SolveError> {
        Ok(if target > 0 {
            Some(self.hp_left(state, 0, target)?).filter(|&hp| hp > 0).unwrap_or(target - 1)
        } else {
            Some(-self.hp_left(state, 1, 1 - target)?).filter(|&hp| hp < 0).unwrap_or(target)
        })
    }

    /// HP that `hero` can be sure to win with, which is at least `wanted`, or else 0.
    fn hp_left(
        &mut self,
        mut state: BattleState,
        hero: usize,
        wanted: i32,
    ) -> Result<i32, SolveError> {
        let Ok(hp @ 1..) = u16::try_from(i32::from(state.sides[hero].hp) - (wanted - 1)) else {
            return Ok(0);
        };
        state.sides[hero].hp = hp;
        let left = self.search(state, hero)?;
        Ok(if left > 0 { i32::from(left) + wanted - 1 } else { 0 })
    }

    /// HP that `hero` can be sure to win with, or 0 if it cannot win.
    fn search(&mut self, mut state: BattleState, hero: usize) -> Result<u16, SolveError> {
        self.path.clear();
        loop {
            let mut left = self.descend(state, hero)?;
            // The hero needs one choice that wins, and the foe one that does not let it.
            state = loop {
                let Some(frame) = self.path.last_mut() else { return Ok(left) };
                if (left > 0) != frame.is_heros {
                    frame.least = frame.least.min(left);
                    left = frame.least;
                    if let Some(choice) = frame.untried.take() {
                        break self.matchup.step(frame.state, choice);
                    }
                }
                if let Some(key) = key(&frame.state, hero) {
                    let hp = frame.state.sides[hero].hp;
                    let known = self
                        .table
                        .get_or_insert_with(key, || HpBounds { too_little: 0, enough: u16::MAX });
                    if left > 0 { known.enough = hp - left + 1 } else { known.too_little = hp }
                }
                self.path.pop();
            };
        }
    }

    /// Follows the quick policy from `state`, to the end or to a state whose result is known.
    #[inline(always)]
    fn descend(&mut self, mut state: BattleState, hero: usize) -> Result<u16, SolveError> {
        while let Some((side, choices)) = state.choices() {
            if let Some(key) = key(&state, hero) {
                let hp = state.sides[hero].hp;
                match self.table.get(&key) {
                    Some(known) if hp >= known.enough => return Ok(hp - known.enough + 1),
                    Some(known) if hp <= known.too_little => return Ok(0),
                    _ => self.count_state()?,
                }
            }
            let likely = self.matchup.quick_choice(&state);
            let untried = Some(choices[usize::from(likely == choices[0])]);
            self.path.push(SearchFrame {
                state,
                is_heros: side as usize == hero,
                untried,
                least: u16::MAX,
            });
            self.matchup.advance(&mut state, likely, &mut |_| {});
        }
        Ok(state.sides[hero].hp)
    }

    fn count_state(&mut self) -> Result<(), SolveError> {
        self.states += 1;
        if self.states > MAX_STATES {
            Err(SolveError::TooManyStates)
        } else if self.states.is_multiple_of(STATES_BETWEEN_POLLS) && (self.should_stop)() {
            Err(SolveError::Stopped)
        } else {
            Ok(())
        }
    }
}

impl std::fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").field("states", &self.states).finish_non_exhaustive()
    }
}

/// All of a state but the hero's HP. Only states at the start of a turn have one.
#[inline(always)]
fn key(state: &BattleState, hero: usize) -> Option<NonZeroU64> {
    let Phase::Declare { opens_turn: true, .. } = state.phase else { return None };
    let pack = |side: &SideState| {
        let [attack, defense] = side.stages.map(|stage| u64::from(stage as u8 & 0xF));
        u64::from(side.energy)
            | u64::from(side.shields) << 7
            | u64::from(side.wait) << 9
            | u64::from(side.has_changed_form) << 12
            | attack << 13
            | defense << 17
    };
    let foe_hp = u64::from(state.sides[1 - hero].hp);
    let bits = (hero as u64) << 1
        | pack(&state.sides[0]) << 2
        | pack(&state.sides[1]) << 23
        | foe_hp << 44;
    Some(NonZeroU64::MIN | bits)
}
