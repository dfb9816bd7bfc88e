//! Battles, and questions about species, moves and types.

mod battle;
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
    title: "Battles and look-ups",
    commands: &[
        &battle::SPEC,
        &info::SPEC,
        &weak::SPEC,
        &coverage::SPEC,
        &moves::SPEC,
        &chart::SPEC,
        &find::SPEC,
    ],
};
