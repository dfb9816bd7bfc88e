//! The commands about the run itself.

mod help;
mod quit;

use super::spec::Group;

pub(super) static GROUP: Group =
    Group { title: "Session", commands: &[&help::SPEC, &quit::SPEC, &quit::EXIT] };
