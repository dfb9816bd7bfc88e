//! Matching a transcript's expected output, with its wildcards, against what was printed.
//!
//! `snapbox` has the same wildcards, but ends each at the first text that fits and never tries a
//! later one. So it rejects `a b b` for `[..]b`, and the lines `a`, `a`, `b` for `...`, `a`, `b`.

use similar::{Algorithm, ChangeTag, capture_diff_slices};

/// Stands for any text within a line.
pub(super) const ANY_TEXT: &str = "[..]";
/// On a line of its own, stands for any number of lines.
const ANY_LINES: &str = "...";

/// Aligning takes quadratic time, so beyond this many pairs of lines a diff ignores wildcards.
const MAX_PAIRS: usize = 1 << 24;
/// A long line counts as one more for each this many bytes.
const LINE_BYTES: usize = 128;

/// A line of the difference between expected and actual output. Without the deleted lines, the
/// difference is a pattern that matches.
pub(crate) type Edit<'a> = (ChangeTag, &'a str);

pub(super) fn is_gap(line: &str) -> bool {
    line.trim_end() == ANY_LINES
}

pub(super) fn wildcards(line: &str) -> usize {
    usize::from(is_gap(line)) + line.matches(ANY_TEXT).count()
}

/// Whether `line` matches `pattern`. The first and last pieces are anchored at the ends. Each other
/// takes its earliest match, which leaves the most room for the rest and needs no backtracking.
fn line_matches(pattern: &str, line: &str) -> bool {
    let Some((first, pattern)) = pattern.split_once(ANY_TEXT) else { return pattern == line };
    let (middle, last) = pattern.rsplit_once(ANY_TEXT).unwrap_or(("", pattern));
    let between = line.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    between.is_some_and(|between| {
        middle.split(ANY_TEXT).try_fold(between, |rest, it| Some(rest.split_once(it)?.1)).is_some()
    })
}

/// Whether all of the output matches. As [`line_matches`], with runs of lines as the pieces.
pub(super) fn matches(expected: &[String], actual: &[String]) -> bool {
    let fits = |run: &[String], lines: &[String]| {
        run.len() == lines.len() && run.iter().zip(lines).all(|(it, line)| line_matches(it, line))
    };
    let runs: Vec<&[String]> = expected.split(|line| is_gap(line)).collect();
    let [first, middle @ .., last] = &runs[..] else { return fits(expected, actual) };
    let Some(spare) = actual.len().checked_sub(first.len() + last.len()) else { return false };
    let (head, rest) = actual.split_at(first.len());
    let (between, tail) = rest.split_at(spare);
    let mut middle = middle.iter().filter(|run| !run.is_empty());
    let left = middle.try_fold(between, |rest, run| {
        let start = rest.windows(run.len()).position(|lines| fits(run, lines))?;
        Some(&rest[start + run.len()..])
    });
    fits(first, head) && fits(last, tail) && left.is_some()
}

/// The edits that make `expected` match `actual`, keeping the lines and wildcards that still do.
pub(crate) fn difference<'a>(expected: &'a [String], actual: &'a [String]) -> Vec<Edit<'a>> {
    let has_wildcards = expected.iter().any(|line| wildcards(line) > 0);
    let size = |lines: &[String]| lines.iter().map(|it| 1 + it.len() / LINE_BYTES).sum::<usize>();
    if has_wildcards && size(expected).saturating_mul(size(actual)) <= MAX_PAIRS {
        return Alignment::best(expected, actual).edits();
    }
    let [old, new] = [expected, actual].map(|it| it.iter().map(String::as_str).collect::<Vec<_>>());
    let operations = capture_diff_slices(Algorithm::Myers, &old, &new);
    let changes = operations.iter().flat_map(|operation| operation.iter_changes(&old, &new));
    changes.map(|change| (change.tag(), change.value())).collect()
}

/// What becomes of the next expected line and the next actual one.
#[derive(Clone, Copy)]
enum MatchStep {
    /// The expected line matches the actual one.
    Keep,
    /// The actual line takes the place of the expected one.
    Replace,
    /// A `...` takes the actual line.
    Absorb,
    Add,
    /// The expected line is passed: dropped, unless it is a `...`.
    Pass,
}

/// The pairing that keeps the most expected lines, found like a longest common subsequence.
struct Alignment<'a> {
    expected: &'a [String],
    actual: &'a [String],
    /// The best step from each expected line, by actual line.
    steps: Vec<Vec<MatchStep>>,
}

