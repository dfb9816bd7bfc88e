//! Two Pokémon facing each other, and the damage that they do.

use std::cell::Cell;

use super::combatant::{Combatant, effectiveness};
use super::state::{BattleState, MAX_STAGE};
use crate::game::catalog::Definitions;
use crate::game::pokemon::Type;
use crate::game::rules::battle::Side;

// The game holds these in single precision, which now and then decides a point of damage.
const TRAINER_BONUS: f64 = 1.3_f32 as f64;
const SHADOW_DEFENSE: f64 = 0.833_333_3_f32 as f64;
const SHADOW_ATTACK: f64 = 1.2;

const STAGES: usize = 2 * MAX_STAGE as usize + 1;
/// The cost of a second charged move that is not there.
const UNAFFORDABLE: u8 = u8::MAX;

/// All that stays the same throughout a battle.
///
/// It remembers the damage at each pair of stages once that has been needed, so each thread should
/// have its own. See the [module](super) for an example.
#[derive(Clone, Debug)]
pub struct Matchup<'a> {
    pub(super) corners: [Corner<'a>; 2],
    /// The side that declares and throws first.
    pub(super) lead: usize,
    /// Whether a defender must decide on its shield before it sees the move.
    pub(super) baits_work: bool,
}

/// One side, as it stands against the other.
#[derive(Clone, Debug)]
pub(super) struct Corner<'a> {
    pub(super) combatant: &'a Combatant,
    pub(super) fast_turns: u8,
    pub(super) fast_energy: u8,
    pub(super) costs: [u8; 2],
    pub(super) lowest_cost: u8,
    /// What each charged move does to its own stages and to the foe's, if anything.
    pub(super) stage_changes: [Option<[[i8; 2]; 2]>; 2],
    /// That of each of the combatant's strikes on the foe.
    effectiveness: [f64; 4],
    /// The damage of each strike, by its Attack stage and the foe's Defense stage. 0 until needed.
    damage: [[Cell<[u16; 4]>; STAGES]; STAGES],
}

/// What a side's moves would do now.
#[derive(Clone, Copy)]
pub(super) struct MoveDamage {
    pub(super) fast: u16,
    pub(super) charged: [u16; 2],
}

impl<'a> Matchup<'a> {
    /// The side with the greater attack is the lead, or the first if they are equal.
    #[inline]
    pub fn new(combatants: [&'a Combatant; 2]) -> Self {
        Self::with_effectiveness(combatants, |attack, foe| {
            attack.element().map_or(1.0, |element| foe.weakness[element as usize])
        })
    }

    /// As [`new`](Self::new), with the matchups of types that the user has defined.
    pub(crate) fn under(definitions: &Definitions, combatants: [&'a Combatant; 2]) -> Self {
        Self::with_effectiveness(combatants, |attack, foe| {
            effectiveness(attack, &foe.types, |attack, defense| definitions.factor(attack, defense))
        })
    }

    #[inline(always)]
    fn with_effectiveness(
        [first, second]: [&'a Combatant; 2],
        of: impl Fn(&Type, &Combatant) -> f64,
    ) -> Self {
        let on = |own: &Combatant, foe| {
            std::array::from_fn(|at| own.strikes[at].kind.as_ref().map_or(1.0, |it| of(it, foe)))
        };
        Self {
            corners: [
                Corner::new(first, on(first, second)),
                Corner::new(second, on(second, first)),
            ],
            lead: usize::from(second.attack > first.attack),
            baits_work: true,
        }
    }

    /// The same battle, in which a defender sees the move before it decides on its shield.
    #[must_use]
    pub fn without_baits(self) -> Self {
        Self { baits_work: false, ..self }
    }

    /// The same battle with the other side as the lead. `None` unless their attacks are equal.
    pub(crate) fn with_other_lead(&self) -> Option<Self> {
        let [first, second] = self.combatants();
        (first.attack == second.attack).then(|| Self { lead: 1 - self.lead, ..self.clone() })
    }

    pub(crate) fn combatants(&self) -> [&'a Combatant; 2] {
        [self.corners[0].combatant, self.corners[1].combatant]
    }

    /// How well the first side has done at the `end`: from 0 to 1,000, with 500 for a tie.
    pub fn rating(&self, end: BattleState) -> f64 {
        self.rating_of_value(end.value())
    }

    pub(crate) fn rating_of_value(&self, value: i32) -> f64 {
        let survivor = self.combatants()[usize::from(value <= 0)];
        500.0 + 500.0 * f64::from(value) / f64::from(survivor.hp())
    }

    /// What `side`'s fast move, and each of its charged moves, would do to an unshielded foe.
    pub(crate) fn damage_of(&self, state: &BattleState, side: Side) -> (u16, [u16; 2]) {
        let MoveDamage { fast, charged } = self.damage(state, side as usize);
        (fast, charged)
    }

    #[inline(always)]
    pub(super) fn damage(&self, state: &BattleState, side: usize) -> MoveDamage {
        let (corner, own) = (&self.corners[side], &state.sides[side]);
        let stages = [own.stages[0], state.sides[1 - side].stages[1]];
        let [attack, defense] = stages.map(|stage| (stage + MAX_STAGE) as usize);
        let known = &corner.damage[attack][defense];
        if known.get()[0] == 0 {
            known.set(corner.work_out_damage(self.corners[1 - side].combatant, stages));
        }
        let [fast, first, second, dark_wheel] = known.get();
        let mut charged = [first, second];
        if own.has_changed_form {
            charged = [0, 1]
                .map(|at| if corner.combatant.is_wheel[at] { dark_wheel } else { charged[at] });
        }
        MoveDamage { fast, charged }
    }
}

impl<'a> Corner<'a> {
    #[inline(always)]
    fn new(own: &'a Combatant, effectiveness: [f64; 4]) -> Self {
        let charged = [&own.moves.first, own.moves.second.as_ref().unwrap_or(&own.moves.first)];
        let second_cost = own.moves.second.as_ref().map_or(UNAFFORDABLE, |it| it.figures.energy);
        Self {
            combatant: own,
            fast_turns: own.moves.fast.figures.turns,
            fast_energy: own.moves.fast.figures.energy,
            costs: [charged[0].figures.energy, second_cost],
            lowest_cost: charged[0].figures.energy.min(second_cost),
            effectiveness,
            stage_changes: charged
                .map(|it| Some(it.figures.stages).filter(|&it| it != [[0; 2]; 2])),
            damage: [const { [const { Cell::new([0; 4]) }; STAGES] }; STAGES],
        }
    }

    /// The order of the operations is part of the rules, since another would round differently.
    #[inline(never)]
    fn work_out_damage(&self, foe: &Combatant, stages: [i8; 2]) -> [u16; 4] {
        let [attack_stage, defense_stage] = stages
            .map(f64::from)
            .map(|stage| if stage > 0.0 { (4.0 + stage) / 4.0 } else { 4.0 / (4.0 - stage) });
        let own = self.combatant;
        let attack = own.attack * (attack_stage * if own.is_shadow { SHADOW_ATTACK } else { 1.0 });
        let defense =
            foe.defense * (defense_stage * if foe.is_shadow { SHADOW_DEFENSE } else { 1.0 });
        std::array::from_fn(|at| {
            let (power, effectiveness) = (own.strikes[at].power, self.effectiveness[at]);
            let damage = power * (attack / defense) * effectiveness * 0.5 * TRAINER_BONUS;
            (damage as u16).saturating_add(1)
        })
    }
}
