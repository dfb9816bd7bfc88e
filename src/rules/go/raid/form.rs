//! One shape that a Pokémon can fight in, and its figures against a boss.

use super::assumption::Assumption;
use super::boss::{Boss, Cycle};
use super::fighter::{Fighter, Strike};
use crate::catalog::{Evolution, GoMove, Source, Species};
use crate::pokemon::{Element, Level};

/// The size of a raid party.
pub(crate) const PARTY: usize = 6;
/// The seconds lost when a Pokémon faints, and when the last of a party does.
pub(super) const FAINT_SECONDS: f64 = 1.0;
pub(super) const LOBBY_SECONDS: f64 = 10.0;
const FULL_ENERGY: f64 = 100.0;
/// The energy gained for each point of damage taken.
const ENERGY_PER_DAMAGE: f64 = 0.5;
/// A TM that adds a smaller share than this to eDPS is not worth using.
const WORTHWHILE_GAIN: f64 = 0.01;

/// A Pokémon as it is, evolved, or Mega Evolved.
#[derive(Clone)]
pub(crate) struct Form {
    pub(crate) species: Species,
    pub(crate) level: Level,
    /// What it is before any Mega Evolution, and the candy to get there.
    pub(crate) evolution: Evolution,
    /// Where its IVs settle it.
    pub(crate) cp: Option<u16>,
    pub(super) assumed: Vec<Assumption>,
    pub(super) fighter: Fighter,
    pub(super) hp: f64,
    /// The moves to choose from.
    pub(super) fast: Vec<Strike>,
    pub(super) charged: Vec<Strike>,
}

/// Each is the mean over the boss's movesets.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Figures {
    /// Damage each second.
    pub(crate) dps: f64,
    /// Damage before it faints.
    pub(crate) tdo: f64,
    /// DPS, counting the time that fainting loses.
    pub(crate) edps: f64,
}

/// A form with its best moveset against some boss.
#[derive(Clone, Copy)]
pub(crate) struct Rated<'a> {
    pub(crate) form: &'a Form,
    fast: Strike,
    charged: Strike,
    pub(crate) figures: Figures,
}

/// A better moveset that TMs can teach.
pub(crate) struct Upgrade {
    pub(crate) fast: GoMove,
    pub(crate) charged: GoMove,
    pub(crate) edps: f64,
    /// The share that it adds to eDPS.
    pub(crate) gain: f64,
}

/// The damage and energy of a moveset, each by the second.
struct Pace {
    fast_damage: f64,
    charged_damage: f64,
    energy_gain: f64,
    energy_cost: f64,
}

impl Pace {
    fn new(fast: &Strike, charged: &Strike, boss: &Boss) -> Self {
        // What the last fast move gains beyond a full bar is lost.
        let overflow = if charged.energy == FULL_ENERGY { fast.energy / 2.0 } else { 0.0 };
        Self {
            fast_damage: boss.fighter.takes_rounded(fast) / fast.seconds,
            charged_damage: boss.fighter.takes_rounded(charged) / charged.seconds,
            energy_gain: fast.energy / fast.seconds,
            energy_cost: (charged.energy + overflow) / charged.seconds,
        }
    }

    /// Its DPS with this much more energy each second. More energy never makes it less.
    fn dps(&self, extra_energy: f64) -> f64 {
        let turnover = self.energy_gain + self.energy_cost;
        if self.fast_damage > self.charged_damage || turnover == 0.0 {
            return self.fast_damage;
        }
        let time_on_charged = ((self.energy_gain + extra_energy) / turnover).max(0.0);
        self.fast_damage + (self.charged_damage - self.fast_damage) * time_on_charged
    }
}

impl Form {
    pub(super) fn mega_evolves(&self) -> bool {
        self.species != self.evolution.into
    }

    pub(super) fn learn(&mut self, moves: impl IntoIterator<Item = GoMove>) {
        for known in moves {
            let strikes = if known.is_fast() { &mut self.fast } else { &mut self.charged };
            if strikes.iter().all(|strike| strike.used != known) {
                strikes.push(self.fighter.strike(known));
            }
        }
    }

    fn movesets(&self) -> impl Iterator<Item = (&Strike, &Strike)> {
        self.fast.iter().flat_map(|fast| self.charged.iter().map(move |charged| (fast, charged)))
    }

