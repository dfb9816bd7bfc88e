//! The chance to KO, against a model that follows every sequence of rolls.

use std::collections::HashMap;

use crate::damage::damage;

/// A calc, in the parts that the model must change as the battle goes on.
#[derive(Clone, Copy, Debug)]
struct Battle {
    /// `{}` stands for the attacker's stage.
    attack: &'static str,
    /// By how much each use lowers that.
    drop: i8,
    item: &'static str,
    ability: &'static str,
    /// All the rest, from the species on; `{}` stands for its HP.
    defender: &'static str,
    /// The divisors of what the end of a turn takes before Leftovers, and after.
    chip: [Option<u16>; 2],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Moment {
    hp: u16,
    has_item: bool,
    has_disguise: bool,
    stage: i8,
}

struct Model {
    battle: Battle,
    full: u16,
    hits: usize,
    rolls: HashMap<Moment, [u16; 16]>,
    chances: HashMap<(Moment, usize, usize), f64>,
}

impl Battle {
    fn line(&self, stage: i8, has_item: bool, hp: &str) -> String {
        let item = if has_item { self.item } else { "" };
        let attack = self.attack.replace("{}", &format!("{stage:+}"));
        format!("{attack} vs. {item} {} {}", self.ability, self.defender.replace("{}", hp))
    }
}

impl Model {
    /// The chance that the defender faints within `uses`, of which `hit` hits have landed.
    fn chance(&mut self, now: Moment, uses: usize, hit: usize) -> f64 {
        if now.hp == 0 || uses == 0 {
            return f64::from(now.hp == 0);
        }
        if hit == self.hits {
            return if uses == 1 { 0.0 } else { self.chance(self.after_turn(now), uses - 1, 0) };
        }
        if let Some(&known) = self.chances.get(&(now, uses, hit)) {
            return known;
        }
        let line = self.battle.line(now.stage, now.has_item, &format!("at {} HP", now.hp));
        // The model breaks the Disguise itself, and asks only for the hits after that.
        let line = line.replace("Mimikyu", "Mimikyu-Busted");
        let rolls = *self.rolls.entry(now).or_insert_with(|| damage(&line).rolls());
        let each = rolls.map(|roll| self.chance(self.after_hit(now, roll), uses, hit + 1));
        *self.chances.entry((now, uses, hit)).or_insert(each.iter().sum::<f64>() / 16.0)
    }

    fn holds(&self, now: Moment, item: &str) -> bool {
        now.has_item && self.battle.item == item
    }

    fn after_hit(&self, mut now: Moment, roll: u16) -> Moment {
        if now.has_disguise {
            return self.hurt(Moment { has_disguise: false, ..now }, self.full / 8);
        }
        let is_lethal_from_full = now.hp == self.full && roll >= now.hp;
        if is_lethal_from_full && self.battle.ability == "Sturdy" {
            return self.hurt(now, self.full - 1);
        }
        if is_lethal_from_full && self.holds(now, "Focus Sash") {
            return Moment { hp: 1, has_item: false, ..now };
        }
        now.has_item &= !self.holds(now, "Yache Berry");
        self.hurt(now, roll)
    }

    fn hurt(&self, mut now: Moment, by: u16) -> Moment {
        now.hp = now.hp.saturating_sub(by);
        if now.hp > 0 && now.hp * 2 <= self.full && self.holds(now, "Sitrus Berry") {
            return Moment { hp: now.hp + self.full / 4, has_item: false, ..now };
        }
        now
    }

    fn after_turn(&self, now: Moment) -> Moment {
        let [before, after] = self.battle.chip.map(|share| share.map_or(0, |it| self.full / it));
        let mut now = self.hurt(now, before);
        if now.hp > 0 && self.holds(now, "Leftovers") {
            now.hp = (now.hp + self.full / 16).min(self.full);
        }
        Moment { stage: (now.stage - self.battle.drop).max(-6), ..self.hurt(now, after) }
    }
}

#[test]
fn the_chance_to_ko_is_that_of_following_every_roll() {
    let attacks = [
        ("{} 252+ Atk Weavile Ice Shard", 0),
        ("{} 252+ Atk Choice Band Weavile Icicle Crash", 0),
        ("{} 252 Atk Skill Link Cloyster Icicle Spear (2 hits)", 0),
        ("{} 252 SpA Latios Draco Meteor", 2),
        ("{} Delibird Powder Snow", 0),
        ("{} Lvl 70 Delibird Icy Wind", 0),
        ("{} Lvl 50 Delibird Ice Shard", 0),
    ];
    let defenders = [
        ("Dragonite {}", [None, None]),
        ("burned Dragonite {} in Sand", [Some(16), Some(16)]),
        ("poisoned Torterra {}", [None, Some(8)]),
    ];
    let (mut battles, mut unsure) = (Vec::new(), 0);
    for (attack, drop) in attacks {
        for item in ["", "Focus Sash", "Sitrus Berry", "Yache Berry", "Leftovers"] {
            // The berry is eaten only against Ice.
            let item = if item == "Yache Berry" && drop > 0 { "" } else { item };
            for (ability, (defender, chip)) in
                ["Multiscale", "Sturdy", "Pressure"].into_iter().zip(defenders)
            {
                battles.push(Battle { attack, drop, item, ability, defender, chip });
            }
        }
        let (ability, defender, chip) = ("Disguise", "Mimikyu {}", [None, None]);
        battles.push(Battle { attack, drop, item: "Sitrus Berry", ability, defender, chip });
    }
    battles.push(Battle { attack: "{} Rattata Super Fang", ..battles[14] });

    for battle in battles {
        let answer = damage(&battle.line(0, true, ""));
        let (full, hits) = (answer.hp(), answer.later().len() + 1);
        let mut model =
            Model { battle, full, hits, rolls: HashMap::new(), chances: HashMap::new() };
        let start = Moment {
            hp: full,
            has_item: true,
            has_disguise: battle.ability == "Disguise",
            stage: 0,
        };
        for (index, chance) in answer.ko().into_iter().enumerate() {
            let expected = model.chance(start, index + 1, 0);
            assert!((chance - expected).abs() < 1e-12, "{battle:?}, {index}: {chance} {expected}");
            unsure += usize::from(0.0 < chance && chance < 1.0);
        }
    }
    assert!(unsure > 20, "only {unsure} of the chances were neither 0 nor 1");
}

#[test]
fn multiscale_is_gone_after_the_first_hit() {
    let ko = damage("252+ Atk Weavile Ice Shard vs. 252 HP / 252 Def Multiscale Dragonite").ko();
    assert_eq!(ko[..3], [0.0, 38.0 / 256.0, 1.0]);
}
