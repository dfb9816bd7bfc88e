//! The games as they are, with nothing of any one user: what a Pokémon is, the built-in data, and
//! the rules as pure functions.

pub(crate) mod catalog;
pub(crate) mod pokemon;
pub(crate) mod rules;
