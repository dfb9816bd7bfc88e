//! The commands on the user's own species, moves and matchups.

mod define;
mod forget;
mod kind;

use super::spec::Group;

pub(super) static GROUP: Group =
    Group { title: "Made-up things", commands: &[&define::SPEC, &forget::SPEC] };
