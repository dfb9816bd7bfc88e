//! A Pokémon GO player's questions: leagues, costs, raids, and what can go.

use super::spec::Group;

pub(super) static GROUP: Group = Group { title: "Pokémon GO", commands: &[] };
