//! The commands that meet and catch Pokémon.

mod hunt;
mod leave;
mod medal;
mod odds;
mod seed;
mod spawn;
mod throw;
pub(super) mod wording;

use super::spec::Group;

pub(super) static GROUP: Group = Group {
    title: "Catching",
    commands: &[
        &spawn::SPEC,
        &throw::SPEC,
        &leave::SPEC,
        &odds::SPEC,
        &hunt::SPEC,
        &medal::SPEC,
        &seed::SPEC,
    ],
};
