//! Pokémon GO's catch formula.
//!
//! ```text
//! chance = 1 - (1 - min(1, BCR / (2 * CPM))) ^ (ball * berry * curve * quality * medal)
//! ```
//!
//! ```
//! use pdx::Level;
//! use pdx::catch::{self, Ball, Berry, Quality, Throw};
//!
//! // A raid boss: level 20, with a base catch rate of 2%.
//! let cpm = catch::cp_multiplier(Level::new(20.0).unwrap());
//! let throw = Throw::new(Ball::Premier)
//!     .berry(Berry::GoldenRazz)
//!     .curve(true)
//!     .quality(Quality::Excellent);
//! let chance = catch::chance(0.02, cpm, throw, 1.0);
//! assert_eq!(format!("{chance:.6} {:.6}", catch::within(chance, 10)), "0.124295 0.734797");
//! ```

mod dice;
mod encounter;
mod figure;
mod medals;
mod moves;
mod odds;
mod throw;

pub(crate) use dice::{Dice, Position};
pub(crate) use encounter::{
    CLASSIC_CPM, CLASSIC_MAX_LEVEL, CLASSIC_SPECIES, Encounter, Outcome, Rules, WildPool,
};
pub(crate) use figure::Figure;
pub(crate) use medals::{Medals, Tier};
pub(crate) use moves::draw_moves;
pub(crate) use odds::Odds;
pub use throw::{Ball, Berry, Quality, Throw};

use crate::game::pokemon::Level;

/// The CP multiplier (CPM) of a level. GO has no level below 1, so those count as 1.
///
/// ```
/// assert_eq!(pdx::catch::cp_multiplier(pdx::Level::new(1.0).unwrap()), 0.094);
/// ```
pub fn cp_multiplier(level: Level) -> f64 {
    crate::game::catalog::cp_multiplier(level)
}

/// The chance that one throw catches, given the species' base catch rate (BCR), the level's CP
/// multiplier and the medal factor, which is 1 without medals.
///
/// ```
/// use pdx::catch::{Ball, Throw, chance};
///
/// assert_eq!(chance(0.2, 0.5, Throw::new(Ball::Ultra), 1.0), 1.0 - 0.8 * 0.8);
/// assert_eq!(chance(0.02, 0.5, Throw::new(Ball::Master), 1.0), 1.0);
/// ```
pub fn chance(base_catch_rate: f64, cp_multiplier: f64, throw: Throw, medal: f64) -> f64 {
    let Some(factor) = throw.factor() else { return 1.0 };
    // At level 1 the quotient is over 1 for most species. Uncapped, it would make the base of the
    // power negative, and the chance NaN.
    let plain = (base_catch_rate / (2.0 * cp_multiplier)).clamp(0.0, 1.0);
    // The platform's `powf` may differ in the last bit, and a seed must repeat everywhere.
    1.0 - libm::pow(1.0 - plain, factor * medal)
}

/// The chance of a catch within so many throws, when the Pokémon cannot flee.
///
/// ```
/// assert_eq!(pdx::catch::within(0.5, 3), 0.875);
/// ```
pub fn within(chance: f64, throws: u32) -> f64 {
    1.0 - libm::pow(1.0 - chance, throws.into())
}

/// The chance of a catch before the Pokémon flees, as it may after each miss.
///
/// ```
/// assert_eq!(pdx::catch::before_fleeing(0.5, 1.0), 0.5);
/// assert_eq!(pdx::catch::before_fleeing(0.5, 0.0), 1.0);
/// ```
pub fn before_fleeing(chance: f64, flee_rate: f64) -> f64 {
    if chance == 0.0 { 0.0 } else { chance / (chance + (1.0 - chance) * flee_rate) }
}
