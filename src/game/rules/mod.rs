//! The games' rules, as pure functions: type effectiveness in [`battle`], Scarlet and Violet's
//! formula in [`damage`], and Pokémon GO's in [`catch`], [`trainer`] and [`go`]. Commands word
//! their results.

pub mod battle;
pub mod catch;
pub mod damage;
pub(crate) mod go;
pub(crate) mod ranking;
pub mod trainer;
