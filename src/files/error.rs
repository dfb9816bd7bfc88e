//! What can be wrong with a file as a whole.

use std::io;

use super::limits::{
    MAX_IMPORT_BYTES, MAX_KEPT_TEXT_BYTES, MAX_PIECES, MAX_RECODED_BYTES, MAX_ROW_BYTES,
    MAX_SHEETS, MAX_TRANSCRIPT_BYTES, MAX_TRANSCRIPT_LINES, MAX_WORKBOOK_BYTES,
};
use super::paste_error::PasteError;
use super::rows::RowList;
use crate::text::decode::DecodeError;
use crate::text::{Shown, describe};

#[derive(Debug, thiserror::Error)]
pub(crate) enum FileError {
    #[error("{}", describe(.0))]
    Io(#[from] io::Error),
    #[error("it exists already")]
    Exists,
    #[error("it is read-only")]
    ReadOnly,
    #[error("the collection is empty, and the file is not")]
    EmptyOverFull,
    #[error("its name must end in {0}")]
    Ending(&'static str),
    #[error("it is too large: the limit is {} MiB", MAX_IMPORT_BYTES >> 20)]
    TooLarge,
    #[error(
        "it is too large: the limit for a file that is not UTF-8 is {} MiB",
        MAX_RECODED_BYTES >> 20
    )]
    TooLargeToRecode,
    #[error("it has too many Pokémon and definitions: the limit is {},000", MAX_PIECES / 1000)]
    ManyPieces,
    #[error(
        "its names and texts are too long: the limit is {} MiB in all",
        MAX_KEPT_TEXT_BYTES >> 20
    )]
    MuchText,
    #[error(
        "the row on line {0} is too long, or has a quote that is never closed: \
         the limit is {limit} MiB",
        limit = MAX_ROW_BYTES >> 20
    )]
    LongRow(usize),
    #[error(
        "it is too large: the limit for a transcript is {} MiB and {},000 lines",
        MAX_TRANSCRIPT_BYTES >> 20,
        MAX_TRANSCRIPT_LINES / 1000
    )]
    LargeTranscript,
    #[error("it is an archive or an office document, but no .xlsx workbook that can be opened")]
    NotXlsx,
    #[error("the workbook is damaged: {0}")]
    DamagedWorkbook(Shown),
    #[error(
        "it is too large: the limit for a workbook is {} MiB unpacked",
        MAX_WORKBOOK_BYTES >> 20
    )]
    LargeWorkbook,
    #[error("it has too many sheets: the limit for a workbook is {MAX_SHEETS}")]
    ManySheets,
    #[error("no sheet of it has a header")]
    NoSheet,
    #[error(transparent)]
    Decode(#[from] DecodeError),
    #[error("it is not valid JSON: {0}")]
    Json(#[from] serde_json::Error),
    #[error("it is JSON, but has no list of Pokémon")]
    ForeignJson,
    #[error("it is in export version {0}, from a newer pdx")]
    NewerExport(u64),
    #[error("it looks like a table, but no line of it is a header")]
    NoHeader,
    #[error("it has no column for {}", .0.join(", "))]
    MissingColumns(Vec<&'static str>),
    #[error("the columns {0} and {1} could both be {2}")]
    AmbiguousColumns(Shown, Shown, &'static str),
    #[error("a quote on line {0} is not closed on that line, and swallows a row after it")]
    StrayQuote(usize),
    #[error("it has more than one table: {} and {}", .0.read, .0.next)]
    SeveralTables(PassedOver),
    #[error("line {0} is a second header, with other columns than the first")]
    SecondHeader(usize),
    #[error("it is {0}")]
    InUse(&'static str),
    #[error("{}", .0.listed_as("bad", "so nothing was imported").unwrap_or_default())]
    BadRows(RowList),
    #[error(
        "most of its rows are bad, so nothing was replaced: {}",
        .0.listed_as("bad", &format!("{} good", .1)).unwrap_or_default()
    )]
    MostlyBad(RowList, usize),
    #[error("`replace` is only for a Poke Genie or Calcy IV export with Pokémon in it")]
    NothingToReplaceWith,
    #[error("it is a Showdown paste")]
    Paste,
    #[error(transparent)]
    BadPaste(#[from] PasteError),
    #[error("cancelled; nothing has changed")]
    Cancelled,
}

impl FileError {
    pub(crate) fn help(&self) -> Option<&'static str> {
        Some(match self {
            Self::Exists => "to replace it, put `overwrite` after its name",
            Self::EmptyOverFull => {
                "a script starts empty unless it is run with `--saved`; to replace the file all \
                 the same, delete it first"
            }
            Self::NotXlsx | Self::DamagedWorkbook(_) | Self::LargeWorkbook | Self::ManySheets => {
                "save the sheet as CSV, and import that"
            }
            Self::TooLarge | Self::ManyPieces | Self::MuchText => {
                "the limit keeps an import within 512 MiB of memory; if you have more, put \
                 `large` after the file's name"
            }
            Self::LargeTranscript => "split it into smaller files",
            Self::TooLargeToRecode => "save it as UTF-8, or split it into smaller files",
            Self::StrayQuote(_) => "delete the quote; if it opens a note, put the note on one line",
            Self::SeveralTables(_) => {
                "put each table in a file of its own; to import only the first, put `skip` after \
                 the file's name"
            }
            Self::MostlyBad(..) => "mend the rows, or leave out `replace` to add the good ones",
            Self::Decode(DecodeError::Binary) => "if it is text, save it as UTF-8",
            Self::NoHeader | Self::NoSheet | Self::MissingColumns(_) => {
                "a stat table's header names the columns Name, Type 1, HP, Attack, Defense, \
                 Sp. Atk, Sp. Def and Speed"
            }
            Self::Paste => "`team FILE` reads it, and `team FILE vs FILE` sets it against another",
            Self::BadPaste(error) => return error.help(),
            Self::SecondHeader(_) => "put each table in a file of its own",
            Self::AmbiguousColumns(..) => "rename or delete one of them",
            Self::BadRows(_) => "to import the good rows only, put `skip` after the file's name",
            _ => return None,
        })
    }
}

/// In a file of several tables, the names of the one that was read and of the next.
#[derive(Clone, Debug)]
pub(crate) struct PassedOver {
    pub(super) read: Shown,
    pub(super) next: Shown,
}
