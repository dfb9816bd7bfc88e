//! Turning the log of format 2 into the two stacks of `undo` and `redo`.
//!
//! Format 2 only ever added steps. An `undo` was a step that held the inverse of the changes that
//! it took back, and it did not say which steps those came from.

use crate::collection::{self, Change, ItemKey, Stack, Step, StepEffect, StepNumber, Undoing};
use crate::files::save::cell::SavedCell;
use crate::store::FastSet;

pub(super) struct Logged {
    pub(super) number: StepNumber,
    kind: LogKind,
    line: String,
    pub(super) changes: Vec<Change>,
}

enum LogKind {
    Command,
    Undo,
    /// It took back the `undo` with this number.
    Redo(StepNumber),
}

impl Logged {
    /// From the columns `number`, `kind`, `redoes` and `line`, and as yet without changes.
    pub(super) fn read(cells: &[SavedCell<'_>]) -> Option<Self> {
        let [number, kind, redoes, line] = cells else { return None };
        let kind = match kind.text()? {
            "command" => LogKind::Command,
            "undo" => LogKind::Undo,
            "redo" => LogKind::Redo(redoes.whole()?),
            _ => return None,
        };
        let (number, line) = (number.whole()?, line.text()?.to_owned());
        Some(Self { number, kind, line, changes: Vec::new() })
    }
}

/// Replays `log`, which is oldest first. The steps of both stacks come by rising number.
pub(super) fn as_stacks(log: Vec<Logged>) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for Logged { number, kind, mut line, changes } in log {
        if let LogKind::Redo(undo) = kind
            && let Some(index) = steps.iter().position(|step| is_undone_by(step, undo))
        {
            line = steps.remove(index).summary.line;
        }
        let undone_line = matches!(kind, LogKind::Undo).then(|| take_back(&mut steps, &changes));
        steps.push(match undone_line.flatten() {
            Some(line) => {
                let ids = changes.iter().filter_map(Change::entry).map(|entry| entry.id);
                let undoing = Undoing { number, last_id: ids.max().unwrap_or(0) };
                Step::new(
                    number,
                    Stack::Undone(undoing),
                    &line,
                    collection::inverse(changes).collect(),
                )
            }
            // An `undo` of an `undo`, or of a step that the log no longer has, also becomes an
            // ordinary step, which a new `undo` can take back.
            None => Step::new(number, Stack::Done, &line, changes),
        });
        steps.retain(|step| !step.summary.effect.is_none());
    }
    steps
}

fn is_undone_by(step: &Step, undo: StepNumber) -> bool {
    matches!(step.summary.stack, Stack::Undone(Undoing { number, .. }) if number == undo)
}

/// Removes from the steps that are done the changes that `undo` inverted, and returns the line of
/// the oldest step that had any. If there are none, the steps stay as they are.
fn take_back(steps: &mut [Step], undo: &[Change]) -> Option<String> {
    let key = |change: &Change| (change.item.key(), change.action);
    let mut inverted: FastSet<(ItemKey, _)> =
        collection::inverse(undo.to_vec()).map(|change| (key(&change), ())).collect();
    let mut line = None;
    for step in steps.iter_mut().rev().filter(|step| step.summary.stack == Stack::Done) {
        let before = step.changes.len();
        step.changes.retain(|change| inverted.remove(&key(change)).is_none());
        if step.changes.len() < before {
            step.summary.effect = StepEffect::of(&step.changes);
            line = Some(step.summary.line.clone());
        }
    }
    line
}
