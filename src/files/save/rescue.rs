//! Reading what can still be read of a damaged file.

use rusqlite::Connection;

use super::cell::{SavedCell, each_row};
use super::item_table::ItemTable;
use super::reader::FormatReader;
use crate::collection::{Rescued, SaveErrorKind};

/// After this many consecutive ids that lead to a corrupt page, the rest of the table is skipped.
const MAX_BAD_RUN: i64 = 100_000;

pub(super) fn rescue(connection: &Connection, reader: &dyn FormatReader) -> Rescued {
    let mut rescued = Rescued::default();
    for table in ItemTable::all() {
        rescue_table(connection, reader, table, &mut rescued);
    }
    rescued
}

/// A corrupt page ends a scan, so scan again from each later id until one gets past that page.
fn rescue_table(
    connection: &Connection,
    reader: &dyn FormatReader,
    table: ItemTable,
    rescued: &mut Rescued,
) {
    let name = table.name();
    let query = format!("SELECT rowid, * FROM {name} WHERE rowid >= ? ORDER BY rowid");
    let mut next = 1;
    // The first id of a run that cannot be reached.
    let mut gap: Option<i64> = None;
    while gap.is_none_or(|start| next - start < MAX_BAD_RUN) {
        let scan: Result<(), SaveErrorKind> = each_row(connection, name, &query, [next], |cells| {
            let [SavedCell::Integer(id), cells @ ..] = cells else { return None };
            // A truncated page yields empty rows, whose ids go backwards.
            if *id < next {
                return None;
            }
            if let Some(start) = gap.take().filter(|start| start < id) {
                let end = id - 1;
                rescued
                    .skipped
                    .push(format!("any rows from {start} to {end} of the table `{name}`"));
            }
            match reader.item(table, cells) {
                Some(item) => rescued.items.push(item),
                None => rescued.skipped.push(invalid_row(name, *id, cells)),
            }
            next = id.checked_add(1)?;
            Some(())
        });
        if scan.is_ok() || next == i64::MAX {
            break;
        }
        gap.get_or_insert(next);
        next += 1;
    }
    if let Some(start) = gap {
        rescued.skipped.push(format!("any rows from {start} on of the table `{name}`"));
    }
}

/// Describes a skipped row with its cells, so that the user may be able to type it in again.
fn invalid_row(table: &str, id: i64, cells: &[SavedCell<'_>]) -> String {
    let cells = serde_json::json!(cells);
    format!("row {id} of the table `{table}`: {cells}")
}
