//! What a file to import holds, gathered row by row.

use super::{FileError, RowList, memory};
use crate::attribute::Field;
use crate::catalog::Definition;
use crate::pokemon::{Element, Pokemon};
use crate::rules::catch::{Encounter, Tier};
use crate::text::Shown;

/// What a piece may come to take in the collection, the journal and the saved file's buffers, with
/// room for each of their lists to double.
const BYTES_PER_PIECE: usize = 768;
/// Memory is asked for once in this many pieces.
const STRIDE: usize = 4096;

#[derive(Debug, Default)]
pub(crate) struct Contents {
    pub(crate) pieces: Vec<Piece>,
    pub(crate) bad_rows: RowList,
    /// Rows that were taken, though they contradict themselves.
    pub(super) doubtful_rows: RowList,
    /// Comments that have as many cells as a row might.
    pub(super) commented_rows: RowList,
    /// Calcy IV's rows for a Pokémon as it was before it was scanned again.
    pub(crate) earlier_scans: usize,
    pub(crate) is_go_export: bool,
    /// Whether it gave nothing because it is a Showdown paste.
    pub(crate) is_paste: bool,
    /// The known columns of a table.
    pub(crate) columns: Vec<&'static Field>,
    /// Why some of them may hold something else.
    pub(super) doubtful_columns: Vec<String>,
    pub(super) passed_over: Option<PassedOver>,
}

/// In a file of several tables, the names of the one that was read and of the next.
#[derive(Debug)]
pub(super) struct PassedOver {
    pub(super) read: Shown,
    pub(super) next: Shown,
}

#[derive(Debug)]
pub(crate) enum Piece {
    Pokemon(Pokemon),
    Definition(Definition),
    Medal(Element, Tier),
    Encounter(Encounter),
}

impl Contents {
    /// Fails as soon as there are more pieces than memory would let the import finish with.
    pub(super) fn push(&mut self, piece: Piece) -> Result<(), FileError> {
        self.pieces.push(piece);
        if self.pieces.len().is_multiple_of(STRIDE) {
            memory::ensure_room((self.pieces.len() + STRIDE).saturating_mul(BYTES_PER_PIECE))?;
        }
        Ok(())
    }

    pub(crate) fn pokemon(&self) -> impl Iterator<Item = &Pokemon> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Pokemon(pokemon) => Some(pokemon),
            _ => None,
        })
    }

    /// What the user should know of an import that goes ahead.
    pub(crate) fn warnings(&self) -> impl Iterator<Item = String> {
        let passed_over = self.passed_over.as_ref().map(|PassedOver { read, next }| {
            format!("only the table {read} was read; to import {next}, give it a file of its own")
        });
        let skipped = self.bad_rows.listed_as("bad", "skipped");
        let doubtful = self.doubtful_rows.listed_as("doubtful", "imported all the same");
        let commented = self.commented_rows.listed_as("commented", "left out because of `# `");
        let paste = self.is_paste.then(|| "it is a Showdown paste, which `team` reads".to_owned());
        let of_the_file = [passed_over, skipped, doubtful, commented, paste].into_iter().flatten();
        self.doubtful_columns.iter().cloned().chain(of_the_file)
    }
}
