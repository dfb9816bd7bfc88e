//! Who plays for a place in a league's table, with which IVs and movesets.

use rayon::prelude::*;

use crate::game::catalog::{LeagueEntry, LeagueTable, MoveSource, Species};
use crate::game::pokemon::Level;
use crate::game::rules::go::{Bounds, League};
use crate::game::rules::trainer::{Build, Combatant, Moveset};

/// Smeargle copies its moves. The others are forms that a Pokémon takes only during a battle of
/// the main series, or that GO does not let anyone have.
const LEFT_OUT: [&str; 9] = [
    "Smeargle",
    "Darmanitan-Zen",
    "Darmanitan-Galar-Zen",
    "Meloetta-Pirouette",
    "Wishiwashi-School",
    "Necrozma-Ultra",
    "Eternatus-Eternamax",
    "Mimikyu-Busted",
    "Morpeko-Hangry",
];

/// A species or its shadow, at its best for a league.
pub(super) struct Contender {
    /// All the forms that have its stats, types and moves. The first gives it its name.
    pub(super) forms: Vec<Species>,
    pub(super) is_shadow: bool,
    pub(super) ivs: [u8; 3],
    /// It with each of its movesets, in their order. There is at least one.
    pub(super) versions: Vec<Combatant>,
}

/// In the catalog's order, with each shadow after its own species.
pub(super) fn contenders(table: LeagueTable) -> Vec<Contender> {
    let mut groups: Vec<(Vec<Species>, bool)> = Vec::new();
    for species in Species::all_in_go().filter(|&it| table.admits(it) && is_ordinary_form(it)) {
        for is_shadow in [false].into_iter().chain(can_be_shadow(species).then_some(true)) {
            let of_species = groups
                .iter_mut()
                .rev()
                .take_while(|(forms, _)| forms[0].number() == species.number());
            let mut alike = of_species.filter(|(forms, _)| fight_alike(forms[0], species));
            match alike.find(|(_, of_shadows)| *of_shadows == is_shadow) {
                Some((forms, _)) => forms.push(species),
                None => groups.push((vec![species], is_shadow)),
            }
        }
    }
    let contender = |(forms, is_shadow): (Vec<Species>, bool)| {
        let (ivs, level) = League::from(table).best_ivs(forms[0])?;
        let (fast, charged) = Moveset::pool_of(forms[0]);
        let movesets = Moveset::all_of(&fast, &charged).into_iter();
        let versions: Vec<_> =
            movesets.filter_map(|it| combatant(forms[0], is_shadow, ivs, level, it)).collect();
        (!versions.is_empty()).then_some(Contender { forms, is_shadow, ivs, versions })
    };
    groups.into_par_iter().filter_map(contender).collect()
}

fn is_ordinary_form(species: Species) -> bool {
    let is_special = |part| matches!(part, "Gmax" | "Totem");
    !species.is_mega()
        && !species.name().split('-').any(is_special)
        && !LEFT_OUT.contains(&species.name())
}

/// The data allows the shadows of a legendary's other forms, but the game gives out none.
fn can_be_shadow(species: Species) -> bool {
    species.go_moves().any(|(_, source)| source == MoveSource::Shadow)
        && !(species.is_form() && species.is_rare())
}

fn fight_alike(one: Species, other: Species) -> bool {
    one.go_stats() == other.go_stats()
        && one.types() == other.types()
        && Moveset::pool_of(one) == Moveset::pool_of(other)
}

/// `None` for a species that the rules of a battle do not model.
fn combatant(
    species: Species,
    is_shadow: bool,
    ivs: [u8; 3],
    level: Level,
    moves: Moveset,
) -> Option<Combatant> {
    let stats = species.go_stats()?.with_ivs(ivs.map(f64::from));
    let build =
        Build { species: Some(species), types: species.types(), stats, level, is_shadow, moves };
    Combatant::try_from(build).ok()
}

/// An entry as it was played for its table.
pub(super) fn combatant_of(entry: LeagueEntry) -> Option<Combatant> {
    combatant_as(entry, entry.ivs())
}

/// One with these IVs at the best level that fits, with the entry's moveset.
pub(super) fn combatant_as(entry: LeagueEntry, ivs: [u8; 3]) -> Option<Combatant> {
    let level = League::from(entry.table()).standing(entry.species(), ivs, Bounds::USUAL)?.level;
    combatant(entry.species(), entry.is_shadow(), ivs, level, Moveset::of_entry(entry)?)
}
