//! The commands. Each is one file, with its help, its arguments, its parser, what it does, and its
//! answer. [`GROUPS`] is the registry through which all else finds them.

mod battles;
mod catching;
mod collection;
mod command;
pub(crate) mod context;
mod definitions;
mod files;
mod general;
mod go;
mod matchups;
mod phrases;
mod progress;
mod spec;
mod statements;
mod stores;
mod teams;
mod topics;
mod unknown;
pub(crate) mod usage;

use std::sync::LazyLock;

use command::AnyCommand;
pub(crate) use command::{
    Command, CreateRecording, Handling, InCheck, Needs, RecordAs, Reply, Request,
};
use context::{Context, RunResult};
use nom::Finish;
use nom::combinator::eof;
pub(crate) use spec::{Argument, CommandGroup, Spec};
pub(crate) use topics::topics;

use crate::collection::State;
use crate::files::Piece;
use crate::game::catalog::NameKey;
use crate::syntax::arguments::record::{has_numbers_of_record, looks_like_record};
use crate::syntax::{Located, Names, ParseError, SyntaxError, Word, Words};

pub(crate) static GROUPS: &[&CommandGroup] = &[
    &collection::GROUP,
    &catching::GROUP,
    &battles::GROUP,
    &matchups::GROUP,
    &teams::GROUP,
    &go::GROUP,
    &definitions::GROUP,
    &stores::GROUP,
    &files::GROUP,
    &statements::GROUP,
    &general::GROUP,
];

/// The command that a line with a record and no keyword stands for.
static BARE_RECORD: &Spec = &collection::add::SPEC;

pub(crate) fn all() -> impl Iterator<Item = &'static Spec> {
    GROUPS.iter().flat_map(|group| group.commands).copied()
}

pub(crate) fn keywords() -> impl Iterator<Item = &'static str> {
    all().map(|spec| spec.name)
}

/// The command that `word` starts.
#[inline]
pub(crate) fn named(word: &str) -> Option<&'static Spec> {
    const LETTERS: usize = 32;
    /// The same for a letter in either case.
    fn initial(word: &str) -> usize {
        word.bytes().next().map_or(0, usize::from) % LETTERS
    }
    static BY_INITIAL: LazyLock<[Vec<&Spec>; LETTERS]> = LazyLock::new(|| {
        std::array::from_fn(|letter| all().filter(|spec| initial(spec.name) == letter).collect())
    });
    BY_INITIAL[initial(word)].iter().copied().find(|spec| spec.name.eq_ignore_ascii_case(word))
}

pub(crate) fn is_keyword(word: &str) -> bool {
    named(word).is_some()
}

/// A command with its arguments. It borrows nothing from its line.
///
/// The three that make up most of a long script are not boxed. The reader thread would fill each
/// box and the main thread free it, which for `add` alone makes the benchmark W 40% slower.
#[derive(Clone)]
pub(crate) enum Call {
    Add(collection::add::Add),
    Count(collection::count::CountNamed),
    Remove(collection::remove::Remove),
    Boxed(Box<dyn AnyCommand>),
}

impl<C: Command> From<C> for Call {
    fn from(command: C) -> Self {
        Self::Boxed(Box::new(command))
    }
}

impl Call {
    pub(crate) fn handling(&self) -> Handling {
        match self {
            Self::Add(command) => command.handling(),
            Self::Count(command) => command.handling(),
            Self::Remove(command) => command.handling(),
            Self::Boxed(command) => command.handling(),
        }
    }

    #[inline]
    pub(crate) fn run(self, context: &mut Context) -> RunResult<Reply> {
        match self {
            Self::Add(command) => command.run(context).map(Reply::from),
            Self::Count(command) => command.run(context).map(Reply::from),
            Self::Remove(command) => command.run(context).map(Reply::from),
            Self::Boxed(command) => command.run_boxed(context),
        }
    }

    /// The name in the collection that it will touch, where that is known beforehand.
    pub(crate) fn key(&self) -> Option<&NameKey> {
        match self {
            Self::Add(command) => Some(&command.key),
            Self::Count(command) => Some(&command.name.key),
            Self::Remove(command) => Some(&command.name.key),
            Self::Boxed(_) => None,
        }
    }

