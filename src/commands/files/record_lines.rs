//! Reading the lines of a file of records.
//!
//! A line of such a file is a record first, unlike a line of a script. An export may be older than
//! a command, and its `Rank FIRE 60 10 10 10 10 10 10` must still be a Pokémon named Rank.

use nom::Finish;
use nom::combinator::eof;

use crate::collection::State;
use crate::commands;
use crate::files::Piece;
use crate::game::catalog::{NameKey, Species};
use crate::syntax::arguments::record::{individual, looks_like_record};
use crate::syntax::lines::Line;
use crate::syntax::{Names, ParseError, Words};
use crate::text::Shown;

/// Later lines of a file may name this many of its made-up Pokémon. Keeping them all twice would
/// double the memory that a large import takes.
const MADE_UP_REMEMBERED: usize = 10_000;

/// The commands that exports and recordings write with a name or numbers after them, so that their
/// lines could pass for records. Every export puts quotes around a name that starts with one.
const WRITTEN_COMMANDS: [&str; 4] = ["add", "define", "remove", "spawn"];

/// What one line of a file of records holds. What later lines may name goes into `scratch` too.
pub(super) fn piece_in(line: Line<'_>, scratch: &mut State) -> Result<Piece, String> {
    if let Some(fault) = line.error {
        return Err(fault.error.to_string());
    }
    let words = line.words();
    let first = words.get(0).map_or("", |word| word.raw());
    let piece = match WRITTEN_COMMANDS.into_iter().find(|it| it.eq_ignore_ascii_case(first)) {
        // With a capital, the word may be a name that was typed without its quotes.
        Some(keyword) if keyword != first => of_command(words, scratch)
            .unwrap_or_else(|cause| of_record(words, scratch).map_err(|_| cause)),
        None if looks_like_record(words) => of_record(words, scratch),
        _ if commands::is_keyword(first) => of_command(words, scratch).flatten(),
        _ if Species::behind(line.text.trim()).is_some() => Err(format!(
            "{} is not a record; a species needs `add` in front",
            Shown::new(line.text.trim())
        )),
        _ => Err(format!("{} is not a record", Shown::new(line.text.trim()))),
    }?;
    remember(&piece, scratch)?;
    Ok(piece)
}

fn of_record(words: Words<'_>, scratch: &mut State) -> Result<Piece, String> {
    let read = individual(words, &mut Names::of(scratch)).finish().and_then(|(rest, pokemon)| {
        eof::<_, ParseError>(rest).finish().map(|_| Piece::Pokemon(pokemon))
    });
    read.map_err(|mismatch| match mismatch.into_error(words) {
        Ok(fault) => fault.error.to_string(),
        Err(storage) => storage.to_string(),
    })
}

/// The outer error is for a line that does not parse, and the inner one for a command that an
/// import has no use for.
fn of_command(words: Words<'_>, scratch: &mut State) -> Result<Result<Piece, String>, String> {
    let (spec, statement) = commands::parse_ahead(words)
        .or_else(|ahead| commands::finish_parsing(words, ahead, scratch))
        .map_err(|failure| failure.error.to_string())?;
    let runs_none = || format!("this is the command `{}`, and an import runs none", spec.name);
    Ok(statement.into_piece().ok_or_else(runs_none))
}

fn remember(piece: &Piece, scratch: &mut State) -> Result<(), String> {
    let kept = match piece {
        Piece::Definition(definition) => scratch.define(definition.clone()),
        Piece::Pokemon(pokemon)
            if scratch.cached_pokedex().len() < MADE_UP_REMEMBERED
                && Species::named(pokemon.name()).is_none() =>
        {
            scratch.add(NameKey::new(pokemon.name()), pokemon.clone()).map(drop)
        }
        _ => Ok(()),
    };
    kept.map_err(|error| error.to_string())?;
    scratch.finish_command().map_err(|error| error.to_string())
}
