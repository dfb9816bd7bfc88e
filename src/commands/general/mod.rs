//! The commands that are about no Pokémon.

mod echo;
mod help;
mod quit;

use super::spec::CommandGroup;

pub(super) static GROUP: CommandGroup = CommandGroup {
    title: "Session",
    commands: &[&echo::SPEC, &help::SPEC, &quit::SPEC, &quit::EXIT],
};
