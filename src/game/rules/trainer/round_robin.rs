//! A tournament in which each plays each, on all cores. Its result does not depend on their number.

use rayon::prelude::*;

use super::combatant::Combatant;
use super::matchup::Matchup;
use super::solver::{SolveError, Solver};
use crate::game::catalog::Definitions;

const EVEN: f64 = 500.0;

pub(crate) struct RoundRobin<'a> {
    pub(crate) definitions: &'a Definitions,
    pub(crate) shields: [u8; 2],
    pub(crate) is_quick: bool,
    pub(crate) should_stop: fn() -> bool,
}

/// For each one, how far its rating is above even against each of those after it.
pub(crate) struct Margins(Vec<Vec<f64>>);

#[derive(Clone, Copy)]
pub(crate) struct Tally {
    pub(crate) wins: usize,
    pub(crate) losses: usize,
    pub(crate) ties: usize,
    /// The mean over its matches.
    pub(crate) rating: f64,
}

impl RoundRobin<'_> {
    /// `on_progress` is told of each number of matches that have been played.
    pub(crate) fn play(
        &self,
        all: &[&Combatant],
        on_progress: impl Fn(usize) + Sync,
    ) -> Result<Margins, SolveError> {
        let row = |(index, &own): (usize, &&Combatant)| {
            if (self.should_stop)() {
                return Err(SolveError::Stopped);
            }
            let margins = all[index + 1..].iter().map(|foe| self.margin(own, foe)).collect();
            on_progress(all.len() - index - 1);
            margins
        };
        all.par_iter().enumerate().map(row).collect::<Result<_, _>>().map(Margins)
    }

    /// Where it matters who is named first, a match is the mean of a battle in each order. So the
    /// order of the collection favours nobody.
    fn margin(&self, own: &Combatant, foe: &Combatant) -> Result<f64, SolveError> {
        let margin = self.rating([own, foe])? - EVEN;
        if self.shields[0] == self.shields[1] && own.attack != foe.attack {
            return Ok(margin);
        }
        // The two margins are rounded differently, which must not turn a tie into a win.
        let mean = (margin - (self.rating([foe, own])? - EVEN)) / 2.0;
        Ok(if mean.abs() < 1e-9 { 0.0 } else { mean })
    }

    fn rating(&self, pair: [&Combatant; 2]) -> Result<f64, SolveError> {
        let matchup = Matchup::under(self.definitions, pair);
        let start = matchup.start(self.shields);
        let value = if self.is_quick {
            matchup.play_quickly(start).value()
        } else {
            Solver::new(&matchup).stopping_when(self.should_stop).value(start)?
        };
        Ok(matchup.rating_of_value(value))
    }
}

impl Margins {
    /// Above 0 if `own` has beaten `foe`. `None` if they are the same one.
    pub(crate) fn between(&self, own: usize, foe: usize) -> Option<f64> {
        let (first, second) = (own.min(foe), own.max(foe));
        let margin = self.0[first][(second - first).checked_sub(1)?];
        Some(if own == first { margin } else { -margin })
    }

    pub(crate) fn tally(&self, own: usize) -> Tally {
        let margins: Vec<f64> =
            (0..self.0.len()).filter_map(|foe| self.between(own, foe)).collect();
        let count =
            |holds: fn(f64) -> bool| margins.iter().filter(|&&margin| holds(margin)).count();
        Tally {
            wins: count(|margin| margin > 0.0),
            losses: count(|margin| margin < 0.0),
            ties: count(|margin| margin == 0.0),
            rating: EVEN + margins.iter().sum::<f64>() / margins.len() as f64,
        }
    }
}
