//! The commands that are about no Pokémon.

mod echo;
mod help;
mod quit;

use super::spec::Group;

pub(super) static GROUP: Group =
    Group { title: "Session", commands: &[&echo::SPEC, &help::SPEC, &quit::SPEC, &quit::EXIT] };
