//! What a file to import holds, gathered row by row.

use super::error::PassedOver;
use super::limits::{MAX_KEPT_TEXT_BYTES, MAX_PIECES, SizeLimits};
use super::{FileError, RowList};
use crate::collection::attribute::FileField;
use crate::game::catalog::Definition;
use crate::game::pokemon::{Element, Pokemon, Text, Type};
use crate::game::rules::catch::{Encounter, Tier};

#[derive(Debug, Default)]
pub(crate) struct Contents {
    pub(crate) pieces: Vec<Piece>,
    pub(crate) bad_rows: RowList,
    /// Rows that were taken, though they contradict themselves.
    pub(super) doubtful_rows: RowList,
    /// Calcy IV's rows for a Pokémon as it was before it was scanned again.
    pub(crate) earlier_scans: usize,
    pub(crate) is_go_export: bool,
    /// The known columns of a table.
    pub(crate) columns: Vec<&'static FileField>,
    pub(crate) passed_over: Option<PassedOver>,
    /// The sum of [`Piece::text_bytes`] so far.
    pub(super) text_bytes: usize,
    pub(super) limits: SizeLimits,
}

#[derive(Debug)]
pub(crate) enum Piece {
    Pokemon(Pokemon),
    Definition(Definition),
    Medal(Element, Tier),
    Encounter(Encounter),
}

impl Piece {
    /// The size of the part of it that has no fixed size.
    fn text_bytes(&self) -> usize {
        let made_up = |kind: &Type| if kind.element().is_some() { 0 } else { kind.name().len() };
        match self {
            Self::Pokemon(pokemon) => {
                let texts = Text::ALL.into_iter().filter_map(|it| pokemon.details.texts.get(it));
                let types = pokemon.types.iter().map(made_up);
                pokemon.name().len() + texts.map(str::len).chain(types).sum::<usize>()
            }
            Self::Definition(Definition { name, types, .. }) => {
                let types = types.iter().map(|kind| size_of::<Type>() + made_up(kind));
                name.as_str().len() + types.sum::<usize>()
            }
            Self::Medal(..) | Self::Encounter(_) => 0,
        }
    }
}

impl Contents {
    /// Works out a missing CP. Fails as soon as the pieces are past the limits of an import.
    pub(super) fn push(&mut self, mut piece: Piece) -> Result<(), FileError> {
        if let Piece::Pokemon(pokemon) = &mut piece {
            pokemon.complete_cp();
        }
        self.text_bytes += piece.text_bytes();
        if self.pieces.len() == self.limits.of(MAX_PIECES) {
            return Err(FileError::ManyPieces);
        } else if self.text_bytes > self.limits.of(MAX_KEPT_TEXT_BYTES) {
            return Err(FileError::MuchText);
        }
        self.pieces.push(piece);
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
        [passed_over, skipped, doubtful].into_iter().flatten()
    }
}
