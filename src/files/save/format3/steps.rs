//! The table `step`, which holds the stacks of `undo` and `redo`.

use rusqlite::Connection;

use super::runs;
use crate::collection::{
    Change, STEPS_KEPT, SaveErrorKind, Stack, StepEffect, StepNumber, StepSummary, Undoing,
};
use crate::files::save::cell::{SavedCell, each_row};
use crate::files::save::connection::execute;

/// The newest changes of a step. The lines of a script add one or two at a time, which wait here
/// until they fill a run. They must be written before a commit and before any other use of steps.
#[derive(Default)]
pub(in crate::files::save) struct Unwritten {
    step: StepNumber,
    changes: Vec<Change>,
    effect: StepEffect,
}

impl Unwritten {
    /// See [`StepLog::extend`](crate::collection::StepLog::extend).
    pub(in crate::files::save) fn extend(
        &mut self,
        connection: &Connection,
        step: StepNumber,
        changes: &mut Vec<Change>,
    ) -> Result<(), SaveErrorKind> {
        if step != self.step || self.changes.len() + changes.len() > runs::MAX_LEN {
            self.write(connection)?;
        }
        self.step = step;
        self.effect += StepEffect::of(changes);
        self.changes.append(changes);
        Ok(())
    }

    pub(in crate::files::save) fn write(
        &mut self,
        connection: &Connection,
    ) -> Result<(), SaveErrorKind> {
        if !self.changes.is_empty() {
            append(connection, self.step, &self.changes, self.effect)?;
            self.changes.clear();
            self.effect = StepEffect::default();
        }
        Ok(())
    }
}

pub(super) fn summaries(connection: &Connection) -> Result<Vec<StepSummary>, SaveErrorKind> {
    let mut steps = Vec::new();
    each_row(connection, "step", "SELECT * FROM step ORDER BY number", [], |cells| {
        read_summary(cells).map(|step| steps.push(step))
    })?;
    Ok(steps)
}

fn read_summary(cells: &[SavedCell<'_>]) -> Option<StepSummary> {
    let [number, undone_by, last_id, line, _size, counts @ ..] = cells else { return None };
    let stack = match undone_by {
        SavedCell::Null => Stack::Done,
        _ => Stack::Undone(Undoing { number: undone_by.whole()?, last_id: last_id.whole()? }),
    };
    let [added, removed, defined, forgotten, medals] = counts else { return None };
    let effect = StepEffect {
        added: added.whole()?,
        removed: removed.whole()?,
        defined: defined.whole()?,
        forgotten: forgotten.whole()?,
        medals: medals.whole()?,
    };
    Some(StepSummary { number: number.whole()?, stack, line: line.text()?.to_owned(), effect })
}

/// The number of changes in a step.
fn size(connection: &Connection, step: StepNumber) -> Result<i64, SaveErrorKind> {
    let mut query = connection.prepare_cached("SELECT size FROM step WHERE number = ?")?;
    Ok(query.query_row([step], |row| row.get(0))?)
}

/// The changes of a step, in the order in which they were made.
pub(super) fn changes(
    connection: &Connection,
    step: StepNumber,
) -> Result<Vec<Change>, SaveErrorKind> {
    runs::read_after(connection, step, size(connection, step)?, 0)
}

/// See [`StepLog::push`](crate::collection::StepLog::push).
pub(in crate::files::save) fn push(
    connection: &Connection,
    number: StepNumber,
    stack: Stack,
    line: &str,
    changes: &[Change],
) -> Result<(), SaveErrorKind> {
    let (undone_by, last_id) = match stack {
        Stack::Done => (None, None),
        Stack::Undone(Undoing { number, last_id }) => (Some(number), Some(last_id)),
    };
    let insert = "INSERT INTO step VALUES (?, ?, ?, ?, 0, 0, 0, 0, 0, 0)";
    execute(connection, insert, (number, undone_by, last_id, line))?;
    append(connection, number, changes, StepEffect::of(changes))?;
    for (table, column) in [("step_run", "step"), ("step", "number")] {
        let drop_the_bottom = format!(
            "DELETE FROM {table} WHERE {column} IN (SELECT number FROM step \
             WHERE (undone_by IS NULL) = ? ORDER BY number DESC LIMIT -1 OFFSET {STEPS_KEPT})"
        );
        execute(connection, &drop_the_bottom, [stack == Stack::Done])?;
    }
    Ok(())
}

fn append(
    connection: &Connection,
    step: StepNumber,
    changes: &[Change],
    effect: StepEffect,
) -> Result<(), SaveErrorKind> {
    runs::append(connection, step, size(connection, step)?, changes)?;
    add_to_counts(connection, step, changes.len(), effect, 1)
}

/// See [`StepLog::split_off`](crate::collection::StepLog::split_off).
pub(in crate::files::save) fn split_off(
    connection: &Connection,
    step: StepNumber,
    kept: usize,
) -> Result<Vec<Change>, SaveErrorKind> {
    let taken = runs::split_off(connection, step, size(connection, step)?, kept as i64)?;
    add_to_counts(connection, step, taken.len(), StepEffect::of(&taken), -1)?;
    execute(connection, "DELETE FROM step WHERE number = ? AND size = 0", [step])?;
    Ok(taken)
}

/// Adds `size` changes to the counts in a step's row, or subtracts them if `sign` is -1.
fn add_to_counts(
    connection: &Connection,
    step: StepNumber,
    size: usize,
    effect: StepEffect,
    sign: i64,
) -> Result<(), SaveErrorKind> {
    let StepEffect { added, removed, defined, forgotten, medals } = effect;
    let update = "UPDATE step SET size = size + ?1 * ?2, added = added + ?1 * ?3, \
                  removed = removed + ?1 * ?4, defined = defined + ?1 * ?5, \
                  forgotten = forgotten + ?1 * ?6, medals = max(0, medals + ?1 * ?7) \
                  WHERE number = ?8";
    let size = size as i64;
    execute(connection, update, (sign, size, added, removed, defined, forgotten, medals, step))
}
