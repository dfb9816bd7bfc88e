//! The commands on the collection.

pub(super) mod add;
mod best;
pub(super) mod by_name;
mod changes;
pub(super) mod count;
mod count_by;
mod dex;
mod evolve;
pub(super) mod listing;
mod picked;
mod redo;
mod release;
pub(super) mod remove;
pub(super) mod selection;
mod steps;
mod undo;

use super::spec::CommandGroup;

pub(super) static GROUP: CommandGroup = CommandGroup {
    title: "Your Pokémon",
    commands: &[
        &add::SPEC,
        &count::SPEC,
        &remove::SPEC,
        &best::SPEC,
        &dex::SPEC,
        &evolve::SPEC,
        &release::SPEC,
        &undo::SPEC,
        &redo::SPEC,
        &changes::SPEC,
    ],
};
