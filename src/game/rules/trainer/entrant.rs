//! A Pokémon of the collection or of a line, made ready for a battle.

use super::combatant::{Build, Combatant, CombatantError, record_stats};
use super::entrant_moves::{UnknownMoves, moveset_of};
use crate::game::catalog::{Species, combat_power, game_cp_multiplier};
use crate::game::pokemon::{Ivs, Level, MAX_IV, Mark, Pokemon};
use crate::game::rules::go::raid::{Assumption, assumption_of_ivs, likely_level};
use crate::game::rules::go::{HIGHEST_POWERED, League};

const FIRST_LEVEL: Level = Level::whole(1);
/// The IVs that [`Ivs::estimate`] gives where none are known.
const MIDDLING_IVS: Ivs = Ivs::Average { per_mille: 500 };

/// A [`Combatant`], with what an answer says about it.
#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    pub(crate) combatant: Combatant,
    /// As it was given, with nothing filled in.
    pub(crate) pokemon: Pokemon,
    /// `None` for a made-up one, or one whose record differs from the catalog's.
    pub(crate) species: Option<Species>,
    /// As players say it: `Shadow Machamp`.
    pub(crate) name: String,
    pub(crate) level: Level,
    pub(crate) ivs: Ivs,
    pub(crate) cp: u16,
    pub(crate) assumed: Vec<Assumption>,
}

impl Entrant {
    pub(crate) fn new(pokemon: &Pokemon, unknown: UnknownMoves) -> Result<Self, CombatantError> {
        let physique = Physique::of(pokemon);
        let (species, is_shadow) = (physique.species, pokemon.is(Mark::Shadow));
        let (level, of_level) = physique.level();
        let mut assumed = Vec::from_iter(of_level.into_iter().chain(assumption_of_ivs(pokemon)));
        if species.and_then(Species::go_stats).is_none() {
            assumed.push(Assumption::RecordStats);
        }
        let combatant = Combatant::try_from(Build {
            species,
            types: pokemon.types.clone(),
            stats: physique.with_ivs(Ivs::estimate(pokemon.details.ivs)),
            level,
            is_shadow,
            moves: moveset_of(pokemon, species, unknown, &mut assumed),
        })?;
        let shadow = if is_shadow { "Shadow " } else { "" };
        Ok(Self {
            combatant,
            pokemon: pokemon.clone(),
            species,
            name: [shadow, species.map_or(pokemon.name(), |it| it.name())].concat(),
            level,
            ivs: pokemon.details.ivs.unwrap_or(MIDDLING_IVS),
            cp: physique.cp_when_at(level),
            assumed,
        })
    }
}

/// A Pokémon's stats in GO. They settle its level and its CP, at far less cost than an [`Entrant`].
pub(crate) struct Physique<'a> {
    pokemon: &'a Pokemon,
    species: Option<Species>,
    /// Attack, defense and stamina, without IVs.
    base: [f64; 3],
}

impl<'a> Physique<'a> {
    pub(crate) fn of(pokemon: &'a Pokemon) -> Self {
        let species = Species::exactly_behind(pokemon);
        let in_go = species.and_then(Species::go_stats).map(|stats| stats.with_ivs([0.0; 3]));
        Self { pokemon, species, base: in_go.unwrap_or_else(|| record_stats(pokemon.stats)) }
    }

    /// The level that it fights at.
    pub(crate) fn level(&self) -> (Level, Option<Assumption>) {
        let cp_at = |level, ivs: [u8; 3]| combat_power(self.with_ivs(ivs.map(f64::from)), level);
        match likely_level(self.pokemon, cp_at) {
            (level, _) if level < FIRST_LEVEL => (FIRST_LEVEL, Some(Assumption::FirstLevel)),
            likely => likely,
        }
    }

    /// The CP that it fights at.
    pub(crate) fn cp(&self) -> u16 {
        self.cp_when_at(self.level().0)
    }

    /// Each level that power-ups can reach, the lowest first, with the CP that it would have there.
    pub(crate) fn cp_by_level(&self) -> impl Iterator<Item = (Level, u16)> {
        let stats = self.with_ivs(Ivs::estimate(self.pokemon.details.ivs));
        (FIRST_LEVEL.halves()..=HIGHEST_POWERED.halves())
            .filter_map(|halves| Level::new(f64::from(halves) / 2.0))
            .map(move |level| (level, combat_power(stats, level)))
    }

    /// The highest level that a league allows it, or level 1 if it is over the limit even there.
    pub(crate) fn best_level_in(&self, league: League) -> Level {
        let fitting = self.cp_by_level().take_while(|&(_, cp)| league.allows(cp));
        fitting.last().map_or(FIRST_LEVEL, |(level, _)| level)
    }

    /// The IVs with the greatest product of attack, defense and HP in a league. Of several, those
    /// with the highest attack, then defense, then stamina.
    pub(crate) fn best_ivs_in(&self, league: League) -> [u8; 3] {
        if let Some((ivs, _)) = self.species.and_then(|species| league.best_ivs(species)) {
            return ivs;
        }
        let levels: Vec<Level> = self.cp_by_level().map(|(level, _)| level).collect();
        let product = |ivs: [u8; 3]| {
            let stats = self.with_ivs(ivs.map(f64::from));
            let fitting = levels.partition_point(|&it| league.allows(combat_power(stats, it)));
            let [attack, defense, stamina] =
                stats.map(|stat| stat * game_cp_multiplier(levels[fitting.saturating_sub(1)]));
            if fitting == 0 { 0.0 } else { attack * defense * stamina.floor() }
        };
        let all =
            (0..1 << 12).map(|bits: u16| [8, 4, 0].map(|shift| (bits >> shift) as u8 & MAX_IV));
        let best = all.map(|ivs| (product(ivs), ivs)).max_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or([MAX_IV; 3], |(_, ivs)| ivs)
    }

    /// A CP on record is better than one that is worked out from estimated IVs.
    fn cp_when_at(&self, level: Level) -> u16 {
        let ivs = self.pokemon.details.ivs;
        let recorded = self.pokemon.cp().filter(|_| ivs.and_then(Ivs::values).is_none());
        recorded.unwrap_or_else(|| combat_power(self.with_ivs(Ivs::estimate(ivs)), level))
    }

    fn with_ivs(&self, ivs: [f64; 3]) -> [f64; 3] {
        [0, 1, 2].map(|at| self.base[at] + ivs[at])
    }
}
