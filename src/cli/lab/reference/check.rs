//! Compares a solution's output with the reference.

use super::printed::PrintedLines;
use crate::store::FastSet;

/// A line of output that is not blank, without its trailing spaces.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Compared<'a> {
    pub(crate) text: &'a str,
    /// Its own number in a solution's output; for the reference, that of the input line behind it.
    pub(crate) number: usize,
}

/// The first place where the two part.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Difference<'a> {
    Changed { expected: Compared<'a>, found: Compared<'a> },
    Missing(Compared<'a>),
    Extra(Compared<'a>),
}

/// The number of lines that match, if all do.
pub(crate) fn compare<'a>(
    reference: &'a [PrintedLines],
    solution: &'a str,
) -> Result<usize, Difference<'a>> {
    let all_found: Vec<Compared<'_>> =
        solution.lines().zip(1..).filter_map(|(text, number)| compared(text, number)).collect();
    let mut found = all_found.as_slice();
    let mut runs = reference.chunk_by(|a, b| a.is_unordered == b.is_unordered).peekable();
    while let Some(run) = runs.next() {
        let expected: Vec<Compared<'_>> = lines_of(run).collect();
        if run[0].is_unordered {
            let heading = runs.peek().and_then(|next| lines_of(next).next());
            let is_heading = |line: &Compared<'_>| heading.is_some_and(|h| h.text == line.text);
            let end = found.iter().position(is_heading).unwrap_or(found.len());
            in_any_order(&expected, &found[..end], heading)?;
        } else {
            in_order(&expected, found)?;
        }
        found = &found[expected.len()..];
    }
    found.first().map_or(Ok(all_found.len()), |&extra| Err(Difference::Extra(extra)))
}

fn compared(text: &str, number: usize) -> Option<Compared<'_>> {
    let text = text.trim_end();
    (!text.is_empty()).then_some(Compared { text, number })
}

fn lines_of(run: &[PrintedLines]) -> impl Iterator<Item = Compared<'_>> {
    run.iter().flat_map(|part| part.text.lines().filter_map(|text| compared(text, part.source)))
}

/// Whether `found` starts with `expected`.
fn in_order<'a>(expected: &[Compared<'a>], found: &[Compared<'a>]) -> Result<(), Difference<'a>> {
    expected.iter().enumerate().try_for_each(|(index, &expected)| match found.get(index) {
        Some(found) if found.text == expected.text => Ok(()),
        Some(&found) => Err(Difference::Changed { expected, found }),
        None => Err(Difference::Missing(expected)),
    })
}

/// Whether `found` has each line of `expected` once, and no other. `heading` is the line that
/// should end `found`.
fn in_any_order<'a>(
    expected: &[Compared<'a>],
    found: &[Compared<'a>],
    heading: Option<Compared<'a>>,
) -> Result<(), Difference<'a>> {
    // A table has each key once, so no two of its lines are the same.
    let mut unmatched: FastSet<&str> = expected.iter().map(|line| (line.text, ())).collect();
    let strays: Vec<&Compared<'_>> =
        found.iter().filter(|line| unmatched.remove(&line.text).is_none()).collect();
    let mut missing = expected.iter().filter(|line| unmatched.get(&line.text).is_some());
    let Some(&&stray) = strays.first() else {
        return missing.next().map_or(Ok(()), |&line| Err(Difference::Missing(line)));
    };
    let key = |line: &Compared<'a>| line.text.split(':').next();
    let is_alike = |heading: &Compared<'_>| strsim::jaro(heading.text, stray.text) > 0.8;
    let meant = (missing.clone().find(|line| key(line) == key(&stray)).copied())
        .or(heading.filter(is_alike))
        .or(missing.next().copied());
    Err(meant.map_or(Difference::Extra(stray), |expected| Difference::Changed {
        expected,
        found: stray,
    }))
}
