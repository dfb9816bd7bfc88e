//! The commands that meet and catch Pokémon.

mod classic;
pub(super) mod facts;
mod figures;
mod hunt;
mod leave;
mod levels;
mod medal;
mod odds;
mod query;
mod replies;
mod seed;
mod setting;
mod simulate;
mod spawn;
mod throw;
pub(super) mod wording;

use super::spec::CommandGroup;

pub(super) static GROUP: CommandGroup = CommandGroup {
    title: "Catching",
    commands: &[
        &spawn::SPEC,
        &throw::SPEC,
        &leave::SPEC,
        &odds::SPEC,
        &simulate::SPEC,
        &hunt::SPEC,
        &medal::SPEC,
        &seed::SPEC,
    ],
};
