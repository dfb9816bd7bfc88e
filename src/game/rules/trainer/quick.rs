//! The quick policy: rules of thumb that play a battle without any search.

use super::matchup::Matchup;
use super::state::{BattleState, Choice, Phase};
use super::step::ThrowEvent;

impl Matchup<'_> {
    /// The end of the battle if both sides follow the quick policy from `state` on.
    pub fn play_quickly(&self, state: BattleState) -> BattleState {
        self.play_quickly_watched(state, &mut |_| {})
    }

    /// As [`play_quickly`](Self::play_quickly), and tells `watch` of each throw.
    #[inline]
    pub(crate) fn play_quickly_watched(
        &self,
        mut state: BattleState,
        watch: &mut impl FnMut(ThrowEvent),
    ) -> BattleState {
        while !matches!(state.phase, Phase::Declare { opens_turn: true, .. } | Phase::Over) {
            state = self.step_watched(state, self.quick_choice(&state), watch);
        }
        // Both sides plan from the start of the turn, so a whole turn is played at once.
        while state.phase != Phase::Over {
            let plans = [0, 1].map(|side| self.quick_throw(&state, side));
            state.throws = plans.map(|plan| plan.is_some());
            for side in [self.lead, 1 - self.lead] {
                let Some(index) = plans[side] else { continue };
                let is_shielded = state.sides[1 - side].shields > 0;
                watch(self.throw(&mut state, side, index, is_shielded));
                if state.phase == Phase::Over {
                    return state;
                }
            }
            self.end_turn(&mut state);
        }
        state
    }

    /// What the policy would choose now. The solver tries it first.
    #[inline(always)]
    pub(super) fn quick_choice(&self, state: &BattleState) -> Choice {
        match state.phase {
            Phase::Declare { side, .. } if self.quick_throw(state, side.into()).is_some() => {
                Choice::Throw
            }
            Phase::Declare { .. } | Phase::Over => Choice::Fast,
            Phase::Shield { .. } => Choice::Shield,
            Phase::Pick { thrower, .. } => {
                Choice::MOVES[self.quick_throw(state, thrower.into()).unwrap_or_default()]
            }
        }
    }

    /// The charged move that `side` throws in this turn, if any. Ties go to the first move.
    #[inline(always)]
    fn quick_throw(&self, state: &BattleState, side: usize) -> Option<usize> {
        if !self.is_able(state, side) {
            return None;
        }
        let (costs, damage) = (self.corners[side].costs, self.damage(state, side).charged);
        if self.is_guarded(state, 1 - side) {
            return Some(usize::from((costs[1], damage[0]) < (costs[0], damage[1])));
        }
        let can_pay = costs.map(|cost| cost <= state.sides[side].energy);
        let biggest = usize::from(!can_pay[0] | (can_pay[1] & (damage[1] > damage[0])));
        if damage[biggest] >= state.sides[1 - side].hp || self.may_not_last(state, side) {
            return Some(biggest);
        }
        let scaled = |index: usize| u32::from(damage[index]) * u32::from(costs[1 - index]);
        let thriftiest = usize::from(scaled(1) > scaled(0));
        can_pay[thriftiest].then_some(thriftiest)
    }

    #[inline(always)]
    fn is_guarded(&self, state: &BattleState, side: usize) -> bool {
        state.sides[side].shields > 0 || self.is_disguised(state, side)
    }

    /// Whether the foe can make `side` faint if that uses one more fast move.
    #[inline(always)]
    fn may_not_last(&self, state: &BattleState, side: usize) -> bool {
        let (foe, corner) = (&state.sides[1 - side], &self.corners[1 - side]);
        let foe_wait = if foe.wait == 0 { corner.fast_turns } else { foe.wait };
        let spare_turns = self.corners[side].fast_turns.checked_sub(foe_wait);
        let landings = i32::from(spare_turns.map_or(0, |spare| 1 + spare / corner.fast_turns));
        let damage = self.damage(state, 1 - side);
        let hp = i32::from(state.sides[side].hp) - landings * i32::from(damage.fast);
        let energy = i32::from(foe.energy) + landings * i32::from(corner.fast_energy);
        let is_lethal = |at: usize| {
            (i32::from(corner.costs[at]) <= energy) & (i32::from(damage.charged[at]) >= hp)
        };
        (hp <= 0) | (!self.is_guarded(state, side) & (is_lethal(0) | is_lethal(1)))
    }
}
