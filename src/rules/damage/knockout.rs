//! The exact chance that the defender has fainted after each use of the move.
//!
//! Following every sequence of rolls would take 16 times longer with each hit. But sequences that
//! leave the same scene differ only in the defender's HP, so each scene is followed once, with the
//! chances of all its HP together.

use super::chances::HpChances;
use super::effect::Trait;
use super::events::Causes;
use super::scene::Role::{Attacker, Defender};
use super::scene::Scene;

/// How many uses an answer looks ahead.
pub(crate) const USES: usize = 9;

/// For each number of uses, from 1, the chance that the defender has fainted.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Knockout {
    /// When the last of them has landed.
    pub(crate) by_use: [f64; USES],
    /// When that turn has ended.
    pub(crate) by_turn: [f64; USES],
    pub(crate) causes: Causes,
}

#[derive(Clone)]
struct Case<'a> {
    scene: Box<Scene<'a>>,
    hp: HpChances,
}

/// The cases in which the defender still stands.
#[derive(Default)]
struct Cases<'a> {
    standing: Vec<Case<'a>>,
    /// Empty, and kept for its memory.
    spare: Vec<Case<'a>>,
    fainted: f64,
    causes: Causes,
}

impl Knockout {
    /// Looks ahead by `uses`. Later entries are not worked out.
    pub(super) fn of(scene: Scene<'_>, uses: usize) -> Self {
        let mut cases = Cases::default();
        let scene = Box::new(scene);
        let (hp, hazard) = (HpChances::surely(scene.side(Defender).hp), scene.hazard() as i32);
        if hazard > 0 {
            cases.causes.note("Stealth Rock");
            cases.change(Case { scene, hp }, -hazard, &mut Cases::keep);
        } else {
            cases.keep(Case { scene, hp });
        }
        let (mut by_use, mut by_turn) = ([1.0; USES], [1.0; USES]);
        for index in 0..uses {
            if cases.standing.is_empty() {
                break;
            }
            cases.for_each(Cases::begin_use);
            while cases.standing.iter().any(Case::has_hits_to_come) {
                cases.for_each(Cases::take_hit);
            }
            by_use[index] = cases.chance_fainted();
            cases.for_each(Cases::end_turn);
            by_turn[index] = cases.chance_fainted();
        }
        Self { by_use, by_turn, causes: cases.causes }
    }
}

impl Case<'_> {
    fn has_hits_to_come(&self) -> bool {
        let strike = &self.scene.state.strike;
        strike.stopped_by.is_none() && strike.hit < strike.hits
    }

    /// Gives `take` the parts of it within which the move cannot tell one HP from another.
    fn for_each_alike(mut self, mut take: impl FnMut(Self)) {
        let reads_hp = self.scene.has(Attacker, Trait::ReadsHp);
        loop {
            let (highest, defender) = (self.hp.highest(), self.scene.side_mut(Defender));
            defender.hp = highest as u32;
            if self.hp.is_one_value() || !(reads_hp || defender.hp == defender.full_hp()) {
                return take(self);
            }
            take(Self { scene: self.scene.clone(), hp: self.hp.split_above(highest - 1) });
        }
    }
}

/// What becomes of a case once its HP has changed.
type Next<'a, 'b> = &'b mut dyn FnMut(&mut Cases<'a>, Case<'a>);

impl<'a> Cases<'a> {
    /// Exactly 1 only if it is sure.
    fn chance_fainted(&self) -> f64 {
        if self.standing.is_empty() { 1.0 } else { self.fainted.min(1f64.next_down()) }
    }

    fn for_each(&mut self, step: fn(&mut Self, Case<'a>)) {
        let mut before = std::mem::replace(&mut self.standing, std::mem::take(&mut self.spare));
        before.drain(..).for_each(|case| step(self, case));
        self.spare = before;
    }

    fn keep(&mut self, mut case: Case<'a>) {
        // The scene's own HP is set again before it is read, and must not tell cases apart.
        case.scene.side_mut(Defender).hp = 0;
        match self.standing.iter_mut().find(|kept| kept.scene.state == case.scene.state) {
            Some(kept) => kept.hp.add(case.hp),
            None => self.standing.push(case),
        }
    }

    /// Changes the HP by `by`, lets the defender eat its berry where that is due, and goes on with
    /// the cases in which it stands.
    fn change(&mut self, mut case: Case<'a>, by: i32, next: Next<'a, '_>) {
        let full = case.scene.side(Defender).full_hp();
        case.hp.shift(by, full);
        self.fainted += case.hp.drop_fainted();
        if let Some((threshold, trigger)) = case.scene.item_threshold() {
            let above = case.hp.split_above(threshold as i32);
            let mut hp = std::mem::replace(&mut case.hp, above);
            if !hp.is_empty() {
                let mut scene = case.scene.clone();
                hp.shift(scene.fire(Defender, trigger, &mut self.causes), full);
                next(self, Case { scene, hp });
            }
        }
        if !case.hp.is_empty() {
            next(self, case);
        }
    }

    fn begin_use(&mut self, case: Case<'a>) {
        case.for_each_alike(|mut alike| {
            alike.scene.begin_use();
            self.keep(alike);
        });
    }

    fn take_hit(&mut self, case: Case<'a>) {
        if case.has_hits_to_come() {
            case.for_each_alike(|alike| self.roll(alike));
        } else {
            self.keep(case);
        }
    }

    fn roll(&mut self, Case { mut scene, hp }: Case<'a>) {
        let rolls = scene.rolls(scene.state.strike.hit);
        if let Some(cost) = scene.break_decoy(&mut self.causes) {
            return self.land(Case { scene, hp }, cost);
        }
        let saviour = (scene.source_of(Defender, Trait::Endures))
            .or_else(|| scene.source_of(Attacker, Trait::Spares));
        let left = hp.highest() as u16;
        let is_saved = |roll: &u16| saviour.is_some() && *roll >= left;
        if let Some(name) = saviour.filter(|_| rolls.iter().any(is_saved)) {
            let mut scene = scene.clone();
            scene.side_mut(Defender).item.take_if(|(item, _)| item.name() == name);
            self.causes.note(name);
            let hp = hp.after(rolls.into_iter().filter(is_saved).map(|_| left - 1));
            self.land(Case { scene, hp }, 0);
        }
        let hp = hp.after(rolls.into_iter().filter(|roll| !is_saved(roll)));
        self.land(Case { scene, hp }, 0);
    }

    /// Goes on from a hit whose damage is in `case` already, but for `extra`.
    fn land(&mut self, mut case: Case<'a>, extra: i32) {
        case.hp.shift(extra, case.scene.side(Defender).full_hp());
        self.fainted += case.hp.drop_fainted();
        if case.hp.is_empty() {
            return;
        }
        let mut healed = case.scene.after_hit(&mut self.causes);
        case.scene.state.strike.hit += 1;
        if !case.has_hits_to_come() {
            healed += case.scene.after_move(&mut self.causes);
        }
        self.change(case, healed, &mut Self::keep);
    }

    fn end_turn(&mut self, mut case: Case<'a>) {
        let changes = case.scene.end_of_turn();
        self.wear(case, &changes);
    }

    fn wear(&mut self, mut case: Case<'a>, changes: &[(&'static str, i32)]) {
        let Some((&(name, by), rest)) = changes.split_first() else {
            case.scene.next_turn(&mut self.causes);
            return self.keep(case);
        };
        self.causes.note(name);
        self.change(case, by, &mut |cases, case| cases.wear(case, rest));
    }
}
