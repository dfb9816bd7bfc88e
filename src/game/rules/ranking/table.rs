//! Making a league's table.
//!
//! An entry's score is its mean bout against all the others, in which strong ones count for more.
//! Movesets are picked by a formula at first, and then again by how they do against the strongest.

use std::fmt::Write;

use rayon::prelude::*;

use super::bout::{EVEN, bout};
use super::contender::{Contender, contenders};
use crate::game::catalog::LeagueTable;
use crate::game::rules::trainer::{Combatant, Moveset};

const ROUNDS_OF_WEIGHING: usize = 200;
/// An entry that scores this much more counts e times as much.
const SCORE_SCALE: f64 = 100.0;
/// In each round a weight goes one part in so many of the way to its target.
const DAMPING: f64 = 10.0;
/// Movesets are tried against so many of the strongest.
const SPARRING_PARTNERS: usize = 100;

/// The result of a round robin.
struct Scores {
    scores: Vec<f64>,
    weights: Vec<f64>,
}

/// The text of the table's file in the catalog. It is the same on any number of cores.
pub(crate) fn table_as_tsv(table: LeagueTable) -> String {
    let contenders = contenders(table);
    let by_formula: Vec<&Combatant> = contenders.iter().map(strongest_by_formula).collect();
    let first = Scores::of(&by_formula);
    let partners = first.strongest_first().into_iter().take(SPARRING_PARTNERS);
    let partners: Vec<_> = partners.map(|at| (by_formula[at], first.weights[at])).collect();
    let by_trial: Vec<&Combatant> =
        contenders.par_iter().map(|it| best_against(it, &partners)).collect();
    let last = Scores::of(&by_trial);

    let mut text = "forms\tshadow\tivs\tmoves\tscore\tweight\n".to_owned();
    for at in last.strongest_first() {
        let Contender { forms, is_shadow, ivs: [attack, defense, stamina], .. } = &contenders[at];
        let forms = forms.iter().map(|form| form.name()).collect::<Vec<_>>().join(",");
        let shadow = if *is_shadow { "shadow" } else { "" };
        let moves = by_trial[at].moves.iter().map(|it| &*it.name).collect::<Vec<_>>().join(",");
        let (score, weight) = (last.scores[at], last.weights[at]);
        // Writing to a `String` cannot fail.
        let _ = writeln!(
            text,
            "{forms}\t{shadow}\t{attack}/{defense}/{stamina}\t{moves}\t{score:.6}\t{weight:.9e}"
        );
    }
    text
}

fn strongest_by_formula(Contender { versions, .. }: &Contender) -> &Combatant {
    let movesets = versions.iter().map(|it| it.moves.clone()).collect();
    let strongest = Moveset::strongest(movesets, &versions[0].types);
    versions.iter().find(|it| Some(&it.moves) == strongest.as_ref()).unwrap_or(&versions[0])
}

/// The first version with the greatest weighted sum of bouts.
fn best_against<'a>(
    Contender { versions, .. }: &'a Contender,
    partners: &[(&Combatant, f64)],
) -> &'a Combatant {
    let sum =
        |version| partners.iter().map(|&(foe, weight)| weight * bout(version, foe)).sum::<f64>();
    let rated = versions.iter().map(|version| (sum(version), version));
    rated.fold((0.0, &versions[0]), |best, next| if next.0 > best.0 { next } else { best }).1
}

impl Scores {
    fn of(combatants: &[&Combatant]) -> Self {
        let bouts = all_bouts(combatants);
        let scores = |weights: &[f64]| -> Vec<f64> {
            bouts.par_iter().map(|row| dot_product(row, weights)).collect()
        };
        let mut weights = vec![1.0 / combatants.len() as f64; combatants.len()];
        for _ in 0..ROUNDS_OF_WEIGHING {
            let target = |score: &f64| libm::exp((score - EVEN) / SCORE_SCALE);
            let targets: Vec<f64> = scores(&weights).iter().map(target).collect();
            let sum: f64 = targets.iter().sum();
            for (weight, target) in weights.iter_mut().zip(targets) {
                *weight += (target / sum - *weight) / DAMPING;
            }
        }
        Self { scores: scores(&weights), weights }
    }

    /// Indexes. Equal scores stay in their order.
    fn strongest_first(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.scores.len()).collect();
        order.sort_by(|&a, &b| self.scores[b].total_cmp(&self.scores[a]));
        order
    }
}

/// Each one's bout against each. A pair plays once, with the earlier named first.
fn all_bouts(combatants: &[&Combatant]) -> Vec<Vec<f64>> {
    let row = |(own, &first): (usize, &&Combatant)| {
        let against = |(other, second): (usize, &&Combatant)| {
            if other > own { bout(first, second) } else { EVEN }
        };
        combatants.iter().enumerate().map(against).collect()
    };
    let mut bouts: Vec<Vec<f64>> = combatants.par_iter().enumerate().map(row).collect();
    for (own, other) in (0..bouts.len()).flat_map(|own| (0..own).map(move |other| (own, other))) {
        bouts[own][other] = 2.0 * EVEN - bouts[other][own];
    }
    bouts
}

/// It keeps several sums, since the compiler may not reorder one sum of floats to vectorise it.
fn dot_product(one: &[f64], other: &[f64]) -> f64 {
    const LANES: usize = 8;
    let ((ones, one_rest), (others, other_rest)) =
        (one.as_chunks::<LANES>(), other.as_chunks::<LANES>());
    let add = |sums: [f64; LANES], (a, b): (&[f64; LANES], &[f64; LANES])| {
        std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane])
    };
    let sums = ones.iter().zip(others).fold([0.0; LANES], add);
    one_rest.iter().zip(other_rest).map(|(a, b)| a * b).chain(sums).sum()
}
