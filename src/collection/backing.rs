//! The traits through which the state reaches its saved file, which `files::save` implements.

use std::path::PathBuf;

use super::change::{Change, Item};
use super::step::{Stack, StepNumber, StepSummary};
use crate::collection::pokedex::{Entry, EntryId};
use crate::game::catalog::{DefinitionId, NameKey};

pub(crate) type SaveResult<T = ()> = Result<T, SaveError>;

/// What a command needs of the saved file before it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Access {
    None,
    Read,
    Write,
}

/// The highest ids and step number ever given out. They are saved so that none is used twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counters {
    pub(crate) pokemon: EntryId,
    pub(crate) definition: DefinitionId,
    pub(crate) step: StepNumber,
}

#[derive(Debug, Default)]
pub(crate) struct Rescued {
    pub(crate) items: Vec<Item>,
    /// The rows that could not be read, in words.
    pub(crate) skipped: Vec<String>,
}

/// Where the two stacks of steps are kept: in memory, or in the saved file.
pub(crate) trait StepLog {
    /// The steps of both stacks, by rising number.
    fn steps(&mut self) -> SaveResult<Vec<StepSummary>>;

    /// Puts a step on top of `stack`, and drops the bottom one if the stack is full. `changes` is
    /// left empty.
    fn push(
        &mut self,
        number: StepNumber,
        stack: Stack,
        line: &str,
        changes: &mut Vec<Change>,
    ) -> SaveResult;

    /// Adds `changes`, which is left empty, to the end of a step.
    fn extend(&mut self, step: StepNumber, changes: &mut Vec<Change>) -> SaveResult;

    /// Takes out all but the first `kept` changes of a step. A step with none left is dropped.
    fn split_off(&mut self, step: StepNumber, kept: usize) -> SaveResult<Vec<Change>>;
}

/// A saved collection. Every method but `begin` and `rescue` is called within a transaction.
pub(crate) trait Backing: StepLog + Send {
    /// Starts a transaction, and says whether what was read before it may be out of date.
    fn begin(&mut self, access: Access) -> SaveResult<bool>;
    /// The definitions in order, the medals and the encounter.
    fn settings(&mut self) -> SaveResult<Vec<Item>>;
    fn counters(&mut self) -> SaveResult<Counters>;
    /// Visits the Pokémon of one name, or all.
    fn pokemon(&mut self, name: Option<&NameKey>, visit: &mut dyn FnMut(Entry)) -> SaveResult;
    fn write(&mut self, change: &Change) -> SaveResult;
    fn write_counters(&mut self, counters: Counters) -> SaveResult;
    /// Makes what was written durable.
    fn commit(&mut self) -> SaveResult;
    fn roll_back(&mut self);
    /// Reads all that can be read, however damaged the rest is.
    fn rescue(&mut self) -> SaveResult<Rescued>;
}

#[derive(Debug, thiserror::Error)]
#[error("cannot use the saved collection {}: {cause}", path.display())]
pub(crate) struct SaveError {
    pub(crate) path: PathBuf,
    pub(crate) cause: SaveErrorKind,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveErrorKind {
    #[error("it is not a pdx collection")]
    Foreign,
    #[error("it is in format version {found}, from a newer pdx; this one reads up to {known}")]
    Newer { found: i32, known: i32 },
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("the disk is full")]
    DiskFull,
    #[error("it or its folder is read-only")]
    ReadOnly,
    #[error("another program has kept it locked for {0} seconds")]
    Locked(u64),
    #[error("it is a folder")]
    Folder,
    /// A commit failed, and so did taking it back.
    #[error("{0}")]
    Torn(Box<SaveErrorKind>),
    #[error("{0}")]
    Other(String),
}

impl SaveError {
    pub(crate) fn help(&self) -> &'static str {
        match self.cause {
            SaveErrorKind::Newer { .. } => "upgrade pdx; the file is as it was",
            SaveErrorKind::DiskFull => "free some space and try again; the file is as it was",
            SaveErrorKind::Damaged(_) => {
                "the file is as it was; `export rescued.pdx skip` writes all that can be read, to \
                 import into a new collection"
            }
            SaveErrorKind::Torn(_) => {
                "keep the `-journal` file beside it: the next command that can write uses it to \
                 put the file back as it was"
            }
            SaveErrorKind::Locked(_) => "try again when that program is done",
            _ => "the file is as it was; `--dex PATH` uses another, and `--memory` none",
        }
    }
}
