//! Keeping each command's changes as a step, and a whole script's as one.
//!
//! A script of a hundred lines must not push every earlier step out of the history. So while a
//! *group* is open, as it is during a `source`, all of its lines add to one step. Only the running
//! process remembers where each line's *part* of that step begins, so that an `undo` within the
//! group goes line by line. Other processes, and later runs after a crash, see one step.

use std::collections::VecDeque;

use super::change::{self, Change};
use super::memory_log::MemoryLog;
use super::scans::EarlierScans;
use super::step::{STEPS_KEPT, Stack, StepEffect, StepNumber, StepSummary};
use super::{SaveResult, State, StepLog};

/// A group's oldest part is first compacted when it has this many changes.
const FIRST_COMPACTION: usize = 4096;

#[derive(Default)]
pub(super) struct History {
    /// Empty while the steps are in a saved file.
    in_memory: MemoryLog,
    /// The highest number that a step has been given.
    pub(super) last_number: StepNumber,
    /// The groups that are open, outermost first.
    groups: Vec<OpenGroup>,
    /// The step that the open groups are adding to. It means nothing while they are empty.
    open_step: StepNumber,
    /// Set by the first scan that the open groups add.
    pub(super) earlier_scans: Option<EarlierScans>,
}

struct OpenGroup {
    /// The line that opened the group.
    line: String,
    /// Oldest first. Beyond [`STEPS_KEPT`], the oldest ones merge.
    parts: VecDeque<GroupPart>,
    /// The number of changes in all of its parts.
    len: usize,
    /// The length at which the oldest part is next compacted.
    compacts_at: usize,
}

/// A run of the open step's changes: those of one line, or of an inner group that has ended.
struct GroupPart {
    line: String,
    len: usize,
    effect: StepEffect,
}

impl History {
    pub(super) fn is_in_group(&self) -> bool {
        !self.groups.is_empty()
    }

    /// The number of changes in the open step.
    fn open_len(&self) -> usize {
        self.groups.iter().map(|group| group.len).sum()
    }

    /// Makes the open groups start a new step, since another process may have added a newer one.
    pub(super) fn close_open_step(&mut self) {
        for group in &mut self.groups {
            *group = OpenGroup::new(std::mem::take(&mut group.line));
        }
    }
}

impl OpenGroup {
    fn new(line: String) -> Self {
        Self { line, parts: VecDeque::new(), len: 0, compacts_at: FIRST_COMPACTION }
    }

    fn push(&mut self, part: GroupPart) {
        self.len += part.len;
        self.parts.push_back(part);
        if self.parts.len() > STEPS_KEPT
            && let Some(second) = self.parts.remove(1)
        {
            let oldest = &mut self.parts[0];
            oldest.line.clone_from(&self.line);
            oldest.len += second.len;
            oldest.effect += second.effect;
        }
    }
}

impl State {
    pub(super) fn step_log(&mut self) -> &mut dyn StepLog {
        match &mut self.storage {
            Some(storage) => &mut *storage.backing,
            None => &mut self.history.in_memory,
        }
    }

    pub(super) fn next_step_number(&mut self) -> StepNumber {
        self.history.last_number += 1;
        self.history.last_number
    }

    /// Gathers all changes until [`end_group`](Self::end_group) into one step, which is named after
    /// the running line. Groups may be nested.
    pub(crate) fn begin_group(&mut self) {
        self.history.groups.push(OpenGroup::new(self.line.clone()));
    }

    pub(crate) fn end_group(&mut self) {
        self.history.earlier_scans = None;
        let groups = &mut self.history.groups;
        if let Some(OpenGroup { line, parts, len, .. }) = groups.pop().filter(|group| group.len > 0)
            && let Some(outer) = groups.last_mut()
        {
            let mut effect = StepEffect::default();
            parts.iter().for_each(|part| effect += part.effect);
            outer.push(GroupPart { line, len, effect });
        }
    }

    /// Keeps `changes`, which `line` has made, for `undo`. They are left empty.
    #[inline]
    pub(super) fn keep_step(&mut self, line: &str, changes: &mut Vec<Change>) -> SaveResult {
        let Some(outermost) = self.history.groups.first() else {
            let number = self.next_step_number();
            return self.step_log().push(number, Stack::Done, line, changes);
        };
        let part = GroupPart {
            line: line.to_owned(),
            len: changes.len(),
            effect: StepEffect::of(changes),
        };
        if self.history.open_len() == 0 {
            let (line, number) = (outermost.line.clone(), self.next_step_number());
            self.history.open_step = number;
            self.step_log().push(number, Stack::Done, &line, changes)?;
        } else {
            self.extend_open_step(changes)?;
        }
        if let Some(innermost) = self.history.groups.last_mut() {
            innermost.push(part);
        }
        self.compact_open_step()
    }

