//! The table `step_run`, which holds the changes of each step.
//!
//! A whole script is one step, so a step may have very many changes. A row for each would double
//! the time to write them, so a row holds a *run* of consecutive changes as JSON.

use std::io;

use rusqlite::Connection;
use serde::Serializer;
use serde_json::Value;

use super::{Format3, write};
use crate::collection::{Action, Change, SaveErrorKind, StepNumber};
use crate::files::save::cell::each_row;
use crate::files::save::connection::execute;
use crate::files::save::reader::FormatReader;

/// The most changes in a run. Longer runs save no more time, and an `undo` within a script reads
/// and rewrites the whole of the last one.
pub(super) const MAX_LEN: usize = 256;

/// Writes `changes` after the `size` changes that `step` has.
pub(super) fn append(
    connection: &Connection,
    step: StepNumber,
    mut size: i64,
    changes: &[Change],
) -> Result<(), SaveErrorKind> {
    for run in changes.chunks(MAX_LEN) {
        size += run.len() as i64;
        execute(connection, "INSERT INTO step_run VALUES (?, ?, ?)", (step, size, to_json(run)?))?;
    }
    Ok(())
}

/// Reads each run that has any change after the first `skipped` of the `size` changes in `step`.
/// The first of those runs may begin with changes that are among the skipped.
pub(super) fn read_after(
    connection: &Connection,
    step: StepNumber,
    size: i64,
    skipped: i64,
) -> Result<Vec<Change>, SaveErrorKind> {
    let (mut changes, mut start) = (Vec::new(), None);
    let query = "SELECT * FROM step_run WHERE step = ? AND last > ? ORDER BY last";
    each_row(connection, "step_run", query, [step, skipped], |cells| {
        let [_step, last, run] = cells else { return None };
        let run = from_json(run.text()?)?;
        start.get_or_insert(last.whole::<i64>()? - run.len() as i64);
        changes.extend(run);
        Some(())
    })?;
    let start = start.unwrap_or(skipped);
    if !(0..=skipped).contains(&start) || start + changes.len() as i64 != size {
        return Err(SaveErrorKind::Damaged(format!("some changes of step {step} are missing")));
    }
    Ok(changes)
}

/// Takes out all but the first `kept` of the `size` changes in `step`.
pub(super) fn split_off(
    connection: &Connection,
    step: StepNumber,
    size: i64,
    kept: i64,
) -> Result<Vec<Change>, SaveErrorKind> {
    let mut changes = read_after(connection, step, size, kept)?;
    let start = size - changes.len() as i64;
    let taken = changes.split_off(changes.len().min((kept - start) as usize));
    execute(connection, "DELETE FROM step_run WHERE step = ? AND last > ?", [step, kept])?;
    append(connection, step, start, &changes)?;
    Ok(taken)
}

fn to_json(run: &[Change]) -> Result<String, SaveErrorKind> {
    let run = run.iter().map(|change| {
        let action = match change.action {
            Action::Insert => "insert",
            Action::Delete => "delete",
        };
        let (table, cells) = write::row_of(&change.item);
        (action, table.name(), cells)
    });
    let mut json = Vec::new();
    serde_json::Serializer::new(&mut json).collect_seq(run).map_err(io::Error::from)?;
    Ok(String::from_utf8(json).map_err(io::Error::other)?)
}

fn from_json(run: &str) -> Option<Vec<Change>> {
    let run: Vec<(&str, &str, Vec<Value>)> = serde_json::from_str(run).ok()?;
    run.iter().map(|(action, table, row)| Format3.change_of(action, table, row)).collect()
}
