//! The best three to bring. Switching, shared shields and cost play no part.

use rayon::prelude::*;

use super::bout::{EVEN, bout};
use super::contender::{combatant_as, combatant_of};
use crate::game::catalog::{LeagueEntry, LeagueTable};

/// A team is picked from so many of the player's best, against so many of the first places.
pub(crate) const TEAM_POOL: usize = 50;

pub(crate) struct BestTeam {
    /// In the order in which they were offered.
    pub(crate) members: [TeamMember; 3],
    /// The weighted mean of the team's best bout against each foe.
    pub(crate) score: f64,
    /// The foes that no member beats.
    pub(crate) unbeaten: Vec<LeagueEntry>,
}

pub(crate) struct TeamMember {
    /// Among those that were offered.
    pub(crate) index: usize,
    /// The foes that it beats, and does better against than the other two. Those that only it
    /// beats come first.
    pub(crate) answers: Vec<LeagueEntry>,
}

/// The best of the teams of three different species among `offered`, which are entries of `table`
/// with their own IVs. Of equal teams it is the first. `None` if there is no team.
pub(crate) fn best_team(
    table: LeagueTable,
    offered: &[(LeagueEntry, [u8; 3])],
) -> Option<BestTeam> {
    let foes: Vec<LeagueEntry> = table.entries().take(TEAM_POOL).collect();
    let played: Vec<_> = foes.par_iter().map(|&foe| combatant_of(foe)).collect::<Option<_>>()?;
    let bouts_of = |&(entry, ivs): &(LeagueEntry, [u8; 3])| -> Option<Vec<f64>> {
        let own = combatant_as(entry, ivs)?;
        Some(played.iter().map(|foe| bout(&own, foe)).collect())
    };
    let bouts: Vec<Vec<f64>> =
        offered.par_iter().take(TEAM_POOL).map(bouts_of).collect::<Option<_>>()?;

    let weights: Vec<f64> = foes.iter().map(|foe| foe.weight()).collect();
    let best_bout = |team: [usize; 3], foe: usize| {
        team.map(|it| bouts[it][foe]).into_iter().fold(0.0, f64::max)
    };
    let weighted =
        |team| (0..foes.len()).map(|foe| weights[foe] * best_bout(team, foe)).sum::<f64>();
    let numbers: Vec<u16> = offered.iter().map(|(entry, _)| entry.species().number()).collect();
    let are_different = |team: &[usize; 3]| {
        let [a, b, c] = team.map(|member| numbers[member]);
        a != b && a != c && b != c
    };
    let rated = triples(bouts.len()).filter(are_different).map(|team| (weighted(team), team));
    let (sum, team) = rated.reduce(|best, next| if next.0 > best.0 { next } else { best })?;

    let winners = |foe: usize| team.iter().filter(|&&member| bouts[member][foe] > EVEN).count();
    let member = |index: usize| {
        let is_best = |&foe: &usize| {
            winners(foe) > 0
                && team.into_iter().find(|&it| bouts[it][foe] == best_bout(team, foe))
                    == Some(index)
        };
        let mut answers: Vec<usize> = (0..foes.len()).filter(is_best).collect();
        answers.sort_by_key(|&foe| winners(foe) > 1);
        TeamMember { index, answers: answers.into_iter().map(|foe| foes[foe]).collect() }
    };
    Some(BestTeam {
        members: team.map(member),
        score: sum / weights.iter().sum::<f64>(),
        unbeaten: (0..foes.len()).filter(|&foe| winners(foe) == 0).map(|foe| foes[foe]).collect(),
    })
}

/// Every three of `0..count`, in rising order.
fn triples(count: usize) -> impl Iterator<Item = [usize; 3]> {
    let pairs = (0..count).flat_map(move |a| (a + 1..count).map(move |b| (a, b)));
    pairs.flat_map(move |(a, b)| (b + 1..count).map(move |c| [a, b, c]))
}