    /// Keeps the running command's changes with those of the last command that made any, so that
    /// they go back together. No other process may have made a step since.
    pub(crate) fn join_last_step(&mut self) -> SaveResult {
        let mut changes = std::mem::take(&mut self.journal);
        let Some(group) = self.history.groups.iter_mut().rfind(|group| group.len > 0) else {
            let newest = self.history.last_number;
            return self.step_log().extend(newest, &mut changes);
        };
        if let Some(part) = group.parts.back_mut() {
            part.len += changes.len();
            part.effect += StepEffect::of(&changes);
            group.len += changes.len();
        }
        self.extend_open_step(&mut changes)
    }

    fn extend_open_step(&mut self, changes: &mut Vec<Change>) -> SaveResult {
        let step = self.history.open_step;
        self.step_log().extend(step, changes)
    }

    /// Drops the changes that cancel out among the innermost group's older lines. Without this, a
    /// script that adds and removes for ever would fill the memory or the disk.
    fn compact_open_step(&mut self) -> SaveResult {
        let Some(group) = self.history.groups.last_mut() else { return Ok(()) };
        let GroupPart { len, effect, .. } = group.parts[0];
        let StepEffect { added, removed, defined, forgotten, medals } = effect;
        let may_cancel_out =
            (added > 0 && removed > 0) || (defined > 0 && forgotten > 0) || medals > 0;
        if group.parts.len() < STEPS_KEPT || len < group.compacts_at || !may_cancel_out {
            return Ok(());
        }
        let group_len = group.len;
        let (step, start) = (self.history.open_step, self.history.open_len() - group_len);
        let mut changes = self.step_log().split_off(step, start)?;
        let newer = changes.split_off(len);
        let mut changes = change::net(changes);
        if let Some(group) = self.history.groups.last_mut() {
            (group.parts[0].len, group.parts[0].effect) = (changes.len(), StepEffect::of(&changes));
            group.len = changes.len() + newer.len();
            group.compacts_at = FIRST_COMPACTION.max(2 * changes.len());
            group.parts.retain(|part| part.len > 0);
        }
        changes.extend(newer);
        if start > 0 {
            return self.extend_open_step(&mut changes);
        }
        let line = self.history.groups[0].line.clone();
        self.step_log().push(step, Stack::Done, &line, &mut changes)
    }

    /// What each `undo` in turn would take back. Within a group, its lines come first.
    pub(crate) fn done_steps(&mut self) -> SaveResult<Vec<StepSummary>> {
        let (number, has_open_step) = (self.history.open_step, self.history.open_len() > 0);
        let whole = self.step_log().steps()?.into_iter().rev();
        let whole = whole
            .filter(|step| step.stack == Stack::Done && !(has_open_step && step.number == number));
        let parts = self.history.groups.iter().flat_map(|group| &group.parts).rev();
        let parts = parts.map(|GroupPart { line, effect, .. }| StepSummary {
            number,
            stack: Stack::Done,
            line: line.clone(),
            effect: *effect,
        });
        Ok(parts.chain(whole).collect())
    }

    /// Takes the changes of `step`, the first of [`done_steps`](Self::done_steps), off the stack.
    pub(super) fn pop_done(&mut self, step: &StepSummary) -> SaveResult<Vec<Change>> {
        if let Some(group) = self.history.groups.iter_mut().rfind(|group| group.len > 0) {
            group.len -= group.parts.pop_back().map_or(0, |part| part.len);
        }
        let kept = self.history.open_len();
        self.step_log().split_off(step.number, kept)
    }

    pub(crate) fn group_has_changes(&self) -> bool {
        self.history.groups.last().is_some_and(|group| group.len > 0)
    }

    /// Ends the innermost group by taking back its changes, with nothing kept for `redo`.
    pub(crate) fn cancel_group(&mut self) -> SaveResult {
        if self.history.groups.pop().is_some_and(|group| group.len > 0) {
            let (step, kept) = (self.history.open_step, self.history.open_len());
            self.journal = self.step_log().split_off(step, kept)?;
        }
        self.revert_command()
    }
}
