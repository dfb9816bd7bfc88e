//! The games' rules, as pure functions.

pub mod battle;
pub mod catch;
