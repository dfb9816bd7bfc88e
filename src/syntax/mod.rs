//! From a line to a [`Statement`], and from state back to lines.
//!
//! ```text
//! line      = { word } [ comment ]              lexer
//! statement = keyword arguments | record        table, grammar
//! record    = name type [ type ] total hp attack defense spattack spdefense speed { detail }
//! detail    = "level" N [ "-" N ] | "iv" ( A "/" D "/" S | "~" PERCENT ) | "cp" N | "copy" N | mark
//! filter    = { [ "!" ] ( flag | key ":" value { "," value } | field comparison N ) }
//! ```
//!
//! Parsing is pure: it may read the built-in catalog, and never the user's state.

mod error;
pub(crate) mod expect;
mod grammar;
pub(crate) mod lexer;
pub(crate) mod print;
pub(crate) mod reading;
pub(crate) mod sides;
mod suggest;
pub(crate) mod table;

pub(crate) use error::{Fault, Shown, SyntaxError};
pub(crate) use grammar::catching::{ball_named, berry_named, curve_named};
pub(crate) use grammar::filter::{Scope, filter, filter_keys, looks_like_term};
pub(crate) use grammar::record::{details_in, looks_like_record};
pub(crate) use suggest::Unknown;
pub(crate) use table::Spec;

use crate::command::{Command, Detached, Statement, Words};

/// Parses a line's words, of which there is at least one.
#[inline(always)]
pub(crate) fn parse(words: Words<'_>) -> Result<(&'static Spec, Statement<'_>), Fault> {
    let Some((first, rest)) = words.split_first() else {
        return Err(words.span().blame(SyntaxError::Missing("a command")));
    };
    let (spec, arguments) = match Spec::named(first.raw()) {
        Some(spec)
            if !spec.is_add()
                && looks_like_record(rest)
                && !grammar::collection::is_exact_removal(spec, rest) =>
        {
            return Err(first.span().blame(SyntaxError::RecordAfterCommand(spec.name)));
        }
        Some(spec) => (spec, rest),
        None if looks_like_record(words) => (Spec::add(), words),
        None => return Err(first.span().blame(Unknown::command(&first.text()))),
    };
    Ok((spec, grammar::whole(spec.parse, arguments)?))
}

/// Parses a line's words, if they are a valid command that can do without them.
#[inline(always)]
pub(crate) fn parse_detached(words: Words<'_>) -> Option<(&'static Spec, Detached)> {
    let (spec, Statement::Command(command)) = parse(words).ok()? else { return None };
    let detached = match command {
        Command::OnName(command) => Detached::OnName(command),
        Command::Spawn(spawn) => Detached::Spawn(spawn),
        Command::Throw(throw) => Detached::Throw(throw),
        Command::Battle(words) => Detached::Battle(sides::in_catalog(words)?),
        _ => return None,
    };
    Some((spec, detached))
}
