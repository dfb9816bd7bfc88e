//! The steps of a collection that is not saved.

use std::collections::VecDeque;

use super::step::{STEPS_KEPT, Stack, Step, StepEffect, StepNumber, StepSummary};
use super::{Change, SaveResult, StepLog};

/// Each stack has its top at the back.
#[derive(Default)]
pub(super) struct MemoryLog {
    done: VecDeque<Step>,
    undone: VecDeque<Step>,
}

impl MemoryLog {
    fn find(&mut self, number: StepNumber) -> Option<(&mut VecDeque<Step>, usize)> {
        [&mut self.done, &mut self.undone].into_iter().find_map(|steps| {
            let index = steps.iter().rposition(|step| step.summary.number == number)?;
            Some((steps, index))
        })
    }
}

impl StepLog for MemoryLog {
    fn steps(&mut self) -> SaveResult<Vec<StepSummary>> {
        let steps = self.done.iter().chain(&self.undone);
        let mut summaries: Vec<_> = steps.map(|step| step.summary.clone()).collect();
        summaries.sort_by_key(|summary| summary.number);
        Ok(summaries)
    }

    fn push(
        &mut self,
        number: StepNumber,
        stack: Stack,
        line: &str,
        changes: &mut Vec<Change>,
    ) -> SaveResult {
        let steps = if stack == Stack::Done { &mut self.done } else { &mut self.undone };
        // Every line of a long script is a step, so the new one reuses the memory of the oldest.
        if steps.len() == STEPS_KEPT {
            steps.rotate_left(1);
        } else {
            steps.push_back(Step::default());
        }
        let newest = steps.len() - 1;
        let Step { summary, changes: kept } = &mut steps[newest];
        (summary.number, summary.stack, summary.effect) = (number, stack, StepEffect::of(changes));
        line.clone_into(&mut summary.line);
        kept.clear();
        kept.shrink_to(4);
        std::mem::swap(kept, changes);
        Ok(())
    }

    fn extend(&mut self, step: StepNumber, changes: &mut Vec<Change>) -> SaveResult {
        if let Some((steps, index)) = self.find(step) {
            steps[index].summary.effect += StepEffect::of(changes);
            steps[index].changes.append(changes);
        }
        Ok(())
    }

    fn split_off(&mut self, step: StepNumber, kept: usize) -> SaveResult<Vec<Change>> {
        let Some((steps, index)) = self.find(step) else { return Ok(Vec::new()) };
        if kept == 0 {
            return Ok(steps.remove(index).unwrap_or_default().changes);
        }
        let taken = steps[index].changes.split_off(kept);
        steps[index].summary.effect -= StepEffect::of(&taken);
        Ok(taken)
    }
}
