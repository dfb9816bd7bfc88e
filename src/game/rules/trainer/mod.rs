//! Pokémon GO's trainer battles, one against one: the rules, the best play, and a quick policy.
//!
//! A [`Matchup`] holds what never changes in a battle, and a [`BattleState`] is a few bytes of
//! plain data. Whoever is to choose has two [`Choice`]s, and [`Matchup::step`] plays one of them up
//! to the next. The [`Solver`], the quick policy and the `duel` command all drive that.
//! `docs/battles.md` has the rules.
//!
//! ```
//! use pdx::Level;
//! use pdx::battle::Side;
//! use pdx::trainer::{Combatant, Matchup, Solver};
//!
//! let level = |level| Level::new(level).unwrap();
//! let charged = ["Ice Beam", "Play Rough"];
//! let azumarill = Combatant::new("Azumarill", level(45.5), [0, 15, 15], "Bubble", &charged)?;
//! let charged = ["Ice Punch", "Dynamic Punch"];
//! let medicham = Combatant::new("Medicham", level(50.0), [5, 15, 15], "Psycho Cut", &charged)?;
//!
//! let matchup = Matchup::new([&azumarill, &medicham]);
//! let mut state = matchup.start([1, 1]);
//! assert_eq!(matchup.play_quickly(state).hp(), [71, 0]);
//!
//! let mut solver = Solver::new(&matchup);
//! while let Some(choice) = solver.best_choice(state)? {
//!     state = matchup.step(state, choice);
//! }
//! assert_eq!((state.hp(), state.winner()), ([30, 0], Some(Side::First)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod combatant;
mod duel;
mod entrant;
mod entrant_moves;
mod matchup;
mod moves;
mod quick;
mod round_robin;
mod solver;
mod state;
mod step;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use combatant::Build;
pub use combatant::{Combatant, CombatantError};
pub(crate) use duel::{Decision, Duel, Mistake, Play};
pub(crate) use entrant::{Entrant, Physique};
pub(crate) use entrant_moves::UnknownMoves;
pub use matchup::Matchup;
pub(crate) use moves::{Moveset, TrainerMove};
pub(crate) use round_robin::{Margins, RoundRobin, Tally};
pub use solver::{SolveError, Solver};
pub use state::{BattleState, Choice, MAX_SHIELDS};
pub(crate) use step::ThrowEvent;
pub(crate) use verdict::Verdict;
