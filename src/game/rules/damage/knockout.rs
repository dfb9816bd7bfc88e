//! The exact chance that the defender has fainted after each use of the move.
//!
//! Following every sequence of rolls would take 16 times longer with each hit. But sequences that
//! leave the same scene differ only in the defender's HP, so each scene is followed once, with the
//! chances of all its HP together.

use super::chances::HpChances;
use super::effect::Trait;
use super::log::Log;
use super::opening::Opening;
use super::role::Role::{Attacker, Defender};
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
    /// How many uses there can be. Later entries are as the last one's turn has left it.
    pub(crate) uses: usize,
    /// Whether turns pass between the uses.
    pub(crate) has_idle_turns: bool,
    /// The names of all that has acted between hits and between uses.
    pub(crate) causes: Vec<&'static str>,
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
    log: Log,
}

impl Knockout {
    /// Looks ahead by `uses`. Later entries are not worked out.
    pub(super) fn of(scene: Scene<'_>, opening: &Opening, uses: usize) -> Self {
        let mut cases = Cases::default();
        let possible = if scene.is_single_use() { 1 } else { USES };
        let has_idle_turns = scene.idle_turns().is_some();
        opening.hazards.iter().for_each(|hazard| cases.log.note(hazard));
        if let hp @ 1.. = scene.side(Defender).hp {
            cases.keep(Case { scene: Box::new(scene), hp: HpChances::surely(hp) });
        }
        let (mut by_use, mut by_turn) = ([1.0; USES], [1.0; USES]);
        for index in 0..uses.min(possible) {
            if index > 0 {
                cases.for_each(Cases::await_use);
            }
            if cases.standing.is_empty() {
                break;
            }
            cases.for_each(Cases::begin_use);
            while cases.standing.iter().any(Case::has_hits_to_come) {
                cases.for_each(Cases::take_hit);
            }
            by_use[index] = cases.chance_fainted();
            cases.for_each(|cases, case| cases.end_turn(case, &mut Cases::keep));
            by_turn[index] = cases.chance_fainted();
        }
        let last = by_turn[possible - 1];
        by_use[possible..].fill(last);
        by_turn[possible..].fill(last);
        Self { by_use, by_turn, uses: possible, has_idle_turns, causes: cases.log.causes() }
    }

    /// Whether the two have the same chances. Sums of the same cases in another order may differ in
    /// their last bits.
    pub(super) fn agrees(&self, other: &Self) -> bool {
        let chances = |it: &Self| it.by_use.into_iter().chain(it.by_turn);
        chances(self).zip(chances(other)).all(|(own, other)| (own - other).abs() < 1e-12)
    }
}

impl Case<'_> {
    fn has_hits_to_come(&self) -> bool {
        let strike = &self.scene.state.strike;
        strike.stopped_by.is_none() && strike.hit < strike.hits
    }

    fn watches_hp(&self) -> bool {
        self.scene.has(Defender, Trait::WatchesHp)
    }

    /// As [`for_each_alike`](Self::for_each_alike), for a time at which no move is running.
    fn for_each_watched(self, mut take: impl FnMut(Self)) {
        if self.watches_hp() { self.for_each_alike(take) } else { take(self) }
    }

    /// Gives `take` the parts of it within which no row can tell one HP from another.
    fn for_each_alike(mut self, mut take: impl FnMut(Self)) {
        let reads_hp = self.scene.has(Attacker, Trait::ReadsHp) || self.watches_hp();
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
        if let Some((threshold, trigger)) = case.scene.item_threshold(Defender) {
            let above = case.hp.split_above(threshold as i32);
            let mut hp = std::mem::replace(&mut case.hp, above);
            if !hp.is_empty() {
                let mut scene = case.scene.clone();
                hp.shift(scene.fire(Defender, trigger, &mut self.log), full);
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
            let healed = alike.scene.absorb(&mut self.log);
            alike.hp.shift(healed, alike.scene.side(Defender).full_hp());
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
        if let Some(cost) = scene.break_decoy(&mut self.log) {
            return self.land(Case { scene, hp }, Some(cost));
        }
        let saviour = (scene.source_of(Defender, Trait::Endures))
            .or_else(|| scene.source_of(Attacker, Trait::Spares));
        let left = hp.highest() as u16;
        let is_saved = |roll: &u16| saviour.is_some() && *roll >= left;
        if let Some(name) = saviour.filter(|_| rolls.iter().any(is_saved)) {
            let mut scene = scene.clone();
            scene.side_mut(Defender).item.take_if(|(item, _)| item.name() == name);
            self.log.note(name);
            let hp = hp.after(rolls.into_iter().filter(is_saved).map(|_| left - 1));
            self.land(Case { scene, hp }, None);
        }
        let hp = hp.after(rolls.into_iter().filter(|roll| !is_saved(roll)));
        self.land(Case { scene, hp }, None);
    }

    /// Goes on from a hit whose damage is in `case` already, or that a decoy has taken at a cost.
    fn land(&mut self, mut case: Case<'a>, decoy_cost: Option<i32>) {
        case.hp.shift(decoy_cost.unwrap_or(0), case.scene.side(Defender).full_hp());
        self.fainted += case.hp.drop_fainted();
        if case.hp.is_empty() {
            return;
        }
        let healed = case.scene.after_hit(decoy_cost.is_some(), &mut self.log);
        case.scene.state.strike.hit += 1;
        if case.has_hits_to_come() {
            return self.change(case, healed, &mut Self::keep);
        }
        case.for_each_watched(|mut case| {
            let healed = healed + case.scene.after_move(&mut self.log);
            self.change(case, healed, &mut Self::keep);
        });
    }

    fn end_turn(&mut self, mut case: Case<'a>, next: Next<'a, '_>) {
        let changes = case.scene.wear_and_healing(&mut self.log);
        self.wear(case, &changes, next);
    }

    fn wear(&mut self, case: Case<'a>, changes: &[(&'static str, i32)], next: Next<'a, '_>) {
        let Some((&(name, by), rest)) = changes.split_first() else {
            return case.for_each_watched(|mut case| {
                let healed = case.scene.end_turn(&mut self.log);
                self.change(case, healed, next);
            });
        };
        self.log.note(name);
        self.change(case, by, &mut |cases, case| cases.wear(case, rest, next));
    }

    /// Lets the turns pass in which the move charges or its user rests.
    fn await_use(&mut self, case: Case<'a>) {
        let (cause, turns) = case.scene.idle_turns().unwrap_or_default();
        if turns > 0 {
            self.log.note(cause);
        }
        self.idle(case, turns);
    }

    fn idle(&mut self, mut case: Case<'a>, turns: u8) {
        if turns > 0 {
            return self.end_turn(case, &mut |cases, case| cases.idle(case, turns - 1));
        }
        case.scene.next_use(&mut self.log);
        self.keep(case);
    }
}
