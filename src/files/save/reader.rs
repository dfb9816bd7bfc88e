//! The trait that the reader of each version of the saved format implements.

use rusqlite::Connection;
use serde_json::Value;

use super::cell::{SavedCell, each_row};
use super::item_table::ItemTable;
use crate::collection::pokedex::Entry;
use crate::collection::{Action, Change, Counters, Item, SaveErrorKind, Step, StepSummary};
use crate::game::catalog::NameKey;

/// Reads a file in one version of the format, within a transaction.
pub(super) trait FormatReader: Sync {
    /// `None` if the row is not valid in this format.
    fn item(&self, table: ItemTable, cells: &[SavedCell<'_>]) -> Option<Item>;

    fn counters(&self, connection: &Connection) -> Result<Counters, SaveErrorKind>;

    /// The steps of both stacks, by rising number.
    fn steps(&self, connection: &Connection) -> Result<Vec<Step>, SaveErrorKind>;

    /// As [`steps`](Self::steps), without their changes.
    fn summaries(&self, connection: &Connection) -> Result<Vec<StepSummary>, SaveErrorKind> {
        Ok(self.steps(connection)?.into_iter().map(|step| step.summary).collect())
    }

    /// Reads a change from its cells: a key, an action, a table's name, and a row in JSON.
    fn change(&self, cells: &[SavedCell<'_>]) -> Option<Change> {
        let [_key, action, table, row] = cells else { return None };
        let row: Vec<Value> = serde_json::from_str(row.text()?).ok()?;
        self.change_of(action.text()?, table.text()?, &row)
    }

    /// The change that does `action` with a row of `table`.
    fn change_of(&self, action: &str, table: &str, row: &[Value]) -> Option<Change> {
        let action = match action {
            "insert" => Action::Insert,
            "delete" => Action::Delete,
            _ => return None,
        };
        let cells: Vec<SavedCell> = row.iter().map(SavedCell::from).collect();
        Some(Change { action, item: self.item(ItemTable::named(table)?, &cells)? })
    }

    /// The definitions in order, the medals and the encounter.
    fn settings(&self, connection: &Connection) -> Result<Vec<Item>, SaveErrorKind> {
        let mut items = Vec::new();
        for table in ItemTable::SETTINGS {
            let query = format!("SELECT * FROM {} ORDER BY rowid", table.name());
            each_row(connection, table.name(), &query, [], |cells| {
                self.item(table, cells).map(|item| items.push(item))
            })?;
        }
        Ok(items)
    }

    /// Visits the Pokémon of one name, or all.
    fn pokemon(
        &self,
        connection: &Connection,
        name: Option<&NameKey>,
        visit: &mut dyn FnMut(Entry),
    ) -> Result<(), SaveErrorKind> {
        let mut read = |cells: &[SavedCell<'_>]| {
            let Item::Pokemon(entry) = self.item(ItemTable::Pokemon, cells)? else { return None };
            visit(entry);
            Some(())
        };
        let Some(key) = name else {
            return each_row(connection, "pokemon", "SELECT * FROM pokemon", [], read);
        };
        // Rows hold their own spelling, folded, so the file does not depend on which spellings a
        // release's catalog treats as one name.
        key.spellings().into_iter().try_for_each(|spelling| {
            let query = "SELECT * FROM pokemon WHERE folded_name = ?";
            each_row(connection, "pokemon", query, [spelling], &mut read)
        })
    }
}
