//! Battles by type effectiveness. Abilities, stats and learnsets play no part.
//!
//! ```
//! use pdx::battle::{self, Side};
//! use pdx::{Type, Types};
//!
//! let (fire, water): (Type, Type) = ("fire".parse()?, "water".parse()?);
//! let flamethrower = battle::multiplier(&fire, &Types::from(water.clone()));
//! let water_gun = battle::multiplier(&water, &Types::from(fire));
//! assert_eq!((flamethrower, water_gun), (0.5, 2.0));
//! assert_eq!(battle::winner(flamethrower, water_gun), Some(Side::Second));
//! # Ok::<(), pdx::InvalidPokemon>(())
//! ```

mod attack;
mod go;

pub(crate) use attack::Attack;
pub(crate) use go::{go_factor, go_multiplier};

use crate::game::catalog;
use crate::game::pokemon::{Type, Types};

/// One of the two in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The one named first.
    First,
    /// The one named second.
    Second,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub(crate) fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// The side that has more, if the first has `difference` more than the second.
    pub(crate) fn ahead_by(difference: i32) -> Option<Self> {
        (difference != 0).then_some(if difference > 0 { Self::First } else { Self::Second })
    }
}

/// The main series' multiplier for an attack of one type: the product over the defender's types.
/// A made-up type is neutral.
///
/// ```
/// use pdx::Types;
///
/// let dragonite = Types::new("dragon".parse()?, Some("flying".parse()?));
/// assert_eq!(pdx::battle::multiplier(&"ice".parse()?, &dragonite), 4.0);
/// # Ok::<(), pdx::InvalidPokemon>(())
/// ```
pub fn multiplier(attack: &Type, defender: &Types) -> f64 {
    let pairs = defender.iter().filter_map(|defense| attack.element().zip(defense.element()));
    pairs.map(|(attack, defense)| catalog::chart(attack, defense)).product()
}

/// The side whose move has the higher multiplier, or `None` for a tie.
///
/// ```
/// use pdx::battle::{Side, winner};
///
/// assert_eq!(winner(4.0, 2.0), Some(Side::First));
/// assert_eq!(winner(1.0, 1.0), None);
/// ```
pub fn winner(first: f64, second: f64) -> Option<Side> {
    match first.partial_cmp(&second)? {
        std::cmp::Ordering::Greater => Some(Side::First),
        std::cmp::Ordering::Less => Some(Side::Second),
        std::cmp::Ordering::Equal => None,
    }
}

/// The words between a move and its target.
pub(crate) fn verdict(multiplier: f64) -> &'static str {
    if multiplier > 1.0 {
        "is super effective against"
    } else if multiplier == 1.0 {
        "is effective against"
    } else if multiplier > 0.0 {
        "is ineffective against"
    } else {
        "has no effect on"
    }
}