    /// What an import takes from a line with this command.
    fn into_piece(self) -> Option<Piece> {
        match self {
            Self::Add(command) => command.piece(),
            Self::Count(_) | Self::Remove(_) => None,
            Self::Boxed(command) => command.into_piece(),
        }
    }
}

/// A line that has parsed.
pub(crate) type ParsedCommand = (&'static Spec, Call);

// Anything larger is moved by a call to `memcpy`, and a parsed line is moved several times.
const _: () = assert!(size_of::<Result<ParsedCommand, ParseError>>() <= 128);

/// Parses a line as far as the catalog alone allows. [`finish_parsing`] does the rest.
pub(crate) fn parse_ahead(words: Words<'_>) -> Result<ParsedCommand, ParseError> {
    refuse_second_command(words).and_then(|()| parse_single_ahead(words))
}

/// As [`parse_ahead`], for a line that is known to have no `;`.
#[inline(always)]
pub(crate) fn parse_single_ahead(words: Words<'_>) -> Result<ParsedCommand, ParseError> {
    parse(words, &mut Names::catalog_only())
}

/// Parses a line that turned out to need `state`, or gives the error of one that is wrong.
pub(crate) fn finish_parsing(
    words: Words<'_>,
    ahead: ParseError,
    state: &mut State,
) -> RunResult<ParsedCommand> {
    let result = match ahead {
        ParseError::NeedsState => parse(words, &mut Names::of(state)),
        wrong => Err(wrong),
    };
    result.map_err(|error| error.into_error(words).map_or_else(Located::from, Located::from))
}

/// A line that starts with a command's word is that command. Any other is a record.
#[inline(always)]
fn parse(words: Words<'_>, names: &mut Names<'_>) -> Result<ParsedCommand, ParseError> {
    let Some((first, arguments)) = words.split_first() else {
        return Err(ParseError::Missing("a command", words.span()));
    };
    match named(first.raw()) {
        Some(spec) => parse_as(spec, arguments, names),
        None if looks_like_record(words) => parse_as(BARE_RECORD, words, names),
        None => {
            Err(ParseError::Wrong(first.span().blame(unknown::command(&first.text(), keywords()))))
        }
    }
}

#[inline(always)]
fn parse_as(
    spec: &'static Spec,
    arguments: Words<'_>,
    names: &mut Names<'_>,
) -> Result<ParsedCommand, ParseError> {
    let (rest, call) = (spec.parse)(arguments, names).finish()?;
    eof::<_, ParseError>(rest).finish()?;
    Ok((spec, call))
}

/// Whether a line is meant as a command or a record, be it a right one or not.
pub(crate) fn is_command(words: Words<'_>) -> bool {
    words.get(0).is_some_and(|first| is_keyword(first.raw())) || looks_like_record(words)
}

/// Whether a line that starts with a command's word, as `Count Dracula DARK 6 1 1 1 1 1 1` does,
/// would add a Pokémon if it had `add` in front.
pub(crate) fn is_record_but_for_its_first_word(words: Words<'_>) -> bool {
    let command = words.get(0).and_then(|first| named(first.raw()));
    command.is_some_and(|spec| !std::ptr::eq(spec, BARE_RECORD))
        && has_numbers_of_record(words)
        && matches!(
            parse_as(BARE_RECORD, words, &mut Names::catalog_only()),
            Ok(_) | Err(ParseError::NeedsState)
        )
}

/// Refuses a line such as `count Bulbasaur; count Mew`. Many commands end with any words at all,
/// and would take the second command for a name or a text.
fn refuse_second_command(words: Words<'_>) -> Result<(), ParseError> {
    let starts_command = |&(word, next): &(Word<'_>, Option<Word<'_>>)| {
        let after = word.raw().rsplit_once(';').filter(|_| !word.is_quoted());
        after.is_some_and(|(_, after)| match (after, next) {
            ("", Some(next)) => is_keyword(next.raw()),
            _ => is_keyword(after),
        })
    };
    let mut neighbours = words.iter().enumerate().map(|(index, word)| (word, words.get(index + 1)));
    match neighbours.find(starts_command) {
        Some((word, _)) => Err(ParseError::Wrong(word.span().blame(SyntaxError::SecondCommand))),
        None => Ok(()),
    }
}
