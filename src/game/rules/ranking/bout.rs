//! Four battles between two Pokémon, as one figure.

use crate::game::rules::trainer::{Combatant, Matchup};

/// The value of a bout that neither side wins.
pub(super) const EVEN: f64 = 500.0;

/// A team shares two shields, so most fights have one or none.
const SHIELDS: [[u8; 2]; 4] = [[0, 0], [1, 1], [1, 0], [0, 1]];
/// A rout counts no more than a win by this much.
const CLEAR_MARGIN: f64 = 200.0;

/// The first side's mean rating by the quick policy, from 300 to 700.
pub(super) fn bout(first: &Combatant, second: &Combatant) -> f64 {
    let matchup = Matchup::new([first, second]);
    let rating = |shields| matchup.rating(matchup.play_quickly(matchup.start(shields)));
    let ratings =
        SHIELDS.iter().map(|&it| rating(it).clamp(EVEN - CLEAR_MARGIN, EVEN + CLEAR_MARGIN));
    ratings.sum::<f64>() / SHIELDS.len() as f64
}
