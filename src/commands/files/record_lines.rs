//! Reading the lines of a file of records.

use crate::catalog::{NameKey, Species};
use crate::commands;
use crate::files::Piece;
use crate::input::lines::Line;
use crate::state::State;
use crate::syntax::record::looks_like_record;
use crate::text::Shown;

/// Later lines of a file may name this many of its made-up Pokémon. Keeping them all twice would
/// double the memory that a large import takes.
const MADE_UP_REMEMBERED: usize = 10_000;

/// What one line of a file of records holds. What later lines may name goes into `scratch` too.
pub(super) fn piece_in(line: Line<'_>, scratch: &mut State) -> Result<Piece, String> {
    if let Some(fault) = line.fault {
        return Err(fault.error.to_string());
    }
    if commands::named(&line.words().first(1).text()).is_none() && !looks_like_record(line.words())
    {
        return Err(format!("{} is not a record", Shown::new(line.text.trim())));
    }
    let (spec, statement) = commands::parse_ahead(line.words())
        .or_else(|ahead| commands::finish_parsing(line.words(), ahead, scratch))
        .map_err(|failure| failure.error.to_string())?;
    let piece = statement
        .into_piece()
        .ok_or_else(|| format!("this is the command `{}`, and an import runs none", spec.name))?;
    let kept = match &piece {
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
    scratch.finish_command().map_err(|error| error.to_string())?;
    Ok(piece)
}
