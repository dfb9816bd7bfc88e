//! The commands on the user's own species, moves and matchups.

mod define;
mod forget;
mod kind;

use super::spec::CommandGroup;

pub(super) static GROUP: CommandGroup =
    CommandGroup { title: "Made-up things", commands: &[&define::SPEC, &forget::SPEC] };
