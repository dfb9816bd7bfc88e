//! A form that a Pokémon can fight in, and its DPS and total damage against a boss.

use super::assumption::Assumption;
use super::boss::{Boss, Cycle};
use super::fighter::{RaidFighter, RaidStrike};
use crate::game::catalog::{Evolution, GoMove, MoveSource, Species};
use crate::game::pokemon::{Element, Level};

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
pub(crate) struct RaidForm {
    pub(crate) species: Species,
    pub(crate) level: Level,
    /// What it is before any Mega Evolution, and the candy to get there.
    pub(crate) evolution: Evolution,
    /// Where its IVs settle it.
    pub(crate) cp: Option<u16>,
    pub(super) assumed: Vec<Assumption>,
    pub(super) fighter: RaidFighter,
    pub(super) hp: f64,
    /// The moves to choose from.
    pub(super) fast: Vec<RaidStrike>,
    pub(super) charged: Vec<RaidStrike>,
}

/// Each is the mean over the boss's movesets.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RaidFigures {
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
    pub(crate) form: &'a RaidForm,
    fast: RaidStrike,
    charged: RaidStrike,
    pub(crate) figures: RaidFigures,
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
    fn new(fast: &RaidStrike, charged: &RaidStrike, boss: &Boss) -> Self {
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

impl RaidForm {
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

    fn movesets(&self) -> impl Iterator<Item = (&RaidStrike, &RaidStrike)> {
        self.fast.iter().flat_map(|fast| self.charged.iter().map(move |charged| (fast, charged)))
    }

    /// The form with its first moveset of the highest eDPS. `None` if that is below `floor`.
    ///
    /// A moveset is rated in full only if its ceiling leaves it a chance, as few of Mew's 350 do.
    pub(super) fn rate(&self, boss: &Boss, floor: f64) -> Option<Rated<'_>> {
        let mut best: Option<Rated<'_>> = None;
        for (&fast, &charged) in self.movesets() {
            let pace = Pace::new(&fast, &charged, boss);
            if self.ceiling(&pace, boss) < best.map_or(floor, |best| best.figures.edps) {
                continue;
            }
            let figures = self.figures(&pace, &fast, &charged, boss);
            if best.map_or(figures.edps >= floor, |best| figures.edps > best.figures.edps) {
                best = Some(Rated { form: self, fast, charged, figures });
            }
        }
        best
    }

    /// A cheap upper bound on a moveset's eDPS: its DPS if the form took the most damage that it
    /// could, and wasted none of the energy.
    fn ceiling(&self, pace: &Pace, boss: &Boss) -> f64 {
        const ROOM_FOR_ROUNDING: f64 = 1.000_001;
        let most_taken = boss.greatest_force * self.fighter.worst_multiplier / self.fighter.defense;
        pace.dps(ENERGY_PER_DAMAGE * most_taken) * ROOM_FOR_ROUNDING
    }

    fn figures(
        &self,
        pace: &Pace,
        fast: &RaidStrike,
        charged: &RaidStrike,
        boss: &Boss,
    ) -> RaidFigures {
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
            RaidFigures { dps, tdo, edps: boss_hp / (boss_hp / dps + lost) }
        };
        let count = boss.cycles.len() as f64;
        boss.cycles.iter().map(against).fold(RaidFigures::default(), |mean, one| RaidFigures {
            dps: mean.dps + one.dps / count,
            tdo: mean.tdo + one.tdo / count,
            edps: mean.edps + one.edps / count,
        })
    }
}

impl Rated<'_> {
    pub(crate) fn fast(&self) -> GoMove {
        self.fast.used
    }

    pub(crate) fn charged(&self) -> GoMove {
        self.charged.used
    }

    /// The types of its moves, where they are known, with their multipliers on the boss.
    pub(crate) fn multipliers(&self, boss: &Boss) -> Vec<(Element, f64)> {
        let typed = |strike: &RaidStrike| Some((strike.element?, boss.fighter.multiplier(strike)));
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
        let share = |strike: &RaidStrike| self.form.fighter.takes_rounded(strike) / self.form.hp;
        let strikes = boss.cycles.iter().flat_map(|cycle| [&cycle.fast, &cycle.charged]);
        strikes.map(|strike| (strike.used, share(strike))).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// What ordinary TMs would gain, and what Elite TMs would if that is more.
    pub(crate) fn upgrades(&self, boss: &Boss) -> [Option<Upgrade>; 2] {
        let mut form = self.form.clone();
        let mut to_beat = self.figures.edps;
        [MoveSource::Tm, MoveSource::Elite].map(|wanted| {
            let taught = form.evolution.into.go_moves().filter(|&(_, source)| source == wanted);
            form.learn(taught.map(|(known, _)| known));
            let better = form.rate(boss, to_beat * (1.0 + WORTHWHILE_GAIN))?;
            to_beat = better.figures.edps;
            let gain = to_beat / self.figures.edps - 1.0;
            Some(Upgrade { fast: better.fast(), charged: better.charged(), edps: to_beat, gain })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::catalog::GoWeather;
    use crate::game::pokemon::{Ivs, Pokemon};
    use crate::game::rules::go::raid::attacker::{Attacker, Outlook};
    use crate::game::rules::go::raid::boss::Raid;

    /// Every seventh species, at assorted levels and IVs.
    fn assorted() -> Vec<Pokemon> {
        let one = |(species, n): (Species, u16)| {
            let mut pokemon = species.pokemon().with_level(Level::whole(1 + (n * 13 % 50) as u8));
            pokemon.details.ivs = Ivs::exact([3, 5, 7].map(|step| (n * step % 16) as u8));
            pokemon
        };
        Species::all().step_by(7).zip(0..).map(one).collect()
    }

    #[test]
    fn no_moveset_is_above_its_ceiling_and_the_best_is_found() {
        let collection = assorted();
        let bosses = Species::all_in_go().step_by(37).zip(GoWeather::ALL.into_iter().cycle());
        for (species, weather) in bosses {
            let weather = Some(weather);
            let boss = Boss::new(Raid { weather, ..Raid::against(species) }).unwrap();
            let attacker = |pokemon| Attacker::new(pokemon, Outlook::default(), weather).ok();
            for form in collection.iter().filter_map(attacker).flat_map(|it| it.forms) {
                let mut highest = 0.0;
                for (fast, charged) in form.movesets() {
                    let pace = Pace::new(fast, charged, &boss);
                    let edps = form.figures(&pace, fast, charged, &boss).edps;
                    let is_under = edps > 0.0 && edps <= form.ceiling(&pace, &boss);
                    assert!(is_under, "{:?} on {species:?}", form.species);
                    highest = edps.max(highest);
                }
                assert_eq!(form.rate(&boss, 0.0).unwrap().figures.edps, highest);
            }
        }
    }
}
