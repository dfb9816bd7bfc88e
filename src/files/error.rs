//! What can be wrong with a file as a whole, and with one row of it.

use std::{fmt, io};

use crate::input::decode::DecodeError;
use crate::input::describe;
use crate::text::Shown;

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
    #[error("it is too large: the limit is 1 GiB")]
    TooLarge,
    #[error("it is a spreadsheet's own file, or an archive")]
    Workbook,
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
    #[error("a quote on line {0} is never closed, and swallows the rows after it")]
    UnclosedQuote(usize),
    #[error("line {0} is a second header, with other columns than the first")]
    SecondHeader(usize),
    #[error("it is {0}")]
    InUse(&'static str),
    #[error("{}", BadRowList { rows: .0, consequence: "so nothing was imported" })]
    BadRows(Vec<BadRow>),
    #[error("`replace` is only for a Poke Genie or Calcy IV export with Pokémon in it")]
    NothingToReplaceWith,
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
            Self::Workbook => "save the sheet as CSV, and import that",
            Self::Decode(DecodeError::MixedEncodings(_)) => {
                "mend that line, and save the file as UTF-8"
            }
            Self::NoHeader | Self::MissingColumns(_) => {
                "a stat table's header names the columns Name, Type 1, HP, Attack, Defense, \
                 Sp. Atk, Sp. Def and Speed"
            }
            Self::SecondHeader(_) => "put each table in a file of its own",
            Self::AmbiguousColumns(..) => "rename or delete one of them",
            Self::BadRows(_) => "to import the good rows only, put `skip` after the file's name",
            _ => return None,
        })
    }
}

#[derive(Debug)]
pub(crate) struct BadRow {
    /// What `number` counts: `line`, or for JSON `entry`.
    pub(super) unit: &'static str,
    pub(super) number: usize,
    pub(super) cause: String,
}

impl BadRow {
    pub(super) fn on_line(number: usize, cause: impl fmt::Display) -> Self {
        Self { unit: "line", number, cause: cause.to_string() }
    }

    /// The warning for rows that `skip` has left out.
    pub(crate) fn list_skipped(rows: &[Self]) -> String {
        BadRowList { rows, consequence: "skipped" }.to_string()
    }
}

/// A count, what came of it, and then a line for each row.
struct BadRowList<'a> {
    rows: &'a [BadRow],
    consequence: &'static str,
}

impl fmt::Display for BadRowList<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MAX_LISTED: usize = 200;
        let Self { rows, consequence } = self;
        write!(
            f,
            "{} bad {}, {consequence}",
            rows.len(),
            if rows.len() == 1 { "row" } else { "rows" }
        )?;
        for BadRow { unit, number, cause } in rows.iter().take(MAX_LISTED) {
            write!(f, "\n{unit} {number}: {cause}")?;
        }
        if rows.len() > MAX_LISTED {
            write!(f, "\nand {} more", rows.len() - MAX_LISTED)
        } else {
            Ok(())
        }
    }
}
