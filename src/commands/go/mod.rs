//! A Pokémon GO player's questions: leagues, costs, raids, and what can go.

mod cost;
mod figures;
mod ivs;
mod league;
mod raid;
mod rank;
mod search;
mod specimen;
mod tidy;

use super::spec::CommandGroup;

pub(super) static GROUP: CommandGroup = CommandGroup {
    title: "Pokémon GO",
    commands: &[
        &rank::SPEC,
        &league::SPEC,
        &cost::SPEC,
        &ivs::SPEC,
        &raid::SPEC,
        &tidy::SPEC,
        &search::SPEC,
    ],
};
