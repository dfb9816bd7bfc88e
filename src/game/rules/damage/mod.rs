//! Damage in Scarlet and Violet: the sixteen rolls of a hit, and the exact chance to KO.
//!
//! ```
//! use pdx::damage::{Calc, Fighter, Stat};
//!
//! let garchomp = Fighter::new("Garchomp")?.nature("Adamant")?.item("Choice Band")?;
//! let heatran = Fighter::new("Heatran")?.evs(Stat::Hp, 252).evs(Stat::Defense, 4);
//! let damage = Calc::new(garchomp.evs(Stat::Attack, 252), "Earthquake", heatran)?.damage()?;
//! assert_eq!((damage.range(), damage.hp()), (1020..=1204, 386));
//!
//! let line = "252+ Atk Weavile Ice Shard vs. 252 HP / 252 Def Multiscale Dragonite";
//! let [in_one, in_two, ..] = line.parse::<Calc>()?.damage()?.ko();
//! assert_eq!((in_one, in_two), (0.0, 38.0 / 256.0));
//! # Ok::<(), pdx::damage::CalcError>(())
//! ```
//!
//! A calc is the first turn after both have come in, so Intimidate, Drought and their like have
//! acted, unless it is [`as_written`](Calc::as_written). Moves always hit, nothing happens by
//! chance but the roll, and the attacker is never hurt. An ability, item or move that is not
//! modelled is an error, and one that depends on more than a calc can say gives a
//! [caveat](Damage::caveats).

mod aid;
mod alternatives;
mod calc;
mod caveats;
mod chances;
mod changes;
mod condition;
mod effect;
mod error;
mod field;
mod fighter;
mod form;
mod formula;
mod holdings;
mod knockout;
mod line;
mod log;
mod multiplier;
mod opening;
mod outcome;
mod power;
mod printed;
mod profile;
mod reading;
mod role;
mod scene;
mod stages;
mod stakes;
mod stat;
mod strike;
mod surroundings;
mod tables;
mod technique;
#[cfg(test)]
mod tests;
mod training;
mod turn;

pub(crate) use aid::{Aid, Aids};
pub use calc::Calc;
pub(crate) use caveats::Caveat;
pub use error::CalcError;
pub use field::{Field, Screen, Terrain, Weather};
pub use fighter::{Fighter, Status};
pub(crate) use fighter::{MAX_ALLIES, MAX_IVS, MAX_LEVEL, MAX_TOTAL_EVS, Tera};
pub(crate) use knockout::{Knockout, USES};
pub(crate) use log::Event;
pub use outcome::Damage;
pub(crate) use outcome::Hits;
pub(crate) use printed::{Printed, PrintedFigures};
pub(crate) use scene::Stop;
pub use stat::Stat;
pub(crate) use stat::{MAX_STAGE, Nature};
pub(crate) use technique::{Power, Technique};
pub(crate) use training::{Goal, Training};
