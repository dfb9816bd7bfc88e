//! Battles by type alone, and questions about species, moves and types.

pub(super) mod battle;
mod chart;
mod coverage;
mod find;
mod game;
mod go_moves;
mod info;
mod moves;
mod multipliers;
mod weak;

use super::spec::CommandGroup;

pub(super) static GROUP: CommandGroup = CommandGroup {
    title: "Look-ups",
    commands: &[&info::SPEC, &weak::SPEC, &coverage::SPEC, &moves::SPEC, &chart::SPEC, &find::SPEC],
};
