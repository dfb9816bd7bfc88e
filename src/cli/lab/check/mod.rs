//! Compares a solution's output with the reference's, and names the likely bug. `pdx lab --check`
//! and `pdx grade lab` both use it.
//!
//! Solutions word and space their output in many ways, so only its [`results`] are compared. They
//! may also differ in what the lab leaves open: a repeated key, and whether and when a table grows.

mod layout;
mod results;
mod table;

use std::num::NonZeroUsize;

pub(crate) use layout::NARROW_HASHES;
pub(crate) use results::OutputLine;
use results::{BattleResult, LabResults, SetResult};

use super::reference::{Lab, Repeats};
use crate::store::{FastSet, Scheme};

/// The table that a solution should have.
#[derive(Clone, Copy)]
pub(crate) struct TableRules {
    pub(crate) slots: NonZeroUsize,
    pub(crate) scheme: Scheme,
}

/// The first result that is wrong.
#[derive(Debug)]
pub(crate) struct Difference {
    /// The likely bug. It quotes nothing of the input or the output.
    pub(crate) cause: &'static str,
    /// A line of the reference's output, numbered as the input line behind it.
    pub(crate) expected: Option<OutputLine>,
    /// A line of the solution's output, with its own number.
    pub(crate) found: Option<OutputLine>,
}

/// How many results of each kind agree.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Agreement {
    pub(crate) sets: usize,
    pub(crate) tables: usize,
    pub(crate) battles: usize,
}

impl Agreement {
    pub(crate) fn is_empty(self) -> bool {
        self.sets + self.tables + self.battles == 0
    }
}

impl Difference {
    fn between(cause: &'static str, expected: &OutputLine, found: &OutputLine) -> Self {
        Self { cause, expected: Some(expected.clone()), found: Some(found.clone()) }
    }

    /// How far into the input the solution was right.
    fn source(&self) -> usize {
        self.expected.as_ref().map_or(usize::MAX, |line| line.number)
    }
}

/// Compares `output` with what the reference prints for `input`, whose wrong lines are skipped.
pub(crate) fn compare(
    input: &[String],
    output: &str,
    rules: TableRules,
) -> Result<Agreement, Difference> {
    let echoes: FastSet<String> = input.iter().map(|line| (results::spaced(line), ())).collect();
    let mut found = LabResults::default();
    (1..).zip(output.lines()).for_each(|(number, text)| found.read(number, text, &echoes));
    let against =
        |repeats| compare_results(&reference(input, rules, repeats, &echoes), &found, rules);
    Repeats::all().skip(1).fold(against(Repeats::default()), |best, repeats| {
        let best = match best {
            Err(best) => best,
            agreement => return agreement,
        };
        against(repeats).map_err(|other| if other.source() > best.source() { other } else { best })
    })
}

/// Whether the reference runs every line of `input`, and prints something to compare.
pub(crate) fn is_valid(input: &[String], rules: TableRules) -> bool {
    let mut lab = Lab::new(rules.slots, rules.scheme, false);
    input.iter().all(|line| lab.run(line).is_ok()) && compare(input, "", rules).is_err()
}

/// Whether `output` has a set in it, be it right or not.
pub(crate) fn has_set(output: &str) -> bool {
    !results_in(output).sets.is_empty()
}

/// Whether `output` has a table with more slots than it started with.
pub(crate) fn has_grown(output: &str, rules: TableRules) -> bool {
    results_in(output).tables.iter().any(|table| table.capacity > rules.slots.get())
}

fn results_in(output: &str) -> LabResults {
    let mut found = LabResults::default();
    output.lines().for_each(|text| found.read(0, text, &FastSet::new()));
    found
}

fn reference(
    input: &[String],
    rules: TableRules,
    repeats: Repeats,
    echoes: &FastSet<String>,
) -> LabResults {
    let mut lab = Lab::new(rules.slots, rules.scheme, false).with_repeats(repeats);
    let mut results = LabResults::default();
    for (number, line) in (1..).zip(input) {
        let battles = results.battles.len();
        lab.run(line)
            .unwrap_or_default()
            .lines()
            .for_each(|text| results.read(number, text, echoes));
        if let Some(battle) = results.battles.get_mut(battles) {
            battle.is_contested = lab.is_last_battle_contested();
        }
    }
    results
}

fn compare_results(
    expected: &LabResults,
    found: &LabResults,
    rules: TableRules,
) -> Result<Agreement, Difference> {
    let first_battle = expected.battles.first().map_or(usize::MAX, |battle| battle.line.number);
    let differences = [
        first_difference(&expected.sets, &found.sets, |set| &set.line, compare_sets),
        first_difference(
            &expected.tables,
            &found.tables,
            |table| &table.line,
            |expected, found| {
                table::compare(expected, found, rules, expected.line.number > first_battle)
            },
        ),
        first_difference(&expected.battles, &found.battles, |battle| &battle.line, compare_battles),
    ];
    let LabResults { sets, tables, battles, .. } = expected;
    let agreement = Agreement { sets: sets.len(), tables: tables.len(), battles: battles.len() };
    differences.into_iter().flatten().min_by_key(Difference::source).map_or(Ok(agreement), Err)
}

fn first_difference<T>(
    expected: &[T],
    found: &[T],
    line_of: fn(&T) -> &OutputLine,
    compare: impl Fn(&T, &T) -> Option<Difference>,
) -> Option<Difference> {
    expected.iter().zip(found).find_map(|(expected, found)| compare(expected, found)).or_else(
        || {
            let [missing, extra] = [expected.get(found.len()), found.get(expected.len())]
                .map(|it| it.map(line_of).cloned());
            let cause = match (&missing, &extra) {
                (Some(_), _) => "a result is missing, or is printed in a form that cannot be read",
                (_, Some(_)) => "there is a result too many: the last line may be handled twice",
                _ => return None,
            };
            Some(Difference { cause, expected: missing, found: extra })
        },
    )
}

fn compare_sets(expected: &SetResult, found: &SetResult) -> Option<Difference> {
    let mut sorted = found.items.clone();
    sorted.sort_unstable();
    let cause = match sorted.len() {
        _ if found.items == expected.items => return None,
        _ if sorted == expected.items => "the set is not kept in order",
        _ if sorted.windows(2).any(|pair| pair[0] == pair[1]) => {
            "the set keeps a repeated item twice"
        }
        count if count < expected.items.len() => "the set loses an item",
        _ => "the set has an item that was not inserted: it may keep those of an earlier line",
    };
    Some(Difference::between(cause, &expected.line, &found.line))
}

fn compare_battles(expected: &BattleResult, found: &BattleResult) -> Option<Difference> {
    if expected.is_contested {
        return None;
    }
    for verdict in &found.verdicts {
        let same = expected.verdicts.iter().find(|it| it.attack == verdict.attack);
        if let Some(right) = same.filter(|right| right.effect != verdict.effect) {
            let cause = "a move's effectiveness is misjudged: its type must be looked up in both \
                         tables, and the target's type in each of those sets";
            return Some(Difference::between(cause, &right.line, &verdict.line));
        }
    }
    let cause = match (&expected.winner, &found.winner) {
        (right, named) if right == named => return None,
        (None, _) => "a tie is given a winner",
        (_, None) => {
            "a win is called a tie: super effective beats effective, which beats ineffective"
        }
        _ => "the wrong Pokémon wins: the more effective move should",
    };
    Some(Difference::between(cause, &expected.line, &found.line))
}