impl<'a> Alignment<'a> {
    fn best(expected: &'a [String], actual: &'a [String]) -> Self {
        // A match outweighs any number of replacements. Those outweigh absorbing, or a `...` would
        // swallow a line that has changed, and the transcript would check less than before.
        const KEPT: u64 = 1 << 32;
        const REPLACED: u64 = 2;
        const ABSORBED: u64 = 1;
        let mut steps = Vec::new();
        let mut below = vec![0; actual.len() + 1];
        for pattern in expected.iter().rev() {
            let mut scores = below.clone();
            let mut row = vec![MatchStep::Pass; actual.len() + 1];
            for (index, line) in actual.iter().enumerate().rev() {
                let paired = below[index + 1] + likeness(pattern, line);
                let own = if is_gap(pattern) {
                    (scores[index + 1] + ABSORBED, MatchStep::Absorb)
                } else if line_matches(pattern, line) {
                    (paired + KEPT, MatchStep::Keep)
                } else {
                    (paired + REPLACED, MatchStep::Replace)
                };
                (scores[index], row[index]) =
                    [(scores[index + 1], MatchStep::Add), (below[index], MatchStep::Pass)]
                        .into_iter()
                        .fold(own, |best, other| if other.0 > best.0 { other } else { best });
            }
            steps.push(row);
            below = scores;
        }
        steps.reverse();
        Self { expected, actual, steps }
    }

    fn edits(&self) -> Vec<Edit<'a>> {
        let (mut edits, mut next) = (Vec::new(), 0);
        let added = |index: usize| (ChangeTag::Insert, self.actual[index].as_str());
        for (pattern, row) in self.expected.iter().map(String::as_str).zip(&self.steps) {
            while let step @ (MatchStep::Add | MatchStep::Absorb) = row[next] {
                edits.extend(matches!(step, MatchStep::Add).then(|| added(next)));
                next += 1;
            }
            let step = row[next];
            let is_kept = is_gap(pattern) || matches!(step, MatchStep::Keep);
            edits.push((if is_kept { ChangeTag::Equal } else { ChangeTag::Delete }, pattern));
            edits.extend(matches!(step, MatchStep::Replace).then(|| added(next)));
            next += usize::from(!matches!(step, MatchStep::Pass));
        }
        edits.extend((next..self.actual.len()).map(added));
        edits
    }
}

/// How many bytes two lines share at their starts and at their ends.
fn likeness(one: &str, other: &str) -> u64 {
    let is_same = |(one, other): &(u8, u8)| one == other;
    let start = one.bytes().zip(other.bytes()).take_while(is_same).count();
    let end = one.bytes().rev().zip(other.bytes().rev()).take_while(is_same).count();
    (start + end) as u64
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Tries every length for each wildcard.
    fn by_trial<P, T>(
        pattern: &[P],
        items: &[T],
        is_wild: fn(&P) -> bool,
        fits: fn(&P, &T) -> bool,
    ) -> bool {
        let rest_from = |start| by_trial(&pattern[1..], &items[start..], is_wild, fits);
        match pattern.first() {
            None => items.is_empty(),
            Some(first) if is_wild(first) => (0..=items.len()).any(rest_from),
            Some(first) => items.first().is_some_and(|item| fits(first, item)) && rest_from(1),
        }
    }

    proptest! {
        #![proptest_config(crate::properties::seeded(2000))]

        #[test]
        fn matching_agrees_with_trial_and_a_difference_mends_the_pattern(
            expected in prop::collection::vec(r"\.\.\.|(a|b|\[\.\.\]){0,4}", 0..6),
            actual in prop::collection::vec("[ab]{0,3}", 0..6),
        ) {
            let is_match = by_trial(&expected, &actual, |it| it == "...", |pattern, line| {
                let pattern = pattern.replace("[..]", "*");
                by_trial(pattern.as_bytes(), line.as_bytes(), |&it| it == b'*', |a, b| a == b)
            });
            prop_assert_eq!(matches(&expected, &actual), is_match);
            let without = |tag| -> Vec<String> {
                let edits = difference(&expected, &actual).into_iter();
                edits.filter(|edit| edit.0 != tag).map(|edit| edit.1.to_owned()).collect()
            };
            prop_assert!(matches(&without(ChangeTag::Delete), &actual));
            prop_assert_eq!(&without(ChangeTag::Insert), &expected);
            prop_assert_eq!(without(ChangeTag::Delete) == expected, is_match);
        }
    }
}
