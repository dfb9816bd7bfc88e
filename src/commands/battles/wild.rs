//! The opponent in a battle that names only one side.

use super::pairing::{PERFECT_IVS, admit_written};
use crate::commands::catching::facts;
use crate::commands::context::{CommandError, Context, RunResult};
use crate::game::catalog::{Class, Species};
use crate::game::pokemon::{Level, MAX_IV, Pokemon};
use crate::game::rules::catch::{Encounter, WildPool};
use crate::game::rules::go::{HIGHEST_POWERED, League};
use crate::game::rules::trainer::{Entrant, Physique};

/// A draw is repeated only for the few species that cannot fight.
const MAX_DRAWS: usize = 100;
/// At a lower CP, hardly any species would be weak enough.
const LOWEST_TARGET: u16 = 15;

/// The open encounter, or else a wild Pokémon of about the challenger's CP.
pub(super) fn opponent_of(
    challenger: &Entrant,
    league: Option<League>,
    context: &mut Context,
) -> RunResult<Entrant> {
    if let Some(met) = context.state.encounter() {
        let mut pokemon = facts::specimen(&met.species, &mut context.state)?.with_level(met.level);
        (pokemon.details.marks, pokemon.details.ivs) = (met.marks, Some(PERFECT_IVS));
        return Ok(admit_written(&pokemon, league)?);
    }
    let drawn = pool_for(challenger.cp).and_then(|pool| {
        (0..MAX_DRAWS).find_map(|_| {
            let species = Encounter::wild(&pool, &mut context.dice).species.in_catalog()?;
            admit_written(&near_cp(species, challenger.cp, league)?, league).ok()
        })
    });
    drawn.ok_or_else(|| CommandError::new("no wild Pokémon is a match for this one").into())
}

/// The wild species that have about this CP at some level, or else the strongest of them.
fn pool_for(cp: u16) -> Option<WildPool> {
    let is_wild =
        |it: &Species| !it.is_form() && it.class() == Class::Ordinary && it.spawn_weight() > 0;
    let with_range = |species: Species| {
        let stats = species.go_stats()?;
        Some((species, [Level::whole(1), HIGHEST_POWERED].map(|it| stats.cp(it, [MAX_IV; 3]))))
    };
    let ranges: Vec<_> = Species::all().filter(is_wild).filter_map(with_range).collect();
    let target = cp.max(LOWEST_TARGET).min(ranges.iter().map(|(_, [_, most])| *most).max()?);
    let fitting = ranges.into_iter().filter(|&(_, [least, most])| (least..=most).contains(&target));
    WildPool::new(fitting.map(|(species, _)| species))
}

/// One of `species` at the level that comes nearest to `cp` within the league's limit.
fn near_cp(species: Species, cp: u16, league: Option<League>) -> Option<Pokemon> {
    let mut pokemon = species.pokemon();
    pokemon.details.ivs = Some(PERFECT_IVS);
    let (level, _) = Physique::of(&pokemon)
        .cp_by_level()
        .filter(|&(_, reached)| league.is_none_or(|league| league.allows(reached)))
        .min_by_key(|&(_, reached)| reached.abs_diff(cp))?;
    Some(pokemon.with_level(level))
}
