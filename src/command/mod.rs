//! What a line asks for: data only.
//!
//! Words whose meaning depends on the user's definitions or collection stay [`Words`], for the
//! interpreter to resolve.

pub(crate) mod filter;
mod words;

pub(crate) use filter::Filter;
pub(crate) use words::{Located, Span, Token, TokenKind, Word, Words, unescape};

use crate::catalog::{Move, NameKey, Species, Table};
use crate::pokemon::{Details, Element, Level, Name, Pokemon, Stats};
use crate::rules::catch::{Encounter, Rules, Throw, Tier};

#[derive(Debug)]
pub(crate) enum Statement<'a> {
    Command(Command<'a>),
    Directive(Directive<'a>),
}

/// Work for the interpreter.
#[derive(Debug)]
pub(crate) enum Command<'a> {
    OnName(OnName),
    /// A record that reads one way or another, depending on the types that the user has defined.
    AddUnsettled(Record<'a>),
    CountAll,
    RemoveExactly(Individual<'a>),
    Dex(Filter),
    Release(Filter),
    Undo,
    Spawn(Spawn),
    Throw(Throw),
    Leave,
    Medal(Element, Tier),
    Medals,
    Seed(u64),
    Hunt(Rules),
    Odds(OddsQuery),
    Battle(Words<'a>),
    Define(Table, Words<'a>),
    Forget(Table, Words<'a>),
    Table(Table, Option<Words<'a>>),
    Info(Words<'a>),
    Weak(Words<'a>),
    Coverage(Words<'a>),
    Counters(Words<'a>),
    Moves(Species),
    Chart,
    Find(Filter),
    /// With the name of a command or topic that exists.
    Help(Option<&'static str>),
}

/// The commands that are the bulk of any large script. They borrow nothing from their line, so they
/// can be parsed ahead, on another thread.
#[derive(Debug)]
pub(crate) enum Detached {
    OnName(OnName),
    Spawn(Spawn),
    Throw(Throw),
    /// As the words read while no move is defined.
    Battle([(Species, Move); 2]),
}

impl Detached {
    /// The name in the collection that it will touch, where that is known beforehand.
    #[inline]
    pub(crate) fn key(&self) -> Option<&NameKey> {
        if let Self::OnName(OnName { key, .. }) = self { Some(key) } else { None }
    }
}

/// A command on the Pokémon of one name.
#[derive(Debug)]
pub(crate) struct OnName {
    pub(crate) key: NameKey,
    pub(crate) action: NameAction,
}

#[derive(Debug)]
pub(crate) enum NameAction {
    Add(Pokemon),
    Count(Name),
    Best(Name),
    Remove(Name),
}

/// Work for the shell, because it involves files or the run itself.
#[derive(Debug)]
pub(crate) enum Directive<'a> {
    Import { file: Word<'a>, skip: bool, replace: bool },
    Export { file: Word<'a>, overwrite: bool, filter: Filter },
    Source(Word<'a>),
    Record { file: Word<'a>, overwrite: bool },
    RecordOff,
    Quit,
}

/// One Pokémon, as `add` describes it.
#[derive(Debug)]
pub(crate) enum Individual<'a> {
    Record(Record<'a>),
    Settled(Pokemon),
}

#[derive(Debug)]
pub(crate) struct Record<'a> {
    /// The name and one or two types; at least two words.
    pub(crate) head: Words<'a>,
    pub(crate) total: u32,
    pub(crate) stats: Stats,
    pub(crate) details: Details,
}

#[derive(Debug)]
pub(crate) enum Spawn {
    Classic,
    Wild(Filter),
    Exactly(Encounter),
}

#[derive(Debug, Default)]
pub(crate) struct OddsQuery {
    /// `None` is the open encounter.
    pub(crate) species: Option<Species>,
    pub(crate) level: Option<Level>,
    pub(crate) rate: Option<f64>,
    /// `None` asks for the table.
    pub(crate) throw: Option<Throw>,
    pub(crate) balls: Option<u32>,
}

impl<'a> From<Command<'a>> for Statement<'a> {
    #[inline]
    fn from(command: Command<'a>) -> Self {
        Self::Command(command)
    }
}

impl<'a> From<Directive<'a>> for Statement<'a> {
    fn from(directive: Directive<'a>) -> Self {
        Self::Directive(directive)
    }
}
