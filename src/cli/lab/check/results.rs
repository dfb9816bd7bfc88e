//! Reading the results out of a lab's output, whatever else it says.

use std::cmp::Ordering;

use crate::store::FastSet;

#[derive(Clone, Debug)]
pub(crate) struct OutputLine {
    pub(crate) number: usize,
    pub(crate) text: String,
}

#[derive(Default)]
pub(super) struct LabResults {
    pub(super) sets: Vec<SetResult>,
    pub(super) tables: Vec<TableResult>,
    pub(super) battles: Vec<BattleResult>,
    /// Those of the battle whose winner is still to come.
    verdicts: Vec<MoveVerdict>,
}

/// `[cat,dog]`.
pub(super) struct SetResult {
    pub(super) line: OutputLine,
    pub(super) items: Vec<String>,
}

/// `2/31`, and the slots after it.
pub(super) struct TableResult {
    pub(super) line: OutputLine,
    pub(super) size: usize,
    pub(super) capacity: usize,
    pub(super) slots: Vec<SlotResult>,
}

/// `[17:water->fire,rock]`.
pub(super) struct SlotResult {
    pub(super) line: OutputLine,
    /// A program may print a negative one.
    pub(super) index: i64,
    pub(super) key: String,
    pub(super) values: Vec<String>,
}

/// `NAME wins` or `tie`.
pub(super) struct BattleResult {
    pub(super) line: OutputLine,
    pub(super) winner: Option<String>,
    pub(super) verdicts: Vec<MoveVerdict>,
    /// Whether the input leaves its result open.
    pub(super) is_contested: bool,
}

/// `A's MOVE is ... against B`.
pub(super) struct MoveVerdict {
    pub(super) line: OutputLine,
    /// The attacker, the move and the target.
    pub(super) attack: [String; 3],
    /// Against a plain hit.
    pub(super) effect: Ordering,
}

/// The words of `line`, with one space between them.
pub(super) fn spaced(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl LabResults {
    /// Takes one more line of output. One that only `echoes` a line of the input is no result,
    /// whatever its keys are.
    pub(super) fn read(&mut self, number: usize, text: &str, echoes: &FastSet<String>) {
        if echoes.contains_key(&spaced(text)) {
            return;
        }
        let line = || OutputLine { number, text: text.trim_end().to_owned() };
        let (before, _) = text.split_once('[').unwrap_or((text, ""));
        if let Some((size, capacity)) = before.split([' ', '\t', ':']).find_map(load) {
            self.tables.push(TableResult { line: line(), size, capacity, slots: Vec::new() });
        }
        let words: Vec<&str> = text.split_whitespace().collect();
        for inner in text.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0)) {
            if let Some((index, key, values)) = slot(inner) {
                // A line of many slots is not kept whole for each, which would take too much
                // memory.
                let line = OutputLine { number, text: format!("[{inner}]") };
                let slot = SlotResult { line, index, key: key.to_owned(), values: items(values) };
                self.tables
                    .last_mut()
                    .into_iter()
                    .zip([slot])
                    .for_each(|(table, slot)| table.slots.push(slot));
            } else if is_about_set(before) {
                return self.sets.push(SetResult { line: line(), items: items(inner) });
            }
        }
        if let Some((attack, effect)) = verdict(&words) {
            self.verdicts.push(MoveVerdict { line: line(), attack, effect });
        } else if let Some(winner) = outcome(&words).filter(|_| before == text) {
            let verdicts = std::mem::take(&mut self.verdicts);
            self.battles.push(BattleResult { line: line(), winner, verdicts, is_contested: false });
        }
    }
}

/// Whether brackets after this text hold a set of its own, and not the types in a battle.
fn is_about_set(before: &str) -> bool {
    before
        .split([' ', '\t', ':'])
        .find(|word| !word.is_empty())
        .is_none_or(|word| word.eq_ignore_ascii_case("set"))
}

fn items(list: &str) -> Vec<String> {
    list.split([',', ' ', '\t']).filter(|item| !item.is_empty()).map(str::to_owned).collect()
}

fn load(word: &str) -> Option<(usize, usize)> {
    let (size, capacity) = word.split_once('/')?;
    Some((size.parse().ok()?, capacity.parse().ok()?))
}

fn slot(inner: &str) -> Option<(i64, &str, &str)> {
    let (index, entry) = inner.split_once(':')?;
    let (key, values) = entry.split_once("->")?;
    Some((index.trim().parse().ok()?, key.trim(), values))
}

/// A word without the punctuation of its sentence.
fn bare(word: &str) -> &str {
    word.trim_matches(|c: char| c.is_ascii_punctuation())
}

fn verdict(words: &[&str]) -> Option<([String; 3], Ordering)> {
    let [attacker, used, "is", between @ .., "against", target] = words else { return None };
    let attacker = attacker.strip_suffix("'s")?;
    let says = |wanted: &[&str]| {
        between.iter().any(|word| wanted.iter().any(|it| word.to_lowercase().starts_with(it)))
    };
    let effect = says(&["super"]).cmp(&says(&["ineffective", "not"]));
    Some(([attacker, used, target].map(|word| bare(word).to_owned()), effect))
}

/// The winner, or `Some(None)` for a tie.
fn outcome(words: &[&str]) -> Option<Option<String>> {
    let is = |word: &str, wanted| bare(word).eq_ignore_ascii_case(wanted);
    let winner =
        words.windows(2).rfind(|pair| is(pair[1], "wins")).map(|pair| bare(pair[0]).to_owned());
    if winner.is_some() {
        Some(winner)
    } else {
        words.iter().any(|word| is(word, "tie")).then_some(None)
    }
}
