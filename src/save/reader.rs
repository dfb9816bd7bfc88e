//! What each version of the format must be able to read.

use rusqlite::Connection;

use crate::catalog::NameKey;
use crate::pokedex::{Entry, EntryId};
use crate::state::{Cause, Change, Item};

/// Reads a file in one version of the format, within a transaction.
pub(super) trait Reader: Sync {
    /// All that is not a Pokémon, with the definitions in order.
    fn settings(&self, connection: &Connection) -> Result<Vec<Item>, Cause>;

    /// The highest id in the collection, or 0.
    fn last_id(&self, connection: &Connection) -> Result<EntryId, Cause>;

    /// Visits the Pokémon of one name, or all.
    fn pokemon(
        &self,
        connection: &Connection,
        name: Option<&NameKey>,
        visit: &mut dyn FnMut(Entry),
    ) -> Result<(), Cause>;

    /// The changes that `undo` would take back, in the order in which they were made.
    fn last_step(&self, connection: &Connection) -> Result<Vec<Change>, Cause>;
}
