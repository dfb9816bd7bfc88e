//! The commands that look inside the stores.

mod arguments;
mod compare;
mod dex_table;
mod hash;
mod map;
mod map_answers;
mod set;
mod table;

use super::spec::CommandGroup;

pub(super) static GROUP: CommandGroup = CommandGroup {
    title: "Looking inside",
    commands: &[&hash::SPEC, &table::SPEC, &set::SPEC, &map::SPEC],
};
