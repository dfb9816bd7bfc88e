//! Splitting a battle's words into its four names, which depends on the names that are known.

use crate::catalog::{Move, Species};
use crate::command::Words;

/// The names that a battle may use.
pub(crate) trait Roster {
    type Pokemon;
    type Move;
    type Error;

    fn pokemon_named(&mut self, name: &str) -> Result<Option<Self::Pokemon>, Self::Error>;
    fn move_named(&self, name: &str) -> Option<Self::Move>;
}

type Side<R> = (<R as Roster>::Pokemon, <R as Roster>::Move);

/// The reading of `A MOVE B MOVE` with the longest moves. A move is looked up before its Pokémon,
/// since a miss on a Pokémon goes as far as the saved file.
pub(crate) fn sides<R: Roster>(
    words: Words<'_>,
    roster: &mut R,
) -> Result<Option<[Side<R>; 2]>, R::Error> {
    for (name, after_name) in words.prefixes() {
        for (used, rest) in after_name.prefixes().rev().filter(|(_, rest)| rest.len() >= 2) {
            let Some(used) = roster.move_named(&used.text()) else { continue };
            let Some(first) = roster.pokemon_named(&name.text())? else { break };
            if let Some(second) = last_side(rest, roster)? {
                return Ok(Some([(first, used), second]));
            }
        }
    }
    Ok(None)
}

fn last_side<R: Roster>(words: Words<'_>, roster: &mut R) -> Result<Option<Side<R>>, R::Error> {
    for (name, used) in
        words.prefixes().filter(|(_, used)| (1..=Words::MAX_IN_NAME).contains(&used.len()))
    {
        if let Some(used) = roster.move_named(&used.text())
            && let Some(known) = roster.pokemon_named(&name.text())?
        {
            return Ok(Some((known, used)));
        }
    }
    Ok(None)
}

/// The reading that holds whatever Pokémon the user has or has defined, as long as no move is defined.
pub(super) fn in_catalog(words: Words<'_>) -> Option<[(Species, Move); 2]> {
    sides(words, &mut Catalog).ok().flatten()
}

struct Catalog;

/// A name that the catalog lacks may be one of the user's, which would change the reading.
struct Unsettled;

impl Roster for Catalog {
    type Pokemon = Species;
    type Move = Move;
    type Error = Unsettled;

    fn pokemon_named(&mut self, name: &str) -> Result<Option<Species>, Unsettled> {
        Species::find(name).map(Some).ok_or(Unsettled)
    }

    fn move_named(&self, name: &str) -> Option<Move> {
        Move::named(name)
    }
}
