//! The games' rules, as pure functions.

pub mod battle;
pub mod catch;
pub mod damage;
pub(crate) mod go;
