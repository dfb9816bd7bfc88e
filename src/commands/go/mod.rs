//! A Pokémon GO player's questions: leagues, costs, raids, and what can go.

mod search;
mod tidy;

use super::spec::Group;

pub(super) static GROUP: Group =
    Group { title: "Pokémon GO", commands: &[&tidy::SPEC, &search::SPEC] };
