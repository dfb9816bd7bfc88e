//! The games themselves, with nothing of any one user: [`pokemon`] says what a Pokémon is,
//! [`catalog`] has the built-in data, and [`rules`] has the formulas.

pub(crate) mod catalog;
pub(crate) mod pokemon;
pub(crate) mod rules;
