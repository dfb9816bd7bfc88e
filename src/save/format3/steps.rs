//! The tables `step` and `step_change`, which hold the stacks of `undo` and `redo`.

use rusqlite::Connection;
use serde_json::Value;

use super::{Format3, write};
use crate::save::cell::{Cell, each_row};
use crate::save::connection::execute;
use crate::save::reader::Reader;
use crate::state::{
    Action, Cause, Change, Effect, STEPS_KEPT, Stack, StepNumber, StepSummary, Undoing,
};

pub(super) fn summaries(connection: &Connection) -> Result<Vec<StepSummary>, Cause> {
    let mut steps = Vec::new();
    each_row(connection, "step", "SELECT * FROM step ORDER BY number", [], |cells| {
        read_summary(cells).map(|step| steps.push(step))
    })?;
    Ok(steps)
}

fn read_summary(cells: &[Cell<'_>]) -> Option<StepSummary> {
    let [number, undone_by, last_id, line, _size, counts @ ..] = cells else { return None };
    let stack = match undone_by {
        Cell::Null => Stack::Done,
        _ => Stack::Undone(Undoing { number: undone_by.whole()?, last_id: last_id.whole()? }),
    };
    let [added, removed, defined, forgotten, medals] = counts else { return None };
    let effect = Effect {
        added: added.whole()?,
        removed: removed.whole()?,
        defined: defined.whole()?,
        forgotten: forgotten.whole()?,
        medals: medals.whole()?,
    };
    Some(StepSummary { number: number.whole()?, stack, line: line.text()?.to_owned(), effect })
}

/// The number of changes in a step.
fn size(connection: &Connection, step: StepNumber) -> Result<i64, Cause> {
    let mut query = connection.prepare_cached("SELECT size FROM step WHERE number = ?")?;
    Ok(query.query_row([step], |row| row.get(0))?)
}

/// All but the first `skipped` changes of a step, in the order in which they were made.
pub(super) fn changes(
    connection: &Connection,
    step: StepNumber,
    skipped: i64,
) -> Result<Vec<Change>, Cause> {
    let mut changes = Vec::new();
    let query = "SELECT step, action, table_name, row FROM step_change \
                 WHERE step = ? AND position > ? ORDER BY position";
    each_row(connection, "step_change", query, [step, skipped], |cells| {
        Format3.change(cells).map(|change| changes.push(change))
    })?;
    if skipped + changes.len() as i64 != size(connection, step)? {
        return Err(Cause::Damaged(format!("some changes of step {step} are missing")));
    }
    Ok(changes)
}

/// See [`StepLog::push`](crate::state::StepLog::push).
pub(in crate::save) fn push(
    connection: &Connection,
    number: StepNumber,
    stack: Stack,
    line: &str,
    changes: &[Change],
) -> Result<(), Cause> {
    let (undone_by, last_id) = match stack {
        Stack::Done => (None, None),
        Stack::Undone(Undoing { number, last_id }) => (Some(number), Some(last_id)),
    };
    let insert = "INSERT INTO step VALUES (?, ?, ?, ?, 0, 0, 0, 0, 0, 0)";
    execute(connection, insert, (number, undone_by, last_id, line))?;
    extend(connection, number, changes)?;
    for (table, column) in [("step_change", "step"), ("step", "number")] {
        let drop_the_bottom = format!(
            "DELETE FROM {table} WHERE {column} IN (SELECT number FROM step \
             WHERE (undone_by IS NULL) = ? ORDER BY number DESC LIMIT -1 OFFSET {STEPS_KEPT})"
        );
        execute(connection, &drop_the_bottom, [stack == Stack::Done])?;
    }
    Ok(())
}

/// See [`StepLog::extend`](crate::state::StepLog::extend).
pub(in crate::save) fn extend(
    connection: &Connection,
    step: StepNumber,
    changes: &[Change],
) -> Result<(), Cause> {
    for (position, change) in (size(connection, step)? + 1..).zip(changes) {
        let action = match change.action {
            Action::Insert => "insert",
            Action::Delete => "delete",
        };
        let (table, cells) = write::row_of(&change.item);
        let row = Value::from_iter(cells.iter().map(Cell::to_json)).to_string();
        let row = (step, position, action, table.name(), row);
        execute(connection, "INSERT INTO step_change VALUES (?, ?, ?, ?, ?)", row)?;
    }
    add_to_counts(connection, step, changes, 1)
}

/// See [`StepLog::split_off`](crate::state::StepLog::split_off).
pub(in crate::save) fn split_off(
    connection: &Connection,
    step: StepNumber,
    kept: usize,
) -> Result<Vec<Change>, Cause> {
    let kept = kept as i64;
    let taken = changes(connection, step, kept)?;
    execute(connection, "DELETE FROM step_change WHERE step = ? AND position > ?", [step, kept])?;
    add_to_counts(connection, step, &taken, -1)?;
    execute(connection, "DELETE FROM step WHERE number = ? AND size = 0", [step])?;
    Ok(taken)
}

/// Adds `changes` to the counts in a step's row, or subtracts them if `sign` is -1.
fn add_to_counts(
    connection: &Connection,
    step: StepNumber,
    changes: &[Change],
    sign: i64,
) -> Result<(), Cause> {
    let Effect { added, removed, defined, forgotten, medals } = Effect::of(changes);
    let update = "UPDATE step SET size = size + ?1 * ?2, added = added + ?1 * ?3, \
                  removed = removed + ?1 * ?4, defined = defined + ?1 * ?5, \
                  forgotten = forgotten + ?1 * ?6, medals = max(0, medals + ?1 * ?7) \
                  WHERE number = ?8";
    let size = changes.len() as i64;
    execute(connection, update, (sign, size, added, removed, defined, forgotten, medals, step))
}
