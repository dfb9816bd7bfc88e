//! A line-oriented Pokémon interpreter, and the parts of it that are useful alone.
//!
//! - [`Session`] runs the `pdx` language, and gives answers as text or as a [`Value`].
//! - [`Pokedex`] keeps [`Pokemon`] by name and gives back the best.
//! - [`catch`] is Pokémon GO's catch formula, and [`battle`] is type effectiveness.
//! - [`trainer`] plays and solves Pokémon GO's trainer battles.
//! - [`damage`] is the damage formula of Scarlet and Violet, with exact chances to KO.
//! - [`store`] has the hand-written hash tables and the ordered set.
//!
//! ```
//! let mut session = pdx::Session::with_seed(0);
//! session.run("add Pikachu ELECTRIC 320 35 55 40 50 50 90")?;
//! assert_eq!(session.run("count pikachu")?, "1\n");
//! # Ok::<(), pdx::SessionError>(())
//! ```

#![deny(clippy::disallowed_types)]

mod answer;
mod cli;
mod collection;
mod commands;
mod evaluator;
mod files;
mod game;
mod interrupt;
#[cfg(test)]
mod properties;
mod session;
pub mod store;
mod syntax;
mod text;

#[cfg(fuzzing)]
#[doc(hidden)]
pub use cli::fuzzing;
#[doc(hidden)]
pub use cli::main;
pub use collection::pokedex::Pokedex;
pub use game::pokemon::{InvalidPokemon, Level, Pokemon, Stats, Type, Types};
pub use game::rules::{battle, catch, damage, trainer};
/// An answer as data. See [`Session::value`].
pub use serde_json::Value;
pub use session::{Session, SessionError};