    /// A figure that its eDPS stays under, and that is quick to work out: its DPS if it took the
    /// most damage that it could, and wasted none of the energy.
    pub(super) fn ceiling(&self, boss: &Boss) -> f64 {
        const ROOM_FOR_ROUNDING: f64 = 1.000_001;
        let most_taken = boss.greatest_force * self.fighter.worst_multiplier / self.fighter.defense;
        let dps = |(fast, charged)| {
            Pace::new(fast, charged, boss).dps(ENERGY_PER_DAMAGE * most_taken) * ROOM_FOR_ROUNDING
        };
        self.movesets().map(dps).fold(0.0, f64::max)
    }

    /// It with each of its movesets.
    pub(super) fn ratings<'a>(&'a self, boss: &Boss) -> impl Iterator<Item = Rated<'a>> {
        self.movesets().map(move |(&fast, &charged)| Rated {
            form: self,
            fast,
            charged,
            figures: self.figures(&fast, &charged, boss),
        })
    }

    fn figures(&self, fast: &Strike, charged: &Strike, boss: &Boss) -> Figures {
        let pace = Pace::new(fast, charged, boss);
        let boss_hp = f64::from(boss.raid.tier.hp());
        let against = |cycle: &Cycle| {
            let taken = cycle.dps(|strike| self.fighter.takes(strike));
            let energy_left_at_faint =
                (charged.energy + fast.energy + self.fighter.takes(&cycle.charged)) / 2.0;
            let dps = pace.dps((ENERGY_PER_DAMAGE - energy_left_at_faint / self.hp) * taken);
            let tdo = dps * self.hp / taken;
            let faints = ((boss_hp / tdo).ceil() - 1.0).max(0.0);
            let lobbies = (faints / PARTY as f64).floor();
            let lost = (faints - lobbies) * FAINT_SECONDS + lobbies * LOBBY_SECONDS;
            Figures { dps, tdo, edps: boss_hp / (boss_hp / dps + lost) }
        };
        let count = boss.cycles.len() as f64;
        boss.cycles.iter().map(against).fold(Figures::default(), |mean, one| Figures {
            dps: mean.dps + one.dps / count,
            tdo: mean.tdo + one.tdo / count,
            edps: mean.edps + one.edps / count,
        })
    }
}

impl<'a> Rated<'a> {
    /// The first of those with the highest eDPS.
    pub(super) fn best(ratings: impl Iterator<Item = Self>) -> Option<Self> {
        ratings.reduce(|best, next| if next.figures.edps > best.figures.edps { next } else { best })
    }

    pub(crate) fn fast(&self) -> GoMove {
        self.fast.used
    }

    pub(crate) fn charged(&self) -> GoMove {
        self.charged.used
    }

    /// The types of its moves, where they are known, with their multipliers on the boss.
    pub(crate) fn multipliers(&self, boss: &Boss) -> Vec<(Element, f64)> {
        let typed = |strike: &Strike| Some((strike.element?, boss.fighter.multiplier(strike)));
        let mut multipliers: Vec<_> = [self.fast, self.charged].iter().filter_map(typed).collect();
        multipliers.dedup();
        multipliers
    }

    pub(crate) fn assumed(&self) -> Vec<Assumption> {
        let hidden_power = self.fast.element.is_none().then_some(Assumption::NeutralHiddenPower);
        self.form.assumed.iter().cloned().chain(hidden_power).collect()
    }

    /// The boss's hardest hit on it, and the share of its HP that this takes.
    pub(crate) fn worst_hit(&self, boss: &Boss) -> Option<(GoMove, f64)> {
        let share = |strike: &Strike| self.form.fighter.takes_rounded(strike) / self.form.hp;
        let strikes = boss.cycles.iter().flat_map(|cycle| [&cycle.fast, &cycle.charged]);
        strikes.map(|strike| (strike.used, share(strike))).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// What ordinary TMs would gain, and what Elite TMs would if that is more.
    pub(crate) fn upgrades(&self, boss: &Boss) -> [Option<Upgrade>; 2] {
        let mut form = self.form.clone();
        let mut to_beat = self.figures.edps;
        [Source::Tm, Source::Elite].map(|wanted| {
            let taught = form.evolution.into.go_moves().filter(|&(_, source)| source == wanted);
            form.learn(taught.map(|(known, _)| known));
            let better = Rated::best(form.ratings(boss))
                .filter(|better| better.figures.edps >= to_beat * (1.0 + WORTHWHILE_GAIN))?;
            to_beat = better.figures.edps;
            let gain = to_beat / self.figures.edps - 1.0;
            Some(Upgrade { fast: better.fast(), charged: better.charged(), edps: to_beat, gain })
        })
    }
}
