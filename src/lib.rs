//! A line-oriented Pokémon interpreter, and the parts of it that are useful alone.
//!
//! - [`Session`] runs lines of the `pdx` language.
//! - [`Pokedex`] keeps [`Pokemon`] by name and gives back the best.
//! - [`catch`] is Pokémon GO's catch formula, and [`battle`] is type effectiveness.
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

mod attribute;
mod catalog;
mod commands;
mod files;
mod frontend;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzzing;
mod input;
mod interpreter;
mod interrupt;
mod lab;
mod pokedex;
mod pokemon;
mod render;
mod rules;
mod save;
mod session;
mod shell;
mod state;
pub mod store;
mod syntax;
mod text;

#[doc(hidden)]
pub use frontend::main;
pub use pokedex::Pokedex;
pub use pokemon::{InvalidPokemon, Level, Pokemon, Stats, Type, Types};
pub use rules::{battle, catch, damage};
pub use session::{Session, SessionError};
