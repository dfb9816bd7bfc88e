//! A whole battle as the commands report it.

use super::matchup::Matchup;
use super::solver::{SolveError, Solver};
use super::state::BattleState;
use super::step::ThrowEvent;
use crate::game::rules::battle::Side;

/// How a battle goes, and how sure its result is.
pub(crate) struct Verdict {
    pub(crate) end: BattleState,
    /// The first side's, from 0 to 1,000.
    pub(crate) rating: f64,
    pub(crate) throws: Vec<ThrowEvent>,
    /// Whether the winner changes if each defender sees the move before it shields. `None` for the
    /// quick policy, which never asks.
    pub(crate) depends_on_baits: Option<bool>,
    /// The value with the other side as the lead, if the attacks are equal and the value differs.
    pub(crate) with_other_lead: Option<i32>,
}

impl Verdict {
    pub(crate) fn by_best_play(
        matchup: &Matchup<'_>,
        shields: [u8; 2],
        should_stop: fn() -> bool,
    ) -> Result<Self, SolveError> {
        // A bait takes a second move, and a shield to be wasted on it.
        let can_bait = |side: usize| {
            matchup.combatants()[side].moves.second.is_some() && shields[1 - side] > 0
        };
        let open = (can_bait(0) || can_bait(1)).then(|| matchup.clone().without_baits());
        let swapped = matchup.with_other_lead();

        let (mut end, mut throws) = (matchup.start(shields), Vec::new());
        let mut solver = Solver::new(matchup).stopping_when(should_stop);
        let value = solver.value(end)?;
        while let Some(choice) = solver.choice_that_keeps(end, value)? {
            end = matchup.step_watched(end, choice, &mut |throw| throws.push(throw));
        }
        let mut depends_on_baits = false;
        if let Some(open) = &open {
            solver = solver.going_on_with(open);
            let likely = end.winner().unwrap_or(Side::First);
            depends_on_baits = solver.winner(open.start(shields), likely)? != end.winner();
        }
        let other_value = swapped
            .as_ref()
            .map(|it| solver.going_on_with(it).value(it.start(shields)))
            .transpose()?;
        Ok(Self {
            end,
            rating: matchup.rating(end),
            throws,
            depends_on_baits: Some(depends_on_baits),
            with_other_lead: other_value.filter(|&other| other != value),
        })
    }

    pub(crate) fn by_quick_policy(matchup: &Matchup<'_>, shields: [u8; 2]) -> Self {
        let mut throws = Vec::new();
        let end =
            matchup.play_quickly_watched(matchup.start(shields), &mut |throw| throws.push(throw));
        let other_value =
            matchup.with_other_lead().map(|it| it.play_quickly(it.start(shields)).value());
        Self {
            end,
            rating: matchup.rating(end),
            throws,
            depends_on_baits: None,
            with_other_lead: other_value.filter(|&other| other != end.value()),
        }
    }
}
