//! The rules of a turn: both sides declare, the throws happen, and then fast moves land.

use super::combatant::Quirk;
use super::matchup::Matchup;
use super::state::{BattleState, Choice, MAX_ENERGY, MAX_SHIELDS, Phase, SideState};
use crate::game::rules::battle::Side;

/// A charged move that has been thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ThrowEvent {
    pub(crate) turn: u32,
    pub(crate) side: Side,
    /// Which of the side's charged moves.
    pub(crate) index: usize,
    /// By the formula, or 1 if it was blocked. It may be more than the HP that was left.
    pub(crate) damage: u16,
    pub(crate) is_shielded: bool,
    /// Whether Mimikyu's disguise has taken it.
    pub(crate) breaks_disguise: bool,
    /// What both sides have left after it.
    pub(crate) hp: [u16; 2],
}

impl Matchup<'_> {
    /// The battle at its first choice, with so many shields for each side, up to [`MAX_SHIELDS`].
    #[inline]
    pub fn start(&self, shields: [u8; 2]) -> BattleState {
        let sides = [0, 1].map(|side| SideState {
            hp: self.corners[side].combatant.hp(),
            energy: 0,
            shields: shields[side].min(MAX_SHIELDS),
            stages: [0; 2],
            wait: 0,
            has_changed_form: false,
        });
        let mut state = BattleState { sides, phase: Phase::Over, throws: [false; 2], turn: 1 };
        self.run_to_next_choice(&mut state);
        state
    }

    /// The battle after `choice`, at the next moment when somebody has one. A choice that is not
    /// among the state's [`choices`](BattleState::choices) changes nothing.
    #[inline]
    #[must_use]
    pub fn step(&self, state: BattleState, choice: Choice) -> BattleState {
        self.step_watched(state, choice, &mut |_| {})
    }

    /// As [`step`](Self::step), and tells `watch` of each throw.
    pub(crate) fn step_watched(
        &self,
        mut state: BattleState,
        choice: Choice,
        watch: &mut impl FnMut(ThrowEvent),
    ) -> BattleState {
        self.advance(&mut state, choice, watch);
        state
    }

    /// As [`step_watched`](Self::step_watched), in place.
    #[inline(always)]
    pub(super) fn advance(
        &self,
        state: &mut BattleState,
        choice: Choice,
        watch: &mut impl FnMut(ThrowEvent),
    ) {
        let throw = match (state.phase, choice) {
            (Phase::Declare { side, .. }, Choice::Throw | Choice::Fast) => {
                let side = usize::from(side);
                state.throws[side] = choice == Choice::Throw;
                if side == self.lead && self.is_able(state, 1 - side) {
                    state.phase = Phase::Declare { side: 1 - side as u8, opens_turn: false };
                    return;
                }
                let thrower = [self.lead, 1 - self.lead].into_iter().find(|&it| state.throws[it]);
                thrower.map(|thrower| (thrower, None, None))
            }
            (Phase::Shield { thrower, picked }, Choice::Shield | Choice::NoShield) => {
                Some((thrower.into(), Some(choice == Choice::Shield), picked))
            }
            (Phase::Pick { thrower, is_shielded }, Choice::FirstMove | Choice::SecondMove) => {
                Some((thrower.into(), is_shielded, Some((choice == Choice::SecondMove).into())))
            }
            _ => return,
        };
        self.go_on(state, throw, watch);
    }

    /// Goes on from a throw, of which the shield and the move may be settled already, up to the
    /// next choice.
    #[inline(always)]
    fn go_on(
        &self,
        state: &mut BattleState,
        mut throw: Option<(usize, Option<bool>, Option<u8>)>,
        watch: &mut impl FnMut(ThrowEvent),
    ) {
        while let Some((side, is_shielded, picked)) = throw {
            let is_shielded = is_shielded.or((state.sides[1 - side].shields == 0).then_some(false));
            let can_pay = self.corners[side].costs.map(|cost| cost <= state.sides[side].energy);
            let picked = picked.or((can_pay != [true; 2]).then_some(can_pay[1].into()));
            let (Some(is_shielded), Some(index)) = (is_shielded, picked) else {
                let thrower = side as u8;
                state.phase = if is_shielded.is_none() && (self.baits_work || picked.is_some()) {
                    Phase::Shield { thrower, picked }
                } else {
                    Phase::Pick { thrower, is_shielded }
                };
                return;
            };
            watch(self.throw(state, side, index.into(), is_shielded));
            if state.phase == Phase::Over {
                return;
            }
            throw = (side == self.lead && state.throws[1 - side]).then_some((1 - side, None, None));
        }
        self.end_turn(state);
    }

    #[inline(always)]
    pub(super) fn is_able(&self, state: &BattleState, side: usize) -> bool {
        let own = &state.sides[side];
        (own.wait == 0) & (own.energy >= self.corners[side].lowest_cost)
    }

    #[inline(always)]
    pub(super) fn is_disguised(&self, state: &BattleState, side: usize) -> bool {
        self.corners[side].combatant.quirk == Quirk::Disguise && !state.sides[side].has_changed_form
    }

    /// Makes one throw. If the defender faints, the battle is over at once.
    #[inline(always)]
    pub(super) fn throw(
        &self,
        state: &mut BattleState,
        side: usize,
        index: usize,
        is_shielded: bool,
    ) -> ThrowEvent {
        let (corner, foe) = (&self.corners[side], 1 - side);
        let breaks_disguise = !is_shielded && self.is_disguised(state, foe);
        let is_blocked = is_shielded || breaks_disguise;
        let damage = if is_blocked { 1 } else { self.damage(state, side).charged[index] };
        state.sides[side].energy -= corner.costs[index];
        state.sides[foe].shields -= u8::from(is_shielded);
        state.sides[foe].hp = state.sides[foe].hp.saturating_sub(damage);
        if state.sides[foe].hp == 0 {
            state.phase = Phase::Over;
        }
        if let Some([own_changes, foe_changes]) = corner.stage_changes[index] {
            state.sides[side].change_stages(own_changes);
            state.sides[foe].change_stages(foe_changes);
        }
        if breaks_disguise {
            state.sides[foe].has_changed_form = true;
            state.sides[foe].change_stages([0, -1]);
        }
        state.sides[side].has_changed_form ^= corner.combatant.quirk == Quirk::HungerSwitch;
        let (turn, side, hp) = (state.turn, Side::BOTH[side], state.hp());
        ThrowEvent { turn, side, index, damage, is_shielded, breaks_disguise, hp }
    }

    /// Ends a turn whose throws have been made, and runs on to the next choice.
    #[inline(always)]
    pub(super) fn end_turn(&self, state: &mut BattleState) {
        let damage = [0, 1].map(|side| self.damage(state, side).fast);
        match std::mem::take(&mut state.throws) {
            [false, false] => self.run_to_next_landing(state, damage),
            throws => {
                // The pause of a throw is long enough for any fast move to finish.
                for side in [0, 1].into_iter().filter(|&side| !throws[side]) {
                    state.sides[side].wait = 0;
                    self.land_fast_move(state, side, damage[side], true);
                }
                state.turn += 1;
            }
        }
        self.run_fast_moves(state, damage);
    }

    fn run_to_next_choice(&self, state: &mut BattleState) {
        self.run_fast_moves(state, [0, 1].map(|side| self.damage(state, side).fast));
    }

    /// Lets both sides use fast moves that do this `damage`, until one is able or has fainted.
    #[inline(always)]
    fn run_fast_moves(&self, in_memory: &mut BattleState, damage: [u16; 2]) {
        // A copy that is only indexed by constants stays in registers.
        let state = &mut BattleState { phase: Phase::Over, ..*in_memory };
        while (state.sides[0].hp > 0) & (state.sides[1].hp > 0) {
            let is_able = [self.is_able(state, 0), self.is_able(state, 1)];
            if is_able[0] | is_able[1] {
                let side =
                    if is_able[0] & is_able[1] { self.lead as u8 } else { is_able[1].into() };
                state.phase = Phase::Declare { side, opens_turn: true };
                break;
            }
            self.run_to_next_landing(state, damage);
        }
        *in_memory = *state;
    }

    /// Skips to the end of the next turn in which a fast move lands. Before that nobody can have a
    /// choice.
    #[inline(always)]
    fn run_to_next_landing(&self, state: &mut BattleState, damage: [u16; 2]) {
        let left = [0, 1].map(|side| match state.sides[side].wait {
            0 => self.corners[side].fast_turns,
            wait => wait,
        });
        let turns = left[0].min(left[1]);
        state.turn += u32::from(turns);
        for side in [0, 1] {
            state.sides[side].wait = left[side] - turns;
            self.land_fast_move(state, side, damage[side], left[side] == turns);
        }
    }

    /// Multiplies by `lands` in place of a branch, which the processor could not predict.
    #[inline(always)]
    fn land_fast_move(&self, state: &mut BattleState, side: usize, damage: u16, lands: bool) {
        let gain = self.corners[side].fast_energy * u8::from(lands);
        state.sides[side].energy = (state.sides[side].energy + gain).min(MAX_ENERGY);
        state.sides[1 - side].hp =
            state.sides[1 - side].hp.saturating_sub(damage * u16::from(lands));
    }
}
