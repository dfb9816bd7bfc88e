//! The reader of format 2: format 1 with a log of steps, more details, and numbers in definitions.

mod log;

use rusqlite::Connection;

use super::cell::{SavedCell, each_row};
use super::format3::Format3;
use super::item_table::ItemTable;
use super::reader::FormatReader;
use crate::collection::{Counters, Item, SaveErrorKind, Step};

/// Turns the tables of format 1 into those of format 2, without their one step.
pub(super) const TABLES: &str = include_str!("migration.sql");

pub(super) struct Format2;

impl FormatReader for Format2 {
    /// A row is as in format 3, except that an encounter has no column for marks.
    fn item(&self, table: ItemTable, cells: &[SavedCell<'_>]) -> Option<Item> {
        if table == ItemTable::Encounter {
            return Format3.item(table, &[cells, &["".into()]].concat());
        }
        Format3.item(table, cells)
    }

    fn counters(&self, connection: &Connection) -> Result<Counters, SaveErrorKind> {
        Format3.counters(connection)
    }

    fn steps(&self, connection: &Connection) -> Result<Vec<Step>, SaveErrorKind> {
        let mut logged = Vec::new();
        let query = "SELECT number, kind, redoes, line FROM step ORDER BY number";
        each_row(connection, "step", query, [], |cells| {
            log::Logged::read(cells).map(|step| logged.push(step))
        })?;
        for step in &mut logged {
            let query = "SELECT step, action, table_name, row FROM step_change \
                         WHERE step = ? ORDER BY position";
            each_row(connection, "step_change", query, [step.number], |cells| {
                self.change(cells).map(|change| step.changes.push(change))
            })?;
        }
        Ok(log::as_stacks(logged))
    }
}
