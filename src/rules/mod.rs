//! The games' rules, as pure functions.

pub mod battle;
pub mod catch;
pub(crate) mod go;
